import { describe, expect, it } from 'vitest';
import { job, pytest } from '../github/ci/scene.js';
import { type GitHub, runAction, type Setup } from '../support/github/index.js';
import { addCi, type FakeRun } from '../support/github-ci.js';
import { conclusions, FALSE_REPORT, headOf, openPull, reviewText, TRUE_REPORT, writes } from './scene.js';

const inputs = { 'commit-status': 'true' };
const CLAIM = `${TRUE_REPORT} All tests pass.`;
const RUNNING = [{ name: 'test', status: 'in_progress' }];
const FOLLOWER = `on: { workflow_run: { workflows: [claimcheck, ci] }, status: }
jobs: { claimcheck-ci: { steps: [{ uses: OWNER/claimcheck@v1 }] } }`;

async function pullWith(body: string, runs: FakeRun[], setup: Setup = {}) {
  const github = await openPull(body, { ...setup, base: { '.github/workflows/after.yml': FOLLOWER, ...setup.base } });
  github.permissions.statuses = 'write';
  return { github, ci: await addCi(github, runs) };
}

function afterCi(github: GitHub, head_sha = headOf(github)) {
  const { fork, number } = github.pull;
  const from = { head_branch: 'work', head_repository: { owner: { login: fork ?? 'acme' } } };
  const workflow_run = { id: 1, head_sha, ...from, pull_requests: fork ? [] : [{ number }] };
  const payload = { action: 'completed', pull_request: undefined, workflow_run };
  return runAction(github, { inputs, event: 'workflow_run', payload });
}

const states = ({ statuses }: GitHub) =>
  statuses.filter(({ context }) => context === 'claimcheck').map(({ state }) => state);

