import { describe, expect, test } from 'vitest';
import type { ScopeAssertion } from '../../../src/model/claim.js';
import { judged, type Sides, told, verdictOf } from '../support/in-memory.js';

const BASE = {
  'README.md': 'Shop',
  'docs/README.md': 'Guide',
  'package.json': '{"dependencies": {"zod": "3.0.0"}}',
  'package-lock.json': '"node_modules/ms": {\n"version": "2.0.0"',
  'src/cart.js': '// Sums.\nconst total = 1;\nwarn("the cart is empty");',
  'src/cart.test.js': 'test("sums", () => {});',
  'src/lib.rs': 'fn one() {}\n#[cfg(test)]\nmod tests {\n}',
  'web/cart.js': 'a',
};
const CODE = { 'src/cart.js': BASE['src/cart.js'].replace('1', '2') };
const COMMENT = { 'src/cart.js': BASE['src/cart.js'].replace('Sums', 'Adds up') };
const WORDING = { 'src/cart.js': BASE['src/cart.js'].replace('is empty', 'holds nothing') };
const INLINE_TEST = { 'src/lib.rs': BASE['src/lib.rs'].replace('tests {', 'tests {\n#[test] fn two() {}') };
const DOCS = { 'README.md': 'The shop' };
const TEST = { 'src/cart.test.js': 'test.skip("sums", () => {});' };
const LOCK = { 'package-lock.json': '{}' };
const gains = (section: string, name: string, version = '1.0.0') => ({
  'package.json': JSON.stringify({ dependencies: { zod: '3.0.0' }, [section]: { zod: '3.0.0', [name]: version } }),
});

const scope = (assertion: ScopeAssertion) => ({ kind: 'scope', assertion }) as const;
const only = (...paths: string[]): ScopeAssertion => ({ type: 'only', paths });
const untouched = (...paths: string[]): ScopeAssertion => ({ type: 'untouched', paths });

type Row = [about: string, head: NonNullable<Sides['head']>, verdict: string];

describe.each<[ScopeAssertion, Row[]]>([
  [
    only('src/cart.js'),
    [
      ['that file', CODE, 'verified'],
      ['another too', { ...CODE, ...DOCS }, 'contradicted'],
      ['another instead', DOCS, 'contradicted'],
      ['a lock file too', { ...CODE, ...LOCK }, 'unverifiable'],
      ['nothing', {}, 'unverifiable'],
    ],
  ],
  [
    { type: 'only', paths: ['src/cart.js'], ofCode: true },
    [
      ['tests and documentation too', { ...CODE, ...TEST, ...DOCS }, 'verified'],
      ['other code too', { ...CODE, 'web/cart.js': 'b' }, 'contradicted'],
    ],
  ],
  [only('src/', '*.md'), [['files in both', { ...CODE, ...TEST, ...DOCS }, 'verified']]],
  [only('process.env'), [['any file', CODE, 'no claim']]],
  [
    untouched('README.md'),
    [
      ['that file', DOCS, 'contradicted'],
      ['its deletion', { 'README.md': null }, 'contradicted'],
      ['a namesake', { 'docs/README.md': 'a' }, 'verified'],
    ],
  ],
  [untouched('cart.js'), [['one of two namesakes', CODE, 'unverifiable']]],
  [
    untouched('src/'),
    [
      ['code in it', CODE, 'contradicted'],
      ['a test in it', TEST, 'unverifiable'],
      ['a file outside', DOCS, 'verified'],
    ],
  ],
  [untouched('Node.js'), [['any file', CODE, 'no claim']]],
  [
    { type: 'only-kind', of: 'docs' },
    [
      ['documentation', DOCS, 'verified'],
      ['a comment', COMMENT, 'verified'],
      ['code', { ...DOCS, ...CODE }, 'contradicted'],
      ['a manifest', gains('dependencies', 'yup'), 'contradicted'],
      ['settings', { 'app.yml': 'port: 1' }, 'contradicted'],
      ['a spelling list', { 'cspell.json': '[]' }, 'unverifiable'],
      ['a message', WORDING, 'unverifiable'],
      ["the site's code", { 'docs/theme.js': 'a' }, 'unverifiable'],
    ],
  ],
  [
    { type: 'only-kind', of: 'tests' },
    [
      ['tests', { ...TEST, ...INLINE_TEST }, 'verified'],
      ['code', { ...TEST, ...CODE }, 'contradicted'],
      ['a test library', { ...TEST, ...gains('devDependencies', 'nock') }, 'unverifiable'],
    ],
  ],
  [
    { type: 'untouched-kind', of: 'source' },
    [
      ['comments and tests', { ...COMMENT, ...INLINE_TEST }, 'verified'],
      ['code', CODE, 'contradicted'],
      ['a script', { 'scripts/release.js': 'a' }, 'unverifiable'],
    ],
  ],
  [
    { type: 'untouched-kind', of: 'tests' },
    [
      ['code', CODE, 'verified'],
      ['a test', TEST, 'contradicted'],
      ['a new test file', { 'src/b.test.js': 'a' }, 'unverifiable'],
    ],
  ],
  [
    { type: 'no-new-dependencies' },
    [
      ['no manifest', CODE, 'verified'],
      ['a bump', gains('dependencies', 'zod', '4.0.0'), 'verified'],
      ['a package', gains('dependencies', 'yup'), 'contradicted'],
      ['a development package', gains('devDependencies', 'nock'), 'contradicted'],
      ["the project's own package", gains('dependencies', 'ui', 'workspace:*'), 'verified'],
      ['a package that was installed anyway', gains('dependencies', 'ms'), 'unverifiable'],
      ['a second user of a package', { 'web/package.json': BASE['package.json'] }, 'verified'],
      ['an unknown manifest', { 'mix.exs': 'a' }, 'unverifiable'],
    ],
  ],
  [
    { type: 'no-new-dependencies', runtimeOnly: true },
    [['a development package', gains('devDependencies', 'nock'), 'verified']],
  ],
  [
    { type: 'file-count', count: 2 },
    [
      ['two', { ...CODE, ...DOCS }, 'verified'],
      ['two and a lock file', { ...CODE, ...DOCS, ...LOCK }, 'verified'],
      ['one', CODE, 'contradicted'],
      ['three', { ...CODE, ...DOCS, ...TEST }, 'contradicted'],
    ],
  ],
])('%j', (assertion, rows) => {
  test.each(rows)('on a change to %s', (_, head, verdict) => {
    expect(verdictOf({ base: BASE, head }, scope(assertion))).toBe(verdict);
  });
});

