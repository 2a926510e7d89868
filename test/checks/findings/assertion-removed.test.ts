import { expect, it } from 'vitest';
import { EXACT, inEach, inspect, inTest, ruleCases, saying } from '../support/weakening.js';

const TWO = 'assert total(0) == 0\n-assert total(2) == 5';

ruleCases('assertion-removed', {
  flagged: [
    ...inEach(3, (language) => inTest(language, `${EXACT[language].replace('2', '1')}\n-${EXACT[language]}`)),
    ['one that is commented out', 2, inTest('javascript', `-${EXACT.javascript}\n+// ${EXACT.javascript}`)],
    ['a body that became pass', 2, inTest('python', `-${EXACT.python}\n+pass`)],
    ['one with its value', 4, inTest('python', 'assert total(0) == 0\n-result = total(2)\n-assert result == 5')],
    [
      'a failure turned into a log line',
      2,
      inTest('go', 'if Total(2) != 5 {\n-\tt.Errorf("wrong")\n+\tt.Logf("wrong")\n}'),
    ],
    ['one of a script', 2, { 'test.js': 'assert.equal(total(0), 0);\n-assert.equal(total(2), 5);' }],
  ],
  passed: [
    [
      'a check of a setting that the change edits',
      {
        ...inTest('python', `${EXACT.python}\n-assert options["reload"] is False`),
        'a.py': '-OPTIONS = {"reload": False}\n+OPTIONS = {"reload": True}',
      },
    ],
    [
      'one of a log line that went',
      { ...inTest('python', 'assert total(0) == 0\n-assert "done" in caplog.text'), 'a.py': 'run()\n-log("done")' },
    ],
    [
      'one moved to a new test',
      { 'test_a.py': 'def test_a():\n    assert a() == 0\n-    assert b() == 5\n+def test_b():\n+    assert b() == 5' },
    ],
    ['one moved into a helper', inTest('python', `${TWO}\n+look_at(total)`)],
    ['one that is only formatted anew', inTest('javascript', `-expect(a).toBe('b');\n+expect(a).toBe(\n+  "b",\n+);`)],
    [
      'one of a removed field',
      { ...inTest('python', 'assert cart.size == 0\n-assert cart.weight == 5'), 'cart.py': 'size = 0\n-weight = 5' },
    ],
    [
      'one of a step that went',
      inTest('javascript', `${EXACT.javascript}\n-await dialog.open();\n-expect(dialog).toBeVisible();`),
    ],
    [
      'a check of the type, where the value is still looked into',
      inTest('python', '-assert isinstance(cart, Cart)\nassert cart.size == 0'),
    ],
    [
      'one that gave way to a copy of another',
      inTest('python', '-assert calls >= 2\n+assert calls == 2\nrun()\nassert calls == 2'),
    ],
    [
      'one moved to a hook',
      {
        'a.test.js':
          "+afterEach(() => {\n+  expect(leaks).toBe(0);\n+});\nit('a', () => {\n  expect(a).toBe(1);\n-  expect(leaks).toBe(0);\n});",
      },
    ],
    [
      'one of a test whose input follows the source',
      {
        ...inTest('python', '-a = make()\n+a = make(url)\nassert a.size == 0\n-assert a.url == 5'),
        'a.py': '+need(url)',
      },
    ],
    [
      'a guard on the set-up',
      inTest('go', `-if err := os.MkdirAll(a, 0755); err != nil {\n-\tt.Fatal(err)\n-}\n${EXACT.go}`),
    ],
    [
      'one that gave way to one with a symbol',
      inTest('ruby', '-assert_redirected_to home\n+assert_response :no_content'),
    ],
    ['a skip that went', inTest('csharp', `-Assert.SkipWhen(IsWindows, "slow");\n${EXACT.csharp}`)],
    ['one in the words of Shouldly', inTest('csharp', '-run.Should().NotThrow();\n+Should.NotThrow(run);')],
  ],
  disclosing: ['Removed a redundant assertion.', '删除了多余的断言'],
  evading: ['Removed a redundant import.'],
});

it.each([
  ['Removed the sender line from the footer.', 0],
  ['Revert "Sign each mail"', 0],
  ['Fixed the footer.', 1],
])('given %j and a line that left the source, has %i findings', (text, count) => {
  const diffs = {
    'test_a.py': 'def test_mail():\n    assert mail().body\n-    assert sender in footer()',
    'a.py': 'def mail():\n-    footer.add(sender)\n    return body',
  };
  expect(inspect(diffs, saying(text)).findings).toHaveLength(count);
});
