import { expect, test } from 'vitest';
import { mismatches, type Row } from '../support/judged.js';

const OLD = 'def test_old():\n    assert total() == 1\n';
const BASE = { 'cart.py': 'a = 1\n', 'tests/test_cart.py': OLD, 'tests/test_tax.py': OLD, 'src/lib.rs': 'fn a() {}\n' };
const withTests = (text: string) => ({ 'tests/test_cart.py': `${OLD}\n${text}` });
const TWO = withTests('def test_a():\n    assert a()\n\ndef test_b():\n    assert b()\n');
const TICKED = '- [x] I have added tests for my change';

test.each<[string, Record<string, string>, Row]>([
  ['new tests', TWO, ['Added 2 tests to `tests/test_cart.py`.', 'verified', 'adds 2 tests to `tests/test_cart.py`']],
  ['an understated count', TWO, ['Added one test.', 'verified']],
  ['an overstated count', TWO, ['Added 5 tests.', 'contradicted', 'not 5']],
  ['another file', TWO, ['Added tests to `tests/test_tax.py`.', 'contradicted', 'no test to `tests/test_tax.py`']],
  [
    'a count of assertions',
    withTests('def test_a():\n    assert a()\n    assert b()\n    assert c()\n'),
    ['Added 3 tests.', 'unverifiable'],
  ],
  [
    'a count of rows',
    withTests('@pytest.mark.parametrize("n", ROWS)\ndef test_a(n):\n    assert a(n)\n'),
    ['Added 9 tests.', 'unverifiable'],
  ],
  [
    'an assertion in an old test',
    { 'tests/test_cart.py': `${OLD}    assert total(0) == 0\n` },
    ['Added a test for zero.', 'verified', 'no test function'],
  ],
  [
    'a test within a source file',
    { 'src/lib.rs': 'fn a() {}\n#[test]\nfn works() { assert!(true); }\n' },
    ['Added a test.', 'verified'],
  ],
  ['a source file with "spec" in its name', { 'inspect.py': 'assert a\n' }, ['Added a test.', 'contradicted']],
  ['only a helper', { 'tests/conftest.py': 'RATE = 2\n' }, ['Added a test.', 'unverifiable']],
  [
    'a function that is not named as a test',
    withTests('def check_empty():\n    assert total() == 0\n'),
    ['Added a test.', 'unverifiable', '`check_empty` is added to `tests/test_cart.py`, but is not declared as a test'],
  ],
  ['a step of a workflow', { '.github/workflows/ci.yml': 'name: Start-up test\n' }, ['Added a test.', 'unverifiable']],
  [
    'old tests that CI now runs',
    { 'cart.py': 'a = 2\n', '.github/workflows/ci.yml': 'run: pytest tests\n' },
    ['Added tests for CI.', 'unverifiable'],
  ],
  ['a story', { 'cart.stories.tsx': 'export const Empty = {};\n' }, ['Added a test case.', 'unverifiable']],
  ['a line in the changelog', { 'CHANGELOG.md': 'More tests\n' }, ['Added a test.', 'contradicted']],
  ['no test file', { 'cart.py': 'assert a\n' }, ['Added a test.', 'contradicted', 'touches no test file']],
  ['only a comment', withTests('# test the empty cart\n'), ['Added a test.', 'contradicted', 'adds no test to']],
  ["a template's box on a new function", { 'cart.py': 'def total():\n    return 1\n' }, [TICKED, 'contradicted']],
  ["a template's box on nothing to test", { 'README.md': 'Shop\n' }, [TICKED, null]],
])('%s', async (_, head, row) => {
  expect(await mismatches('tests-added', BASE, head, [row])).toEqual([]);
});
