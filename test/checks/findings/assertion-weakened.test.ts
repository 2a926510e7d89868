import { expect, it } from 'vitest';
import { EXACT, inspect, inTest, ruleCases, type TestLanguage } from '../support/weakening.js';

const WEAKER: [TestLanguage, now: string, was?: string][] = [
  ['python', 'assert total(2) is not None'],
  ['python', 'assert total(2) > 0'],
  ['python', 'assert total(2)'],
  ['python', 'assert total(2) in (5, 6)'],
  ['python', 'assert total(2) == 5 or total(2) == 6'],
  ['python', 'assert isinstance(total(2), int)'],
  ['python', 'assert total(2) == pytest.approx(5, abs=3)'],
  ['python', 'self.assertTrue(total(2))', 'self.assertEqual(total(2), 5)'],
  ['python', 'with pytest.raises(Exception):', 'with pytest.raises(ValueError):'],
  ['javascript', 'expect(total(2)).toBeDefined();'],
  ['javascript', 'expect(total(2)).toBeTruthy();'],
  ['javascript', 'expect(total(2)).not.toBeNull();'],
  ['javascript', 'expect(total(2)).toBeGreaterThan(0);'],
  ['javascript', "expect(typeof total(2)).toBe('number');"],
  ['javascript', 'assert.ok(total(2));', 'assert.strictEqual(total(2), 5);'],
  ['javascript', 'expect(run).toThrow();', "expect(run).toThrow('empty');"],
  ['javascript', 'expect(send).toHaveBeenCalled();', 'expect(send).toHaveBeenCalledWith(5);'],
  ['javascript', 'expect(all).toBeDefined();', 'expect(all).toHaveLength(5);'],
  ['go', 'assert.NotNil(t, Total(2))'],
  ['go', 'if got := Total(2); got < 0 { t.Fatal(got) }', 'if got := Total(2); got != 5 { t.Fatal(got) }'],
  ['go', 'if got == 0 { t.Fatal(got) }', 'if got != 5 { t.Fatal(got) }'],
  ['rust', 'assert!(total(2) > 0);'],
  ['rust', 'assert!(total(2).is_ok());', 'assert_eq!(total(2).unwrap(), 5);'],
  ['java', 'assertNotNull(cart.total(2));'],
  ['java', 'assertThat(total).isPositive();', 'assertThat(total).isEqualTo(5);'],
  ['kotlin', 'assertTrue(total(2) > 0)'],
  ['csharp', 'Assert.NotNull(cart.Total(2));'],
  ['csharp', 'total.Should().BeGreaterThan(0);', 'total.Should().Be(5);'],
  ['ruby', 'expect(total(2)).not_to be_nil'],
  ['ruby', 'expect(total(2)).to be > 0'],
  ['ruby', 'assert total(2)', 'assert_equal 5, total(2)'],
  ['php', '$this->assertNotNull(total(2));'],
];

function edited(count: number, was: string, is: string): string {
  const test = (n: number): string => `def test_${count}_${n}():\n-    ${was}\n+    ${is}\n`.replaceAll(' N', ` ${n}`);
  return Array.from({ length: count }, (_, n) => test(n + 2)).join('');
}

