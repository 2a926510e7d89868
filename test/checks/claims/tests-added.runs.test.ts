import { describe, expect, it } from 'vitest';
import { verified } from '../../../src/checks/check.js';
import { judgeNewTests } from '../../../src/checks/claims/tests-added/new-tests.js';
import { addedTests } from '../../../src/checks/shared/runs/added-tests.js';
import type { TestsAddedClaim } from '../../../src/model/claim.js';
import { answer, claim, log, run, type World, workIn } from '../support/runs.js';

const python = (...names: string[]) => names.map((name) => `def ${name}():\n    assert cart.total()\n`).join('\n');
const OLD = '+tests/test_cart.py::test_sum';
const base = { 'cart.py': 'x = 1', 'tests/test_cart.py': python('test_sum') };

function added(world: World, fields: Partial<TestsAddedClaim> = {}) {
  const said = claim({
    kind: 'tests-added',
    count: null,
    files: [],
    names: [],
    guardsFix: false,
    ...fields,
  }) as TestsAddedClaim;
  const whole = { base, ...world };
  const work = workIn(whole, [said]);
  const tests = answer(addedTests(work), whole);
  expect(tests).not.toEqual([]);
  return answer(judgeNewTests(said, tests, verified('The diff adds them.', []), work), whole);
}

describe('a new test that did not run', () => {
  const misnamed = { 'tests/edge.py': python('test_edge') };
  const named = { 'tests/test_edge.py': python('test_edge') };
  const beside = { 'tests/test_cart.py': python('test_sum', 'test_edge') };
  const failures = ['-tests/test_cart.py::test_sum', '-tests/test_x.py::test_x'];
  const js = { 'a.test.js': "test('old', () => { f(); });" };

  it.each<[string, World]>([
    ['a file name that the runner does not take', { head: misnamed, runs: [run([OLD])] }],
    ['the same, in a red run', { head: misnamed, runs: [run(['-tests/test_cart.py::test_sum'])] }],
    ['the same, by module names', { head: misnamed, runs: [run(['+tests.test_cart::test_sum'])] }],
    ['a namesake of a test that ran', { head: { 'tests/edge.py': python('test_sum') }, runs: [run([OLD])] }],
    [
      'a folder outside the command',
      { head: { 'shop/test_edge.py': python('test_edge') }, runs: [run([OLD], { command: 'pytest tests' })] },
    ],
    ['an excluded file', { head: named, runs: [run([OLD])] }],
    ['an excluded file, in a run that went on after failing', { head: named, runs: [run(failures)] }],
    ['a test left out of a file that ran', { head: beside, runs: [run([OLD])] }],
    ['a skipped test', { head: beside, runs: [run([OLD, '~tests/test_cart.py::test_edge'])] }],
    [
      'the first test of all',
      { base: {}, head: misnamed, runs: [run([], { runner: 'pytest', listsEveryTest: false })] },
    ],
    [
      'a runner that names no files',
      { base: js, head: { 'b.js': "test('new', () => { f(); });" }, runs: [run(['+old'], { runner: 'node:test' })] },
    ],
  ])('contradicts for %s', (_, world) => {
    expect(added(world).verdict).toBe('contradicted');
  });

  it.each<[string, World]>([
    ['no evidence', { head: misnamed }],
    ['output that names no tests', { head: misnamed, runs: [log(1)] }],
    ['a cut-off run', { head: misnamed, runs: [run([OLD], { outcome: 'incomplete' })] }],
    ['a filtered run', { head: named, runs: [run([OLD], { command: 'pytest -k sum' })] }],
    ['a run of another file', { head: named, runs: [run([OLD], { command: 'pytest tests/test_cart.py' })] }],
    [
      'a run that lacks older tests too',
      { base: { ...base, 'tests/test_tax.py': python('test_tax') }, head: named, runs: [run([OLD])] },
    ],
    ['a run that may have stopped at its failure', { head: named, runs: [run(['-tests/test_cart.py::test_sum'])] }],
    ['a run of another language', { head: named, runs: [run(['+a.test.js::a'])] }],
    ['a second run that names no tests', { head: named, runs: [run([OLD]), log(4)] }],
    ['a suite that runs apart', { head: { 'tests/e2e/test_login.py': python('test_login') }, runs: [run([OLD])] }],
    [
      'a package that has a run of its own',
      { head: { 'tools/pyproject.toml': '', 'tools/test_x.py': python('test_x') }, runs: [run([OLD])] },
    ],
    ['parameters in the name', { head: beside, runs: [run([OLD, '+tests/test_cart.py::test_edge[0.5-a b]'])] }],
    ['a name that the runner rewrote', { head: beside, runs: [run([OLD, '+tests/test_cart.py::An empty cart'])] }],
    ['a test that a subclass inherits', { head: misnamed, runs: [run([OLD, '+tests/test_cart.py::test_edge'])] }],
    ['a file that did not load', { head: named, runs: [run([OLD, '-tests/test_edge.py::tests/test_edge.py'])] }],
    [
      'one test of two skipped on this machine',
      {
        head: { 'tests/test_edge.py': python('test_a', 'test_b') },
        runs: [run([OLD, '+tests/test_edge.py::test_a', '~tests/test_edge.py::test_b'])],
      },
    ],
    [
      'a skip that the report discloses',
      {
        head: beside,
        runs: [run([OLD, '~tests/test_cart.py::test_edge'])],
        reading: { statements: [{ text: 'The new test is skipped for now.', line: 1, origin: 'body' }] },
      },
    ],
    [
      'a name from a template',
      {
        base: js,
        head: { 'b.test.js': "test.each([1])('adds %i', () => { f(); });" },
        runs: [run(['+old', '+adds 1'], { runner: 'jest' })],
      },
    ],
    [
      "another runner's test",
      {
        base: js,
        head: { 'b.spec.js': "import { test } from '@playwright/test';\ntest('new', () => { f(); });" },
        runs: [run(['+a.test.js::old'], { runner: 'vitest' })],
      },
    ],
    [
      'a build tag',
      {
        base: { 'p/a_test.go': 'func TestA(t *testing.T) {\n}' },
        head: { 'p/b_test.go': '//go:build docker\n\nfunc TestB(t *testing.T) {\n}' },
        runs: [run(['+m/p::TestA'], { runner: 'go' })],
      },
    ],
  ])('lets the diff stand for %s', (_, world) => {
    expect(added(world).verdict).toBe('verified');
  });

  it.each<[Partial<TestsAddedClaim>, string]>([
    [{}, 'verified'],
    [{ count: 1 }, 'verified'],
    [{ count: 2 }, 'contradicted'],
    [{ names: ['test_lost'] }, 'contradicted'],
    [{ files: ['tests/lost.py'] }, 'contradicted'],
  ])('with one of two collected, judges %j', (fields, verdict) => {
    const head = { ...beside, 'tests/lost.py': python('test_lost') };
    expect(added({ head, runs: [run([OLD, '+tests/test_cart.py::test_edge'])] }, fields).verdict).toBe(verdict);
  });

  it.each([
    ['Added a test; run it with `pytest -m nightly`.', [], 'verified'],
    ['Added a test, which is not run by default.', [], 'verified'],
    ['Added a test that is expected to fail for now.', ['~tests/test_edge.py::test_edge'], 'verified'],
    ['Added a test.', [], 'contradicted'],
  ])('with a marked test, judges "%s"', (text, cases, verdict) => {
    const head = { 'tests/test_edge.py': `@pytest.mark.nightly\n${python('test_edge')}` };
    const reading = { statements: [{ text, line: 1, origin: 'body' as const }] };
    expect(added({ head, reading, runs: [run([OLD, ...cases])] }).verdict).toBe(verdict);
  });

  it('says which test, and what to do', () => {
    expect(added({ head: misnamed, runs: [run([OLD])] })).toMatchObject({
      reason:
        '`test_edge` in `tests/edge.py` was never collected: `junit.xml` lists every test that ran. Give the file a name that the runner looks for.',
      evidence: [{ path: 'tests/edge.py', line: 1 }, { path: 'junit.xml' }],
    });
  });
});

