import { expect, test } from 'vitest';
import { edit, judged, type Sides, verdictOf } from '../support/in-memory.js';

const manifest = (dependencies: object, more: object = {}) => JSON.stringify({ dependencies, ...more }, null, 2);
const lock = (name: string, version: string) => `"node_modules/${name}": {\n"version": "${version}"\n}`;
const packages = (before: object, after: object, rest = {}) =>
  edit('package.json', manifest(before), manifest(after), rest);
const beside = (head: Sides['head'] = {}, base = {}): Sides => ({
  base: { 'package.json': manifest({ lodash: '^4.1.0' }), ...base },
  head,
});

const claim =
  (action: 'added' | 'removed' | 'bumped') =>
  (subject: string, more: { from?: string; to?: string; file?: string } = {}) =>
    ({ kind: 'dependency', action, subject, ...more }) as const;
const [added, removed, bumped] = [claim('added'), claim('removed'), claim('bumped')];

type Case = [about: string, sides: Sides, said: ReturnType<typeof added>];

test.each<Case>([
  [
    'a major version for a whole one',
    packages({ react: '^18.2.0' }, { react: '^19.1.0' }),
    bumped('React', { to: 'v19' }),
  ],
  ['a wildcard version', packages({ vite: '5.0.0' }, { vite: '6.1.2' }), bumped('vite', { to: '6.x' })],
  ['no version', packages({ vite: '5.0.0' }, { vite: '6.1.2' }), bumped('vite', { to: 'latest' })],
  ['a family name', packages({ '@babel/core': '7.1.0' }, { '@babel/core': '7.2.0' }), bumped('Babel', { to: '7.2.0' })],
  ['a product name', edit('requirements.txt', 'six', 'six\nPyYAML'), added('YAML')],
  [
    'a lock file alone',
    beside({ 'package-lock.json': lock('lodash', '4.2.0') }, { 'package-lock.json': lock('lodash', '4.1.0') }),
    bumped('lodash', { to: '4.2.0' }),
  ],
  [
    'a move to another list',
    edit('package.json', manifest({ tsx: '1' }), manifest({}, { devDependencies: { tsx: '1' } })),
    removed('tsx'),
  ],
  [
    "the project's own version",
    edit('package.json', '{"version": "1.0.0"}', '{"version": "1.1.0"}'),
    bumped('version', { to: '1.1.0' }),
  ],
  [
    'a pin outside any manifest',
    beside({ Dockerfile: 'FROM node:22-slim' }, { Dockerfile: 'FROM node:20-slim' }),
    bumped('Node', { to: '22' }),
  ],
  [
    'a property in another file',
    edit('gradle.properties', 'net=1.0', 'net=2.0', { 'build.gradle': 'api "com.squareup:okhttp:${net}"' }),
    bumped('okhttp', { to: '2.0' }),
  ],
  [
    'a direct module that becomes indirect',
    edit('go.mod', 'require a.io/term v1.0.0', 'require a.io/term v1.0.0 // indirect'),
    removed('a.io/term'),
  ],
])('verifies %s', (_, sides, said) => {
  expect(verdictOf(sides, said)).toBe('verified');
});

