import { describe, expect, it } from 'vitest';
import type { TestCountClaim, TestScope } from '../../../src/model/claim.js';
import { claim, judged, log, run, type World } from '../support/runs.js';

const base = { 'tests/test_cart.py': '', 'tests/test_tax.py': '' };
const FIVE = run(
  [...'ab']
    .map((name) => `+tests/test_cart.py::${name}`)
    .concat([...'cde'].map((name) => `+tests/test_tax.py::${name}`)),
);

const suite: TestScope = { type: 'suite' };
const some: TestScope = { type: 'unknown', words: null };
const command = (line: string): TestScope => ({ type: 'command', command: line });

function count(passed: number, scope: TestScope, world: World, precision: TestCountClaim['precision'] = 'exact') {
  return judged(claim({ kind: 'test-count', passed, scope, precision }), { base, ...world });
}

describe('test-count', () => {
  it.each<[string, number, TestScope, World, string]>([
    ['the count of the suite', 5, suite, { runs: [FIVE] }, 'verified'],
    ['one too many', 6, suite, { runs: [FIVE] }, 'contradicted'],
    ['one too few', 4, suite, { runs: [FIVE] }, 'contradicted'],
    ['a count that takes in skipped tests', 7, suite, { runs: [log(5, [], { skipped: 2 })] }, 'contradicted'],
    ['what passed in a red run', 5, suite, { runs: [log(5, ['-a.py::a'])] }, 'verified'],
    [
      "a filtered command's, which a changed file has by chance",
      2,
      command('pytest -k rate'),
      { runs: [FIVE], head: { 'tests/test_cart.py': 'x' } },
      'unverifiable',
    ],
    ['one shard of two', 5, suite, { runs: [log(5), log(3)] }, 'contradicted'],
    ['one runner of two, as the suite', 5, suite, { runs: [log(5), log(3, [], { runner: 'jest' })] }, 'unverifiable'],
    [
      'one runner of two, by its command',
      3,
      command('npx jest'),
      { runs: [log(5), log(3, [], { runner: 'jest' })] },
      'verified',
    ],
    ["another matrix leg's count", 6, suite, { runs: [FIVE], evidence: { otherCounts: [6] } }, 'verified'],
    [
      'a count under a caveat',
      4,
      suite,
      { runs: [FIVE], evidence: { countCaveat: 'The base gained tests.' } },
      'unverifiable',
    ],
    ['a cut-off run that has the count', 5, suite, { runs: [{ ...FIVE, outcome: 'incomplete' }] }, 'unverifiable'],
    ['a cut-off run that lacks it', 9, suite, { runs: [{ ...FIVE, outcome: 'incomplete' }] }, 'unverifiable'],
    ['an exit code alone', 5, suite, { runs: [log(0, [], { passed: null })] }, 'unverifiable'],
    ['a run of no tests', 5, suite, { runs: [run([])] }, 'unverifiable'],
    [
      'more than a filtered run has',
      9,
      suite,
      { runs: [log(5, [], { command: 'pytest -m "not slow"' })] },
      'unverifiable',
    ],
    [
      'more than a run of one file has',
      9,
      suite,
      { runs: [log(2, [], { command: 'pytest tests/test_cart.py' })] },
      'unverifiable',
    ],
    [
      'more than a run of the test folder has',
      9,
      suite,
      { runs: [log(5, [], { command: 'pytest tests' })] },
      'contradicted',
    ],
    [
      'more than the same filter gave',
      9,
      command('pytest -k cart'),
      { runs: [log(2, [], { command: 'pytest -q -k cart' })] },
      'contradicted',
    ],
    [
      'more than a defeated "last failed" gave',
      9,
      suite,
      { runs: [log(5, [], { command: 'pytest --lf' })], settings: { testCommand: 'pytest --lf' } },
      'contradicted',
    ],

    ["a file's count", 2, command('pytest tests/test_cart.py'), { runs: [FIVE] }, 'verified'],
    ["the suite's count for a file", 5, command('pytest tests/test_cart.py'), { runs: [FIVE] }, 'contradicted'],
    ["a file's count, in a log", 2, command('pytest tests/test_cart.py'), { runs: [log(5)] }, 'unverifiable'],
    [
      'more for a file than a log has in all',
      6,
      command('pytest tests/test_cart.py'),
      { runs: [log(5)] },
      'contradicted',
    ],
    ['a part of a file', 1, command('pytest tests/test_tax.py::c'), { runs: [FIVE] }, 'unverifiable'],
    ['too few for the test folder, in a log', 4, command('pytest tests/'), { runs: [log(5)] }, 'contradicted'],

    ['an unscoped count of all', 5, some, { runs: [FIVE] }, 'verified'],
    ['an unscoped count of fewer', 3, some, { runs: [FIVE] }, 'unverifiable'],
    [
      "an unscoped count of a changed file's",
      3,
      some,
      { runs: [FIVE], head: { 'tests/test_tax.py': 'x = 1' } },
      'verified',
    ],
    ['an unscoped count of more', 6, some, { runs: [FIVE] }, 'contradicted'],
  ])('judges %s', (_, passed, scope, world, verdict) => {
    expect(count(passed, scope, world)?.verdict).toBe(verdict);
  });

  it.each<[number, TestCountClaim['precision'], string]>([
    [100, 'at-least', 'verified'],
    [150, 'at-least', 'contradicted'],
    [150, 'about', 'verified'],
    [200, 'about', 'contradicted'],
  ])('judges %i (%s) against 142', (passed, precision, verdict) => {
    expect(count(passed, suite, { runs: [log(142)] }, precision)?.verdict).toBe(verdict);
  });

  it.each([
    [4, 'verified'],
    [2, 'verified'],
    [3, 'verified'],
    [5, 'contradicted'],
  ])('judges %i for a Go package with subtests', (passed, verdict) => {
    const runs = [
      run(['A', 'A/x', 'A/y', 'B'].map((name) => `+m/cart::Test${name}`).concat('+m/tax::TestC'), { runner: 'go' }),
    ];
    const world = { base: { 'cart/a_test.go': '', 'tax/a_test.go': '' }, runs };
    expect(count(passed, command('go test ./cart'), world)?.verdict).toBe(verdict);
  });

  it.each([
    ['All 4 existing tests pass', 4, 'verified'],
    ['All 3 existing tests pass', 3, 'unverifiable'],
    ['All 9 existing tests pass', 9, 'contradicted'],
    ['All 4 tests pass', 4, 'contradicted'],
  ])('judges "%s" where one of five is new', (text, passed, verdict) => {
    const world = { base, head: { 'tests/test_tax.py': 'def test_new():\n    pass\n' }, runs: [log(5)] };
    expect(judged(claim({ kind: 'test-count', text, passed, scope: suite, precision: 'exact' }), world)?.verdict).toBe(
      verdict,
    );
  });

  it('gives the real counts', () => {
    const runs = [log(139, ['-a.py::test_a', '-a.py::test_b'], { skipped: 1 })];
    expect(count(142, suite, { runs })?.reason).toBe('The run has 139 passing tests, not 142 (1 skipped).');
  });
});