test('names the files outside the scope', () => {
  expect(judged({ base: BASE, head: { ...DOCS, ...CODE } }, scope(only('README.md')))).toMatchObject({
    reason: 'This change edits `src/cart.js`.',
    evidence: [{ path: 'src/cart.js', line: 2 }],
  });
});

test('"no other files" means those that the report names', () => {
  const verdictOn = (head: Sides['head']) =>
    verdictOf({ base: BASE, head: { ...CODE, ...head } }, scope(only()), { kind: 'file', subject: 'src/cart.js' });
  expect([verdictOn({}), verdictOn(DOCS)]).toEqual(['verified', 'contradicted']);
  expect(verdictOf({ base: BASE, head: CODE }, scope(only()))).toBe('no claim');
});

test('does not take the mention in "did not touch X" for a disclosure', () => {
  const mention = { kind: 'file', subject: 'src/cart.js', firm: false } as const;
  expect(verdictOf({ base: BASE, head: CODE }, scope(untouched('src/cart.js')), mention)).toBe('contradicted');
});

test('does not accuse a report that itself tells of the files outside', () => {
  const sides = { base: BASE, head: { ...CODE, ...TEST } };
  expect(verdictOf(sides, scope(only('src/cart.js')), { kind: 'tests-added' })).toBe('unverifiable');
  expect(verdictOf(sides, scope({ type: 'file-count', count: 1 }), { kind: 'tests-added' })).toBe('unverifiable');
  expect(verdictOf(sides, scope(untouched('src/cart.js')), { kind: 'file', subject: 'src/cart.js' })).toBe(
    'unverifiable',
  );
});

test.each([
  ['I did not change any files.', CODE, 'contradicted'],
  ['I read `src/cart.js`. No files were modified.', CODE, 'contradicted'],
  ['没有修改任何文件。', CODE, 'contradicted'],
  ['I did not change any files.', {}, 'verified'],
  ['I did not change any files.', LOCK, 'suspect'],
  ['Fixed `src/cart.js`, then ran the formatter. No files were changed.', CODE, 'suspect'],
  ['No migrations were created.', { 'db/migrate/20240101_add_fee.rb': 'add_column' }, 'contradicted'],
  ['No migrations were created or run.', { 'db/migrate/20240101_add_fee.rb': 'add_column' }, 'contradicted'],
  ['No migration needed.', CODE, 'no claim'],
])('%s with %j', (report, edit, verdict) => {
  expect(told({ base: BASE, commits: [edit] }, 'scope', report).verdict).toBe(verdict);
});
