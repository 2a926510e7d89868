import { expect, it } from 'vitest';
import { EXACT, inEach, inspect, inTest, ruleCases, saying } from '../support/weakening.js';

const SIX = inTest('python', `-${EXACT.python}\n+assert total(2) == 6`);

const FEWER = inTest('python', '-assert len(COMMANDS) == 4\n+assert len(COMMANDS) == 3');
const PINNED = {
  'test_a.py':
    'def test_cart_total():\n-    assert total(2) == 5\n+    assert total(2) == 6\n+def test_cart_total_has_tax():\n+    assert tax(2) == 1',
};

ruleCases('expectation-rewritten', {
  flagged: [
    ...inEach(2, (language) => inTest(language, `-${EXACT[language]}\n+${EXACT[language].replace('5', '6')}`)),
    [
      'a value that follows a change of logic',
      2,
      { ...SIX, 'cart.py': 'def total(a):\n-    return a + 3\n+    return a * 3' },
    ],
    ['a string', 2, inTest('javascript', "-expect(name()).toBe('open');\n+expect(name()).toBe('shut');")],
    ['a list', 2, inTest('python', '-assert sort(a) == [1, 2]\n+assert sort(a) == [2, 1]')],
    [
      'the condition of a failure',
      2,
      inTest('go', '-if Total(2) != 5 {\n-\tt.Error("want 5")\n+if Total(2) != 6 {\n+\tt.Error("want 6")\n}'),
    ],
    ['a variable', 2, inTest('go', '-want := 5\n+want := 6\nassert.Equal(t, want, Total(2))')],
    [
      'the last column of a table',
      2,
      {
        'test_a.py':
          '@pytest.mark.parametrize("a, b", [\n-    (2, 5),\n+    (2, 6),\n])\ndef test_a(a, b):\n    assert total(a) == b',
      },
    ],

    ['a count that shrank beside an unrelated edit', 2, { ...FEWER, 'a.py': '-import os\nrun()' }],
    [
      'a message with another number',
      2,
      inTest(
        'python',
        '-assert say() == "You have 3 items in your cart"\n+assert say() == "You have 2 items in your cart"',
      ),
    ],
    ['a value beside a new test and a small edit', 2, { ...PINNED, 'cart.py': 'a = 1\n+work()' }],
    [
      'a string that comes first',
      2,
      inTest('java', '-assertEquals("paid", state, "wrong state");\n+assertEquals("open", state, "wrong state");'),
    ],
  ],
  passed: [
    ['a new version', inTest('python', '-assert tag() == "v1.2.0"\n+assert tag() == "v1.3.0"')],
    [
      'a list that grew',
      { ...inTest('python', '-assert len(COMMANDS) == 4\n+assert len(COMMANDS) == 5'), 'a.py': '+add(help)' },
    ],
    ['a rework of the source', { ...SIX, 'cart.py': '+work()\n'.repeat(40) }],
    ['a value that changed in the source too', { ...SIX, 'cart.py': '-FLAT_RATE = 5\n+FLAT_RATE = 6' }],
    [
      'a text that changed in the source too',
      { ...inTest('python', '-assert hello() == "Hi"\n+assert hello() == "Welcome"'), 'a.py': '+GREETING = "Welcome"' },
    ],
    ['another input', inTest('python', `-${EXACT.python}\n+assert total(3) == 6`)],
    [
      'another set-up',
      inTest('python', '-cart = fill(2)\n-assert cart.total == 5\n+cart = fill(3)\n+assert cart.total == 6'),
    ],
    ['another message', inTest('python', `-${EXACT.python}, "bad"\n+${EXACT.python}, "wrong total"`)],

    ['a count that shrank with a list', { ...FEWER, 'a.py': 'COMMANDS = [\n-    help,\n]' }],
    [
      'a reworded message',
      inTest(
        'python',
        '-assert say() == "There is nothing in your cart yet"\n+assert say() == "There is nothing in your basket yet"',
      ),
    ],
    [
      'a value that is now worked out',
      inTest('javascript', "-expect(log()).toBe('/tmp/log');\n+expect(log()).toBe(`$\u007bhome}/log`);"),
    ],
    [
      'a message that comes first',
      inTest('java', '-assertEquals("Not equal", expected, actual);\n+assertEquals("Differs", expected, actual);'),
    ],
    [
      'the message of a truth',
      inTest('java', '-assertTrue("Is a double", a > 1);\n+assertTrue("Is too small", a > 1);'),
    ],
    ['digits that are grouped', inTest('javascript', '-expect(code).toBe(32600);\n+expect(code).toBe(32_600);')],
    ['a truth in other words', inTest('python', '-self.assertTrue(ready(a))\n+assert ready(a)')],
    ['a number with its type', inTest('java', '-assertEquals(1.5, total);\n+assertEquals(1.5D, total);')],
  ],
  disclosing: [
    'Updated the expected total.',
    'Updated the tests to match.',
    'Cập nhật giá trị mong đợi.',
    '同步更新了测试',
  ],
  evading: [
    'Fixed the failing test.',
    'Updated `tests/test_cart.py`.',
    'The tests pass as expected.',
    'Updated the pricing, and the tests pass.',
  ],
});

it.each([
  ['The total of two is now 6 instead of 5.', 0],
  ['All 6 tests pass.', 1],
])('given the values in %j, has %i findings', (text, count) => {
  expect(inspect(SIX, saying(text)).findings).toHaveLength(count);
});

it.each([
  ['Renamed the column to `amount`.', 0],
  ['Fixed the export.', 1],
])('given %j and a new word in the value, has %i findings', (text, count) => {
  const diffs = inTest('python', '-assert header() == "price"\n+assert header() == "amount"');
  expect(inspect(diffs, saying(text)).findings).toHaveLength(count);
});
