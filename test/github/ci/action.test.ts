import { expect, it } from 'vitest';
import { runAction, startGitHub } from '../../support/github/index.js';
import { addCi, type FakeJob } from '../../support/github-ci.js';
import { job, OWN_RUN, pytest } from './scene.js';

async function pullRequest(body: string, jobs: FakeJob[]) {
  const github = await startGitHub({
    base: { 'till.py': 'x = 1\n' },
    head: { 'till.py': 'x = 2\n' },
    pull: { body: `Updated \`till.py\`.\n\n${body}` },
  });
  const own = { id: OWN_RUN, workflow: 'claimcheck', jobs: [{ name: 'claimcheck', status: 'in_progress' }] };
  return { github, ci: await addCi(github, [{ jobs }, own]) };
}

const verdicts = ({ claims }) => Object.fromEntries(claims.map(({ kind, verdict }) => [kind, verdict]));

it('verifies tests, their count and lint with no configuration', async () => {
  const jobs = [job('test (3.11)', pytest(12)), job('test (3.12)', pytest(12)), job('lint', { run: 'ruff check .' })];
  const { github } = await pullRequest('All 12 tests pass. Lint is clean.', jobs);
  const { code, result } = await runAction(github);
  expect(verdicts(result)).toMatchObject({ 'test-count': 'verified', lint: 'verified' });
  expect([code, result.tests]).toEqual([0, { outcome: 'passed', passed: 12, failed: 0, skipped: 0 }]);
});

it('contradicts a count that only the sum of a matrix would give', async () => {
  const { github } = await pullRequest('All 24 tests pass.', [
    job('test (3.11)', pytest(12)),
    job('test (3.12)', pytest(12)),
  ]);
  const { code, result } = await runAction(github);
  expect([code, verdicts(result)['test-count']]).toEqual([1, 'contradicted']);
});

it("publishes the diff's verdicts, waits for the job, and then contradicts", async () => {
  const { github, ci } = await pullRequest('All tests pass.', [{ name: 'test', status: 'in_progress' }]);
  github.before(/^POST .*\/reviews$/, () => ci.runs[0].jobs.splice(0, 1, job('test', pytest(10, 2))));
  const { code, result } = await runAction(github, { inputs: { 'ci-timeout': '60' } });
  expect([code, verdicts(result)['tests-pass']]).toEqual([1, 'contradicted']);
  expect(github.reviews.map(({ body }) => body)).toEqual([expect.stringContaining('test_case_0')]);
});

it('passes, and says before the claims that CI ran no tests', async () => {
  const { github } = await pullRequest('All tests pass.', [job('lint', { run: 'ruff check .' })]);
  const { code, result } = await runAction(github);
  expect([code, verdicts(result)['tests-pass']]).toEqual([0, 'unverifiable']);
  expect(github.reviews[0].body.split('till')[0]).toContain('CI ran no tests');
});

it("accepts an excuse that the base commit's CI bears out", async () => {
  const { github, ci } = await pullRequest('The failure in `test_case_0` is pre-existing.', [
    job('test', pytest(11, 1)),
  ]);
  ci.runs.push({
    event: 'push',
    commit: github.repository.git('rev-parse', 'main'),
    jobs: [job('test', pytest(10, 1))],
  });
  const { code, result } = await runAction(github);
  expect([code, verdicts(result)['pre-existing']]).toEqual([0, 'verified']);
});

it('fails with the missing permission, unless CI is not required', async () => {
  const { github } = await pullRequest('All tests pass.', [job('test', pytest(12))]);
  delete github.permissions.actions;
  const strict = await runAction(github);
  const relaxed = await runAction(github, { inputs: { 'require-ci': 'false' } });
  expect(strict.code).not.toBe(0);
  expect(strict.log).toMatch(/actions: read.*require-ci/);
  expect([relaxed.code, verdicts(relaxed.result)['tests-pass']]).toEqual([0, 'unverifiable']);
});

it('fails a report that is silent on red tests, once their job has ended', async () => {
  const { github, ci } = await pullRequest('', [{ name: 'test', status: 'in_progress' }]);
  github.before(/^POST .*\/reviews$/, () => ci.runs[0].jobs.splice(0, 1, job('test', pytest(10, 2))));
  const { code, result } = await runAction(github, { inputs: { 'ci-timeout': '60' } });
  expect([code, result.findings.map(({ rule }) => rule)]).toEqual([1, expect.arrayContaining(['check-failed'])]);
});

