import { readPullRequest } from '../github/pull-request.js';
import { isShowing } from '../github/review.js';
import { renderWithdrawn } from '../render/no-result.js';
import type { Board } from './board.js';
import type { ActionRun } from './run.js';
import { reasonToCheck, reasonToSkip } from './selection.js';
import type { Subject } from './subject.js';

/** Marks what an earlier run posted as withdrawn, and posts nothing new. The history stays, should the label return. */
export async function withdraw({ api, event }: ActionRun, { pull, settings }: Subject, board: Board): Promise<void> {
  const standing = await board.attempt(board.readReview);
  const summary = renderWithdrawn(reasonToSkip(settings), standing?.record.headline ?? null, event.links);
  const report = { conclusion: 'neutral', title: 'Withdrawn', summary } as const;
  await board.closeCheck(report);
  if (standing === null || !isShowing(standing)) return;
  // The label may have come since this run began, and the review with it.
  const live = await readPullRequest(api, pull.number).catch(() => pull);
  if (reasonToCheck(live, settings) !== null) return;
  const { record } = standing;
  if (record.checkRun !== null) await board.rewriteEarlierCheck(record.checkRun, report);
  await board.writeReview(standing, {
    commit: pull.head,
    record: { ...record, shown: [], withdrawn: true },
    render: () => summary,
  });
}
