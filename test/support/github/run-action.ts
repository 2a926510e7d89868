import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import type { Result } from '../../../src/model/result.js';
import { PROJECT_ROOT } from '../cli.js';
import { cleanEnvironment, repositoryAt, type TestRepository, temporaryFolder, writeFiles } from '../repository.js';
import type { GitHub } from './index.js';
import { pullJson } from './routes.js';
import { OWNER, REPO, user } from './state.js';

export interface ActionOptions {
  /** `ci-grace` is 0 unless given; undefined leaves an input out. */
  inputs?: Record<string, string | undefined>;
  event?: string;
  /** Laid over the payload of a `synchronize` event for the pull request as it is now. */
  payload?: object;
  /** From `checkOut`. Without it the workspace is empty, as in a job with no checkout step. */
  workspace?: TestRepository;
  env?: NodeJS.ProcessEnv;
  /** The Node binary, and the folder that holds `action.yml`. */
  node?: string;
  actionRoot?: string;
  onStart?: (child: ChildProcess) => void;
  /** Keeps the pauses between attempts and polls at their real length, for a test of runs that overlap. */
  realPauses?: boolean;
}

export interface ActionRun {
  code: number | null;
  /** Standard output, then standard error. */
  log: string;
  /** The workflow commands that the runner would obey. */
  commands: { name: string; line: string }[];
  outputs: Record<string, string>;
  summary: string;
  /** The JSON result. Reading it throws if the run wrote none. */
  readonly result: Result;
}

/** What actions/checkout leaves: by default GitHub's test merge of the pull request, at depth 1. */
export function checkOut(github: GitHub, { at = 'merge', depth = 1 }: { at?: 'merge' | 'head'; depth?: number } = {}) {
  const { repository, pull } = github;
  if (at === 'merge') {
    repository.git('checkout', '--quiet', '--detach', pull.baseBranch);
    repository.git('merge', '--quiet', '--no-ff', '--message', 'Merge', pull.branch);
  }
  const ref = `refs/pull/${pull.number}/${at}`;
  repository.git('update-ref', ref, 'HEAD');
  repository.git('checkout', '--quiet', pull.branch);
  const workspace = repositoryAt(temporaryFolder());
  workspace.git('init', '--quiet', '--template=');
  const extent = depth === 0 ? '+refs/heads/*:refs/remotes/origin/*' : `--depth=${depth}`;
  workspace.git('fetch', '--quiet', pathToFileURL(repository.root).href, extent, `+${ref}:refs/remotes/pull`);
  workspace.git('checkout', '--quiet', '--detach', 'refs/remotes/pull');
  return workspace;
}

/** Reads a log as the runner does: `::name` at the start of a line, `##[name]` anywhere, neither while stopped. */
function obeyedCommands(log: string): ActionRun['commands'] {
  let resume: string | null = null;
  return log.split(/\r\n|[\r\n]/).flatMap((line) => {
    const name = (/^\s*::([^\s:]+).*?::/.exec(line) ?? /##\[([^\s\]]+)/.exec(line))?.[1];
    if (name === undefined || (resume !== null && name !== resume)) return [];
    const isSwitch = name === resume || name === 'stop-commands';
    resume = name === 'stop-commands' ? (line.split('::')[2] ?? null) : null;
    return isSwitch ? [] : [{ name, line }];
  });
}

function outputsOf(file: string): Record<string, string> {
  const entries = file.matchAll(/^(.+)<<(.+)\r?\n([\s\S]*?)\r?\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** Runs the bundle that `action.yml` names, with the environment that the runner would give it. */
export async function runAction(github: GitHub, options: ActionOptions = {}): Promise<ActionRun> {
  const { node = process.execPath, actionRoot = PROJECT_ROOT } = options;
  const manifest = parse(readFileSync(join(actionRoot, 'action.yml'), 'utf8'));
  const blanks = Object.fromEntries(Object.keys(manifest.inputs).map((name) => [name, '']));
  const inputs = { ...blanks, 'github-token': github.token, 'ci-grace': '0', ...options.inputs };
  const pull = pullJson(github);
  const payload = { action: 'synchronize', pull_request: pull, sender: user(github.pull.author), ...options.payload };
  const temp = temporaryFolder();
  writeFiles(temp, { 'event.json': JSON.stringify(payload), output: '', summary: '' });
  const workspace = options.workspace?.root ?? temporaryFolder();
  const env = cleanEnvironment({
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    CI: 'true',
    NODE_COMPILE_CACHE: join(PROJECT_ROOT, 'node_modules/.cache/action'),
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: `${OWNER}/${REPO}`,
    GITHUB_EVENT_NAME: options.event ?? 'pull_request',
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_SHA: options.workspace?.git('rev-parse', 'HEAD') ?? pull.head.sha,
    GITHUB_REF: `refs/pull/${pull.number}/merge`,
    GITHUB_JOB: 'claimcheck',
    GITHUB_RUN_ID: '900',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_WORKFLOW_REF: `${OWNER}/${REPO}/.github/workflows/claimcheck.yml@refs/pull/${pull.number}/merge`,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
    ...options.env,
  });
  const preload = options.realPauses ? [] : ['--require', join(import.meta.dirname, 'short-pauses.cjs')];
  const child = spawn(node, [...preload, join(actionRoot, manifest.runs.main)], { cwd: workspace, env });
  options.onStart?.(child);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const log = stdout + stderr;
  const outputs = outputsOf(readFileSync(join(temp, 'output'), 'utf8'));
  return {
    code,
    log,
    commands: obeyedCommands(log),
    outputs,
    summary: readFileSync(join(temp, 'summary'), 'utf8'),
    get result() {
      if (!outputs['result-file']) throw new Error(`The Action wrote no result:\n${log}`);
      return JSON.parse(readFileSync(outputs['result-file'], 'utf8'));
    },
  };
}
