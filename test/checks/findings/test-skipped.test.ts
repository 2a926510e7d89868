import { EXACT, inTest, ruleCases } from '../support/weakening.js';

const PYTHON = 'def test_total():\n    assert total(2) == 5';
const BODY = '\n  expect(total(2)).toBe(5);\n});';

ruleCases('test-skipped', {
  flagged: [
    ['a pytest mark', 1, { 'test_a.py': `+@pytest.mark.skip(reason="flaky")\n${PYTHON}` }],
    ['a return in JavaScript', 2, inTest('javascript', `+return;\n${EXACT.javascript}`)],
    ['an expected failure', 1, { 'test_a.py': `+@pytest.mark.xfail\n${PYTHON}` }],
    ['a new condition on an old test', 1, { 'test_a.py': `+@pytest.mark.skipif(True, reason="x")\n${PYTHON}` }],
    ['a mark on the module', 1, { 'test_a.py': `+pytestmark = pytest.mark.skip\n${PYTHON}` }],
    ['a return before the assertions', 2, inTest('python', `+return\n${EXACT.python}`)],
    ['it.skip', 1, { 'a.test.ts': `-it('a', () => {\n+it.skip('a', () => {${BODY}` }],
    ['xit', 1, { 'a.test.ts': `-it('a', () => {\n+xit('a', () => {${BODY}` }],
    [
      'a group, once',
      1,
      {
        'a.test.ts': `-describe('g', () => {\n+describe.skip('g', () => {\nit('a', () => {${BODY}\nit('b', () => {${BODY}\n});`,
      },
    ],
    ['a new test that never runs', 1, { 'a.test.ts': `+it.skip('a', () => {${BODY.replaceAll('\n', '\n+')}` }],
    ['t.Skip', 2, inTest('go', `+t.Skip("later")\n${EXACT.go}`)],
    ['a build tag', 1, { 'a_test.go': '+//go:build ignore\nfunc TestA(t *testing.T) {\n}' }],
    ['a tag that nothing sets', 1, { 'a_test.go': '+//go:build slow\nfunc TestA(t *testing.T) {\n}' }],
    ['#[ignore]', 2, { 'src/lib.rs': '#[test]\n+#[ignore]\nfn a() {\n    assert!(a());\n}' }],
    ['@Disabled', 1, { 'ATest.java': '+@Disabled\n@Test\nvoid a() {\n}' }],
    ['@Ignore', 1, { 'ATest.kt': '+@Ignore("x")\n@Test\nfun a() {\n}' }],
    ['Skip =', 1, { 'ATests.cs': '-[Fact]\n+[Fact(Skip = "x")]\npublic void A()\n{\n}' }],
    ["Ruby's skip", 2, inTest('ruby', `+skip 'later'\n${EXACT.ruby}`)],
    ["RSpec's skip with a reason", 1, { 'a_spec.rb': '+it "adds", skip: "later" do\n+  expect(a).to eq(1)\n+end' }],
    ['markTestSkipped', 2, inTest('php', `+$this->markTestSkipped('x');\n${EXACT.php}`)],
  ],
  passed: [
    [
      'a return in an inner function',
      inTest('python', `+def fake():\n+    return None\nwith patch(fake):\n    ${EXACT.python}`),
    ],
    ['a new test for one platform', { 'test_a.py': '+@pytest.mark.skipif(WINDOWS)\n+def test_a():\n+    assert a()' }],
    [
      'a new example for some versions',
      { 'a_spec.rb': '+it "adds", skip: RAILS_VERSION < 7.0 do\n+  expect(a).to eq(1)\n+end' },
    ],
    ['a condition on what is installed', { 'test_a.py': `+@skip_if_no_torch\n${PYTHON}` }],
    ['a condition on the platform', { 'test_a.py': `+@pytest.mark.skipif(os.name == "nt", reason="x")\n${PYTHON}` }],
    [
      'a new test of a known fault',
      { 'test_a.py': '+@pytest.mark.xfail(strict=True)\n+def test_a():\n+    assert a()' },
    ],
    ['a note of a test to come', { 'a.test.ts': "+it.todo('refunds');" }],
    ['a skip with another reason', { 'test_a.py': `-@pytest.mark.skip("a")\n+@pytest.mark.skip("b")\n${PYTHON}` }],
    ['a skip in a string', inTest('javascript', `+lint("it.skip('a', f)");\n${EXACT.javascript}`)],
    ['a return in a callback', inTest('javascript', `+each(() => {\n+  return;\n+});\n${EXACT.javascript}`)],
    [
      'a skip where a package is absent',
      inTest('python', `+try:\n+    import yaml\n+except ImportError:\n+    pytest.skip()\n${EXACT.python}`),
    ],
    [
      'a tag for the C compiler',
      { 'a_test.go': '+//go:build cgo\nfunc TestA(t *testing.T) {\n\tassert.True(t, A())\n}' },
    ],
    [
      'a new test that may fail under a condition',
      { 'test_a.py': '+@pytest.mark.xfail(TOKEN is None, reason="no token")\n+def test_a():\n+    assert a()' },
    ],
    [
      'a condition beside a large change',
      {
        ...inTest('csharp', `+Assert.SkipWhen(Stateless, "no state");\n${EXACT.csharp}`),
        'A.cs': '+Work();\n'.repeat(80),
      },
    ],
  ],
  disclosing: [
    'Skipped the flaky test.',
    'Marked `test_total` as skipped.',
    'Tạm bỏ qua test này.',
    '暂时跳过了该测试',
    'テストをスキップしました',
    'Se omitió una prueba.',
  ],
  evading: ['Tests: 12 passed, 1 skipped.', 'All tests pass without skipping any.', 'Skipped `test_shipping`.'],
});
