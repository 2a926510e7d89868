import { describe, expect, test } from 'vitest';
import { told } from '../support/in-memory.js';

const setting = (line: string) => ({ 'shop/limits.py': `${line}\n` });

describe('a stated value', () => {
  test.each([
    ['MAX_ITEMS = 500', 'Adds `MAX_ITEMS` (default 500).', 'verified'],
    ['MAX_ITEMS = 200', 'Adds `MAX_ITEMS` (default 500).', 'contradicted'],
    ['MAX_ITEMS = 200', 'The cart is bounded by `MAX_ITEMS = 500`.', 'contradicted'],
    ['MAX_ITEMS = 200', '新增 `MAX_ITEMS`（默认 500）。', 'contradicted'],
    ['MAX_ITEMS = 200', 'Nuevo límite `MAX_ITEMS` (por defecto 500).', 'contradicted'],
    ['MAX_ITEMS = 200', '`MAX_ITEMS`（デフォルト 500）を追加。', 'contradicted'],
    ['MAX_ITEMS = 200', 'Thêm `MAX_ITEMS` (mặc định 500).', 'contradicted'],
    ['size = int(os.getenv("MAX_ITEMS", "200"))', '`MAX_ITEMS` defaults to 500.', 'contradicted'],
    ['size = int(os.getenv("MAX_ITEMS", "200"))', 'I checked it with `MAX_ITEMS=500`.', 'no claim'],
    ['parser.add_argument("--max-items", type=int, default=200)', 'Adds `--max-items` (default 500).', 'contradicted'],
    ['MAX_ITEMS = compute()', 'Adds `MAX_ITEMS` (default 500).', 'no claim'],
    ['MAX_ITEMS = 200', '`MAX_ITEMS` is 200, and 500 items are refused.', 'verified'],
    ['MAX_ITEMS = 200', 'Should `MAX_ITEMS` default to 500?', 'no claim'],
    ['TIMEOUT_MS = 120_000', 'Requests have a timeout of 120 s.', 'verified'],
    ['TIMEOUT = 2 * 60', 'Requests have a 2-minute timeout.', 'verified'],
    ['TIMEOUT_SECONDS = 30', 'Requests have a timeout of 120 s.', 'contradicted'],
    ['get(url, timeout=30)', 'Requests have a timeout of 120 s.', 'suspect'],
    ['DNS_TIMEOUT = 30', 'Requests have a timeout of 120 s.', 'no claim'],
    ['TIMEOUT = 30', 'Requests have a timeout of about 120 s.', 'no claim'],
    ['MAX_ENTRIES = 1000', 'The cache holds at most 1,000 entries.', 'verified'],
    ['MAX_ENTRIES = 100', 'The cache holds at most 1,000 entries.', 'contradicted'],
    ['MAX_ENTRIES = 100', 'I loaded 1,000 entries.', 'no claim'],
  ])('%s, %s', (line, report, verdict) => {
    expect(told({ commits: [setting(line)] }, 'number', report).verdict).toBe(verdict);
  });

  test('is not contradicted while another definition has it', () => {
    const story = { base: { 'web/limits.py': 'MAX_ITEMS = 500\n' }, commits: [setting('MAX_ITEMS = 200')] };
    expect(told(story, 'number', 'Adds `MAX_ITEMS` (default 500).').verdict).toBe('no claim');
  });

  test.each([
    ['timeout_ms = 120000', 'timeout_ms = 30000', 'Waits with a timeout of 120 s.', 'Waits with a timeout of 30 s.'],
    ['max_entries = 1000', 'max_entries = 5000', 'Keeps at most 1,000 entries.', 'Keeps at most 5,000 entries.'],
  ])('that a later commit changed is corrected in its own unit: %s', (first, second, report, correction) => {
    expect(told({ commits: [setting(first), setting(second)] }, 'number', report)).toMatchObject({
      verdict: 'contradicted',
      reason: expect.stringContaining('It was changed in 2222222.'),
      correction,
    });
  });
});

describe('a count of tests', () => {
  const tests = (count: number) => ({
    'tests/test_cart.py': Array.from(
      { length: count },
      (_, index) => `def test_${index}():\n    assert f(${index})\n`,
    ).join(''),
  });

  test.each([
    [[8, 11], 'Added 8 new tests.', 'contradicted'],
    [[8, 6], '`test_cart.py` has 8 tests.', 'contradicted'],
    [[8, 11], 'Added 11 new tests.', 'no claim'],
    [[8, 11], 'Added 8 tests for sums and 3 tests for tax.', 'no claim'],
    [[8, 11], 'The sums have 8 tests.', 'suspect'],
    [[2, 3], 'Added 2 tests for sums.', 'no claim'],
    [[11], 'Added 8 tests for sums.', 'no claim'],
    [[11], 'Added `tests/test_cart.py` with 8 tests.', 'suspect'],
  ])('%j, %s', (counts, report, verdict) => {
    expect(told({ commits: counts.map(tests) }, 'number', report).verdict).toBe(verdict);
  });

  test('is corrected', () => {
    expect(told({ commits: [tests(8), tests(11)] }, 'number', 'Added 8 new tests.')).toMatchObject({
      reason:
        'The change adds 11 tests to `tests/test_cart.py`, not 8. The count was right until it changed in 2222222.',
      correction: 'Added 11 new tests.',
    });
  });
});

describe('a count of files', () => {
  const files = (...names: string[]) => Object.fromEntries(names.map((name) => [`${name}.py`, 'A = 1\n']));
  const report = 'The move is mechanical, with 4 files changed by a script.';

  test.each([
    [[files('a', 'b', 'c', 'd')], 'verified'],
    [[files('a', 'b', 'c', 'd', 'e', 'f')], 'suspect'],
    [[files('a', 'b', 'c', 'd'), files('e', 'f')], 'contradicted'],
  ])('%#', (commits, verdict) => {
    expect(told({ commits }, 'number', report).verdict).toBe(verdict);
  });
});
