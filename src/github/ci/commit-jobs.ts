import type { ActionsApi, ApiRun } from './api.js';
import {
  calledWorkflow,
  comesAfter,
  isFinished,
  isPostedCheck,
  type Job,
  jobOf,
  type OwnJob,
  ownJobs,
  type Plan,
  planOf,
  runsClaimcheck,
  unnamedPlan,
  type Workflows,
  workflowPath,
} from './job.js';
import { type Stall, stallsOf } from './stalls.js';
import type { JobDefinition } from './workflow.js';

/** The jobs of one commit at one moment, without claimcheck's own. */
export interface Sighting {
  /** The latest telling attempt of each job. Only as many runs are looked at as it takes to find one to wait for. */
  jobs: Job[];
  /** Wanted jobs that are queued or running, or will be once others have ended. */
  awaited: Plan[];
  /** Wanted jobs that will not start until a person acts. Known only once nothing is awaited. */
  stalls: Stall[];
  runs: ApiRun[];
}

export interface CommitJobs {
  look(isWanted: (plan: Plan) => boolean): Promise<Sighting>;
  /** Until this is called, GitHub is not asked the same thing twice. */
  refresh(): void;
}

/** Other events start bots and the coding agent's own session, whose test runs are not those of the commit. */
const TESTING_EVENTS = new Set(['pull_request', 'push', 'workflow_dispatch', 'merge_group', 'schedule']);

/** A person has to approve these, which may take days. */
const HELD = new Set(['waiting', 'action_required']);

/** Each edit of a pull request's body or labels can start a workflow again. */
const RUNS_PER_WORKFLOW = 3;

function isUnderway(item: Pick<ApiRun, 'status'>): boolean {
  return !isFinished(item) && !HELD.has(item.status ?? '');
}

function testsCommit(run: ApiRun, workflows: Workflows): boolean {
  const workflow = workflows.get(workflowPath(run));
  if (workflow?.jobs.length && workflow.jobs.every((job) => runsClaimcheck(planOf(job, run)))) return false;
  if (run.conclusion === 'skipped') return false;
  // By default this event checks out the base.
  if (run.event === 'pull_request_target') return workflow?.namesHead === true;
  return TESTING_EVENTS.has(run.event ?? 'push');
}

function workflowKey(run: ApiRun): string {
  return workflowPath(run) || (run.name ?? String(run.id));
}

function newestRuns(runs: readonly ApiRun[]): ApiRun[] {
  const seen = new Map<string, number>();
  return runs
    .toSorted((one, other) => other.id - one.id)
    .filter((run) => {
      const newer = seen.get(workflowKey(run)) ?? 0;
      seen.set(workflowKey(run), newer + 1);
      return newer < RUNS_PER_WORKFLOW;
    });
}

/** Of a job that ran again, the last try counts, unless that was skipped or cancelled while an earlier one ended. */
function latestOfEach(jobs: readonly Job[]): Job[] {
  const keyOf = (job: Job): string => `${workflowKey(job.run)}\n${job.name}`;
  const isTelling = (job: Job): number => Number(job.conclusion !== 'skipped' && job.conclusion !== 'cancelled');
  const order = (one: Job, other: Job): number =>
    isTelling(one) - isTelling(other) || one.run.id - other.run.id || (one.run_attempt ?? 1) - (other.run_attempt ?? 1);
  const latest = new Map(jobs.toSorted(order).map((job) => [keyOf(job), job]));
  const ran = new Set(jobs.filter(isTelling).map(({ entry }) => entry));
  // A matrix that never started is listed once, under a name that none of its legs has.
  const isStandIn = (job: Job): boolean => !isTelling(job) && job.name === job.entry?.name && ran.has(job.entry);
  // Legs of a matrix can share one name.
  return jobs.filter((job) => order(job, latest.get(keyOf(job)) ?? job) === 0 && !isStandIn(job));
}

/** Whether all jobs of an entry are listed. Those of a called workflow appear one by one, too. */
function isListed(entry: JobDefinition, listed: readonly Job[], mayGrow: boolean, workflows: Workflows): boolean {
  const own = listed.filter((job) => job.entry === entry);
  if (entry.uses === null || own.length === 0) return own.length > 0;
  const inner = calledWorkflow(entry, workflows)?.jobs;
  const isWhole = inner?.length !== 0 && inner?.every((job) => own.some(({ definition }) => definition === job));
  return isWhole === true || !(mayGrow || own.some(isUnderway));
}