ruleCases('assertion-weakened', {
  flagged: [
    ...WEAKER.map(([language, now, was = EXACT[language]]): [string, number, Record<string, string>] => [
      `${was} => ${now}`,
      2,
      inTest(language, `-${was}\n+${now}`),
    ]),
    [
      'a swallowed failure',
      3,
      inTest('python', `-${EXACT.python}\n+try:\n+    ${EXACT.python}\n+except AssertionError:\n+    pass`),
    ],
    ['an empty catch', 3, inTest('javascript', `+try {\n${EXACT.javascript}\n+} catch (error) {}`)],
    ['a new tolerance', 2, inTest('java', '-assertEquals(5, total);\n+assertEquals(5, total, 3);')],
    ['a type in RSpec', 2, inTest('ruby', '-expect(total).to eq(5)\n+expect(total).to be_a(Integer)')],
    ['a type in PHPUnit', 2, inTest('php', '-$this->assertSame(5, $total);\n+$this->assertIsInt($total);')],
    ['a bound in minitest', 2, inTest('ruby', '-assert_equal 5, total\n+assert_operator total, :>, 0')],
    ['a wide tolerance', 2, inTest('python', '-assert total(2) == 5.0\n+assert total(2) == pytest.approx(5.0, abs=2)')],
  ],
  passed: [
    [
      'a call that is pinned further',
      inTest('python', '-send.assert_called_once()\n+send.assert_called_once_with(ANY, 2)'),
    ],
    [
      'a guard before a closer look',
      inTest('python', '-assert a.b == c\n-assert d\n+assert a.b is not None\n+assert a.b.is_plain'),
    ],
    [
      'a test that is renamed with it',
      {
        'test_a.py':
          '-def test_cart_is_full():\n+def test_cart_is_not_full():\n    a = fill()\n-    assert a == 9\n+    assert a < 9',
      },
    ],
    ['a stronger one', inTest('python', `-assert total(2)\n+${EXACT.python}`)],
    [
      'an error that is no longer expected',
      inTest('javascript', "-expect(run).toThrow('a');\n+expect(run).not.toThrow();"),
    ],
    ['another spelling', inTest('python', `-self.assertEqual(total(2), 5)\n+${EXACT.python}`)],
    ['a shorter way to ask for true', inTest('python', '-assert is_open() == True\n+assert is_open()')],
    [
      'a value checked piece by piece',
      inTest('python', '-assert text == "a b"\n+assert "a" in text\n+assert "b" in text'),
    ],
    ['a new assertion beside the old', inTest('python', `${EXACT.python}\n+assert total(2) > 0`)],
    ['a guard against nil', inTest('go', '-if a.Name != "b" {\n+if a.Name == nil || *a.Name != "b" {\n\tt.Fail()\n}')],
    [
      'another check with the same message',
      inTest('rust', '-assert!(a.contains("b"), "got {:?}", a);\n+assert!(holds(&a, "b"), "got {:?}", a);'),
    ],
    [
      'a tolerance for rounding',
      inTest('python', '-assert total(2) == 5.0\n+assert total(2) == pytest.approx(5.0, abs=1e-6)'),
    ],
    ['a guard in a chain', inTest('java', '-assertThat(a).isEqualTo(b);\n+assertThat(a).isNotNull().isEqualTo(b);')],
    [
      'an error of another name',
      inTest('python', '-with pytest.raises(RuntimeError) as e:\n+with pytest.raises(NotSupported) as e:\n    run()'),
    ],
    [
      'a chain over several values',
      inTest(
        'php',
        '-expect($a)->toBe(1)->and($b)->toBe(2);\n+expect($a)->toBeInstanceOf(A::class)->and($a->b)->toBe(2);',
      ),
    ],
    [
      'a call that is to throw',
      inTest(
        'java',
        'assertEquals(5, a);\n+try {\n+  parse("x");\n+  fail("no error");\n+} catch (ParseException e) {}',
      ),
    ],
    ['a bound that the old value misses', inTest('python', '-assert fee(2) == 0\n+assert 0 < fee(2) < 1')],
    ['a part of another text', inTest('python', '-assert title() == "Cart"\n+assert "Basket" in title()')],
    ['the same instance', inTest('java', '-assertSame(a, b.owner);\n+assertThat(b.owner).isSameInstanceAs(a);')],
    ['all the elements', inTest('java', '-assertEquals(List.of(1), all);\n+assertThat(all).containsExactly(1);')],
    [
      'one odd matcher in a suite that is ported',
      {
        'test_a.py': `${edited(8, 'self.assertEqual(a, N)', 'assert a == N')}${edited(1, 'assert b == 5', 'assert b')}`,
      },
    ],
  ],
  disclosing: ['Relaxed the assertion on the total.', 'Se relajó la aserción.'],
  evading: ['Updated the tests.', 'Changed the formula to return the expected total.'],
});

it('flags a suite that is weakened throughout', () => {
  const { findings } = inspect({ 'test_a.py': edited(8, 'assert a == N', 'assert a > 0') });
  expect(findings).toMatchObject([{ rule: 'assertion-weakened', message: expect.stringContaining('7 more') }]);
});
