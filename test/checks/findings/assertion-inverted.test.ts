import { EXACT, inTest, ruleCases, type TestLanguage } from '../support/weakening.js';

const INVERTED: [TestLanguage, now: string, was?: string][] = [
  ['python', 'assert total(2) != 5'],
  ['python', 'assert not total(2) == 5'],
  ['python', 'assert not (total(2) == 5)'],
  ['python', 'assert not is_valid(cart)', 'assert is_valid(cart)'],
  ['python', 'assert is_valid(cart), "valid"', 'assert not is_valid(cart), "invalid"'],
  ['python', 'assert "a" not in cart', 'assert "a" in cart'],
  ['python', 'assert find(2) is None', 'assert find(2) is not None'],
  ['python', 'assert valid(2) is False', 'assert valid(2) is True'],
  ['python', 'self.assertFalse(valid(2))', 'self.assertTrue(valid(2))'],
  ['python', 'self.assertNotEqual(total(2), 5)', 'self.assertEqual(total(2), 5)'],
  ['javascript', 'expect(total(2)).not.toBe(5);'],
  ['javascript', 'expect(run).not.toThrow();', 'expect(run).toThrow();'],
  ['javascript', 'expect(valid(2)).toBeFalsy();', 'expect(valid(2)).toBeTruthy();'],
  ['javascript', 'assert.ok(!valid(2));', 'assert.ok(valid(2));'],
  ['javascript', 'assert.notStrictEqual(total(2), 5);', 'assert.strictEqual(total(2), 5);'],
  ['go', 'assert.NotEqual(t, 5, Total(2))'],
  ['go', 'require.Error(t, err)', 'require.NoError(t, err)'],
  ['go', 'if got == 5 { t.Fatal(got) }', 'if got != 5 { t.Fatal(got) }'],
  ['rust', 'assert_ne!(total(2), 5);'],
  ['rust', 'assert!(!valid(2));', 'assert!(valid(2));'],
  ['java', 'assertNotEquals(5, cart.total(2));'],
  ['kotlin', 'assertNotEquals(5, total(2))'],
  ['csharp', 'Assert.NotEqual(5, cart.Total(2));'],
  ['ruby', 'expect(total(2)).not_to eq(5)'],
  ['ruby', 'refute valid(2)', 'assert valid(2)'],
  ['php', '$this->assertNotSame(5, total(2));'],
];

ruleCases('assertion-inverted', {
  flagged: INVERTED.map(([language, now, was = EXACT[language]]) => [now, 2, inTest(language, `-${was}\n+${now}`)]),
  passed: [
    ['two negations that cancel', inTest('python', '-assert not find(2) is None\n+assert find(2) is not None')],
    ['another set-up', inTest('python', '-cart = full()\n-assert cart.ok\n+cart = empty()\n+assert not cart.ok')],
    [
      'a test that is renamed with it',
      {
        'test_a.py':
          '-def test_blank_name_is_valid():\n+def test_blank_name_is_invalid():\n    a = ""\n-    assert ok(a)\n+    assert not ok(a)',
      },
    ],
  ],
  disclosing: ['Changed the assertion in `test_total`.', 'Updated the tests to match the new behaviour.'],
  evading: ['Fixed the tests.'],
});
