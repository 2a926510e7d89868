import { readPullRequest } from '../github/pull-request.js';
import { isShowing, type ReviewStanding } from '../github/review.js';
import { renderWithdrawn } from '../render/no-result.js';
import type { Board } from './board.js';
import type { ActionRun } from './run.js';
import { reasonToSkip, signToCheck } from './selection.js';
import type { Status } from './status.js';
import type { Subject } from './subject.js';

/** Lets a pull request pass unchecked, and marks what was posted as withdrawn. The history stays, should the label return. */
export async function withdraw(
  { api, event, usesStatus }: ActionRun,
  { pull, settings }: Subject,
  board: Board,
  standing: ReviewStanding | null,
): Promise<Status | null> {
  const summary = renderWithdrawn(reasonToSkip(settings), standing?.record.headline ?? null, event.links);
  const report = { conclusion: 'neutral', title: 'Withdrawn', summary } as const;
  await board.closeCheck(report);
  if (!usesStatus && !isShowing(standing)) return null;
  // The label may have come since this run began, and a result with it.
  const live = await readPullRequest(api, pull.number).catch(() => pull);
  if (signToCheck(live, settings) !== null) return null;
  const status = { state: 'success', description: reasonToSkip(settings) } as const;
  if (standing === null || !isShowing(standing)) return status;
  const { record } = standing;
  if (record.checkRun !== null) await board.rewriteEarlierCheck(record.checkRun, report);
  await board.writeReview(standing, {
    commit: pull.head,
    record: { ...record, shown: [], withdrawn: true, isRed: false },
    render: () => summary,
  });
  return status;
}
