import { expect, it } from 'vitest';
import type { CommandQuery } from '../../../src/model/command.js';
import type { FakeJob } from '../../support/github-ci.js';
import { job, scene } from './scene.js';

const lint: CommandQuery = { role: 'lint', quoted: null };
const build: CommandQuery = { role: 'build', quoted: null };
const red = (run: string, name?: string) => ({ run, name, exitCode: 1 });

it.each<[string, CommandQuery, FakeJob[], string[]]>([
  ['a step, by its command', lint, [job('ci', { run: 'ruff check .' }, red('pytest'))], ['passed']],
  ['a step, by its name', lint, [job('ci', red('./tools/check', 'Lint'))], ['failed']],
  ['a job, by its name', lint, [{ name: 'lint', conclusion: 'failure' }], ['failed']],
  ['a step that was never reached', lint, [job('ci', red('npm ci'), { run: 'npm run lint' })], ['unfinished']],
  ['a step that also runs tests', lint, [job('ci', red('npm run lint && npm test'))], ['unfinished']],
  ['a step whose failure would be hidden', lint, [job('lint', { run: 'eslint . || true' })], []],
  ['a linter being installed', lint, [job('ci', { run: './get', name: 'Install linters' })], []],
  ['a check of the title', lint, [job('ci', red('./title', 'Lint PR title'))], []],
  ['pre-commit, which fails for many reasons', lint, [job('hooks', red('pre-commit run --all-files'))], ['unfinished']],
  [
    'a type check',
    { role: 'typecheck', quoted: null },
    [job('ci', { run: 'ruff check' }, red('mypy src'))],
    ['failed'],
  ],
  ['a build', build, [job('ci', { run: 'npm run build' })], ['passed']],
  ['a job that is merely called build', build, [job('build', red('pytest'))], []],
  ['a step that builds something else', build, [job('ci', { run: './say', name: 'Build the prompt' })], []],
  [
    'the named tool, and no other',
    { role: 'lint', quoted: 'ruff' },
    [job('ci', { run: 'ruff check .' }, red('eslint .'))],
    ['passed'],
  ],
  [
    'the named tool on more files',
    { role: 'lint', quoted: 'ruff check till.py' },
    [job('ci', red('ruff check .'))],
    ['unfinished'],
  ],
  [
    'a quoted command',
    { role: 'command', quoted: 'make schemas' },
    [job('ci', { run: 'make docs' }, red('make schemas'))],
    ['failed'],
  ],
])('%s', async (_, query, jobs, statuses) => {
  const { source } = await scene({ runs: [{ jobs }] });
  expect((await source.commands(query, 'needed')).map(({ status }) => status)).toEqual(statuses);
});

it('finds the command behind a named step in a called workflow', async () => {
  const workflows = {
    ci: 'jobs: { checks: { uses: ./.github/workflows/shared.yml } }',
    shared: 'jobs: { static: { name: "Static ${{ matrix.os }}", steps: [{ name: Look closely, run: mypy src }] } }',
  };
  const { source } = await scene({
    runs: [{ jobs: [job('checks / Static linux', red('mypy src', 'Look closely'))] }],
    workflows,
  });
  expect(await source.commands({ role: 'typecheck', quoted: 'mypy src' }, 'needed')).toMatchObject([
    { name: 'mypy src', from: 'ci', status: 'failed', url: expect.stringContaining('/job/') },
  ]);
});

it('waits for the lint job, but not for the tests', async () => {
  const tests = { name: 'test', status: 'in_progress' };
  const done = await scene({ runs: [{ jobs: [job('lint', { run: 'eslint .' }), tests] }] });
  const busy = await scene({ runs: [{ jobs: [{ name: 'lint', status: 'queued' }, tests] }] });
  expect(await done.source.commands(lint, 'needed')).toMatchObject([{ status: 'passed' }]);
  expect(await busy.source.commands(lint, 'needed')).toMatchObject([{ status: 'unfinished' }]);
  expect(busy.owed()).toMatch(/`lint` did not end/);
});

it("waits for another repository's workflow, which may lint later", async () => {
  const { source, owed } = await scene({
    runs: [{ jobs: [{ name: 'py / prepare', status: 'in_progress' }] }],
    workflows: { ci: 'jobs: { py: { uses: acme/ci/py.yml@v1 } }' },
  });
  await source.commands(lint, 'needed');
  expect(owed()).toMatch(/did not end/);
});

it('asks GitHub no more for many claims than for one', async () => {
  const { github, source } = await scene({ runs: [{ jobs: [job('lint', { run: 'eslint .' })] }] });
  await source.commands(lint, 'needed');
  const calls = github.calls.length;
  for (const task of ['docs', 'schemas', 'locales'])
    await source.commands({ role: 'command', quoted: `make ${task}` }, 'needed');
  expect(github.calls).toHaveLength(calls);
});

it.each<[string, FakeJob, string[]]>([
  ['a green job', job('lint', { run: 'eslint .' }), ['passed', 'passed']],
  ['a red lint job', job('lint', red('eslint .')), ['passed', 'failed']],
  ['a red build', job('build', red('npm run build')), ['passed', 'failed']],
  ['a skipped job', { name: 'lint', conclusion: 'skipped' }, ['passed']],
  ['a cancelled job', { name: 'lint', conclusion: 'cancelled' }, ['passed', 'unfinished']],
  ['a red preview', job('Deploy preview', red('./ship')), ['passed', 'unfinished']],
  ['a job that failed to set itself up', job('lint', red('./get', 'Install linters')), ['passed', 'unfinished']],
])('lists all jobs, required or not, with %s', async (_, other, statuses) => {
  const { ci, source } = await scene({ runs: [{ jobs: [job('test', { run: 'pytest' }), other] }] });
  ci.require(['test']);
  expect((await source.commands({ role: 'all', quoted: null }, 'needed')).map(({ status }) => status)).toEqual(
    statuses,
  );
});
