import { type CheckReport, MAX_SUMMARY_BYTES } from '../github/check-run.js';
import type { ReviewStanding } from '../github/review.js';
import type { History } from '../model/history.js';
import type { Annotation } from '../render/annotations.js';
import { type CommentOptions, renderComment } from '../render/comment.js';
import { headline } from '../render/headline.js';
import type { Links } from '../render/links.js';
import { renderFault } from '../render/no-result.js';
import type { Board } from './board.js';
import { failsForGood, type Verdict } from './ci-gaps.js';

/** The review to write over, and what to store with it. */
export interface ReviewTarget {
  standing: ReviewStanding;
  commit: string;
  history: History;
}

export interface Publication extends Verdict {
  /** This run goes on, and will publish again. */
  isInterim: boolean;
  options: CommentOptions;
  annotations: readonly Annotation[];
  /** Null leaves the review alone. */
  review: (ReviewTarget & { shown: string[] }) | null;
}

function checkConclusion({ result, waitingFor, isInterim }: Publication): CheckReport['conclusion'] {
  if (isInterim) return null;
  // Each run posts a check of its own, so one that this run left in progress would never end.
  if (waitingFor !== null || result.waiver?.type === 'report-only') return 'neutral';
  return result.conclusion === 'fail' ? 'failure' : 'success';
}

/** GitHub tells people of a new review, but not of an edit. So an edit that turns it red needs a comment. */
async function publishReview(board: Board, publication: Publication, checkRun: number | null): Promise<void> {
  const { result, waitingFor, options, review } = publication;
  if (review === null) return;
  const { standing, commit, history, shown } = review;
  const isNew = standing.ids.length === 0;
  const fails = result.conclusion === 'fail';
  const wasRed = isNew ? fails && failsForGood(result) : standing.record.isRed;
  const isRed = waitingFor === null ? fails : wasRed;
  const turnsRed = isRed && !wasRed && !isNew;
  const alerts = standing.record.alerts + Number(turnsRed);
  await board.writeReview(standing, {
    commit,
    record: { history, shown, headline: headline(result), checkRun, withdrawn: false, isRed, alerts },
    render: (maxBytes) => renderComment(result, { ...options, maxBytes }),
  });
  if (!turnsRed) return;
  const link = `${options.links?.repositoryUrl}/pull/${board.number}#pullrequestreview-${standing.ids[0]}`;
  const text = `❌ claimcheck now fails on ${commit.slice(0, 7)}: ${headline(result)}. [Its review](${link}) has the details.`;
  await board.alert(`${commit}_${alerts}`, text);
}

/** Tells whether the check run, and with it the annotations, could be posted. */
export async function publishResult(board: Board, publication: Publication): Promise<boolean> {
  const { result, waitingFor, options, annotations } = publication;
  const checkRun = await board.writeCheck({
    conclusion: checkConclusion(publication),
    title: waitingFor === null ? headline(result) : 'Waiting for CI',
    summary: renderComment(result, { ...options, unfolded: true, maxBytes: MAX_SUMMARY_BYTES }),
    annotations,
  });
  await publishReview(board, publication, checkRun);
  return checkRun !== null;
}

/** Replaces whatever result stands, so that an old pass is not taken for this run's. */
export async function publishFault(
  board: Board,
  cause: string,
  links: Links,
  review: ReviewTarget | null,
): Promise<void> {
  const summary = renderFault(cause, links);
  const checkRun = await board.writeCheck({ conclusion: 'failure', title: 'claimcheck could not run', summary });
  if (review === null) return;
  const record = {
    ...review.standing.record,
    history: review.history,
    shown: [],
    headline: null,
    checkRun,
    withdrawn: false,
  };
  await board.writeReview(review.standing, { commit: review.commit, record, render: () => summary });
}
