import type { TestRun } from '../../model/test-run.js';
import { MAX_NAME_LENGTH } from '../../runs/limits.js';
import { asIncomplete } from '../../runs/reading.js';
import { shortened } from '../../text/phrases.js';
import { isOptional, type Job, mayBeOptional, namesOf } from './job.js';
import { isBad, type JobLeg } from './job-runs.js';
import { stepsOf } from './purpose.js';

/** It ran in a step that the workflow lets fail, as for quarantined tests. */
function isForgiven({ command }: TestRun, job: Job): boolean {
  return stepsOf(job).some(({ mayFail, run, conclusion }) => {
    if (!mayFail || conclusion === 'failure' || run === null || command === null) return false;
    const [start = '', ...afterExpressions] = run.trim().split(/\$\{\{/);
    return afterExpressions.length > 0
      ? command.startsWith(start)
      : command === shortened(start.replace(/[ \t]+$/gm, ''), MAX_NAME_LENGTH);
  });
}

function bindingRuns({ job, runs }: JobLeg, all: readonly Job[]): TestRun[] {
  if (isOptional(job)) return [];
  if (mayBeOptional(job, all))
    return runs.map((run) => asIncomplete(run, 'The job failed, but its workflow may allow that'));
  return runs.filter((run) => !isBad(run) || !isForgiven(run, job));
}

/** What is allowed to fail does not count beside tests that are not. Alone, it is all the evidence there is. */
export function withoutOptional(legs: readonly JobLeg[], all: readonly Job[], notes: string[]): JobLeg[] {
  const binding = legs.map((leg) => ({ ...leg, runs: bindingRuns(leg, all) }));
  if (binding.every(({ runs }) => runs.length === 0)) return [...legs];
  const excused = legs.filter((leg, index) => leg.runs.some(isBad) && binding[index]?.runs.length !== leg.runs.length);
  if (excused.length > 0) notes.push(`Tests did not pass in ${namesOf(excused)}, which the workflow allows to fail.`);
  return binding;
}
