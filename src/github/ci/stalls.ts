import { codeList } from '../../text/phrases.js';
import type { ApiRun } from './api.js';
import {
  isFinished,
  type Job,
  type Plan,
  planOf,
  runsClaimcheck,
  unnamedPlan,
  type Workflows,
  workflowPath,
} from './job.js';

/** Why a job does not start, from the gravest. GitHub fails the run of an `invalid` file whatever its triggers are. */
const REASONS = ['approval', 'startup', 'invalid', 'environment'] as const;

/** A job that will not run until a person acts. */
export interface Stall extends Plan {
  reason: (typeof REASONS)[number];
}

const REMEDIES: Record<Stall['reason'], string> = {
  approval:
    'must be approved first. Someone with write access must choose "Approve workflows to run" on the pull request.',
  startup: "could not start. The author or a maintainer must fix the workflow; its run's page names the error.",
  invalid: "is no valid workflow. The author or a maintainer must fix it; its run's page names the error.",
  environment: "waits for a deployment review. One of the environment's reviewers must approve it on the run's page.",
};

function reasonOf({ status, conclusion }: ApiRun, listed: readonly Job[]): Stall['reason'] | null {
  if (status === 'action_required' || conclusion === 'action_required') return 'approval';
  if (conclusion === 'startup_failure') return 'startup';
  if (listed.length > 0) return null;
  if (status === 'waiting') return 'environment';
  return conclusion === 'failure' ? 'invalid' : null;
}

/** A job that another run of the commit has started is not missed: each edit of the body can add a held run. */
export function stallsOf(runs: readonly ApiRun[], jobs: readonly Job[], workflows: Workflows): Stall[] {
  const started = jobs.filter(
    ({ conclusion }) => !['skipped', 'cancelled', 'action_required'].includes(conclusion ?? ''),
  );
  const hasStarted = ({ run, entry }: Plan): boolean =>
    started.some((job) => workflowPath(job.run) === workflowPath(run) && (!entry || job.entry === entry));
  const ofRuns = runs.flatMap((run): Stall[] => {
    const reason = reasonOf(
      run,
      jobs.filter((job) => job.run.id === run.id),
    );
    if (reason === null) return [];
    const entries = workflows.get(workflowPath(run))?.jobs ?? [];
    const plans = entries.length > 0 ? entries.map((entry) => planOf(entry, run)) : [unnamedPlan(run)];
    return plans.filter((plan) => !runsClaimcheck(plan) && !hasStarted(plan)).map((plan) => ({ ...plan, reason }));
  });
  const waiting = jobs.filter((job) => !isFinished(job) && job.status === 'waiting');
  return [...ofRuns, ...waiting.map((job): Stall => ({ ...job, reason: 'environment' }))];
}

/** What has not run, and who must do what. */
export function whyStalled(stalls: readonly Stall[]): string {
  const sentences = REASONS.flatMap((reason) => {
    const names = stalls.filter((stall) => stall.reason === reason).map(({ run, name }) => run.name ?? name);
    return names.length > 0 ? `${codeList([...new Set(names)])} ${REMEDIES[reason]}` : [];
  });
  return `CI has not run: ${sentences.join(' ')}`;
}
