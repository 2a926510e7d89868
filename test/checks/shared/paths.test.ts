import { expect, test } from 'vitest';
import { changedPaths, findPaths, globFilter, matchPaths, nearMiss } from '../../../src/checks/shared/paths/index.js';

const PATHS = [
  'README.md',
  'app/[id]/page.tsx',
  'billing/invoice.py',
  'billing/tax/rates.py',
  'docs/README.md',
  'docs/résumé notes.md',
  'web/src/cart.js',
  'web/src/cart.test.ts',
  'web/src/order.ts',
];

test.each([
  ['README.md', 'exact', ['README.md']],
  ['./billing/invoice.py', 'exact', ['billing/invoice.py']],
  ['/billing/invoice.py', 'exact', ['billing/invoice.py']],
  ['.\\billing\\invoice.py', 'exact', ['billing/invoice.py']],
  ['app/[id]/page.tsx', 'exact', ['app/[id]/page.tsx']],
  ['tax/rates.py', 'partial', ['billing/tax/rates.py']],
  ['readme.md', 'spelling', ['README.md']],
  ['résumé notes.md'.normalize('NFD'), 'spelling', ['docs/résumé notes.md']],
  ['billing/', 'folder', ['billing/invoice.py', 'billing/tax/rates.py']],
  ['tax', 'folder', ['billing/tax/rates.py']],
  ['src/order', 'stem', ['web/src/order.ts']],
  ['/home/dev/shop/docs/README.md', 'absolute', ['docs/README.md']],
  ['C:\\shop\\billing\\invoice.py', 'absolute', ['billing/invoice.py']],
  ['src/{cart.js, order.ts,gone.ts}', 'list', ['web/src/cart.js', 'web/src/order.ts']],
  ['billing/{invoice,tax/{rates,zones}}.py', 'list', ['billing/invoice.py', 'billing/tax/rates.py']],
  ['*.test.ts', 'glob', ['web/src/cart.test.ts']],
  ['billing/*.py', 'glob', ['billing/invoice.py']],
  ['billing/**/*.py', 'glob', ['billing/invoice.py', 'billing/tax/rates.py']],
  ['web/*', 'glob', ['web/src/cart.js', 'web/src/cart.test.ts', 'web/src/order.ts']],
  ['web/.../order.ts', 'glob', ['web/src/order.ts']],
  ['app/[id]/*.tsx', 'glob', ['app/[id]/page.tsx']],
  ['src/c*.[jt]s', 'glob', ['web/src/cart.js', 'web/src/cart.test.ts']],
])('reads %s as %s', (written, tier, paths) => {
  expect(findPaths(written, PATHS)).toEqual({ tier, paths });
});

test.each(['voice.py', 'shop/invoice.py', 'order', '*.rb', '', '.', '/', '../README.md', 'other/README.md'])(
  'finds nothing for "%s"',
  (written) => {
    expect(matchPaths(written, PATHS)).toEqual([]);
  },
);

test('gives up on a brace list that multiplies, and gets through a glob that would backtrack', () => {
  const paths = ['a'.repeat(200)];
  expect(matchPaths('{a,b}'.repeat(200), paths)).toEqual([]);
  expect(matchPaths(`${'*a'.repeat(60)}b*`, paths)).toEqual([]);
  expect(matchPaths('*a'.repeat(60), paths)).toEqual(paths);
});

test.each([
  ['shop/invoice.py', 'billing/invoice.py'],
  ['src/order.js', 'web/src/order.ts'],
  ['billing/invoices.py', 'billing/invoice.py'],
  ['invocie.py', 'billing/invoice.py'],
  ['billing/refund.py', null],
])('the near miss of %s is %s', (written, meant) => {
  expect(nearMiss(written, PATHS)).toBe(meant);
});

test.each([
  [['*.py'], ['billing/invoice.py', 'billing/tax/rates.py']],
  [['/README.md'], ['README.md']],
  [['billing/', '!**/tax/**'], ['billing/invoice.py']],
  [['web/**/*.{js,tsx}'], ['web/src/cart.js']],
  [['src/*.ts'], []],
])('the setting %j covers %j', (globs, covered) => {
  expect(PATHS.filter(globFilter(globs))).toEqual(covered);
});

test('the changed paths hold both names of a renamed file', () => {
  const files = [
    { path: 'new.js', oldPath: 'old.js', status: 'renamed' as const, content: 'text' as const, hunks: [] },
  ];
  expect(changedPaths({ files })).toEqual(['new.js', 'old.js']);
});

test('matches alike once it has indexed the paths for many globs', () => {
  const paths = Array.from({ length: 50 }, (_, index) => `packages/app${index}/main.ts`);
  for (const [index, path] of paths.entries()) expect(matchPaths(`app${index}/*.ts`, paths)).toEqual([path]);
});

test('refuses a report whose globs would take too long', () => {
  const paths = Array.from({ length: 50_000 }, (_, index) => `${index}`);
  expect(() => matchPaths(`*${'{a,b}'.repeat(7)}`.replaceAll('}', '}*'), paths)).toThrow('more globs');
});
