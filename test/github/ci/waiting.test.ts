import { describe, expect, it } from 'vitest';
import type { FakeJob } from '../../support/github-ci.js';
import { job, OWN_RUN, pytest, type Scene, scene } from './scene.js';

const green = job('test', pytest(12));
const running = (name: string, more: Partial<FakeJob> = {}): FakeJob => ({ name, status: 'in_progress', ...more });
const uses = '{ steps: [{ uses: someone/claimcheck@v1 }] }';
const tests = 'steps: [{ run: pytest -q }]';
const lintThenTest = `jobs: { lint: { steps: [{ run: ruff check }] }, test: { needs: lint, ${tests} } }`;
const calling = (workflow: string) => `jobs: { py: { uses: ${workflow} } }`;

describe('what is never waited for', () => {
  // With no time to wait, any wait would fail these.
  it.each<[string, Scene]>([
    ['itself, known by its key', { runs: [{ id: OWN_RUN, jobs: [green, running('gate')] }] }],
    [
      'itself, known by its runner',
      { runs: [{ id: OWN_RUN, jobs: [green, running('Test the report', { runner: 'runner 7' }), running('deploy')] }] },
    ],
    ['itself, as the only job that runs', { runs: [{ id: OWN_RUN, jobs: [green, running('Test the report')] }] }],
    [
      'another claimcheck, by name',
      { runs: [{ jobs: [green] }, { workflow: 'other', jobs: [running('claimcheck')] }] },
    ],
    [
      'another claimcheck, by its workflow',
      {
        runs: [{ jobs: [green] }, { workflow: 'other', jobs: [running('test-claims')] }],
        workflows: { other: `jobs: { test-claims: ${uses} }` },
      },
    ],
    [
      'a job that needs claimcheck',
      {
        runs: [{ id: OWN_RUN, jobs: [green, running('gate'), { name: 'e2e', status: 'queued' }] }],
        workflows: { ci: `jobs: { test: { ${tests} }, gate: ${uses}, e2e: { needs: gate, ${tests} } }` },
      },
    ],
    [
      "the rest of a called workflow that has ended, in claimcheck's own run",
      {
        runs: [{ id: OWN_RUN, jobs: [job('test / unit', pytest(12)), running('gate')] }],
        workflows: { ci: `jobs: { test: { uses: acme/ci/py.yml@v1 }, gate: ${uses} }` },
      },
    ],
    [
      'a job that waits for approval',
      { runs: [{ jobs: [green] }, { workflow: 'staging', jobs: [{ name: 'e2e', status: 'waiting' }] }] },
    ],
  ])('%s', async (_, setup) => {
    const { source } = await scene(setup);
    expect((await source.tests('needed')).totals?.passed).toBe(12);
  });

  it('a job that is about something else', async () => {
    let hasWaited = false;
    const onWait = async () => {
      hasWaited = true;
    };
    const { source } = await scene({
      runs: [{ jobs: [green, running('Deploy preview'), running('lint')] }],
      settings: { ciTimeout: 2 },
      options: { onWait },
    });
    expect([(await source.tests('needed')).totals?.passed, hasWaited]).toEqual([12, false]);
  });
});

describe('waiting', () => {
  it.each<[string, Scene, Partial<Scene['settings']>]>([
    ['a running job', { runs: [{ jobs: [running('test')] }] }, {}],
    ['a run that has no jobs yet', { runs: [{ status: 'queued', jobs: [] }] }, {}],
    [
      'a job that will start after another',
      { runs: [{ jobs: [running('lint')] }], workflows: { ci: lintThenTest } },
      {},
    ],
    [
      'such a job beside one that the workflow does not explain',
      { runs: [{ jobs: [running('lint'), job('docs')] }], workflows: { ci: lintThenTest } },
      {},
    ],
    [
      'the next job of a run under which our check run was filed',
      { runs: [{ jobs: [job('lint'), running('claimcheck report', { isPosted: true })] }] },
      {},
    ],
    [
      'a later job of a called workflow',
      {
        runs: [{ jobs: [running('py / lint')] }],
        workflows: { ci: calling('./.github/workflows/py.yml'), py: lintThenTest },
      },
      {},
    ],
    [
      "a later job of another repository's workflow",
      { runs: [{ status: 'in_progress', jobs: [job('py / lint')] }], workflows: { ci: calling('acme/ci/py.yml@v1') } },
      {},
    ],
    [
      'such a job that the settings name',
      { runs: [{ jobs: [running('py / lint')] }], workflows: { ci: calling('acme/ci/py.yml@v1') } },
      { ciJobs: ['py / test', 'test'] },
    ],
    ['a run that appears within the grace period', { runs: [] }, { ciGrace: 60 }],
  ])('announces it once, then reads %s', async (_, setup, settings) => {
    let announced = 0;
    const onWait = async () => {
      announced += 1;
      ci.runs.splice(0, 1, { jobs: [green] });
    };
    const { ci, source } = await scene({ ...setup, settings: { ciTimeout: 60, ...settings }, options: { onWait } });
    expect([(await source.tests('needed')).totals?.passed, announced]).toEqual([12, 1]);
  });

  it('polls only the run that it waits for', async () => {
    const runs = ['a', 'b', 'c', 'd'].map((workflow) => ({ workflow, jobs: [running('test')] }));
    const { github, source } = await scene({ runs, settings: { ciTimeout: 1, requireCi: false } });
    await source.tests('needed');
    expect(new Set(github.calls.map(({ line }) => line).filter((line) => line.endsWith('/jobs'))).size).toBe(1);
  });

  it('gives up with the cause and the way out when time is up', async () => {
    const { source, owed } = await scene({ runs: [{ jobs: [green, running('e2e')] }] });
    expect((await source.tests('needed')).totals).toBeNull();
    expect(owed()).toMatch(/`e2e` did not end.*`ci-timeout`/);
  });

  it('goes on, with a caveat, without a job that only might run tests', async () => {
    const { source } = await scene({ runs: [{ jobs: [green, running('package')] }] });
    expect(await source.tests('needed')).toMatchObject({
      totals: { passed: 12 },
      countCaveat: expect.stringContaining('`package`'),
    });
  });

  it.each<[string, Partial<Scene>]>([
    ['where CI is not required', { settings: { requireCi: false } }],
    ['outside a workflow', { options: { self: null }, settings: { ciTimeout: 600 } }],
  ])('has no evidence, and says why, %s', async (_, setup) => {
    const { source } = await scene({ runs: [{ jobs: [green, running('e2e')] }], ...setup });
    const { totals, absence } = await source.tests('needed');
    expect([totals, absence]).toEqual([null, expect.stringContaining('`e2e`')]);
    expect(source.notices()).toEqual([{ message: absence, prominent: true }]);
  });
});

describe('tests that no claim needs', () => {
  it('are done without when time is up', async () => {
    const { source } = await scene({ runs: [{ jobs: [green, running('e2e')] }] });
    expect((await source.tests('wanted')).totals).toBeNull();
    expect(source.notices()).toEqual([{ message: expect.stringContaining('`e2e`'), prominent: false }]);
  });

  it('are done without if the token may not read them', async () => {
    const { github, source } = await scene({ runs: [{ jobs: [green] }] });
    delete github.permissions.actions;
    expect((await source.tests('wanted')).totals).toBeNull();
    expect(source.notices()).toEqual([{ message: expect.stringContaining('actions: read'), prominent: false }]);
  });
});