describe('with a commit status', () => {
  it('the job does not wait; the end of CI, and of its re-run, finish the status, and an old one does not', async () => {
    const { github, ci } = await pullWith(CLAIM, [{ jobs: RUNNING }]);
    expect(await runAction(github, { inputs })).toMatchObject({ code: 0, outputs: { conclusion: 'pending' } });
    expect(github.statuses).toMatchObject([
      { sha: headOf(github), state: 'pending', description: 'Waiting for test.' },
    ]);
    expect(github.calls.filter(({ line }) => line.endsWith('/actions/runs'))).toHaveLength(1);
    expect(reviewText(github)).toMatch(/^### ⏳.*✅.*notes\/a\.md/s);

    ci.runs[0] = { jobs: [job('test', pytest(10, 2))] };
    expect(await afterCi(github)).toMatchObject({ code: 0, log: expect.stringContaining('two ways out') });
    ci.runs[0] = { attempt: 2, jobs: [job('test', pytest(12))] };
    await afterCi(github);
    expect(states(github)).toEqual(['pending', 'failure', 'success']);
    expect(conclusions(github)).toEqual(['neutral', 'failure', 'success']);
    expect([reviewText(github), github.comments.length]).toEqual([expect.stringMatching(/^### ✅/), 1]);

    const old = headOf(github);
    github.repository.commit({ 'notes/a.md': 'newer\n' });
    github.calls.length = 0;
    expect((await afterCi(github, old)).outputs.conclusion).toBe('skipped');
    expect(writes(github)).toEqual([]);
  });

  it('a claim that the diff contradicts fails the job and the status at once', async () => {
    const { github } = await pullWith(`${FALSE_REPORT} All tests pass.`, [{ jobs: RUNNING }]);
    expect([(await runAction(github, { inputs })).code, states(github)]).toEqual([1, ['failure']]);
  });

  it("a fork's status comes from the run that follows, and another service's event finishes it", async () => {
    const { github, ci } = await pullWith(CLAIM, [], { pull: { fork: 'stranger' } });
    const sha = headOf(github);
    ci.require(['buildkite/shop']);
    const { permissions } = github;
    github.permissions = Object.fromEntries(Object.keys(permissions).map((scope) => [scope, 'read']));
    expect([(await runAction(github, { inputs })).code, states(github)]).toEqual([0, []]);

    github.permissions = permissions;
    await afterCi(github);
    github.statuses.push({ sha, context: 'buildkite/shop', state: 'failure', target_url: 'https://ci.example/1' });
    const told = (context: string) =>
      runAction(github, { inputs, event: 'status', payload: { pull_request: undefined, sha, context, branches: [] } });
    await told('buildkite/shop');
    await told('claimcheck');
    expect(states(github)).toEqual(['pending', 'failure']);
    expect(reviewText(github)).toContain('(https://ci.example/1)');
  });

  it("another app's check run finishes it too", async () => {
    const { github } = await pullWith(CLAIM, [{ jobs: [job('test', pytest(12))] }]);
    const payload = { pull_request: undefined, check_run: { name: 'main', head_sha: headOf(github) } };
    await runAction(github, { inputs, event: 'check_run', payload });
    expect(states(github)).toEqual(['success']);
  });

  it("a run that GitHub still lists as running after its own end's event is looked at again", async () => {
    const { github, ci } = await pullWith(CLAIM, [{ jobs: RUNNING }]);
    github.before(/POST .*reviews/, () => ci.runs.splice(0, 1, { jobs: [job('test', pytest(12))] }));
    await afterCi(github);
    expect(states(github).at(-1)).toBe('success');
  });

  it.each<[string, FakeRun, string, RegExp]>([
    ['is held', { conclusion: 'action_required', jobs: [] }, 'pending', /must be approved.*write access/],
    ['is broken', { conclusion: 'startup_failure', jobs: [] }, 'failure', /could not start/],
    ['starts no workflow of ours', { workflow: 'new', jobs: RUNNING }, 'pending', /not finish by itself.*lists new/],
    [
      'has a long name',
      { jobs: [{ name: `test 🧪 ${'x'.repeat(200)}`, status: 'queued' }] },
      'pending',
      /for test x+…/,
    ],
  ])('it says so if CI %s', async (_, run, state, why) => {
    const { github } = await pullWith(CLAIM, [run]);
    expect((await runAction(github, { inputs })).code).toBe(0);
    expect(github.statuses).toMatchObject([{ state, description: expect.stringMatching(why) }]);
  });

  it('it names a later job whose deployment review would keep the workflow from ending', async () => {
    const workflow =
      'jobs: { test: { steps: [{ run: pytest }] }, preview: { needs: test, environment: staging, steps: [{ uses: a/b@v1 }] } }';
    const { github } = await pullWith(CLAIM, [{ jobs: RUNNING }], { base: { '.github/workflows/ci.yml': workflow } });
    await runAction(github, { inputs });
    expect(github.statuses).toMatchObject([
      { state: 'pending', description: expect.stringMatching(/^Waiting for test\. If preview then awaits a review/) },
    ]);
  });

  it("a fault in CI's last event ends a pending status, and no other, though the pull request cannot be read", async () => {
    const { github } = await pullWith(CLAIM, []);
    github.statuses.push({ sha: headOf(github), context: 'claimcheck', state: 'pending' });
    github.fail(/pulls\/7$/, { status: 403, times: 2 });
    await afterCi(github);
    await afterCi(github);
    expect(states(github)).toEqual(['pending', 'error']);
    expect(github.statuses[1]?.description).toContain('pull-requests: read');
  });

  it('an override ends the wait for the head that it was given for, and `report-only` never waits', async () => {
    const { github } = await pullWith(CLAIM, [{ jobs: RUNNING }]);
    await runAction(github, { inputs });
    github.label('claimcheck-override');
    await runAction(github, { inputs });
    github.repository.commit({ 'notes/a.md': 'newer\n' });
    await runAction(github, { inputs });
    await runAction(github, { inputs: { ...inputs, 'report-only': 'true' } });
    expect(states(github)).toEqual(['pending', 'success', 'pending', 'success']);
  });

  it('what is not checked gets a status too, or it could never be merged', async () => {
    const { github } = await pullWith(FALSE_REPORT, [], { pull: { labels: [] } });
    await runAction(github, { inputs });
    const payload = { pull_request: undefined, merge_group: { head_sha: 'a'.repeat(40) } };
    await runAction(github, { inputs, event: 'merge_group', payload });
    expect(github.statuses).toMatchObject([headOf(github), 'a'.repeat(40)].map((sha) => ({ sha, state: 'success' })));
  });

  it('a fault is the status, and a status that cannot be posted is a fault', async () => {
    const { github } = await pullWith(TRUE_REPORT, []);
    expect((await runAction(github, { inputs: { ...inputs, 'test-command': 'true' } })).code).toBe(1);
    expect(github.statuses).toMatchObject([{ state: 'error', description: expect.stringContaining('commit-status') }]);
    github.permissions.statuses = 'read';
    expect((await runAction(github, { inputs })).code).toBe(1);
    expect(reviewText(github)).toContain('`statuses: write`');
  });
});