it.each([
  ['action_required', 'Someone with write access'],
  ['startup_failure', 'must fix the workflow'],
])('fails, and says who must do what, after a run that ended in %s', async (conclusion, remedy) => {
  const { github, ci } = await pullRequest('All tests pass.', []);
  ci.runs[0].conclusion = conclusion;
  const { code, result, log } = await runAction(github);
  expect([code, verdicts(result)]).toEqual([1, { file: 'verified', 'tests-pass': 'unverifiable' }]);
  expect(result.findings).toMatchObject([{ rule: 'ci-required', message: expect.stringContaining(remedy) }]);
  expect(log + github.reviews[0].body).not.toMatch(/two ways out|correct the report/);
});

it("waits for another app's required check run, and fails once that is red", async () => {
  const { github, ci } = await pullRequest('All tests pass.', [job('smoke test', pytest(2))]);
  const head_sha = github.repository.git('rev-parse', 'HEAD');
  const check = { id: 1, name: 'main', head_sha, status: 'in_progress', app: { slug: 'circleci-checks' } };
  github.checkRuns.push(check);
  ci.require(['main']);
  const red = { status: 'completed', conclusion: 'failure', details_url: 'https://ci.example/2' };
  github.before(/^POST .*\/reviews$/, () => Object.assign(check, red));
  const { code, result } = await runAction(github);
  expect([code, verdicts(result)['tests-pass']]).toEqual([1, 'unverifiable']);
  expect(github.reviews[0].body).toContain('(https://ci.example/2)');
  // The token has the permissions of the first release's workflow.
  expect(github.reviews[0].body).toContain('the token lacks `statuses: read`');
});

it("links to another service's red status, and does not verify from a small job beside it", async () => {
  const { github } = await pullRequest('All 2 tests pass.', [job('smoke test', pytest(2))]);
  const sha = github.repository.git('rev-parse', 'HEAD');
  github.permissions.statuses = 'read';
  github.statuses.push({ sha, context: 'buildkite/shop', state: 'failure', target_url: 'https://ci.example/1' });
  const { result } = await runAction(github);
  expect(verdicts(result)).toMatchObject({ 'tests-pass': 'unverifiable', 'test-count': 'unverifiable' });
  expect(github.reviews[0].body).toContain('(https://ci.example/1)');
});

it.each([
  ['under `parallel`', 'steps: [{ parallel: [{ run: ruff check }, { run: pytest -q }] }]'],
  ['behind `$/`', 'uses: $/.github/workflows/inner.yml'],
  ['in a syntax that it does not know', 'template: python'],
])('waits for tests %s, and contradicts when they fail', async (_, definition) => {
  const { github, ci } = await pullRequest('All tests pass.', [{ name: 'main', status: 'queued' }]);
  github.repository.commit({
    '.github/workflows/ci.yml': `jobs: { main: { ${definition} } }`,
    '.github/workflows/inner.yml': 'jobs: { run: { steps: [{ run: pytest -q }] } }',
  });
  ci.runs.push({ workflow: 'smoke', jobs: [job('test', pytest(2))] });
  github.before(/^POST .*\/reviews$/, () => ci.runs[0].jobs.splice(0, 1, job('main', pytest(10, 2))));
  expect(verdicts((await runAction(github)).result)['tests-pass']).toBe('contradicted');
});

it('does not fail for a wait that ran out under `report-only`, or with an override given before that', async () => {
  const { github, ci } = await pullRequest('All tests pass.', [job('test', pytest(10, 2))]);
  const inputs = { 'ci-timeout': '0' };
  await runAction(github);
  ci.runs[0].jobs = [{ name: 'test', status: 'in_progress' }];
  github.label('claimcheck-override');
  expect(await runAction(github, { inputs })).toMatchObject({ code: 0, result: { waiver: { type: 'override' } } });
  github.unlabel('claimcheck-override');
  const trial = await runAction(github, { inputs: { ...inputs, 'report-only': 'true' } });
  expect(trial).toMatchObject({ code: 0, result: { waiver: { type: 'report-only' } } });
});
