import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { type GitHub, paged } from './github/index.js';
import { tipOf } from './github/routes.js';
import { type Request, serve } from './github/server.js';

/** A step that runs a command. Unless it is given a name, it is shown under its command, as on GitHub. */
export interface FakeStep {
  name?: string;
  run: string;
  output?: string;
  exitCode?: number;
  /** In place of what the exit code gives, as with `continue-on-error`. */
  conclusion?: string;
}

export interface FakeJob {
  name: string;
  steps?: FakeStep[];
  status?: string;
  /** By default it follows from the steps. */
  conclusion?: string;
  runner?: string;
  attempt?: number;
  /** Minutes past the hour. */
  from?: number;
  to?: number;
  hasLostLog?: boolean;
  /** A check run that a token posted, which GitHub lists like a job. */
  isPosted?: boolean;
}

export interface FakeArtifact {
  name: string;
  /** Zipped, unless it is one file's content. */
  files: Record<string, string> | string;
  at?: number;
}

export interface FakeRun {
  id?: number;
  workflow?: string;
  event?: string;
  commit?: string;
  status?: string;
  conclusion?: string;
  attempt?: number;
  jobs: FakeJob[];
  artifacts?: FakeArtifact[];
}

export interface FakeCi {
  /** Read at each request, so a test can change them while claimcheck waits. */
  runs: FakeRun[];
  /** The requests that reached the storage service. */
  downloads: Request[];
  /** How many of the next downloads break off halfway. */
  breaks: number;
  require(checks: string[], by?: 'ruleset' | 'protection'): void;
}

const IN_REPO = 'GET /repos/{owner}/{repo}';

const timeAt = (minute: number) => new Date(Date.UTC(2026, 0, 1, 9, minute)).toISOString();

function stepConclusions({ steps = [], status = 'completed' }: FakeJob) {
  let hasFailed = false;
  return steps.map((step) => {
    if (status !== 'completed') return null;
    const conclusion = hasFailed ? 'skipped' : (step.conclusion ?? (step.exitCode ? 'failure' : 'success'));
    hasFailed ||= conclusion === 'failure';
    return conclusion;
  });
}

function conclusionOf(job: FakeJob) {
  if ((job.status ?? 'completed') !== 'completed') return null;
  return job.conclusion ?? (stepConclusions(job).includes('failure') ? 'failure' : 'success');
}

/** A job's log as the runner writes it. */
export function jobLog(job: FakeJob): string {
  const conclusions = stepConclusions(job);
  const lines = (job.steps ?? []).flatMap(({ run, output = '', exitCode }, index) =>
    conclusions[index] === 'skipped'
      ? []
      : [
          `##[group]Run ${run.split('\n')[0]}`,
          ...run.split('\n').map((line) => `\x1b[36;1m${line}\x1b[0m`),
          'shell: /usr/bin/bash -e {0}',
          '##[endgroup]',
          ...output.split('\n'),
          ...(exitCode ? [`##[error]Process completed with exit code ${exitCode}.`] : []),
        ],
  );
  return `\uFEFF${[...lines, 'Cleaning up orphan processes'].map((line) => `2026-01-01T09:00:00.1234567Z ${line}\n`).join('')}`;
}

