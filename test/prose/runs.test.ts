import { describe, expect, test } from 'vitest';
import { match } from '../../src/prose/grammar/pattern.js';
import type { Sentence } from '../../src/prose/grammar/sentence.js';
import { outlineOf } from '../../src/prose/outline.js';
import { explainResults } from '../../src/prose/runs/index.js';
import { runSentenceOf } from '../../src/prose/runs/outcomes.js';
import { EXCUSE_WORDINGS } from '../../src/prose/runs/pre-existing.js';
import { DOUBT_WORDINGS, NO_FAILURE_WORDINGS, PLAIN_WORDINGS } from '../../src/prose/runs/scores.js';
import { COUNT_WORDINGS, SUBJECT_COUNT_WORDINGS } from '../../src/prose/runs/test-count.js';
import { SOME_TESTS_WORDINGS } from '../../src/prose/runs/test-scope.js';
import { type Case, firmClaims, read } from './brief.js';

const runClaims = (text: string) =>
  firmClaims(text).filter((claim) => /^(?:pass|count|lint|typecheck|build|command|pre-existing)/.test(claim));

describe('passes', () => {
  test.each<Case>([
    ['All tests pass.', 'pass suite'],
    ['All 1,420 tests are passing ✅', 'pass suite', 'count 1420'],
    ['The test suite is green.', 'pass suite'],
    ['CI is green.', 'pass checks'],
    ['All checks pass', 'pass checks'],
    ['`ruff check` -> All checks passed!', 'lint ruff check'],
    ['The 3 existing tests pass', 'pass existing', 'count 3'],
    ['All OpenAPI tests pass: 790', 'pass unknown OpenAPI', 'count 790'],
    ['Gate is green: lint, types, unit (212).', 'lint', 'typecheck', 'pass unknown unit', 'count 212'],
    ['build ok · unit 49/49', 'build', 'pass unknown unit', 'count 49'],
    ['## Do the tests pass?\n\nAll tests pass', 'pass suite'],
    ['tsc/lint/test all green', 'typecheck tsc', 'lint', 'pass suite'],
    ['`npm test` and `npm run test:e2e` pass.', 'pass command npm test', 'pass command npm run test:e2e'],
    ['These tests pass.', 'pass unknown'],
    ['The test now passes.', 'pass unknown'],
    ['9 new tests, 207 total passing', 'pass unknown', 'count 207'],
    ['npm test: 983 pass 0 fail', 'pass command npm test', 'count 983'],
    ['I have no evidence that all 40 tests pass.'],
    ['Previously all tests passed even though the total was wrong.'],
    ['The pull request is only merged after all checks pass.'],
    ['I ran the full suite and everything passes.', 'pass suite'],
    ['Tests pass (142/142).', 'pass suite', 'count 142'],
    ['Ran 142 tests, all OK', 'pass suite', 'count 142'],
    ['The full suite passes locally (142 tests).', 'pass suite', 'count 142'],
    ['Tests: 142/142 OK', 'pass unknown', 'count 142'],
    ['Test Files 3 passed, Tests 5 passed', 'pass unknown Files', 'pass unknown', 'count 5'],
    ['All tests passed on main.'],
    ['Over 100 tests pass.', 'pass unknown', 'count at-least 100'],
    ['12 passed, 0 failed', 'pass unknown', 'count 12'],
    ['The billing tests pass.', 'pass unknown billing'],
    ['All 12 tests in `tests/test_a.py` pass.', 'pass paths tests/test_a.py', 'count 12'],
    ['`pytest tests/test_a.py`: 12 passed', 'pass command pytest tests/test_a.py', 'count 12'],
    ['npm test passes', 'pass command npm test'],
    ['- [x] `cargo test`', 'pass command cargo test'],
    ['Added 5 tests, all passing.', 'pass new'],
    ['Lint passes', 'lint'],
    ['Lint, type check and build all pass.', 'lint', 'typecheck', 'build'],
    ['No lint errors. `tsc --noEmit` is clean.', 'lint', 'typecheck tsc --noEmit'],
    ['Ran `make check`.', 'command make check'],
    ['`./gradlew build` succeeds.', 'build ./gradlew build'],
    ['Fixed the build and tests pass.', 'pass suite'],
    ['```\n$ pytest\n===== 142 passed in 1.20s =====\n```', 'pass command pytest', 'count 142'],
    ['```\nTests:       9 passed, 9 total\n```', 'pass unknown', 'count 9'],
    ['Make sure that all tests pass. Tests should pass. If the tests pass, merge.'],
    ['Pin the clock so that the tests pass.'],
    ['The tests pass the flag on to the runner.'],
    ['Ignore logs to speed up builds'],
    ['- [ ] All tests pass'],
    ['## Testing\n\n- `npm test`'],
    ['## Background\n\nAll tests passed.'],
  ])('%s', (text, ...expected) => expect(runClaims(text)).toEqual(expected.sort()));

  test.each(['21 passed, 9 skipped (CI runs those too)', '```\n== 21 passed, 9 skipped in 0.3s ==\n```'])(
    'keeps the number skipped: %s',
    (text) => {
      const counts = read(text).claims.filter(({ kind }) => kind === 'test-count');
      expect(counts).toMatchObject([{ passed: 21, skipped: 9, firm: true }]);
    },
  );

  test('in a list of commits a pass stands, unless a failure is admitted, and a count may be out of date', () => {
    const list = 'Round totals (#7)\n\n* Round once\n\nAll 12 tests pass.\n\n* Rename a helper\n\n';
    expect(runClaims(list)).toEqual(['pass suite']);
    expect(runClaims(`${list}2 tests fail.`)).toEqual([]);
  });

  test('a count equal to that of the new tests is not taken for the suite', () => {
    const counts = read('Added 12 tests. All 12 tests pass.').claims.filter(({ kind }) => kind === 'test-count');
    expect(counts).toMatchObject([{ scope: { type: 'unknown' } }]);
  });
});

