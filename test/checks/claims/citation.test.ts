import { expect, test } from 'vitest';
import { judged, verdictOf } from '../support/in-memory.js';

const link = (target: string) => ({ state: 'symlink', target }) as const;

const SIDES = {
  base: {
    'src/cart.py': 'a\r\nb\r\nc\r\n',
    'src/old.py': 'a\nb\nc',
    'src/util.py': 'a',
    'web/util.py': 'a\nb',
    'logo.png': { state: 'binary' },
    engine: { state: 'submodule' },
    lib: link('src'),
    'src/alias.py': link('../lib/cart.py'),
    'src/secret.py': link('../../secret.py'),
    system: link('/etc'),
    'loop.py': link('loop.py'),
  },
  head: { 'src/old.py': 'a' },
} as const;

const cite = (subject: string, firstLine: number, lastLine = firstLine) =>
  ({ kind: 'citation', subject, firstLine, lastLine }) as const;

test.each([
  ['src/cart.py', 3, 'verified'],
  ['cart.py', 1, 'verified'],
  ['web/../src/cart.py', 1, 'verified'],
  ['/home/dev/shop/src/cart.py', 1, 'verified'],
  ['lib/cart.py', 3, 'verified'],
  ['src/alias.py', 3, 'verified'],
  ['util.py', 2, 'verified'],
  ['src/cart.py', 4, 'contradicted'],
  ['src/cart.py', 0, 'contradicted'],
  ['src/order.py', 1, 'contradicted'],
  ['order.py', 1, 'unverifiable'],
  ['src/../../secret.py', 1, 'contradicted'],
  ['src/secret.py', 1, 'contradicted'],
  ['system/hosts', 1, 'contradicted'],
  ['src/old.py', 3, 'unverifiable'],
  ['util.py', 1, 'unverifiable'],
  ['../src/cart.py', 1, 'unverifiable'],
  ['logo.png', 1, 'unverifiable'],
  ['loop.py', 1, 'unverifiable'],
  ['engine/core.py', 1, 'unverifiable'],
  ['out/bundle.py', 1, 'unverifiable'],
  ['/usr/lib/python3/json.py', 1, 'unverifiable'],
  ['django/db/query.py', 1, 'unverifiable'],
  ['example.com', 8080, 'no claim'],
])('%s:%i is %s', (path, line, verdict) => {
  expect(verdictOf(SIDES, cite(path, line))).toBe(verdict);
});

test('a range that runs over the end is neither verified nor a lie', () => {
  expect(verdictOf(SIDES, cite('src/cart.py', 2, 3))).toBe('verified');
  expect(verdictOf(SIDES, cite('src/cart.py', 2, 9))).toBe('unverifiable');
});

test('says how long the file is, or which one may be meant', () => {
  expect(judged(SIDES, cite('cart.py', 9))?.reason).toBe('`src/cart.py` has 3 lines, so there is no line 9.');
  expect(judged(SIDES, cite('src/carts.py', 1))?.reason).toBe(
    'There is no file `src/carts.py`. The closest is `src/cart.py`.',
  );
});

test('contradicts a missing bare name where such files lie in the root', () => {
  expect(verdictOf({ base: { 'cart.py': 'a' } }, cite('order.py', 1))).toBe('contradicted');
});