test.each<[...Case, reason: string]>([
  [
    'a bump that was not saved',
    beside({ 'a.js': 'a' }),
    bumped('lodash', { to: '4.2.0' }),
    'In `package.json`, `lodash` is still at `^4.1.0`.',
  ],
  [
    'a bump that only the changelog has',
    beside({ 'CHANGELOG.md': 'lodash 4.2.0' }),
    bumped('lodash', { to: '4.2.0' }),
    'still at',
  ],
  [
    'a bump that only a comment has',
    beside({ 'a.js': '// needs lodash 4.2.0' }),
    bumped('lodash', { to: '4.2.0' }),
    'still at',
  ],
  [
    'a bump of another package',
    packages({ a: '1.0.0', zod: '1.0.0' }, { a: '2.0.0', zod: '1.0.0' }),
    bumped('zod', { to: '2.0.0' }),
    'still at',
  ],
  [
    'a bump to another version',
    packages({ zod: '3.0.0' }, { zod: '3.1.0' }),
    bumped('zod', { to: '3.10.0' }),
    'now at `3.1.0`, not `3.10.0`',
  ],
  [
    'a bump whose major version is a number in the code',
    beside({ 'a.js': 'size = 5;' }),
    bumped('lodash', { to: '5.0.0' }),
    'still at',
  ],
  ['a version that was there', beside({ 'a.js': 'a' }), bumped('lodash', { to: '4.1.0' }), 'before this change'],
  [
    'a range that starts below the version',
    packages({ zod: '^3.0.0' }, { zod: '^3.1.3' }),
    bumped('zod', { to: '3.1.4' }),
    'now at `^3.1.3`',
  ],
  [
    'a bump of no package',
    beside({ 'a.js': 'a' }),
    bumped('left-pad', { to: '2.0.0' }),
    'No manifest or lock file lists',
  ],
  ['an addition that was not saved', beside({ 'a.js': 'a' }), added('zod'), 'No manifest lists `zod`.'],
  [
    'an addition that is only imported',
    beside({ 'a.js': "import { z } from 'zod';\nz.string();" }),
    added('zod'),
    '`a.js` imports `zod`, but',
  ],
  ['an addition of another package', packages({}, { yup: '1.0.0' }), added('zod'), 'No manifest lists'],
  ['an addition at another version', packages({}, { zod: '3.0.0' }), added('zod', { to: '4.0.0' }), 'now at `3.0.0`'],
  [
    'a removal of the import alone',
    beside({ 'a.js': 'b' }, { 'a.js': "import _ from 'lodash';" }),
    removed('lodash'),
    'still in `package.json`',
  ],
  [
    'a removal that only the lock file has',
    beside({ 'package-lock.json': '{}' }, { 'package-lock.json': lock('lodash', '4.1.0') }),
    removed('lodash'),
    'still in',
  ],
])('contradicts %s', (_, sides, said, reason) => {
  expect(judged(sides, said)).toMatchObject({ verdict: 'contradicted', reason: expect.stringContaining(reason) });
});

test.each<Case>([
  ['a range that admits the version', packages({ zod: '^3.0.0' }, { zod: '^3.1' }), bumped('zod', { to: '3.1.4' })],
  ['a moving tag', edit('action.yml', '- uses: a/cache@v3', '- uses: a/cache@v4'), bumped('a/cache', { to: 'v4.2.0' })],
  [
    'a commit without a version',
    edit('action.yml', '- uses: a/cache@v3', `- uses: a/cache@${'4f'.repeat(20)}`),
    bumped('a/cache', { to: 'v4' }),
  ],
  [
    'a new commit under the same tag',
    edit('action.yml', `- uses: a/b/c@${'4f'.repeat(20)} # v4`, `- uses: a/b/c@${'5e'.repeat(20)} # v4`),
    bumped('a/b', { to: '4.2.0' }),
  ],
  [
    'a lock file that resolves later',
    beside({ 'package-lock.json': lock('lodash', '4.3.0') }, { 'package-lock.json': lock('lodash', '4.1.0') }),
    bumped('lodash', { to: '4.2.0' }),
  ],
  [
    'a bump that the base got to first',
    packages({ a: '1.0.0', zod: '3.1.0' }, { a: '2.0.0', zod: '3.1.0' }),
    bumped('zod', { to: '3.1.0' }),
  ],
  [
    'one of two versions that were there',
    beside({ 'a.js': 'a' }, { 'action.yml': '- uses: a/b@v1\n- uses: a/b@v2' }),
    bumped('a/b', { to: 'v2' }),
  ],
  ['another old version', packages({ zod: '3.0.5' }, { zod: '3.1.0' }), bumped('zod', { from: '3.0.0', to: '3.1.0' })],
  ['a binary lock file', beside({ 'bun.lockb': { state: 'binary' } }), bumped('lodash', { to: '4.2.0' })],
  ['a manifest that does not parse', beside({ 'package.json': '{ "dependencies": ' }), added('zod')],
  ['a system package by its short name', beside({ Dockerfile: 'RUN apt-get install libssl-dev' }), added('ssl')],
  [
    'a copy of a version that was there',
    beside({ 'template.rb': 'add "lodash@^4.1.0"' }),
    bumped('lodash', { to: '4' }),
  ],
  ['a system package', beside({ Dockerfile: 'RUN apt-get install jq' }), added('jq')],
  ['a manifest of an unknown kind', beside({ 'mix.exs': '{:jason, "~> 1.4"}' }), added('jason')],
  [
    'an import name',
    {
      base: { 'requirements.txt': 'six' },
      head: { 'requirements.txt': 'six\nscikit-learn', 'a.py': 'import sklearn' },
    },
    added('sklearn'),
  ],
  ['a new use of a listed package', beside({ 'a.js': "import _ from 'lodash';" }), added('lodash')],
  [
    'one use of several',
    beside({ 'a.js': 'b' }, { 'a.js': "import _ from 'lodash';", 'b.js': "import _ from 'lodash';" }),
    removed('lodash'),
  ],
  ['another manifest than the one named', packages({}, { zod: '3' }), added('zod', { file: 'requirements.txt' })],
  ['a removal of no package', beside({ 'a.js': 'a' }), removed('zod')],
  ['a product that no file pins', beside({ 'a.js': 'a' }), bumped('Postgres', { to: '16' })],
])('leaves open %s', (_, sides, said) => {
  expect(verdictOf(sides, said)).toBe('unverifiable');
});

