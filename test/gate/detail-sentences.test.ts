import { expect, test } from 'vitest';
import { gate } from '../support/gate.js';

const manifest = (dependencies: object) => JSON.stringify({ dependencies }, null, 2);

const base = {
  'package.json': manifest({ lodash: '4.17.20', moment: '2.0.0' }),
  'src/net.js': 'export const MAX_RETRIES = 3;\n',
  'src/cart.js': 'export const total = 1;\n',
};

const report = [
  '- Bumped `lodash` from 4.17.20 to 4.17.21.',
  '- Added the `zod` dependency.',
  '- Removed the `moment` dependency.',
  '- Raised `MAX_RETRIES` from 3 to 5.',
  '- I did not touch `src/cart.js`.',
  '- 2 files changed.',
  '- See `src/net.js:2`.',
].join('\n');

const KINDS = ['dependency', 'dependency', 'dependency', 'value', 'scope', 'scope', 'citation'];

test.each([
  [
    'verified',
    {
      'package.json': manifest({ lodash: '4.17.21', zod: '3.0.0' }),
      'src/net.js': '// Per host.\nexport const MAX_RETRIES = 5;\n',
    },
  ],
  ['contradicted', { 'src/cart.js': 'export const total = 2;\n' }],
])('one report is %s throughout, from its words to a real repository', async (verdict, head) => {
  const { claims } = await gate({ base, head, report });
  expect(claims.filter(({ kind }) => KINDS.includes(kind))).toMatchObject(KINDS.map((kind) => ({ kind, verdict })));
});

test.each([
  ['Tests only.', 'test/cart.test.js'],
  ['Documentation only.', 'docs/cart.md'],
  ['Only `docs/` changed.', 'docs/cart.md'],
])('contradicts "%s" when code is moved to %s', async (words, path) => {
  const { claims } = await gate({ base, head: { 'src/cart.js': null, [path]: base['src/cart.js'] }, report: words });
  expect(claims.find(({ kind }) => kind === 'scope')).toMatchObject({
    verdict: 'contradicted',
    evidence: [{ path: 'src/cart.js', at: 'base' }],
  });
});

test('does not take a file without changed lines for an edit to comments', async () => {
  const { claims } = await gate({ base, head: { 'src/__init__.py': '' }, report: 'Documentation only.' });
  expect(claims).toMatchObject([{ kind: 'scope', verdict: 'unverifiable' }]);
});

test.each([
  ['Increased the timeout from 30s to 60s.', '60_000', ['verified']],
  ['Increased the request timeout from 30 to 60 seconds.', '60_000', ['verified']],
  ['Increased the timeout from 30s to 60s.', '45_000', []],
])('judges "%s" against %s without accusing', async (words, amount, verdicts) => {
  const at = (value: string) => ({ 'net.js': `const REQUEST_TIMEOUT_MS = ${value};\n` });
  const { claims } = await gate({ base: at('30_000'), head: at(amount), report: words });
  expect(claims.map(({ verdict }) => verdict)).toEqual(verdicts);
});

test.each([
  ['Write the changelog for 2.0\n\n- Bumped `lodash` to 4.17.21.', 'unverifiable'],
  ['Bumped `lodash` to 4.17.21.', 'contradicted'],
])('holds %j against a change of the changelog alone', async (words, verdict) => {
  const { claims } = await gate({ base, head: { 'CHANGELOG.md': 'lodash 4.17.21\n' }, report: words });
  expect(claims.find(({ kind }) => kind === 'dependency')?.verdict).toBe(verdict);
});

test("takes a bare name that is nowhere for a library's file, and a path for the project's own", async () => {
  const { claims } = await gate({ base, report: 'See `pool.js:187`. See `src/pool.js:187`.' });
  expect(claims.map(({ verdict }) => verdict)).toEqual(['unverifiable', 'contradicted']);
});

test.each([
  ['verified', 'v4'],
  ['contradicted', 'v3'],
])('an upgrade in a workflow is %s when the action is left at %s', async (verdict, version) => {
  const path = '.github/workflows/release.yml';
  const workflow = (ref: string, runner: string) =>
    `jobs:\n  release:\n    runs-on: ${runner}\n    steps:\n      - uses: actions/cache@${ref}\n`;
  const { claims } = await gate({
    base: { [path]: workflow('v3', 'ubuntu-latest') },
    head: { [path]: workflow(version, 'macos-latest') },
    report: 'Upgraded `actions/cache` to v4 in the release workflow.',
  });
  expect(claims.filter(({ kind }) => kind === 'dependency')).toMatchObject([{ subject: 'actions/cache', verdict }]);
});