describe('the proof of a test that guards a fix', () => {
  const head = { 'cart.py': 'x = 2', 'tests/test_cart.py': python('test_sum', 'test_edge') };
  const green = run([OLD, '+tests/test_cart.py::test_edge']);
  const red = run([OLD, '-tests/test_cart.py::test_edge']);
  const oldOneRed = run(['-tests/test_cart.py::test_sum', '+tests/test_cart.py::test_edge']);
  const unloaded = run(['-tests/test_cart.py::tests/test_cart.py']);

  it.each<[string, World, string]>([
    ['fails on the base', { proofs: { base: red, head: green } }, 'verified'],
    ['cannot load on the base', { proofs: { base: unloaded, head: green } }, 'verified'],
    ['fails in the scratch worktree whatever the code', { proofs: { base: red, head: red } }, 'unverifiable'],
    ['passes on the base', { proofs: { base: green, broken: unloaded } }, 'contradicted'],
    ['passes even on broken code', { proofs: { base: green, broken: green } }, 'unverifiable'],
    [
      'never touches the code',
      { head: { ...head, 'tests/test_cart.py': 'def test_edge():\n    assert True\n' }, proofs: { base: green } },
      'contradicted',
    ],
    [
      'passes on the base, with no fix in the change',
      { head: { 'tests/test_cart.py': head['tests/test_cart.py'] }, proofs: { base: green } },
      'unverifiable',
    ],
    [
      'passes on the base, beside a case added to an older test that fails there',
      {
        head: { ...head, 'tests/test_cart.py': `@with_zero\n${head['tests/test_cart.py']}` },
        proofs: { base: oldOneRed, broken: unloaded },
      },
      'unverifiable',
    ],
    [
      'passes on the base, where only an untouched test fails',
      { proofs: { base: oldOneRed, broken: unloaded } },
      'contradicted',
    ],
    ['fails at the head', { runs: [red] }, 'contradicted'],
    ['is named by no run', { runs: [log(2)], proofs: { base: log(2) } }, 'unverifiable'],
    [
      'fails on the base, in logs that name only failures',
      { runs: [log(2)], proofs: { base: log(1, ['-tests/test_cart.py::test_edge']), head: log(2) } },
      'verified',
    ],
    ['cannot be set up', {}, 'unverifiable'],
  ])('when it %s', (_, world, verdict) => {
    const judgement = added({ head, runs: [green], settings: { proveTests: true }, ...world }, { guardsFix: true });
    expect(judgement.verdict).toBe(verdict);
  });

  it('is not sought for other tests, or unasked', () => {
    expect(added({ head, runs: [green], settings: { proveTests: true } }).verdict).toBe('verified');
    expect(added({ head, runs: [green] }, { guardsFix: true }).verdict).toBe('verified');
  });
});