/** Adds workflow runs, with their jobs, logs and artifacts. Downloads are redirected to a second server. */
export async function addCi(github: GitHub, runs: FakeRun[], head?: string): Promise<FakeCi> {
  const idOf = (run: FakeRun) => run.id ?? ci.runs.indexOf(run) + 1;
  const numbered = <Item>(run: FakeRun, items: Item[] = []) =>
    items.map((item, at) => ({ item, id: idOf(run) * 1000 + at }));
  const runAt = (id: string) => ci.runs.find((run) => idOf(run) === Number(id)) ?? { jobs: [] };
  const jobAt = (id: string) =>
    ci.runs.flatMap((run) => numbered(run, run.jobs)).find((job) => job.id === Number(id))?.item;

  const storage = await serve(async (request) => {
    ci.downloads.push(request);
    const [, kind, id] = request.url.pathname.split('/');
    const reset = ci.breaks-- > 0 && 'midway';
    if (kind === 'logs') return { body: jobLog(jobAt(id)), reset };
    const { files } = ci.runs.flatMap((run) => numbered(run, run.artifacts)).find((one) => one.id === Number(id)).item;
    if (typeof files === 'string') return { body: files, reset };
    return {
      body: zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
      reset,
    };
  });
  onTestFinished(storage.close);
  const redirect = (path: string) => ({ status: 302, headers: { location: `${storage.url}/${path}?sig=signed` } });

  function runJson(run: FakeRun) {
    const isDone = run.jobs.every((job) => conclusionOf(job) !== null);
    const status = run.status ?? (isDone ? 'completed' : 'in_progress');
    const conclusion =
      run.conclusion ?? (run.jobs.some((job) => conclusionOf(job) === 'failure') ? 'failure' : 'success');
    return {
      id: idOf(run),
      name: run.workflow ?? 'ci',
      path: `.github/workflows/${run.workflow ?? 'ci'}.yml`,
      event: run.event ?? 'pull_request',
      head_sha: run.commit ?? head ?? tipOf(github, github.pull.branch),
      status,
      conclusion: status === 'completed' ? conclusion : null,
      run_attempt: run.attempt ?? 1,
    };
  }

  function jobJson(run: FakeRun, job: FakeJob, id: number) {
    const conclusions = stepConclusions(job);
    const steps = (job.steps ?? []).map((step, at) => ({
      name: step.name ?? `Run ${step.run.split('\n')[0]}`,
      conclusion: conclusions[at],
    }));
    return {
      id,
      name: job.name,
      status: job.status ?? 'completed',
      conclusion: conclusionOf(job),
      html_url: `${github.url}/acme/shop/actions/runs/${idOf(run)}/job/${id}`,
      runner_name: job.runner ?? null,
      labels: job.isPosted ? [] : ['ubuntu-latest'],
      run_attempt: job.attempt ?? run.attempt ?? 1,
      started_at: timeAt(job.from ?? 0),
      completed_at: conclusionOf(job) && timeAt(job.to ?? 10),
      steps: job.status === 'queued' ? [] : steps,
    };
  }

  const routes: Parameters<GitHub['route']>[] = [
    [
      'runs',
      (call) =>
        paged(
          call,
          ci.runs.map(runJson).filter((run) => run.head_sha === call.url.searchParams.get('head_sha')),
          'workflow_runs',
        ),
    ],
    [
      'runs/{run_id}/jobs',
      (call) => {
        const run = runAt(call.params.run_id);
        return paged(
          call,
          numbered(run, run.jobs).map(({ item, id }) => jobJson(run, item, id)),
          'jobs',
        );
      },
    ],
    [
      'runs/{run_id}/artifacts',
      (call) => {
        const run = runAt(call.params.run_id);
        const artifacts = numbered(run, run.artifacts).map(({ item, id }) => ({
          id,
          name: item.name,
          expired: false,
          created_at: timeAt(item.at ?? 9),
        }));
        return paged(call, artifacts, 'artifacts');
      },
    ],
    [
      'jobs/{job_id}/logs',
      ({ params }) => (jobAt(params.job_id)?.hasLostLog ? { status: 410 } : redirect(`logs/${params.job_id}`)),
    ],
    ['artifacts/{artifact_id}/zip', ({ params }) => redirect(`artifacts/${params.artifact_id}`)],
  ];
  for (const [path, handler] of routes) github.route(`${IN_REPO}/actions/${path}`, handler, 'actions');

  const ci: FakeCi = {
    runs,
    downloads: [],
    breaks: 0,
    require(contexts, by = 'ruleset') {
      const rule = {
        type: 'required_status_checks',
        parameters: { required_status_checks: contexts.map((context) => ({ context })) },
      };
      const branch = { protection: { required_status_checks: { contexts } } };
      if (by === 'ruleset')
        github.route(`${IN_REPO}/rules/branches/{branch}`, (call) => paged(call, [{ type: 'deletion' }, rule]));
      else github.route(`${IN_REPO}/branches/{branch}`, () => ({ body: branch }), 'contents');
    },
  };
  return ci;
}
