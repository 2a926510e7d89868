import { z } from 'zod';
import { isOutOfReach } from '../api-error.js';
import type { Api } from '../pull-request.js';

const text = z.string().nullish();

const RUN = z.object({
  id: z.number(),
  name: text,
  path: text,
  event: text,
  status: text,
  conclusion: text,
  head_sha: text,
  run_attempt: z.number().nullish(),
});

const STEP = z.object({ name: z.string(), status: text, conclusion: text });

const JOB = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  conclusion: text,
  html_url: text,
  runner_name: text,
  labels: z.array(z.string()).nullish(),
  started_at: text,
  completed_at: text,
  run_attempt: z.number().nullish(),
  steps: z.array(STEP).nullish(),
});

const ARTIFACT = z.object({
  id: z.number(),
  name: z.string(),
  size_in_bytes: z.number().nullish(),
  expired: z.boolean().nullish(),
  created_at: text,
});

const STATUS = z.object({ context: z.string(), state: z.string(), target_url: text });

const CHECK_RUN = z.object({
  name: z.string(),
  status: z.string(),
  conclusion: text,
  html_url: text,
  details_url: text,
  app: z.object({ slug: text }).nullish(),
});

const RULE = z.object({
  parameters: z.object({ required_status_checks: z.array(z.object({ context: z.string() })).nullish() }).nullish(),
});

const BRANCH = z.object({
  protection: z
    .object({ required_status_checks: z.object({ contexts: z.array(z.string()).nullish() }).nullish() })
    .nullish(),
});

export type ApiRun = z.infer<typeof RUN>;
export type ApiJob = z.infer<typeof JOB>;
export type ApiStatus = z.infer<typeof STATUS>;
export type ApiCheckRun = z.infer<typeof CHECK_RUN>;
export type ApiStep = z.infer<typeof STEP>;
export type ApiArtifact = z.infer<typeof ARTIFACT>;

export interface ActionsApi {
  runs(commit: string): Promise<ApiRun[]>;
  jobs(runId: number): Promise<ApiJob[]>;
  artifacts(runId: number): Promise<ApiArtifact[]>;
  statuses(commit: string): Promise<ApiStatus[]>;
  checkRuns(commit: string): Promise<ApiCheckRun[]>;
  /** By rulesets and branch protection. Empty where they cannot be read. */
  requiredChecks(branch: string): Promise<string[]>;
}

async function unlessOutOfReach(names: Promise<string[]>): Promise<string[]> {
  return names.catch((error: unknown) => {
    if (isOutOfReach(error)) return [];
    throw error;
  });
}

export function actionsApi({ client, repository }: Api): ActionsApi {
  async function list<Item>(item: z.ZodType<Item>, path: string, parameters: object): Promise<Item[]> {
    const route = `GET /repos/{owner}/{repo}/${path}`;
    return z.array(item).parse(await client.paginate(route, { ...repository, per_page: 100, ...parameters }));
  }

  async function byRulesets(branch: string): Promise<string[]> {
    const rules = await list(RULE, 'rules/branches/{branch}', { branch });
    return rules.flatMap((rule) => rule.parameters?.required_status_checks ?? []).map(({ context }) => context);
  }

  // The branch shows its required checks to any reader, whereas its protection needs an administrator.
  async function byProtection(branch: string): Promise<string[]> {
    const { data } = await client.request('GET /repos/{owner}/{repo}/branches/{branch}', { ...repository, branch });
    return BRANCH.parse(data).protection?.required_status_checks?.contexts ?? [];
  }

  return {
    async runs(commit) {
      const runs = await list(RUN, 'actions/runs', { head_sha: commit });
      return runs.filter((run) => (run.head_sha ?? commit) === commit);
    },
    jobs: (runId) => list(JOB, 'actions/runs/{run_id}/jobs', { run_id: runId, filter: 'latest' }),
    artifacts: (runId) => list(ARTIFACT, 'actions/runs/{run_id}/artifacts', { run_id: runId }),
    statuses: (ref) => list(STATUS, 'commits/{ref}/statuses', { ref }),
    checkRuns: (ref) => list(CHECK_RUN, 'commits/{ref}/check-runs', { ref }),
    requiredChecks: async (branch) =>
      (await Promise.all([byRulesets(branch), byProtection(branch)].map(unlessOutOfReach))).flat(),
  };
}
