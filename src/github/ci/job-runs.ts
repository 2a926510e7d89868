import type { TestOutcome, TestRun } from '../../model/test-run.js';
import { type Origin, withExitCode } from '../../runs/index.js';
import { rolesOf, testSelections } from '../../shell/command-line.js';
import { isRed, type Job } from './job.js';
import type { Leg } from './matrix.js';
import { isMasked, type JobStep, rolesOfStep, stepsOf } from './purpose.js';

export interface JobLeg extends Leg {
  job: Job;
}

/** The exit codes of a process that was killed, as when memory ran out. */
const KILLED = new Set([130, 137, 143]);

export function originOf({ name, html_url }: Job): Origin {
  return { source: name, url: html_url };
}

export function isBad({ outcome }: TestRun): boolean {
  return outcome === 'failed' || outcome === 'incomplete';
}

export function unsettled(run: TestRun): TestRun {
  return { ...run, outcome: 'incomplete', listsEveryTest: false };
}

/** A run with no counts, for a job that should have run tests and shows none. */
export function bareRun(job: Job, outcome: Exclude<TestOutcome, 'empty'>, command: string | null = null): TestRun[] {
  return withExitCode([], { passed: 0, failed: 1, incomplete: null }[outcome], { ...originOf(job), command });
}

/** A step that tries the whole suite again, as retry actions do, ends green with the same tests. */
function wasRetried(run: TestRun, later: readonly TestRun[]): boolean {
  const size = ({ passed, failed }: TestRun): number => (passed ?? 0) + (failed ?? 0);
  const isGreenAgain = (other: TestRun): boolean =>
    other.outcome === 'passed' &&
    other.runner === run.runner &&
    other.step?.index === run.step?.index &&
    (run.outcome === 'incomplete' || size(other) === size(run));
  return (
    run.outcome !== 'passed' &&
    /retry|attempt|\|\||\bfor |\buntil /i.test(run.command ?? '') &&
    later.some(isGreenAgain)
  );
}

/** Green tests in a red step are no pass, but no failure either: a coverage threshold or a later command may be why. */
function heldAgainstStep(run: TestRun, all: readonly TestRun[]): TestRun {
  const exitCode = run.step?.exitCode ?? null;
  if (exitCode === null || KILLED.has(exitCode)) return run;
  if (all.some((other) => other.step?.index === run.step?.index && other.outcome === 'failed')) return run;
  if (run.outcome === 'incomplete') return { ...run, outcome: 'failed' };
  return run.outcome === 'passed' ? unsettled(run) : run;
}

function directTestCommand({ run }: JobStep): string | null {
  return run !== null && testSelections(run).some(({ runner }) => runner !== null) ? run : null;
}

/** For a runner whose output is not known, the step's result decides, but only if the step calls it directly. */
function fromSteps(job: Job, steps: readonly JobStep[], isExpected: boolean): TestRun[] {
  const runs = steps.flatMap((step) => {
    const command = directTestCommand(step);
    if (command === null || isMasked(step)) return [];
    if (step.conclusion === 'success') return bareRun(job, 'passed', command);
    return isRed(step) && rolesOf(command).length === 1 ? bareRun(job, 'failed', command) : [];
  });
  const hasStopped = job.conclusion !== 'success' && isExpected && !runs.some(({ outcome }) => outcome === 'failed');
  return hasStopped && (runs.length === 0 || missesTests(steps)) ? bareRun(job, 'incomplete') : runs;
}

/** A test step failed without saying so in a summary, or was never reached. */
function missesTests(steps: readonly JobStep[]): boolean {
  const first = steps.findIndex((step) => step.conclusion !== 'success' && step.conclusion !== 'skipped');
  return (
    first >= 0 && steps.slice(first).some((step) => step.conclusion !== 'success' && rolesOfStep(step).includes('test'))
  );
}

/**
 * What a job says of the tests, given the runs in its log. `isExpected` means that it plainly is a test job,
 * so that the tests are not known to pass if it stopped before them.
 */
export function runsOfJob(job: Job, logged: readonly TestRun[], isExpected: boolean): TestRun[] {
  const steps = job.steps?.length ? stepsOf(job) : [];
  if (logged.length === 0) return fromSteps(job, steps, isExpected);
  if (job.conclusion === 'success') return logged.filter((run, index) => !wasRetried(run, logged.slice(index + 1)));

  const runs = logged.map((run) => heldAgainstStep(run, logged));
  if (runs.some(isBad)) return runs;
  const failsElsewhere = isRed(job) && steps.some(isRed) && !missesTests(steps);
  return failsElsewhere ? runs : runs.map((run) => (run.outcome === 'passed' ? unsettled(run) : run));
}
