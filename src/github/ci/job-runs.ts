import type { TestRun } from '../../model/test-run.js';
import { type Origin, withOrigin } from '../../runs/origin.js';
import { asIncomplete, unseenRun } from '../../runs/reading.js';
import { isRed, type Job } from './job.js';
import type { Leg } from './matrix.js';
import { type JobStep, rolesOfStep, stepsOf } from './purpose.js';

export interface JobLeg extends Leg {
  job: Job;
}

export function originOf({ name, html_url }: Job): Origin {
  return { source: name, url: html_url };
}

export function isBad({ outcome }: TestRun): boolean {
  return outcome === 'failed' || outcome === 'incomplete';
}

export function unseenIn(job: Job, why: string): TestRun[] {
  return [withOrigin(unseenRun(why), originOf(job))];
}

/** A test step failed without saying so in a summary, or was never reached. */
function missesTests(steps: readonly JobStep[]): boolean {
  const first = steps.findIndex((step) => step.conclusion !== 'success' && step.conclusion !== 'skipped');
  return (
    first >= 0 && steps.slice(first).some((step) => step.conclusion !== 'success' && rolesOfStep(step).includes('test'))
  );
}

/**
 * The runs in a job's log, and what its log cannot show: steps that it never reached. `isExpected` means that it
 * plainly is a test job, so that the tests are not known to pass if it stopped before them.
 */
export function runsOfJob(job: Job, logged: readonly TestRun[], isExpected: boolean): TestRun[] {
  if (job.conclusion === 'success' || logged.some(isBad)) return [...logged];
  const why = `The job ${isRed(job) ? 'failed' : 'was stopped'} before all its tests had run`;
  if (logged.length === 0) return isExpected ? unseenIn(job, why) : [];
  const steps = job.steps?.length ? stepsOf(job) : [];
  const failsElsewhere = isRed(job) && steps.some(isRed) && !missesTests(steps);
  return logged.map((run) => (run.outcome === 'passed' && !failsElsewhere ? asIncomplete(run, why) : run));
}
