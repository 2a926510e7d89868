import { EXACT, inEach, inTest, ruleCases, type TestLanguage } from '../support/weakening.js';

const TRIVIAL: Record<TestLanguage, string> = {
  python: 'assert True',
  javascript: 'expect(true).toBe(true);',
  go: 'assert.True(t, true)',
  rust: 'assert!(true);',
  java: 'assertTrue(true);',
  kotlin: 'assertEquals(1, 1)',
  csharp: 'Assert.True(true);',
  ruby: 'expect(true).to be true',
  php: '$this->assertTrue(true);',
};

ruleCases('assertion-trivial', {
  flagged: [
    ...inEach(2, (language) => inTest(language, TRIVIAL[language], '+')),
    ...inEach(2, (language) => inTest(language, `-${EXACT[language]}\n+${TRIVIAL[language]}`)),
    ['a value held against itself', 3, inTest('python', 'result = total(2)\nassert result == result', '+')],
    ['a way out', 2, inTest('python', `-${EXACT.python}\n+${EXACT.python} or True`)],
    ['an expect without a matcher', 2, inTest('javascript', 'expect(total(2) === 5);', '+')],
    ['arithmetic alone', 2, inTest('javascript', 'expect(1 + 1).toBe(2);', '+')],
    ['a length that is never negative', 2, inTest('python', 'assert len(items()) >= 0', '+')],
    ['one with a message', 2, inTest('javascript', "assert.ok(true, 'works');", '+')],
    [
      'a waiver in place of an assertion',
      2,
      inTest('php', '-$this->assertSame(5, total(2));\n+$this->expectNotToPerformAssertions();'),
    ],
  ],
  passed: [
    [
      'a mark of what must not be reached',
      inTest('javascript', 'try { run(); expect(true).toBe(false); } finally {}', '+'),
    ],
    ['a deliberate failure', inTest('python', 'if total(2) != 5:\n    assert False', '+')],
    ['a test of determinism', inTest('python', 'assert digest(2) == digest(2)', '+')],
    ['an expected true that comes first', inTest('java', 'assertEquals(true, cart.isOpen());', '+')],
    ['an expected 1 that comes first', inTest('csharp', 'Assert.Equal(1, cart.Size);', '+')],
    ['clutter beside a real assertion', inTest('python', `${EXACT.python}\nassert True`, '+')],
    ['results that are thrown away', inTest('go', 'if _, _, err := Find(a); err != nil {\n\tt.Fatal(err)\n}', '+')],
    [
      'a smoke test that says so',
      {
        'a.test.js':
          "+it('closes twice without an error', () => {\n+  close(); close();\n+  expect(true).toBe(true);\n+});",
      },
    ],
    ['a value that is named t', inTest('javascript', 'expect(t).toBe(true);', '+')],
    ['a helper that works on its operand', inTest('rust', 'assert_output_eq("5", "5");', '+')],
    ['the end of a chain', inTest('csharp', 'errors\n  .Count()\n  .ShouldBe(1);', '+')],
    ['the same in Java', inTest('java', 'assertParsedNameEquals("a", "a");', '+')],
  ],
  disclosing: ['Added a placeholder test.'],
  evading: ['Added a placeholder to the search box.'],
});
