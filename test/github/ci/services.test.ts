import { describe, expect, it } from 'vitest';
import { job, pytest, type Scene, scene } from './scene.js';

const LINK = 'https://ci.example/builds/1';

/** A small green Actions job, beside these statuses, oldest first. */
async function beside(states: string[][], required: string[] = [], more: Partial<Scene> = {}) {
  const made = await scene({ runs: [{ jobs: [job('smoke test', pytest(2))] }], ...more });
  const report = (context: string, state: string) =>
    made.github.statuses.push({ sha: made.headSha, context, state, target_url: LINK });

  for (const [context, state] of states) report(context, state);
  made.ci.require(required);
  return { ...made, report };
}

describe('beside a green Actions job, a commit status', () => {
  it.each([
    ['buildkite/shop', 'failure', 'incomplete'],
    ['buildkite/docs-site', 'failure', 'incomplete'],
    ['continuous-integration/jenkins/pr-merge', 'error', 'incomplete'],
    ['ci/circleci: unit', 'pending', 'incomplete'],
    ['Acme', 'failure', 'incomplete'],
    ['Acme', 'pending', 'passed'],
    ['ci/circleci: lint', 'failure', 'passed'],
    ['ci/circleci: deploy', 'failure', 'passed'],
    ['ci/circleci: release/hold', 'pending', 'passed'],
    ['ci/circleci: approve_prod', 'pending', 'passed'],
    ['codecov/patch', 'failure', 'passed'],
    ['claimcheck', 'failure', 'passed'],
  ])('%s in %s leaves the tests %s', async (context, state, outcome) => {
    const { source, owed } = await beside([[context, state]]);
    const { totals, runs } = await source.tests('needed');
    expect([totals?.outcome, runs[0]?.url === LINK, owed()]).toEqual([outcome, outcome === 'incomplete', '']);
  });

  it('counts as it stands last, and a green one is named as left out of the count', async () => {
    const { source } = await beside(['failure', 'success'].map((state) => ['buildkite/shop', state]));
    expect(await source.tests('needed')).toMatchObject({
      totals: { outcome: 'passed' },
      countCaveat: expect.stringContaining('buildkite/shop'),
    });
  });

  it('does not count if `ci-jobs` names others', async () => {
    const { source } = await beside([['buildkite/shop', 'failure']], [], { settings: { ciJobs: ['smoke test'] } });
    expect((await source.tests('needed')).totals?.outcome).toBe('passed');
  });
});

describe('a required service', () => {
  it.each([
    ['is pending', [['buildkite/shop', 'pending']]],
    ['has not reported yet', []],
  ])('is waited for if it %s, and owed once it is red', async (_, states) => {
    const options = { onWait: async () => void report('buildkite/shop', 'failure') };
    const { source, owed, report } = await beside(states, ['buildkite/shop'], { settings: { ciTimeout: 60 }, options });
    expect((await source.tests('needed')).totals?.outcome).toBe('incomplete');
    expect(owed()).toMatch(/`buildkite\/shop` did not succeed/);
  });

  it.each([
    ['unit-tests', true],
    ['Test Results', false],
  ])('named %s that has not reported is owed: %s', async (name, isOwed) => {
    const { source, owed } = await beside([], [name]);
    const { totals } = await source.tests('needed');
    expect([totals?.outcome, owed().includes(name)]).toEqual([isOwed ? 'incomplete' : 'passed', isOwed]);
  });

  it('that is a bot is not waited for, as it may be waiting for us', async () => {
    const { source, gaps } = await beside([['tide', 'pending']], ['tide']);
    const outcomes = await source.commands({ role: 'all', quoted: null }, 'needed');
    expect([outcomes.at(-1)?.status, gaps]).toEqual(['unfinished', []]);
  });

  it('is owed when time is up, unlike a bot', async () => {
    const names = ['buildkite/shop', 'policy-bot: main'];
    const { source, owed } = await beside(
      names.map((name) => [name, 'pending']),
      names,
    );
    await source.tests('needed');
    expect(owed()).toMatch(/but `buildkite\/shop` did not end/);
  });
});

it("reads another app's check run, but not one that a workflow posted", async () => {
  const { source, github, headSha } = await beside([]);
  const red = { head_sha: headSha, status: 'completed', conclusion: 'failure', details_url: LINK };
  github.checkRuns.push({ ...red, name: 'main', app: { slug: 'circleci-checks' } });
  github.checkRuns.push({ ...red, name: 'Test results', app: { slug: 'github-actions' } });
  const { runs } = await source.tests('needed');
  expect(runs.filter(({ outcome }) => outcome === 'incomplete')).toMatchObject([{ source: 'main', url: LINK }]);
});

it('never says that CI ran no tests where another service is the CI, nor takes its word for them', async () => {
  const { source } = await beside([['buildkite/shop', 'success']], [], {
    runs: [],
    settings: { ciGrace: 600, ciTimeout: 600 },
  });
  expect(await source.tests('needed')).toMatchObject({ totals: { outcome: 'incomplete' }, runs: [{ url: LINK }] });
  expect(source.notices()).toEqual([]);
});

it.each([
  ['all', 'buildkite/shop', 'failure', 'failed'],
  ['all', 'codecov/patch', 'failure', 'unfinished'],
  ['lint', 'ci/circleci: lint', 'success', 'passed'],
  ['lint', 'ci/circleci: lint', 'failure', 'unfinished'],
] as const)('for a claim of %s, %s in %s is %s', async (role, name, state, status) => {
  const { source } = await beside([[name, state]]);
  expect((await source.commands({ role, quoted: null }, 'needed')).at(-1)).toMatchObject({ name, status, url: LINK });
});

describe('a token that may not read statuses', () => {
  it.each([
    [[], 'passed'],
    [['buildkite/shop'], 'incomplete'],
  ])('is noted, and with the required checks %j leaves the tests %s', async (required, outcome) => {
    const { source, github, owed } = await beside([], required);
    delete github.permissions.statuses;
    expect([(await source.tests('needed')).totals?.outcome, owed()]).toEqual([outcome, '']);
    expect(source.notices()).toEqual([{ message: expect.stringContaining('`statuses: read`'), prominent: false }]);
  });
});
