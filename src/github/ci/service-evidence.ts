import type { CommandOutcome, CommandQuery } from '../../model/command.js';
import type { TestEvidence, TestRun } from '../../model/test-run.js';
import { sumTotals } from '../../runs/totals.js';
import { roleOfName } from '../../shell/command-line.js';
import { NOT_THE_CODE } from './commands.js';
import { isFinished, isPassedOver, isRed } from './job.js';
import { unseenIn } from './job-runs.js';
import type { ServiceCheck } from './services.js';

export function isUnsuccessful(check: ServiceCheck): boolean {
  return isFinished(check) && check.conclusion !== 'success' && !isPassedOver(check);
}

/** To follow its name in a sentence. */
function stateOf(check: ServiceCheck): string {
  if (check.status === 'unread') return 'is required, but the token may not read it';
  if (!isFinished(check)) return 'has not ended';
  if (check.conclusion === 'success') return 'passed';
  return isRed(check) ? 'failed' : 'did not succeed';
}

/** A check of unknown purpose is held against a claim once it is red, and not while a bot keeps it pending. */
export function mayHoldTests(check: ServiceCheck): boolean {
  if (check.runsTests === 'no' || isPassedOver(check)) return false;
  return check.runsTests === 'plainly' || isUnsuccessful(check);
}

/** A status shows no test, so it neither verifies nor contradicts. It stands as a run that cannot be seen. */
export function unseenRunsOf(checks: readonly ServiceCheck[]): TestRun[] {
  return checks.flatMap((check) =>
    unseenIn(
      check,
      `It ${stateOf(check)}, and its tests can be seen only on that service, or through \`test-results\``,
    ),
  );
}

export function withUnseen(evidence: TestEvidence | null, unseen: readonly TestRun[]): TestEvidence {
  const runs = [...unseen, ...(evidence?.runs ?? [])];
  return { otherCounts: [], countCaveat: null, ...evidence, runs, totals: sumTotals(runs), absence: null };
}

/** Only these two can be told from a name: a job called "build" may do anything. */
function staticRole({ name }: ServiceCheck): string | null {
  const role = roleOfName(name);
  return (role === 'lint' || role === 'typecheck') && !NOT_THE_CODE.test(name) ? role : null;
}

/** A bot may stay pending until a person acts, or until our own check has passed. */
export function isAwaitable(check: ServiceCheck): boolean {
  const isCi = check.runsTests !== 'no' || staticRole(check) !== null;
  return isCi && check.isBinding && !isFinished(check) && check.status !== 'unread';
}

/** Whether a claim of lint, types or all checks speaks of it. */
export function answers(check: ServiceCheck, { role, quoted }: CommandQuery): boolean {
  if (isPassedOver(check)) return false;
  if (role === 'all') return true;
  return quoted === null && staticRole(check) === role;
}

/** Red CI is not green, but which of its steps failed cannot be told, and a red bot is no CI. */
export function outcomeOf(check: ServiceCheck, { role }: CommandQuery): CommandOutcome {
  const outcome = { name: check.name, from: 'ci', exitCode: null, excerpt: null, url: check.html_url ?? null } as const;
  if (check.conclusion === 'success') return { ...outcome, status: 'passed' };
  if (!isRed(check)) return { ...outcome, status: 'unfinished', cause: stateOf(check) };
  const isCi =
    check.runsTests === 'plainly' || staticRole(check) !== null || (check.isBinding && check.runsTests === 'perhaps');
  if (role === 'all' && isCi) return { ...outcome, status: 'failed' };
  return { ...outcome, status: 'unfinished', cause: 'failed, for a reason that only that service shows' };
}