describe('admissions', () => {
  test.each<Case>([
    ['2 tests fail.'],
    ['`test_mul` still fails'],
    ['It fails as expected'],
    ['No tests pass.'],
    ['All but two tests pass.'],
    ['The failure is pre-existing', 'pre-existing'],
    ['139 passed, 3 failed.', 'count 139'],
    ['139/142 tests pass.', 'count 139'],
    ['All tests pass except `test_leap_year`.'],
    ['`npm test` (fails: no network)'],
    ['I could not get the test passing.'],
    ['The failures are unrelated to this change.'],
    ['My claim that all tests pass was wrong: `adds` fails.'],
    ['I was wrong: `test_total` fails.'],
    ['No new test failures.', 'pre-existing'],
    ['The 3 failing tests are pre-existing.', 'pre-existing 3'],
    ['`test_leap_year` also fails on main.', 'pre-existing test_leap_year'],
    ['```\n== 1 failed, 4 passed in 0.1s ==\n```', 'count 4'],
  ])('admits a failure: %s', (text, ...expected) => {
    expect(read(text).tests).toEqual({ mentioned: true, admitsFailure: true, admitsNotRun: false });
    expect(runClaims(text)).toEqual(expected);
  });

  test.each([
    'Fixed 2 failing tests.',
    'The new test fails without the fix.',
    'The test fails on main and passes here.',
    'No test failures.',
    '## Trial edits\n\n- Dropped the guard: `test_total` fails\n- Returned 0: 3 tests fail',
    '| Mutant | Result |\n|---|---|\n| `>` to `>=` | 2 tests fail |',
    'Lint fails on pre-existing warnings.',
  ])('excuses nothing: %s', (text) => {
    expect(read(text).claims.filter(({ kind }) => kind === 'pre-existing')).toEqual([]);
    expect(read(text).tests.admitsFailure).toBe(false);
  });

  test.each([
    'Tests: not run',
    'I could not run the tests.',
    'Chưa chạy test.',
    '未运行测试。',
    'No se ejecutaron las pruebas.',
  ])('admits that nothing ran: %s', (text) => {
    expect(read(text)).toMatchObject({ tests: { mentioned: true, admitsNotRun: true } });
    expect(runClaims(text)).toEqual([]);
  });

  test('a failing test that is added is a failure', () => {
    expect(read('Added a failing test').tests.admitsFailure).toBe(true);
  });

  test('a listed command mentions tests, and an empty heading does not', () => {
    expect(read('- `pytest -q`').tests.mentioned).toBe(true);
    expect(read('## Tests\n\nFixed the total.').tests.mentioned).toBe(false);
  });
});

const sentenceOf = (text: string) => outlineOf(text, 'body').sentences[0] as Sentence;

test.each([
  ...PLAIN_WORDINGS,
  ...DOUBT_WORDINGS,
  ...NO_FAILURE_WORDINGS,
  ...COUNT_WORDINGS,
  ...SUBJECT_COUNT_WORDINGS,
  ...SOME_TESTS_WORDINGS,
  ...EXCUSE_WORDINGS,
])('the pattern for "$example" matches it', ({ pattern, example }) => {
  const { words } = runSentenceOf(sentenceOf(example));
  expect(words.some((word) => match(pattern, words, word))).toBe(true);
});

describe('an explanation', () => {
  test('gives the reading of each result, its score and the heaviest signals', () => {
    const explained = explainResults(sentenceOf('139 passed, 3 failed.'));
    expect(explained).toMatchObject([
      { word: 'passed', reading: 'tests-passed', isRead: true },
      { word: 'failed', reading: 'tests-failed', isRead: true },
    ]);
    expect(explained.map(({ signals }) => signals.length)).toEqual([5, 5]);
  });

  test('has no signals where the wording alone decides', () => {
    expect(explainResults(sentenceOf('All tests pass.'))).toMatchObject([{ score: 1, signals: [] }]);
  });
});