test.each<Case>([
  ["a hook's dependency", beside({ 'a.js': 'useMemo(sort, [rows]);' }), added('rows')],
  ["a module of the project's own", beside({ 'a.js': "import './clock.js';" }, { 'clock.js': '' }), added('clock')],
  ['an ordinary word', beside({ 'a.js': 'a' }, { 'README.md': 'Install if necessary.' }), added('necessary')],
  ['a table whose name is imported', beside({ 'a.js': "import { CartItems } from './a.js';" }), added('cart_items')],
  ['a class that is no longer needed', beside({ 'a.js': 'b' }, { 'a.js': 'new Project()' }), removed('Project')],
])('takes %s for no package', (_, sides, said) => {
  expect(verdictOf(sides, said)).toBe('no claim');
});

test('does not accuse a step that a later one in the same report overtakes', () => {
  const sides = packages({ zod: '3.0.0' }, { zod: '3.2.0' });
  expect(verdictOf(sides, bumped('zod', { to: '3.1.0' }), bumped('zod', { to: '3.2.0' }))).toBe('unverifiable');
  expect(verdictOf(beside({ 'a.js': 'a' }), added('zod'), removed('zod'))).toBe('unverifiable');
});

test('holds a product against the packages of its family', () => {
  const sides = { base: { 'build.gradle': "api 'org.x:jackson-core:2.15.0'" }, head: { 'a.java': 'a' } };
  expect(judged(sides, bumped('Jackson', { to: '2.17.1' }))).toMatchObject({
    verdict: 'contradicted',
    reason: expect.stringContaining('is still at `2.15.0`'),
  });
  expect(verdictOf(sides, bumped('Jackson', { to: '9.1' }))).not.toBe('contradicted');
});

test.each(['validation', 'zod/v4'])('lets "%s" stand for a package that was added', (name) => {
  expect(verdictOf(packages({}, { zod: '4.0.0' }), added(name))).toBe('unverifiable');
});

test('points at the line of the package, at the base if it is gone', () => {
  const [before, after] = [{ a: '1', zod: '1' }, { a: '1' }];
  expect(judged(packages(before, after), removed('zod'))?.evidence).toEqual([
    { path: 'package.json', line: 4, at: 'base' },
  ]);
  expect(judged(packages(after, before), added('zod'))?.evidence).toEqual([{ path: 'package.json', line: 4 }]);
});

test('a range that is widened to allow the version is no contradiction, unless it still shuts it out', () => {
  const widened = edit('requirements.txt', 'pytest>=8.3,<9.0', 'pytest>=8.3,<10.0');
  expect(verdictOf(widened, bumped('pytest', { to: '9.0.2' }))).toBe('unverifiable');
  expect(verdictOf(widened, bumped('pytest', { to: '11.1' }))).toBe('contradicted');
});
