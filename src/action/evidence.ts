import { holdsHead, isMergeOf } from '../change/checkout.js';
import { localSource } from '../commands/local-source.js';
import { ciSource } from '../github/ci/index.js';
import type { CiOptions } from '../github/ci/options.js';
import type { RunSource } from '../model/ports.js';
import type { Settings } from '../model/settings.js';
import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { execLauncher } from './launcher.js';
import { groupProgress, say } from './log.js';
import type { ActionRun } from './run.js';
import type { Subject } from './subject.js';

function givesCommand(overrides: Partial<Settings>): boolean {
  const { testCommand, lintCommand, typecheckCommand, buildCommand, commands } = overrides;
  return Boolean(testCommand ?? lintCommand ?? typecheckCommand ?? buildCommand ?? commands?.length);
}

/** The run that finishes a commit status can run no code, and would replace a command's failure with a pass. */
export function mayRunCode({ event, usesStatus }: ActionRun): boolean {
  return event.mayRunCode && !usesStatus;
}

function whyNoCommands({ event, overrides, usesStatus }: ActionRun, { checkout, pull }: Subject): string | undefined {
  if (usesStatus && (givesCommand(overrides) || overrides.testResults)) {
    throw new CannotRunError(
      "With `commit-status` all evidence comes from CI's other jobs. Remove that input, or the commands and `test-results`.",
    );
  }
  if (usesStatus) return 'With `commit-status` no code of the pull request is run.';
  if (!event.mayRunCode) return `Under ${code(event.name)} no code of the pull request is run.`;
  if (holdsHead(checkout, pull.head)) return undefined;
  // The settings file also serves the local hook, but an input was meant for this very job.
  if (!givesCommand(overrides)) return 'This job has no checkout of the pull request.';
  throw new CannotRunError(
    'A command is given, but this job has no checkout of the pull request. Add actions/checkout before claimcheck.',
  );
}

/** Result files and commands first, then the head's other jobs. */
export function runSourceOf(
  run: ActionRun,
  subject: Subject,
  listeners: Pick<CiOptions, 'onWait' | 'onGap'>,
): RunSource {
  const { pull, checkout, comparison, settings } = subject;
  const shared = { comparison, settings, secrets: run.secrets, progress: groupProgress };
  const local = localSource({
    ...shared,
    directory: run.event.workspace,
    launcher: execLauncher,
    forbidden: whyNoCommands(run, subject),
    checkoutIsMerge: checkout !== null && isMergeOf(checkout, pull.head),
    onLine: say,
  });
  return ciSource({
    ...shared,
    local,
    api: run.api,
    pull,
    self: run.event.job,
    byEvents: run.usesStatus ? run.event : undefined,
    ...listeners,
  });
}
