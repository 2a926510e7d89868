import picomatch from 'picomatch';
import { type Plan, type Workflows, workflowPath } from './job.js';
import { definitionOf, prerequisites } from './workflow.js';

export type JobSelection = (plan: Plan) => boolean;

export const EVERY_JOB: JobSelection = () => true;

export function callerOf(name: string): string {
  return name.replace(/ \/ .*/, '');
}

/** A pattern may give a job's name, with or without its workflow and its matrix values, or its key. */
export function namedJobs(patterns: readonly string[]): JobSelection {
  const escaped = patterns.map((pattern) => pattern.replace(/[()]/g, '\\$&'));
  const matches = picomatch(escaped, { bash: true, dot: true, nocase: true });
  return ({ name, run, entry }) => {
    const names = [name, name.replace(/ \(.*/, ''), callerOf(name), entry?.key ?? name];
    const wanted = entry?.uses ? patterns.map(callerOf) : patterns;
    const isPlanned = entry?.name === name && wanted.some((pattern) => definitionOf([entry], pattern).length > 0);
    return isPlanned || names.some((own) => own !== '' && (matches(own) || matches(`${run.name} / ${own}`)));
  };
}

/** The required checks, and what they need: many projects require one job that only waits for all the others. */
export function requiredJobs(checks: readonly string[], workflows: Workflows): JobSelection {
  const names = new Set(checks);
  return ({ name, run, entry }) => {
    const workflow = workflows.get(workflowPath(run));
    if (names.has(name)) return true;
    // A run that has not started, and whose file tells nothing, may hold any of them.
    if (entry === null) return workflow?.jobs.length === 0;
    if (workflow === undefined) return false;
    const required = checks.flatMap((check) => definitionOf(workflow.jobs, callerOf(check)));
    // Of a matrix only the named legs are required, but which those are cannot be told before it has started.
    const isPlanned = entry.name === name && required.includes(entry);
    return isPlanned || required.some((job) => prerequisites(workflow, job).has(entry.key));
  };
}
