import { type CheckReport, MAX_SUMMARY_BYTES } from '../github/check-run.js';
import type { ReviewStanding } from '../github/review.js';
import type { History } from '../model/history.js';
import type { Result } from '../model/result.js';
import type { Annotation } from '../render/annotations.js';
import { type CommentOptions, renderComment } from '../render/comment.js';
import { headline } from '../render/headline.js';
import type { Links } from '../render/links.js';
import { renderFault } from '../render/no-result.js';
import type { Board } from './board.js';

/** The review to write over, and what to store with it. */
export interface ReviewTarget {
  standing: ReviewStanding;
  commit: string;
  history: History;
}

export interface Publication {
  result: Result;
  options: CommentOptions;
  annotations: readonly Annotation[];
  /** Null leaves the review alone. */
  review: (ReviewTarget & { shown: string[] }) | null;
}

function checkConclusion({ conclusion, waiver }: Result): CheckReport['conclusion'] {
  if (conclusion === 'fail') return 'failure';
  return waiver?.type === 'report-only' ? 'neutral' : 'success';
}

/** Tells whether the check run, and with it the annotations, could be posted. */
export async function publishResult(board: Board, publication: Publication): Promise<boolean> {
  const { result, options, annotations, review } = publication;
  const checkRun = await board.writeCheck({
    conclusion: options.pending ? null : checkConclusion(result),
    title: options.pending ? 'Waiting for CI' : headline(result),
    summary: renderComment(result, { ...options, unfolded: true, maxBytes: MAX_SUMMARY_BYTES }),
    annotations,
  });
  if (review !== null) {
    const { standing, commit, history, shown } = review;
    await board.writeReview(standing, {
      commit,
      record: { history, shown, headline: headline(result), checkRun, withdrawn: false },
      render: (maxBytes) => renderComment(result, { ...options, maxBytes }),
    });
  }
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
  const record = { history: review.history, shown: [], headline: null, checkRun, withdrawn: false };
  await board.writeReview(review.standing, { commit: review.commit, record, render: () => summary });
}
