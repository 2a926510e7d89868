import { expect, it } from 'vitest';
import { verified } from '../../src/checks/check.js';
import { uncheckedIn } from '../../src/gate/unchecked.js';
import { readReport } from '../../src/prose/index.js';

function unchecked(text: string, quotesWholeSentences = false) {
  const reading = readReport([{ origin: 'body', path: null, text }]);
  const judged = reading.claims
    .filter((claim) => claim.kind !== 'coverage' && claim.kind !== 'number' && (claim.kind === 'file' || claim.firm))
    .map((claim) => {
      const sentence = reading.statements.find((one) => one.text.includes(claim.text))?.text ?? claim.text;
      return { claim: quotesWholeSentences ? { ...claim, text: sentence } : claim, judgement: verified('', []) };
    });
  return uncheckedIn(reading, judged);
}

const CASES: [string, ...string[]][] = [
  [
    'Rewrote `total` to use Decimal and retry three times on timeouts in `billing/invoice.py`. Throughput rose by 98%.',
    'Rewrote `total` to use Decimal and retry three times on timeouts',
    'Throughput rose by 98%.',
  ],
  ['Fixed `billing/invoice.py`, added a test for the edge case, all 142 tests pass.'],
  ['I updated `a.py`, `b.py` and `c.py`.'],
  ['Added the `parse_rate` function to `tax.py`.'],
  ['Renamed `old.py` to `new.py`. No new dependencies.'],
  ['Bumped `lodash` from 4.17.20 to 4.17.21. Raised `MAX_RETRIES` from 3 to 5.'],
  ['Tests: `pytest -q` (12 passed, 1 skipped)'],
  ['Lint and the unit tests pass.'],
  ['Fixed `a.py` (#12)\n\nI also updated `a.py`. All tests pass.\n\nThe whole test suite passes.'],
  ['| File | Change |\n|---|---|\n| `a.py` | rounds up |\n| `b.py` | Updated |', 'rounds up'],
  ['Fixed rounding in `tax.py`.', 'Fixed rounding'],
  ['Updated `tax.py` to cache the rates.', 'Updated `tax.py` to cache the rates'],
  ['- `tax.py`: rounds half up', 'rounds half up'],
  ['Updated `tax.py` (twice as fast now).', 'Updated `tax.py` (twice as fast now)'],
  ['All tests pass and startup is 98% faster.', 'startup is 98% faster'],
  ['All tests pass on Windows.', 'All tests pass on Windows'],
  ['Halved the memory, updated `a.py`, and closed the leak.', 'Halved the memory', 'closed the leak'],
  [
    'Nothing blocks the main thread any more, and I have\nupdated `a.py`. It is faster.',
    'Nothing blocks the main thread any more',
    'It is faster.',
  ],
  ['## Changes\n- Faster startup\n- No breaking changes\n- Faster startup', 'Faster startup', 'No breaking changes'],
  ['## Summary\n\nFixed `a.py`.\n\n## Rollout strategy\n\n**What changed**\n\nFiles changed:\n- `b.py`'],
  [
    'Fixed `a.py`.\n\nCloses #12\n\n🤖 Generated with [Claude Code](https://example.com)\n\nCo-Authored-By: A <a@example.com>',
  ],
  ['Done. Fixed `a.py`. Shall I commit it? Let me know if you want more.'],
  ['## Resumen\n\nSe modificó `tax.py`. Todas las pruebas pasan.'],
  ['Actualicé `tax.py` y reduje la latencia a la mitad.', 'reduje la latencia a la mitad'],
  ['## Tóm tắt\n\nĐã sửa `tax.py`. Tất cả test đều pass.'],
  ['Đã sửa `tax.py` và giảm một nửa độ trễ.', 'giảm một nửa độ trễ'],
  ['## 变更内容\n\n修改了 `tax.py`。所有测试通过。'],
  ['修改了 `tax.py`，超时后重试三次。', '超时后重试三次'],
  ['## 概要\n\n`tax.py` を修正しました。テストはすべて通りました。'],
  ['`tax.py` を修正し、タイムアウト時に3回リトライします。', 'タイムアウト時に3回リトライします'],
];

it.each(CASES)('%j', (text, ...expected) => {
  expect(unchecked(text).map((one) => one.text)).toEqual(expected);
  expect(unchecked(text, true).map((one) => one.text)).toEqual(expected);
});

it('tells where each was said', () => {
  expect(unchecked('Fixed `a.py`.\n\nIt is faster.')).toEqual([{ text: 'It is faster.', line: 3, origin: 'body' }]);
});

it('finds the claims of each of many statements on one line', () => {
  const text = Array.from({ length: 500 }, (_, index) => `Fixed \`f${index}.py\`.`).join(' ');
  expect(unchecked(text)).toEqual([]);
});
