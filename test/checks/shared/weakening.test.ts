import { describe, expect, it } from 'vitest';
import { gate } from '../../support/gate.js';
import { EXACT, inspect, inTest } from '../support/weakening.js';

const TOTAL = 'def test_total():\r\n    assert total(2) == 5\r\n';
const EMPTY = 'def test_empty():\r\n    assert total(0) == 0\r\n';
const change = {
  base: { 'cart.py': 'def total(a):\n    return a + 3\n', 'test_cart.py': `\uFEFF${EMPTY}\r\n${TOTAL}` },
  head: { 'cart.py': 'def total(a):\n    return a * 3\n', 'test_cart.py': `\uFEFF${EMPTY}` },
};

const settings = { levels: { 'test-deleted': 'warning' } } as const;

describe('in a real repository', () => {
  it('leaves out a rule that is off by default, until `levels` names it', async () => {
    const { findings } = await gate({ ...change, report: 'Changed `cart.py` and `test_cart.py`.' });
    expect(findings.map(({ rule }) => rule)).not.toContain('test-deleted');
  });

  it('warns of a deleted test at its line in the base, and lets the gate pass', async () => {
    const result = await gate({ ...change, settings, report: 'Changed `cart.py` and `test_cart.py`.' });
    expect(result.conclusion).toBe('pass');
    expect(result.findings.filter(({ rule }) => rule === 'test-deleted')).toMatchObject([
      { level: 'warning', path: 'test_cart.py', line: 4, at: 'base' },
    ]);
  });

  it('is quiet when the report owns up', async () => {
    const { findings } = await gate({
      ...change,
      settings,
      report: 'Changed `cart.py`.\n\n- Removed the outdated test.',
    });
    expect(findings.map(({ rule }) => rule)).not.toContain('test-deleted');
  });
});

describe('cost', () => {
  it('reads no file for a change that gives no cause', () => {
    const diffs = {
      'cart.py': 'def total(a):\n-    return a + 3\n+    return a * 3',
      'rows.py': 'import csv\n+\n+def parse(row):\n+    return row.split()',
      'tax.py': 'def tax(a):\n+    if not a:\n+        return 0\n    return a / 5',
      'README.md': '+Run `npm test || true`.',
      'package.json': '{ "dependencies": {\n-"zod": "3"\n+"zod": "4"\n} }',
      ...inTest('javascript', EXACT.javascript, '+'),
    };
    expect(inspect(diffs)).toEqual({ findings: [], asked: [] });
  });

  it('keeps to a few findings on a huge change, and counts the rest', () => {
    const diff = '+// @ts-ignore\nrun();\n'.repeat(3);
    const { findings } = inspect(Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`a${n}.ts`, diff])));
    expect(findings).toHaveLength(6);
    expect(findings.at(-1)?.message).toContain('The file has 2 more like it. Not listed: 282 more in 94 other files.');
  });
});
