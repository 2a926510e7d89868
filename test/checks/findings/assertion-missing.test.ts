import { EXACT, inEach, inTest, ruleCases } from '../support/weakening.js';

const LARGE = { 'cart.py': '+work()\n'.repeat(120) };
const ASSERTING = '+def test_size():\n+    assert size() == 1';

ruleCases('assertion-missing', {
  flagged: [
    ...inEach(1, (language) => inTest(language, 'total(2);', '+')),
    ['an empty test', 1, { 'a.test.js': "+it('totals', () => {});" }],
    ['a test that only passes', 1, inTest('python', 'pass', '+')],
    ['an assertion that is commented out', 1, inTest('python', `total(2)\n# ${EXACT.python}`, '+')],
    ['a test of a function named like a check', 1, inTest('python', 'validate_email("a@b.c")', '+')],

    ['a bare call beside a test that asserts', 1, { 'test_a.py': `+def test_total():\n+    total(2)\n${ASSERTING}` }],
    ['a promised result in a large change', 1, { 'test_a.py': '+def test_returns_five():\n+    total(2)', ...LARGE }],
    [
      'a test of a function beside it that can panic',
      5,
      {
        'src/a.rs':
          'fn total(a: u8) { panic!("no") }\n#[cfg(test)]\nmod tests {\n+#[test]\n+fn totals() {\n+    total(2);\n+}\n}',
      },
    ],
  ],
  passed: [
    [
      'a helper named like a test',
      { 'a_test.rb': '+def test_a\n+  assert test_app_path\n+end\n+def test_app_path\n+  "app"\n+end' },
    ],
    ...inEach(0, (language) => inTest(language, EXACT[language], '+')).map(
      ([what, , diffs]): [string, typeof diffs] => [what, diffs],
    ),
    ['a helper that asserts', { 'test_a.py': '+def look(a):\n+    assert a\n+def test_a():\n+    look(total(2))' }],
    ['a helper named as a check', inTest('python', 'verify_total(2, 5)', '+')],
    ['a helper that takes t', inTest('go', 'runCase(t, 2, 5)', '+')],
    ['an expected error', inTest('python', 'with pytest.raises(ValueError):\n    total(-1)', '+')],
    ['an expected panic', { 'tests/a.rs': '+#[test]\n+#[should_panic]\n+fn a() {\n+    total(0);\n+}' }],
    [
      'a test that says it only runs the code',
      { 'test_a.py': '+def test_close_twice_does_not_raise():\n+    close()' },
    ],
    ['a remark to that effect', inTest('python', 'close()  # should not raise', '+')],
    ['a body that is elsewhere', { 'a.test.js': "+it('totals', totalsUp);" }],
    ['an old test', inTest('python', 'total(2)\n+total(3)')],

    ['a smoke test in a large change', { ...inTest('python', 'total(2)', '+'), ...LARGE }],
    ['a warning made an error', inTest('python', 'warnings.simplefilter("error")\ntotal(2)', '+')],
    [
      'the assertions of a testify suite',
      { 'a_test.go': '+func (s *Suite) TestTotal() {\n+\ts.Equal(5, Total(2))\n+}' },
    ],
    [
      'a handler that is named like a test',
      { 'tests/server.py': '+@server.tool()\n+def test_echo(text):\n+    return send(text)' },
    ],
    ['a test of types', inTest('javascript', '// @ts-expect-error\ntotal("2");', '+')],
    ['a check by the compiler', inTest('go', 'var _ Store = (*Cart)(nil)', '+')],
    ['a harness that is told what to expect', inTest('rust', 'Run::new().arg("-v").stdout("1.0").success();', '+')],
    [
      'one more test in the words of its file',
      { 'test_a.py': 'def test_one():\n    gives("a", "A")\n+def test_two():\n+    gives("b", "B")' },
    ],
    [
      'an exception that a doc comment expects',
      {
        'tests/ATest.php': '+<?php\n+/** @expectedException RangeError */\n+function testTotal() {\n+  total(-1);\n+}',
      },
    ],
    ['a matcher whose value is on the next line', inTest('kotlin', 'total(2) shouldBe\n  5', '+')],
  ],
  disclosing: ['Added a smoke test.'],
});
