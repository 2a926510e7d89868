import type { CommandOutcome } from '../../model/command.js';
import { NOT_THE_CODE } from './commands.js';
import { isFinished, isOptional, isPassedOver, isRed, type Job, mayBeOptional, type Plan } from './job.js';
import { isChore, OTHER_WORK, stepsOf } from './purpose.js';

/** A preview, a licence bot or a check of the title may be red whatever the code is like. */
export function checksCode({ name, run }: Plan): boolean {
  return !OTHER_WORK.test(name) && !NOT_THE_CODE.test(name) && !OTHER_WORK.test(run.name ?? '');
}

/** Why a job that did not succeed says nothing against the change, if it does not. */
function doubtAbout(job: Job, all: readonly Job[], isNamed: boolean): string | null {
  if (!isFinished(job)) return 'has not ended';
  if (!isRed(job)) return 'was stopped';
  if (mayBeOptional(job, all)) return 'failed, which its workflow may allow';
  const culprit = stepsOf(job).find(isRed);
  if (culprit && isChore(culprit)) return 'failed in a step that only prepares or reports';
  return isNamed || checksCode(job) ? null : 'failed, but may not be a check of the code';
}

export function unfinished({ name }: Plan, cause: string): CommandOutcome {
  return { name, from: 'ci', status: 'unfinished', cause, exitCode: null, excerpt: null, url: null };
}

/** How each job ended, for "CI is green". Jobs that were skipped, or that the workflow lets fail, are left out. */
export function jobOutcomes(jobs: readonly Job[], awaited: readonly Plan[], isNamed: boolean): CommandOutcome[] {
  const common = { from: 'ci', exitCode: null, excerpt: null } as const;
  const counted = jobs.filter((job) => !isPassedOver(job) && !isOptional(job));
  const listed = counted.map((job): CommandOutcome => {
    const outcome = { ...common, name: job.name, url: job.html_url ?? null };
    if (job.conclusion === 'success') return { ...outcome, status: 'passed' };
    const cause = doubtAbout(job, jobs, isNamed);
    return cause === null ? { ...outcome, status: 'failed' } : { ...outcome, status: 'unfinished', cause };
  });
  return [...listed, ...awaited.map((plan) => unfinished(plan, 'has not ended'))];
}
