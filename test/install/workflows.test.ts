// Runs the README's workflow, and those that `init` writes, under act (github.com/nektos/act) against the loopback GitHub.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ACTION_REFERENCE } from '../../src/model/project.js';
import { FALSE_REPORT, headOf, openPull, reviewText, TRUE_REPORT } from '../action/scene.js';
import { job, pytest } from '../github/ci/scene.js';
import { claimcheck, PROJECT_ROOT, runProgram } from '../support/cli.js';
import { type GitHub, OWNER, REPO } from '../support/github/index.js';
import { pullJson } from '../support/github/routes.js';
import { addCi } from '../support/github-ci.js';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js';
import { bareCopy } from './copy.js';

const { ACT } = process.env;

/** Gives a function that sends an event to these workflows. Their jobs run on this machine, with no container. */
function runnerOf(github: GitHub, workflows: string[]) {
  const home = temporaryFolder();
  const names = workflows.map((text, at) => [`.github/workflows/${at}.yml`, text]);
  const { root, git } = createRepository(Object.fromEntries(names));
  git('remote', 'add', 'origin', `${github.url}/${OWNER}/${REPO}.git`);
  const variables = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.url,
    GITHUB_RUN_ID: 900,
    GITHUB_REPOSITORY: `${OWNER}/${REPO}`,
  };
  const options = [
    '--platform=ubuntu-latest=-self-hosted',
    `--local-repository=${ACTION_REFERENCE}=${bareCopy()}`,
    '--action-offline-mode',
    '--no-cache-server',
    '--container-daemon-socket=-',
    `--eventpath=${join(home, 'event.json')}`,
    `--secret=GITHUB_TOKEN=${github.token}`,
    ...Object.entries(variables).map(([name, value]) => `--env=${name}=${value}`),
  ];
  return async (event: string, payload: object) => {
    writeFiles(home, { 'event.json': JSON.stringify({ repository: { default_branch: 'main' }, ...payload }) });
    const env = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
    const { code, stdout, stderr } = await runProgram(ACT, [event, ...options], { cwd: root, env });
    return { code, log: stdout + stderr };
  };
}

const opened = (github: GitHub) => ({ action: 'opened', pull_request: pullJson(github) });

describe.skipIf(!ACT)('under act', () => {
  it("the README's workflow fails a false report, and passes the corrected one", async () => {
    const [, workflow] = /```yaml\n(.*?)```/s.exec(readFileSync(join(PROJECT_ROOT, 'README.md'), 'utf8'));
    const github = await openPull(`${FALSE_REPORT} All 12 tests pass.`);
    github.permissions.statuses = 'read';
    await addCi(github, [{ jobs: [job('test', pytest(12))] }]);
    const send = runnerOf(github, [workflow]);

    const red = await send('pull_request', opened(github));
    expect(red, red.log).toMatchObject({ code: 1, log: expect.stringContaining('two ways out') });
    github.pull.body = `${TRUE_REPORT} All 12 tests pass.`;
    const green = await send('pull_request', { ...opened(github), action: 'edited' });
    expect(green.code, green.log).toBe(0);
    expect(reviewText(github)).toMatch(/^### .*claims verified/);
  });

  it("init's workflows leave the status pending, finish it after CI, and skip events that cannot matter", async () => {
    const github = await openPull(`${TRUE_REPORT} All tests pass.`);
    const { root, git, commit } = github.repository;
    git('checkout', '--quiet', 'main');
    commit({
      '.github/workflows/ci.yml': 'name: ci\non: pull_request\njobs: { test: { steps: [{ run: pytest }] } }\n',
    });
    await claimcheck(['init', '--yes', '--agents', 'none'], { cwd: root });
    commit();
    const written = ['claimcheck', 'claimcheck-after-ci'].map((name) =>
      readFileSync(join(root, `.github/workflows/${name}.yml`), 'utf8'),
    );
    git('rebase', '--quiet', 'main', 'work');
    github.permissions.statuses = 'write';
    const ci = await addCi(github, [{ jobs: [{ name: 'test', status: 'in_progress' }] }]);
    const send = runnerOf(github, written);
    const sha = headOf(github);
    const workflow_run = {
      id: 1,
      event: 'pull_request',
      head_sha: sha,
      head_branch: 'work',
      pull_requests: [{ number: 7 }],
    };

    async function postedAfter(event: string, payload: object) {
      const { code, log } = await send(event, payload);
      expect(code, log).toBe(0);
      return github.statuses.splice(0).map(({ state }) => state);
    }

    expect(await postedAfter('pull_request', opened(github))).toEqual(['pending']);
    ci.runs[0] = { jobs: [job('test', pytest(10, 2))] };
    expect(await postedAfter('workflow_run', { action: 'completed', workflow_run })).toEqual(['failure']);
    ci.runs[0] = { attempt: 2, jobs: [job('test', pytest(12))] };
    expect(await postedAfter('workflow_run', { action: 'completed', workflow_run })).toEqual(['success']);
    expect(await postedAfter('status', { sha, context: 'buildkite/shop', state: 'success' })).toEqual(['success']);
    expect(await postedAfter('check_run', { action: 'completed', check_run: { name: 'main', head_sha: sha } })).toEqual(
      ['success'],
    );
    expect(await postedAfter('merge_group', { merge_group: { head_sha: 'a'.repeat(40) } })).toEqual(['success']);

    github.calls.length = 0;
    await postedAfter('status', { sha, context: 'buildkite/shop', state: 'pending' });
    await postedAfter('workflow_run', { workflow_run: { ...workflow_run, event: 'push', head_branch: 'main' } });
    expect(github.calls).toEqual([]);
  });
});
