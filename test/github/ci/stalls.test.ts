import { describe, expect, it } from 'vitest';
import type { FakeRun } from '../../support/github-ci.js';
import { job, pytest, type Scene, scene } from './scene.js';

const smoke: FakeRun = { workflow: 'smoke', jobs: [job('test', pytest(2))] };
const held: FakeRun = { conclusion: 'action_required', jobs: [] };
const ci = 'jobs: { build: { steps: [{ run: ruff check }, { run: pytest }] } }';
const APPROVE = /`ci` must be approved.*write access/;

describe('CI that has not run', () => {
  it.each<[string, Scene, RegExp]>([
    ['is held for approval', { runs: [held], workflows: { ci } }, APPROVE],
    ['is held, and its file unknown', { runs: [{ status: 'action_required', jobs: [] }] }, APPROVE],
    ['is held beside a small green job', { runs: [held, smoke], workflows: { ci } }, APPROVE],
    ['could not start', { runs: [{ conclusion: 'startup_failure', jobs: [] }, smoke] }, /could not start.*fix/],
    [
      'has an invalid file',
      { runs: [{ conclusion: 'failure', jobs: [] }], workflows: { ci: '{' } },
      /no valid workflow/,
    ],
    ['waits for an environment', { runs: [{ jobs: [{ name: 'e2e', status: 'waiting' }] }] }, /environment's reviewers/],
  ])('is owed, with who must do what, if it %s', async (_, setup, remedy) => {
    const { source, owed } = await scene(setup);
    expect((await source.tests('needed')).totals).toBeNull();
    expect(owed()).toMatch(remedy);
  });

  it.each<[string, Scene]>([
    ['an earlier run of it was approved', { runs: [{ jobs: [job('build', pytest(2))] }, held], workflows: { ci } }],
    ['it only deploys', { runs: [held, smoke], workflows: { ci: 'jobs: { deploy: { steps: [{ run: ./ship }] } }' } }],
    ['it is our own', { runs: [{ ...held, workflow: 'claimcheck' }, smoke] }],
  ])('is not missed if %s', async (_, setup) => {
    const { source, owed } = await scene(setup);
    expect([(await source.tests('needed')).totals?.outcome, owed()]).toEqual(['passed', '']);
  });

  it('leaves green tests in doubt beside an invalid file, which may long have been so', async () => {
    const { source, owed } = await scene({
      runs: [{ conclusion: 'failure', jobs: [] }, smoke],
      workflows: { ci: '{' },
    });
    expect([(await source.tests('needed')).totals?.outcome, owed()]).toEqual(['incomplete', '']);
  });

  it.each(['lint', 'all'] as const)('is owed to a claim of %s', async (role) => {
    const { source, owed } = await scene({ runs: [held, smoke], workflows: { ci } });
    const outcomes = await source.commands({ role, quoted: null }, 'needed');
    expect(outcomes).toContainEqual(expect.objectContaining({ name: 'build', status: 'unfinished' }));
    expect(owed()).toMatch(APPROVE);
  });
});

describe('a queued job is awaited whose tests are', () => {
  const inner = 'jobs: { run: { steps: [{ run: pytest }] } }';
  it.each<[string, Record<string, string>]>([
    [
      'in a parallel group',
      { ci: 'jobs: { main: { steps: [{ parallel: [{ run: ruff check }, { run: pytest }] }] } }' },
    ],
    ['in the background', { ci: 'jobs: { main: { steps: [{ run: pytest, background: true }, { wait-all: }] } }' }],
    ['behind `$/`', { ci: 'jobs: { main: { uses: $/.github/workflows/inner.yml } }', inner }],
    [
      'two calls deep',
      {
        ci: 'jobs: { main: { uses: ./.github/workflows/middle.yml } }',
        middle: 'jobs: { next: { uses: $/.github/workflows/inner.yml } }',
        inner,
      },
    ],
    ['perhaps in a step of unknown form', { ci: 'jobs: { main: { steps: [{ fan-out: [{ run: x }] }] } }' }],
    ['perhaps in a job of unknown form', { ci: 'jobs: { main: { template: python } }' }],
    ['perhaps behind a call of unknown form', { ci: 'jobs: { main: { uses: "~/inner" } }' }],
    ['perhaps in a file that cannot be read', { ci: 'stages: [main]' }],
  ])('%s', async (_, workflows) => {
    const { source, owed } = await scene({ runs: [smoke, { jobs: [{ name: 'main', status: 'queued' }] }], workflows });
    expect((await source.tests('needed')).totals).toBeNull();
    expect(owed()).toContain('`main`');
  });

  it('but not one whose group and call are known to hold none', async () => {
    const workflows = {
      ci: 'jobs: { main: { uses: $/.github/workflows/inner.yml } }',
      inner: 'jobs: { run: { steps: [{ parallel: [{ run: ruff check }, { run: mypy }] }, { wait: x }] } }',
    };
    const { source } = await scene({ runs: [smoke, { jobs: [{ name: 'main', status: 'queued' }] }], workflows });
    expect(await source.tests('needed')).toMatchObject({ totals: { passed: 2 }, countCaveat: null });
  });
});
