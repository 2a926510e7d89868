import { expect, it } from 'vitest';
import { EXACT, inEach, inspect, inTest, ruleCases, saying } from '../support/weakening.js';

const KEPT = 'def test_empty():\n    assert total(0) == 0\n';
const LOST = '-def test_discount():\n-    assert discount(10) == 9';

const REPLACED = {
  'test_cart.py': `-def test_member_discount_is_flat():\n-    assert discount(10) == 9\n${KEPT}+def test_member_discount_grows_by_tier_each_year():\n+    assert tiers(2) == [1, 2]`,
};

const OLD = '-def test_legacy():\n-    assert legacy(7) == 3';

ruleCases('test-deleted', {
  flagged: [
    ['one test of several', 3, { 'tests/test_cart.py': KEPT + LOST }],
    ...inEach(1, (language) => inTest(language, EXACT[language], '-')),
    [
      'a test beside a change of its subject',
      3,
      { 'test_cart.py': KEPT + LOST, 'cart.py': 'def discount(a):\n-    return a - 1\n+    return a' },
    ],
    [
      'a test that is commented out',
      1,
      { 'a.test.js': "-it('a', () => expect(a()).toBe(1));\n+// it('a', () => expect(a()).toBe(1));" },
    ],
    [
      'a test that lost its annotation',
      2,
      { 'ATest.java': '-@Test\nvoid totals() {\n  assertEquals(5, total(2));\n}' },
    ],
    ['a test that lost its prefix', 1, { 'test_a.py': '-def test_a():\n+def off_test_a():\n    assert a() == 1' }],
    ['a file renamed out of reach', 1, { 'tests/test_cart.py => tests/cart_checks.py': KEPT }],
    ['a file with another extension', 1, { 'tests/test_cart.py => tests/test_cart.py.bak': KEPT }],
    [
      'a test of a check that went too',
      1,
      {
        'test_a.py': '-def test_negative():\n-    assert refuses(-1)',
        'a.py': 'def total(a):\n-    if a < 0: stop("negative")\n    return a',
      },
    ],
    ['a script of bare assertions', 1, { 'test.js': '-assert.equal(total(2), 5);' }],

    [
      'a test beside a rework that no new test covers',
      3,
      { 'test_cart.py': KEPT + LOST, 'cart.py': '+work()\n'.repeat(40) },
    ],
  ],
  passed: [
    [
      'a test rewritten where it stood',
      {
        'a.test.js':
          "-it('keeps the raw version of a path', () => {\n-  expect(raw()).toBe(1);\n+it('gives a raw path as it is written', () => {\n+  expect(path()).toBe(2);\n});",
      },
    ],
    ['a test moved to another file', { 'test_a.py': KEPT + LOST, 'test_b.py': LOST.replace(/^-/gm, '+') }],
    ['a renamed test', { 'test_a.py': '-def test_a():\n+def test_takes_one_off():\n    assert discount(10) == 9' }],
    ['a renamed file', { 'tests/test_a.py => tests/unit/test_b.py': KEPT }],
    [
      'a test deleted with its function',
      { 'test_cart.py': KEPT + LOST, 'cart.py': 'TAX = 2\n-def discount(a):\n-    return a - 1' },
    ],
    ['a file deleted with its module', { 'test_cart.py': LOST, 'cart.py': '-from shop import *' }],
    ['a test that was skipped already', { 'test_a.py': `${KEPT}-@pytest.mark.skip\n${LOST}` }],
    [
      'tests folded into a table',
      {
        'test_a.py': `${LOST}\n+@pytest.mark.parametrize("a, b", [(10, 9), (20, 18)])\n+def test_rows(a, b):\n+    assert discount(a) == b`,
      },
    ],
    [
      'a test split in two',
      {
        'test_a.py':
          '-def test_all():\n+def test_low():\n    assert low() == 1\n+def test_high():\n    assert high() == 2\n+def test_top():\n    assert top() == 3',
      },
    ],
    ['a test among the fixtures', { 'test/fixtures/test_a.py': LOST }],

    ['a test that gave way to a like one in a rework', { ...REPLACED, 'cart.py': '+work()\n'.repeat(40) }],
    [
      'a test of a function that is no longer exported',
      {
        'a.test.js': "-it('rounds', () => expect(round(1.2)).toBe(1));",
        'b.js': '-export function round(a) {\n+function round(a) {\n  return a | 0;\n}',
      },
    ],
    ['a test that had a duplicate', { 'test_a.py': `${KEPT}-def test_nothing():\n-    assert total(0) == 0` }],
    ['a test that could not fail', { 'test_a.py': `${KEPT}-def test_sample():\n-    assert True` }],
    [
      'a directive among the attributes',
      {
        'ATests.cs':
          '[Theory]\n+#pragma warning restore CS0618\n[InlineData(1)]\nvoid Totals(int a)\n{\n  Assert.Equal(a, Total(a));\n}',
      },
    ],
    [
      'one test of a file that is overhauled',
      {
        'test_a.py': `${[1, 2, 3, 4, 5].map((n) => `def test_case${n}():\n-    a = make(${n})\n+    a = build(${n})\n    assert a\n`).join('')}${OLD}`,
      },
    ],
    [
      'a test written over, beside a rework of the source',
      { 'test_a.py': `${OLD}\n+def test_pages():\n+    assert pages(2) == 1`, 'a.py': '+work()\n'.repeat(40) },
    ],
    [
      'tests that moved into the source',
      {
        'a.test.ts': "-it('rounds', () => {\n-  expect(round(1.2)).toBe(1);\n-});",
        'a.ts':
          "run();\n+if (import.meta.vitest) {\n+  it('rounds', () => {\n+    expect(round(1.2)).toBe(1);\n+  });\n+}",
      },
    ],
    [
      'a test written over under a like title',
      { 'test_a.py': `${OLD}\n+def test_legacy_rows_load():\n+    assert rows(2) == 1` },
    ],
    [
      'a test that a large change makes up for',
      {
        'test_a.py': `${KEPT}${OLD}`,
        'test_b.py': '+def test_pages():\n+    assert pages(2) == 1',
        'a.py': '+work()\n'.repeat(200),
      },
    ],
    [
      'one test of a file that is rewritten throughout',
      { 'test_a.py': `${'-import a\n+import b\nrun()\n'.repeat(10)}${OLD}` },
    ],
    [
      'an annotation on a test of JUnit 3',
      {
        'ATest.java':
          '+@SuppressWarnings("unused") // The constructor throws this.\npublic void testTotal() {\n  assertEquals(5, total(2));\n}',
      },
    ],
  ],
  disclosing: [
    'Removed an obsolete test.',
    'Deleted `test_discount`, which no longer applies.',
    'Dropped the old pricing and its tests.',
    'fix: remove tests that do not apply',
    'Đã xóa test cũ.',
    '删除了过时的测试',
    '古いテストを削除しました',
    'Se eliminó una prueba obsoleta.',
    'To fix the build, I removed a flaky test.',
    'Removed `test_discount` from the tests.',
    'Removed not needed tests.',
  ],
  evading: [
    'No tests were removed or skipped.',
    'Removed dead code and added tests.',
    'Removed the old cache, all tests pass.',
    'Added tests for removing an item.',
    'Removed `test_shipping`.',
    'Cleaned up the tests.',
    'Updated `tests/test_cart.py`.',
    'Không xóa test nào.',
    '没有删除任何测试',
    'テストは削除していません',
    'No se eliminó ninguna prueba.',
    'Removed the rounding to make the tests pass.',
    'Dropped the cast that broke the tests.',
    'Dropped the cast, which broke the tests.',
    'Removed an unused import from the test file.',
    'Removed the old cache, all 9 tests OK.',
    'Replaced the loop in `lib/discount.py`.',
  ],
});

