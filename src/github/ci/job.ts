import { codeList } from '../../text/phrases.js';
import { CHECK_NAME } from '../check-name.js';
import type { ApiJob, ApiRun } from './api.js';
import { definitionOf, isLocal, type JobDefinition, prerequisites, type Workflow } from './workflow.js';

/** The job that claimcheck is running in. */
export interface OwnJob {
  runId: number;
  /** Its key in the workflow file. */
  job: string;
  runnerName: string | null;
}

/** By path. */
export type Workflows = ReadonlyMap<string, Workflow>;

/** What is known of a job before it has run, or even started. */
export interface Plan {
  name: string;
  run: ApiRun;
  /** Its entry in the run's own workflow file. */
  entry: JobDefinition | null;
  /** Where its steps are written, which is elsewhere if the entry calls another workflow. */
  definition: JobDefinition | null;
  steps: ApiJob['steps'];
}

export type Job = ApiJob & Plan;

const OWN_NAME = /(?:^| \/ )claim[- ]?check\b/i;
const OWN_ACTION = /(?:^|\/)claimcheck(?:[@/]|$)/i;
const OWN_COMMAND = /(?:^|[\s/])claimcheck(?:@\S+)? verify\b/;
const MAX_CALL_DEPTH = 4;

export function workflowPath({ path }: ApiRun): string {
  return path?.split('@')[0] ?? '';
}

export function calledWorkflow({ uses }: JobDefinition, workflows: Workflows): Workflow | undefined {
  return isLocal(uses) ? workflows.get(uses.slice(2)) : undefined;
}

/** The jobs that do a job's work: itself, or those of the workflows that it calls. */
export function jobsBehind(job: JobDefinition, workflows: Workflows, depth: number = 0): JobDefinition[] {
  const called = depth < MAX_CALL_DEPTH ? calledWorkflow(job, workflows)?.jobs : undefined;
  return called?.length ? called.flatMap((inner) => jobsBehind(inner, workflows, depth + 1)) : [job];
}

/** A called workflow's jobs are shown as "caller / callee". */
function findDefinitions(
  workflow: Workflow | undefined,
  name: string,
  workflows: Workflows,
  depth: number,
): JobDefinition[] {
  const jobs = workflow?.jobs ?? [];
  const cut = name.indexOf(' / ');
  const callers = jobs.filter((job) => job.uses !== null);
  const [caller] = cut < 0 || depth >= MAX_CALL_DEPTH ? [] : definitionOf(callers, name.slice(0, cut));
  if (caller === undefined) {
    const found = definitionOf(jobs, name);
    return found.length === 1 ? found : [];
  }
  return [caller, ...findDefinitions(calledWorkflow(caller, workflows), name.slice(cut + 3), workflows, depth + 1)];
}

export function jobOf(job: ApiJob, run: ApiRun, workflows: Workflows): Job {
  const chain = findDefinitions(workflows.get(workflowPath(run)), job.name, workflows, 0);
  return { ...job, steps: job.steps, run, entry: chain[0] ?? null, definition: chain.at(-1) ?? null };
}

/**
 * GitHub files a check run that a workflow's token posts, such as ours or a test reporter's, under any run of the
 * commit, and lists it among that run's jobs. It has no steps, and asked for no runner.
 */
export function isPostedCheck({ name, entry, steps, runner_name, labels, status, conclusion }: Job): boolean {
  const hasNoRunner = !steps?.length && !runner_name && labels?.length === 0;
  const neverStarted = status === 'queued' || conclusion === 'skipped' || conclusion === 'cancelled';
  return name === CHECK_NAME || (hasNoRunner && !neverStarted && (entry === null || entry.name.includes('${{')));
}

export function planOf(entry: JobDefinition, run: ApiRun): Plan {
  return { name: entry.name, run, entry, definition: entry, steps: null };
}

/** Stands for the jobs of a run of which nothing is known. */
export function unnamedPlan(run: ApiRun): Plan {
  return { name: run.name ?? 'a workflow', run, entry: null, definition: null, steps: null };
}

/** For a sentence, each name once. */
export function namesOf(jobs: readonly Pick<Plan, 'name'>[]): string {
  return codeList([...new Set(jobs.map(({ name }) => name))]);
}

export function isFinished({ status }: Pick<ApiRun, 'status'>): boolean {
  return status === 'completed';
}

export function hasRun(job: Job): boolean {
  return isFinished(job) && job.conclusion !== 'skipped';
}

export function isPassedOver({ conclusion }: Job): boolean {
  return conclusion === 'skipped' || conclusion === 'neutral';
}

export function isRed({ conclusion }: Pick<ApiJob, 'conclusion'>): boolean {
  return conclusion === 'failure';
}

/** A run that succeeded although one of its jobs failed has said so with `continue-on-error`. */
export function isOptional(job: Job): boolean {
  return (
    job.conclusion !== 'success' &&
    (job.definition?.mayFail === 'always' || (isRed(job) && job.run.conclusion === 'success'))
  );
}

/** Whether this leg may fail shows only in the run's conclusion, and only if no other job accounts for that. */
export function mayBeOptional(job: Job, all: readonly Job[]): boolean {
  if (job.definition?.mayFail !== 'sometimes' || !isRed(job) || isOptional(job)) return false;
  const isOtherCause = (other: Job): boolean =>
    other.run.id === job.run.id && isRed(other) && other.entry !== job.entry;
  return !isRed(job.run) || all.some(isOtherCause);
}

export function runsClaimcheck({ name, definition, steps }: Plan): boolean {
  return (
    OWN_NAME.test(name) ||
    (steps ?? []).some((step) => OWN_ACTION.test(step.name)) ||
    [definition, ...(definition?.steps ?? [])].some((part) => OWN_ACTION.test(part?.uses ?? '')) ||
    (definition?.steps ?? []).some((step) => OWN_COMMAND.test(step.run ?? ''))
  );
}

/** The API does not say which job is asking, so that is told from the runner, the key or by elimination. */
export function ownJobs(jobs: readonly Job[], self: OwnJob): Job[] {
  const running = jobs.filter((job) => !isFinished(job));
  const signs: ((job: Job) => boolean)[] = [
    (job) => job.definition?.key === self.job || job.name === self.job,
    (job) => job.status === 'in_progress' && self.runnerName !== null && job.runner_name === self.runnerName,
    runsClaimcheck,
    () => running.length === 1,
  ];
  return signs.map((sign) => running.filter(sign)).find((found) => found.length > 0) ?? [];
}

/** Waiting for such a job would never end. */
export function comesAfter({ entry, run }: Plan, keys: ReadonlySet<string>, workflows: Workflows): boolean {
  const workflow = workflows.get(workflowPath(run));
  return Boolean(entry && workflow && [...prerequisites(workflow, entry)].some((key) => keys.has(key)));
}