describe('a count that another machine or suite may explain', () => {
  const tree = {
    'tests/test_cart.py': 'def test_sum():\n    assert 1\n',
    'tests/test_tax.py': 'def test_rate():\n    assert 1\n',
  };
  const both = run(['+tests/test_cart.py::test_sum', '+tests/test_tax.py::test_rate']);
  const cart = run(['+tests/test_cart.py::test_sum']);
  const named = (words: string) => ({ passed: 790, scope: { type: 'unknown', words } }) as const;

  it.each([
    ['skips that ran here', { passed: 21, skipped: 9 }, log(30), 'verified'],
    ['more skips here', { passed: 21, skipped: 9 }, log(18, [], { skipped: 12 }), 'unverifiable'],
    ['skips that do not add up', { passed: 21, skipped: 9 }, log(25), 'contradicted'],
    ['a suite of which there is no sign', named('OpenAPI'), both, 'unverifiable'],
    ['a suite that did not run', named('tax'), cart, 'unverifiable'],
    ['a suite that did run', named('tax'), both, 'contradicted'],
    ['a report that lacks a file', { passed: 2 }, cart, 'unverifiable'],
  ] as const)('%s', (_, fields, ran, verdict) => {
    const said = claim({ kind: 'test-count', scope: { type: 'suite' }, precision: 'exact', ...fields });
    expect(judged(said, { base: tree, runs: [ran] })?.verdict).toBe(verdict);
  });

  it('counts the existing tests without a new one that is red', () => {
    const said = claim({ kind: 'test-count', scope: { type: 'existing' }, precision: 'exact', passed: 3 });
    const world = { base: tree, head: { 'tests/test_new.py': 'def test_edge():\n    assert 0\n' } };
    expect(judged(said, { ...world, runs: [log(3, ['-tests/test_new.py::test_edge'])] })).toMatchObject({
      verdict: 'verified',
      reason: 'The run has 3 passing tests from before this change.',
    });
  });
});