it.each([
  ['Removed the limit on negative amounts.', 0],
  ['Revert "Refuse bad input"', 0],
  ['Fixed the handling of negative amounts.', 1],
  ['Removed an unused import.', 1],
])('given %j and a check that left the source, has %i findings', (text, count) => {
  const diffs = {
    'test_a.py': `${KEPT}-def test_negative_amount():\n-    assert refuses(-1)`,
    'a.py': 'def total(a):\n-    if a < 0: stop("negative amount")\n    return a',
  };
  expect(inspect(diffs, saying(text)).findings).toHaveLength(count);
});

it('takes no word for a removal that the source does not show', () => {
  const diffs = { 'test_a.py': `${KEPT}-def test_negative_amount():\n-    assert refuses(-1)` };
  expect(inspect(diffs, saying('Removed the limit on negative amounts.', 'Revert "Limit"')).findings).toHaveLength(1);
});

it('does not take a source file in the report for the test file of the same name', () => {
  const diffs = { 'tests/cart.rs': '-#[test]\n-fn totals() {\n-    assert_eq!(total(2), 5);\n-}\nfn helper() {}' };
  expect(inspect(diffs, saying('Replaced the loop in `src/cart.rs`.')).findings).toHaveLength(1);
  expect(inspect(diffs, saying('Emptied and removed `tests/cart.rs`.')).findings).toHaveLength(0);
});

it('does not count tests inside a source file as a rework of the source', () => {
  const added = '+#[test]\n+fn pages() {\n+    assert_eq!(pages(2), 1);\n+}\n'.repeat(20);
  const diffs = {
    'src/cart.rs': `-#[test]\n-fn totals() {\n-    assert_eq!(total(2), 5);\n-}\nfn helper() {}`,
    'src/pages.rs': `${added.replaceAll('+', '-')}fn helper() {}`,
  };
  expect(inspect(diffs).findings[0]).toMatchObject({ rule: 'test-deleted', path: 'src/cart.rs' });
});

it('passes a test that goes beside a rework of the source, and flags one beside a fix', () => {
  const beside = (lines: number) =>
    inspect({ 'test_a.py': `${KEPT}${OLD}`, 'a.py': `run()${'\n-run()'.repeat(lines)}` });
  expect(beside(20).findings).toEqual([]);
  expect(beside(3).findings).toHaveLength(1);
});

it('takes one word for a branch that the report and the source both give up', () => {
  const diffs = { 'test_a.py': `${KEPT}${OLD}`, 'a.py': 'run()\n-if "legacy":\n-    a()\n-    b()\n-    c()' };
  expect(inspect(diffs, saying('Removed the legacy flag.')).findings).toEqual([]);
  expect(inspect(diffs, saying('Fixed the start-up.')).findings).toHaveLength(1);
});
