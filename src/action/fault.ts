import { type PullRequest, readPullRequest, sameChange, sameWords } from '../github/pull-request.js';
import { isShowing } from '../github/review.js';
import type { Secrets, Settings } from '../model/settings.js';
import { DEFAULT_SETTINGS } from '../settings/table.js';
import { CannotRunError, messageOf } from '../text/errors.js';
import { maskSecrets } from '../text/mask-secrets.js';
import type { Board } from './board.js';
import type { Memory } from './memory.js';
import { publishFault } from './publish.js';
import type { ActionRun } from './run.js';
import { signToCheck } from './selection.js';
import { showStatus } from './status.js';

export interface Fault {
  error: unknown;
  pull: PullRequest;
  /** Null if the fault came before they were known. */
  settings: Settings | null;
}

export function causeOf(error: unknown, secrets: Secrets | null): string {
  const hint = error instanceof CannotRunError ? '' : ' (unexpected; re-run with debug logging for a stack trace)';
  return (secrets ? maskSecrets(messageOf(error), secrets) : messageOf(error)) + hint;
}

/**
 * Shows the fault wherever a result of ours would be, or is. A pull request that is not ours to check gets no post,
 * and neither does one whose words or label have changed since: a newer run speaks for it.
 */
export async function showFault(run: ActionRun, fault: Fault, board: Board, memory: Memory): Promise<void> {
  const { pull } = fault;
  const settings = fault.settings ?? { ...DEFAULT_SETTINGS, ...run.overrides };
  const isChecked = (one: PullRequest): boolean => signToCheck(one, settings) !== null;
  const standing = await board.attempt(board.readReview);
  const isOurs = isShowing(standing) || isChecked(pull);
  const live = isOurs ? await readPullRequest(run.api, pull.number).catch(() => pull) : pull;
  const cause = causeOf(fault.error, run.secrets);
  const isOvertaken = !sameWords(live, pull) || isChecked(live) !== isChecked(pull);
  if (!isOvertaken) await board.attempt(() => showStatus(run, pull.head, { state: 'error', description: cause }));
  if (!isOurs || isOvertaken) {
    await board.closeCheck({ conclusion: 'cancelled', title: 'claimcheck could not run', summary: 'See the job.' });
    return;
  }
  const isCurrent = standing !== null && sameChange(live, pull);
  const review = isCurrent ? { standing, commit: pull.head, history: memory.over(standing) } : null;
  await publishFault(board, cause, run.event.links, review);
}
