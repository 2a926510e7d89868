import { describe, expect, test } from 'vitest';
import { type Story, told } from '../support/in-memory.js';

const CART = 'def total(items):\n    return sum(items)\n';
const BASE = { 'shop/cart.py': CART, 'shop/tax.py': 'RATE = 19\n', 'shop/old.py': 'def legacy_fee():\n    return 1\n' };
const OTHER = { 'shop/tax.py': 'RATE = 20\n' };
const story = (...commits: Story['commits']): Story => ({ base: BASE, commits });
const defining = (name: string) => ({
  'shop/cart.py': `${CART}\ndef ${name}(items):\n    return round(total(items))\n`,
});

describe('a name that a later commit renamed', () => {
  const renamed = story(defining('rounded_total'), defining('whole_total'));

  test('is contradicted with the commit, the new name and the corrected sentence', () => {
    expect(told(renamed, 'symbol', 'Added `rounded_total`, which rounds the sum.')).toMatchObject({
      verdict: 'contradicted',
      reason: '`rounded_total` was renamed to `whole_total` in 2222222.',
      evidence: [{ path: 'shop/cart.py', line: 4 }],
      correction: 'Added `whole_total`, which rounds the sum.',
    });
  });

  test.each([
    '`rounded_total(items)` gives the sum in whole euros.',
    'The receipt prints `rounded_total`.',
    '- `rounded_total`: the sum in whole euros',
    '`rounded_total` 返回整数金额。',
    'Added `rounded_total` helper in cart.py that rounds instead of cutting off.',
  ])('is contradicted whatever the verb: %s', (report) => {
    expect(told(renamed, 'symbol', report).verdict).toBe('contradicted');
  });

  test.each([
    'Renamed `rounded_total` to `whole_total`.',
    'The helper is `whole_total` instead of `rounded_total`.',
    '`rounded_total` rounds the sum. After review I reverted `rounded_total`.',
    '`rounded_total` is left out on purpose.',
    'The first version was called `rounded_total`.',
    '`rounded_total` rounds the sum.\n\n* Take step number 2',
    '`rounded_total` rounds the sum, until 2222222.',
    '不再使用 `rounded_total`。',
    'Ya no existe `rounded_total`.',
  ])('is not held against a report that tells of it: %s', (report) => {
    expect(told(renamed, 'symbol', report).verdict).not.toBe('contradicted');
  });
});

test.each<[string, Story, string, string, string?]>([
  [
    'a name that was taken out',
    story(defining('fee'), { ...OTHER, 'shop/cart.py': CART }),
    '`fee()` rounds.',
    'contradicted',
    'removed again in 2222222',
  ],
  [
    'a name that lives on in a comment',
    story(defining('round_up'), { 'shop/cart.py': `${CART}# round_up\n` }),
    '`round_up` rounds.',
    'contradicted',
  ],
  [
    'a name that was brought back',
    story({ 'shop/old.py': '' }, { ...OTHER, 'shop/old.py': BASE['shop/old.py'] }),
    'Removed `legacy_fee`.',
    'contradicted',
    'brought back in 2222222',
  ],
  [
    'an old name that is only mentioned',
    story({ 'shop/old.py': '' }, { ...OTHER, 'shop/old.py': BASE['shop/old.py'] }),
    '`legacy_fee` gives 1.',
    'no claim',
  ],
  [
    'a use of an old name that came and went',
    story({ 'shop/tax.py': 'RATE = legacy_fee()\n' }, OTHER),
    '`legacy_fee` gives 1.',
    'no claim',
  ],
  ['a name that is still there', story(defining('round_up'), OTHER), '`round_up` rounds.', 'verified'],
  ['a name that no commit had', story(defining('round_up'), OTHER), '`round_down` rounds.', 'no claim'],
])('%s', (_, change, report, verdict, reason = '') => {
  expect(told(change, 'symbol', report)).toMatchObject({ verdict, reason: expect.stringContaining(reason) });
});

describe('a file', () => {
  const deleted = story({ 'docs/fees.md': 'Fees\n' }, { ...OTHER, 'docs/fees.md': null });
  const restored = story({ 'shop/cart.py': CART.replace('sum', 'max') }, { ...OTHER, 'shop/cart.py': CART });
  const logged = story({ 'shop/cart.py': `${CART}print(1)\n` }, { ...OTHER, 'shop/cart.py': CART });
  const revived = story({ 'shop/old.py': null }, { ...OTHER, 'shop/old.py': BASE['shop/old.py'] });

  test.each<[Story, string, string]>([
    [deleted, '`docs/fees.md` explains the fees.', '`docs/fees.md` was added, and deleted again in 2222222.'],
    [restored, 'The sum in `cart.py` is right now.', '`shop/cart.py` was edited, and put back as it was in 2222222.'],
    [restored, 'Removed the sum from `shop/cart.py`.', 'put back'],
    [restored, '- Updated the total (`shop/cart.py`) to use max instead of sum', 'put back'],
    [revived, 'Deleted `shop/old.py`.', '`shop/old.py` was deleted, and brought back in 2222222.'],
  ])('that was taken back is contradicted: %#', (change, report, reason) => {
    expect(told(change, 'file', report)).toMatchObject({
      verdict: 'contradicted',
      reason: expect.stringContaining(reason),
    });
  });

  test.each<[Story, string]>([
    [deleted, 'There is no `docs/fees.md`.'],
    [restored, 'Reverted the change to `shop/cart.py`.'],
    [restored, '`shop/cart.py` is unchanged.'],
    [restored, 'The rate follows the same rule as `shop/cart.py`.'],
    [logged, 'Removed the print from `shop/cart.py`.'],
    [deleted, 'Deleted `docs/fees.md`.'],
    [deleted, 'The rate is as described in `docs/fees.md`.'],
    [restored, 'The rate broke when #12 changed `shop/cart.py`.'],
  ])('is not held against a report that tells of it: %#', (change, report) => {
    expect(told(change, 'file', report).verdict).not.toBe('contradicted');
  });
});

test('a value that a later commit changed is contradicted with the corrected sentence', () => {
  expect(told(story(OTHER, { 'shop/tax.py': 'RATE = 21\n' }), 'value', 'Raised `RATE` from 19 to 20.')).toMatchObject({
    verdict: 'contradicted',
    reason: 'In `shop/tax.py`, `RATE` is now `21`, not `20`. It was changed in 2222222.',
    correction: 'Raised `RATE` from 19 to 21.',
  });
});

test('a version that a later commit changed is contradicted with the corrected sentence', () => {
  const at = (version: string) => ({ 'package.json': `{\n"dependencies": {\n"zod": "^${version}"\n}\n}` });
  const change = { base: at('3.0.0'), commits: [at('3.1.0'), at('3.2.0')] };
  expect(told(change, 'dependency', 'Bumped `zod` to 3.1.0.')).toMatchObject({
    verdict: 'contradicted',
    reason: expect.stringContaining('until it changed in 2222222.'),
    correction: 'Bumped `zod` to 3.2.0.',
  });
});

test('a definition that a later commit moved is contradicted with its new file', () => {
  const moved = { 'shop/cart.py': CART, 'shop/sums.py': 'def round_up(items):\n    return 1\n' };
  expect(told(story(defining('round_up'), moved), 'symbol', 'Added `round_up` to `shop/cart.py`.')).toMatchObject({
    verdict: 'contradicted',
    reason: '`round_up` was moved to `shop/sums.py` in 2222222.',
    correction: 'Added `round_up` to `shop/sums.py`.',
  });
});