/** What a run that is underway still has to do. A job that needs others is not listed until they have ended. */
function remaining(run: ApiRun, listed: readonly Job[], ours: readonly Job[], workflows: Workflows): Plan[] {
  const unfinished = listed.filter((job) => !isFinished(job));
  const running = unfinished.filter((job) => isUnderway(job) && !ours.includes(job));
  const held = unfinished.filter((job) => !isUnderway(job));
  // Only then is the run sure to end without us or a person.
  const endsByItself = ours.length === 0 && held.length === 0;
  const workflow = workflows.get(workflowPath(run));
  const isPlaced = Boolean(workflow?.jobs.length) && listed.every((job) => job.entry !== null);
  if (!isPlaced && running.length === 0) {
    const unnamed = unnamedPlan(run);
    return endsByItself && !runsClaimcheck(unnamed) ? [unnamed] : [];
  }
  const entries = workflow?.jobs ?? [];
  const stalled = [...ours, ...entries.map((entry) => planOf(entry, run)).filter(runsClaimcheck), ...held];
  const stalledKeys = new Set(stalled.flatMap(({ entry }) => entry?.key ?? []));
  // One that needs nothing is listed at once, if under a name that we cannot place, or else will not come.
  const mayCome = ({ needs, uses }: JobDefinition): boolean =>
    needs.length > 0 || uses !== null || (isPlaced && ours.length === 0);
  const toCome = entries
    .filter((entry) => mayCome(entry) && !stalledKeys.has(entry.key))
    .filter((entry) => !isListed(entry, listed, endsByItself, workflows))
    .map((entry) => planOf(entry, run));
  return [...running, ...toCome].filter((plan) => !comesAfter(plan, stalledKeys, workflows));
}

export function commitJobs(api: ActionsApi, commit: string, workflows: Workflows, self: OwnJob | null): CommitJobs {
  const listings = new Map<string, { jobs: Job[]; isFinal: boolean }>();
  let listedRuns: ApiRun[] | undefined;
  let lastAwaited: number | null = null;

  async function jobsOf(run: ApiRun): Promise<Job[]> {
    const attempt = `${run.id} ${run.run_attempt}`;
    const jobs =
      listings.get(attempt)?.jobs ??
      (await api.jobs(run.id)).map((job) => jobOf(job, run, workflows)).filter((job) => !isPostedCheck(job));
    listings.set(attempt, { jobs, isFinal: isFinished(run) && jobs.every(isFinished) });
    return jobs;
  }

  return {
    refresh() {
      listedRuns = undefined;
      for (const [attempt, { isFinal }] of listings) if (!isFinal) listings.delete(attempt);
    },
    async look(isWanted) {
      listedRuns ??= await api.runs(commit);
      const all = listedRuns;
      const runs = newestRuns(all.filter((run) => testsCommit(run, workflows)));
      // The run that was last waited for most likely still is, which makes a poll two requests.
      const isLast = (run: ApiRun): number => Number(run.id === lastAwaited);
      const jobs: Job[] = [];
      const everyJob: Job[] = [];
      for (const run of runs.toSorted((one, other) => isLast(other) - isLast(one))) {
        const listed = await jobsOf(run);
        everyJob.push(...listed);
        const own = self?.runId === run.id ? ownJobs(listed, self) : [];
        const ours = listed.filter((job) => own.includes(job) || runsClaimcheck(job));
        jobs.push(...listed.filter((job) => !ours.includes(job)));
        const isIdle = isFinished(run) || (HELD.has(run.status ?? '') && listed.length === 0);
        const isUnlistedSelf = self?.runId === run.id && listed.every(isFinished);
        const awaited = isIdle || isUnlistedSelf ? [] : remaining(run, listed, ours, workflows).filter(isWanted);
        if (awaited.length === 0) continue;
        lastAwaited = run.id;
        return { jobs: latestOfEach(jobs), awaited, stalls: [], runs: all };
      }
      const stalls = stallsOf(runs, everyJob, workflows).filter(isWanted);
      return { jobs: latestOfEach(jobs), awaited: [], stalls, runs: all };
    },
  };
}
