import { ciSource } from '../../../src/github/ci/index.js';
import type { CiGap, CiOptions } from '../../../src/github/ci/options.js';
import type { CommitFiles } from '../../../src/github/ci/workflow.js';
import { createClient } from '../../../src/github/client.js';
import type { Settings } from '../../../src/model/settings.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/table.js';
import { NO_RUNS, NO_SECRETS } from '../../support/gate.js';
import { OWNER, REPO, startGitHub } from '../../support/github/index.js';
import { addCi, type FakeJob, type FakeRun, type FakeStep } from '../../support/github-ci.js';

export const OWN_RUN = 900;

/** What `pytest -q` prints. */
export function pytest(passed: number, failed = 0, run = 'pytest -q'): FakeStep {
  const failures = Array.from(
    { length: failed },
    (_, at) => `FAILED tests/test_till.py::test_case_${at} - assert False`,
  );
  const summary = `${failed ? `${failed} failed, ` : ''}${passed} passed in 0.10s`;
  const output = [`${'.'.repeat(passed)}${'F'.repeat(failed)}  [100%]`, ...failures, summary].join('\n');
  return { run, output, exitCode: failed ? 1 : 0 };
}

export function job(name: string, ...steps: FakeStep[]): FakeJob {
  return { name, steps };
}

export function junit(passed: string[], failed: string[] = []): string {
  const cases = [
    ...passed.map((name) => `<testcase classname="Till" name="${name}"/>`),
    ...failed.map((name) => `<testcase classname="Till" name="${name}"><failure message="off by one"/></testcase>`),
  ];
  return `<testsuite>${cases.join('')}</testsuite>`;
}

export interface Scene {
  runs: FakeRun[];
  /** By name, without folder and extension. */
  workflows?: Record<string, string>;
  settings?: Partial<Settings>;
  options?: Partial<CiOptions>;
  hasBaseMoved?: boolean;
}

const [headSha, baseSha, movedSha] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));

function commitWith(workflows: Record<string, string>): CommitFiles {
  const files = new Map(
    Object.entries(workflows).map(([name, text]) => [
      `.github/workflows/${name}.yml`,
      { state: 'text', text } as const,
    ]),
  );
  return {
    tree: async () => ({ paths: [...files.keys()], symlinks: new Set(), submodules: new Set() }),
    files: async (paths) => new Map([...files].filter(([path]) => paths.includes(path))),
  };
}

/** The CI source, from source code, before a loopback GitHub. It needs no git, which makes it quick. */
export async function scene({ runs, workflows = {}, settings, options, hasBaseMoved }: Scene) {
  const github = await startGitHub();
  github.permissions.statuses = 'read';
  const ci = await addCi(github, runs, headSha);
  const baseTipSha = hasBaseMoved ? movedSha : baseSha;
  const gaps: CiGap[] = [];
  const client = createClient({ token: github.token, apiUrl: github.apiUrl, pause: async () => undefined });
  const source = ciSource({
    onGap: (gap) => gaps.push(gap),
    local: NO_RUNS,
    api: { client, repository: { owner: OWNER, repo: REPO } },
    pull: { head: headSha, baseBranch: 'main' },
    comparison: { head: commitWith(workflows), base: { id: baseSha }, baseTip: { id: baseTipSha } },
    self: { runId: OWN_RUN, job: 'gate', runnerName: 'runner 7' },
    settings: { ...DEFAULT_SETTINGS, ciGrace: 0, ciTimeout: 0, ...settings },
    secrets: NO_SECRETS,
    progress: (_, work) => work(),
    ...options,
  });
  /** Why a claim needed CI in vain. */
  const owed = () => [...new Set(gaps.filter(({ isNeeded }) => isNeeded).map(({ cause }) => cause))].join(' ');
  return { github, ci, source, gaps, owed, headSha, baseSha };
}
