import { expect, test } from 'vitest';
import { told } from '../support/in-memory.js';

const KEPT = 'export function total() {}\n';
const base = {
  'package.json': '{"name": "shop"}',
  'src/index.js': `${KEPT}export function price() {}\n`,
  'lib/index.js': 'module.exports = {\n  add,\n  drop: remove,\n};\n',
  'shop/__init__.py': 'from .cart import (\n  add,\n  remove as drop,\n)\n',
  'src/util.js': `${KEPT}export function clamp() {}\n`,
  'src/internal/math.js': 'export function round() {}\n',
  'cli.py': 'parser.add_argument("--all")\nparser.add_argument("-f", "--force")\n',
  'server.js': "app.get('/cart', show);\napp.get('/orders/:id', show);\n",
};
const judged = (edit: object, report = 'No breaking changes.') =>
  told({ base, commits: [{ ...edit }] }, 'compatibility', report);

test.each([
  [{ 'src/index.js': KEPT }, 'The export `price` is removed from `src/index.js`.'],
  [{ 'src/index.js': `${KEPT}function price() {}\n` }, 'The export `price` is removed from `src/index.js`.'],
  [{ 'lib/index.js': 'module.exports = {\n  add,\n};\n' }, 'The export `drop` is removed from `lib/index.js`.'],
  [{ 'shop/__init__.py': 'from .cart import (\n  add,\n)\n' }, 'The export `drop` is removed from `shop/__init__.py`.'],
  [{ 'cli.py': 'parser.add_argument("--all")\n' }, 'The flag `--force` is removed from `cli.py`.'],
  [{ 'server.js': "app.get('/cart', show);\n" }, 'The route `/orders/:id` is removed from `server.js`.'],
])('contradicts it for %j', (edit, reason) => {
  expect(judged(edit)).toMatchObject({ verdict: 'contradicted', reason });
});

test.each([
  ['an export of an inner module', { 'src/util.js': KEPT }, 'suspect'],
  ['the entry of a private package', { 'src/index.js': KEPT, 'package.json': '{"private": true}' }, 'suspect'],
  ['an internal export', { 'src/internal/math.js': null }, 'no claim'],
  ['an export that moves', { 'src/index.js': `${KEPT}export { price } from './price.js';\n` }, 'no claim'],
  ['a route that gets a prefix', { 'server.js': "app.get('/cart', show);\norders.get('/:id', show);\n" }, 'no claim'],
])('%s', (_, edit, verdict) => {
  expect(judged(edit).verdict).toBe(verdict);
});

test.each([
  ['- [x] This PR does not introduce breaking changes', 'contradicted'],
  ['Breaking changes: none', 'contradicted'],
  ['This is fully backward compatible.', 'contradicted'],
  ['无破坏性变更。', 'contradicted'],
  ['破壊的変更はありません。', 'contradicted'],
  ['Sin cambios incompatibles.', 'contradicted'],
  ['Không có breaking change.', 'contradicted'],
  ['Removed the unused `price`. No breaking changes.', 'suspect'],
  ['No breaking changes except in the pricing API.', 'suspect'],
  ['This is a breaking change.', 'no claim'],
])('%s', (report, verdict) => {
  expect(judged({ 'src/index.js': KEPT }, report).verdict).toBe(verdict);
});
