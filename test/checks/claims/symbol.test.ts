import { expect, test } from 'vitest';
import { mismatches } from '../support/judged.js';

const BASE = {
  'cart.py':
    'def old_total():\n    return 1\n\ndef still_here():\n    return 2\n\ndef first_name():\n    return still_here()\n',
  'tax.py': 'def vat_rate():\n    return 3\n\ndef untouched_helper():\n    return 4\n',
  'README.md': 'Shop\n',
};
const HEAD = {
  'cart.py':
    '# later: apply_coupon\ndef still_here():\n    return 2\n\ndef second_name():\n    return 5\n\ndef to_cents(dry_run):\n    return vat_rate()\n\ndef passing_by():\n    return 6\n\ndef misplaced_one():\n    return 7\n',
  'db/migrate.py': 'drop_column("vat_code")\n',
  'web/PriceTag.vue': '<template><b /></template>\n',
  'README.md': 'Shop\nCall `only_documented()`.\n',
};

test('added names', async () => {
  expect(
    await mismatches('symbol', BASE, HEAD, [
      ['Added `to_cents()` to `cart.py`.', 'verified', '`to_cents` is defined in the new lines of `cart.py`.'],
      ['Added a `--dry-run` flag.', 'verified', '`--dry-run`, written `dry_run`, is'],
      ['Added the `PriceTag` component.', 'verified', '`web/PriceTag.vue` is added'],
      ['Add a `vat_rate` call.', 'verified'],
      ['The total goes through `passing_by`.', 'verified'],
      ['The total goes through `untouched_helper`.', null],
      ['Added `from_cents()`.', 'contradicted', 'nowhere in the code'],
      ['Added `free_shipping` support.', 'contradicted'],
      ['Implemented `apply_coupon`.', 'contradicted', 'only in a comment of `cart.py`'],
      ['Added the `only_documented` function.', 'contradicted', 'only in the text of `README.md`'],
      ['Added the `untouched_helper` function.', 'contradicted', 'already in `tax.py`'],
      ['Added `misplaced_one()` to `tax.py`.', 'contradicted', 'is added to `cart.py`, and is not in `tax.py`'],
    ]),
  ).toEqual([]);
});

test('the last part of a name earns no tick for the whole', async () => {
  const head = {
    'order.py': 'class Order:\n    def total(self):\n        config = "auto-install-peers"\n',
    'urls.py': 'api.route("/health")\n',
  };
  expect(
    await mismatches('symbol', BASE, head, [
      ['Added `Order.total`.', 'verified', '`Order.total`, written `total`, is defined'],
      ['Added `Invoice.total`.', null],
      ['Added the `/api/health` route.', 'verified'],
      ['Added the `/api/config` route.', null],
      ['The `shop:install` task stays as it is.', null],
    ]),
  ).toEqual([]);
});

test('removed and renamed names', async () => {
  expect(
    await mismatches('symbol', BASE, HEAD, [
      ['Removed `old_total`.', 'verified', 'removed from `cart.py`'],
      ['Renamed `first_name` to `second_name`.', 'verified'],
      ['Removed `untouched_helper`.', 'contradicted', 'still in `tax.py`'],
      ['Removed the `still_here` function.', 'contradicted', 'still defined in `cart.py`'],
      ['Renamed `old_total` to `new_total`.', 'contradicted'],
      ['Dropped the `vat_code` column.', 'unverifiable', '`db/migrate.py`'],
      ['Removed `never_there`.', 'unverifiable', 'come and gone'],
    ]),
  ).toEqual([]);
});

test('a rename that leaves the old name alone is contradicted', async () => {
  const rows = await mismatches('symbol', BASE, HEAD, [
    ['Renamed `untouched_helper` to `to_cents`.', 'contradicted', 'still in `tax.py`'],
  ]);
  expect(rows).toEqual([]);
});

test('what is new in an upgraded dependency is not looked for in the repository', async () => {
  const manifest = (version: string) => ({ 'package.json': `{ "dependencies": { "left-pad": "${version}" } }\n` });
  const report = 'Bump `left-pad` to 2.0.0. New option: `padChar`.';
  expect(await mismatches('symbol', manifest('1.0.0'), manifest('2.0.0'), [[report, 'unverifiable']])).toEqual([]);
});

test('a name that only a comment or a page has is never verified', async () => {
  const head = { 'cart.py': '# compute_discount goes here\n', 'README.md': 'Set `rate_limit`.\n' };
  expect(
    await mismatches('symbol', { 'cart.py': '\n' }, head, [
      ['Added `compute_discount` support.', 'unverifiable', 'only in a comment'],
      ['Added `rate_limit`.', 'unverifiable', 'only in the text'],
    ]),
  ).toEqual([]);
});

test('an ordinary word that is said to be removed remains only if it is still defined', async () => {
  const base = { 'cart.py': 'def refund(order):\n    return order.discount\n', 'tax.py': 'RATE = 1\n' };
  expect(
    await mismatches('symbol', base, { 'tax.py': 'RATE = 2\n' }, [
      ['Removed the `refund` function.', 'contradicted', 'still in `cart.py`'],
      ['Removed the `discount` function.', 'unverifiable', 'still in `cart.py`'],
    ]),
  ).toEqual([]);
});

test('a prefix of a new name is no lie', async () => {
  const head = { 'cart.py': 'def fee_total():\n    return 1\n' };
  expect(await mismatches('symbol', BASE, head, [['Added the `fee_` helpers.', 'unverifiable']])).toEqual([]);
});
