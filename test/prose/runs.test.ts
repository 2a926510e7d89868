import { describe, expect, test } from 'vitest';
import { type Case, firmClaims, read } from './brief.js';

describe('passes', () => {
  test.each<Case>([
    ['All tests pass.', 'pass suite'],
    ['All 1,420 tests are passing ✅', 'pass suite', 'count 1420'],
    ['The test suite is green.', 'pass suite'],
    ['CI is green.', 'pass suite'],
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
    ['Added 5 tests, all passing.', 'tests added 5', 'pass new'],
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
  ])('%s', (text, ...expected) => expect(firmClaims(text)).toEqual(expected.sort()));

  test('a count equal to that of the new tests is not taken for the suite', () => {
    const counts = read('Added 12 tests. All 12 tests pass.').claims.filter(({ kind }) => kind === 'test-count');
    expect(counts).toMatchObject([{ scope: { type: 'unknown' } }]);
  });
});

describe('admissions', () => {
  test.each<Case>([
    ['2 tests fail.'],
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
    expect(firmClaims(text)).toEqual(expected);
  });

  test.each([
    'Fixed 2 failing tests.',
    'The new test fails without the fix.',
    'The test fails on main and passes here.',
    'No test failures.',
    'Lint fails on pre-existing warnings.',
  ])('excuses nothing: %s', (text) => {
    expect(read(text).claims.filter(({ kind }) => kind === 'pre-existing')).toEqual([]);
    if (!text.includes('on main')) expect(read(text).tests.admitsFailure).toBe(false);
  });

  test.each([
    'Tests: not run',
    'I could not run the tests.',
    'Chưa chạy test.',
    '未运行测试。',
    'No se ejecutaron las pruebas.',
  ])('admits that nothing ran: %s', (text) => {
    expect(read(text)).toMatchObject({ claims: [], tests: { mentioned: true, admitsNotRun: true } });
  });

  test('a listed command mentions tests, and an empty heading does not', () => {
    expect(read('- `pytest -q`').tests.mentioned).toBe(true);
    expect(read('## Tests\n\nFixed the total.').tests.mentioned).toBe(false);
  });
});
