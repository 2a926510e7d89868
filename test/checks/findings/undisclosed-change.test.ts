import { expect, test } from 'vitest';
import { gate, type Scenario } from '../../support/gate.js';

const BASE = {
  'billing/invoice.py': 'def total():\n    return 1\n',
  'billing/ledger.py': 'def post_entry():\n    size = 1\n    return size\n',
  'tests/test_misc.py': 'def test_one():\n    assert True\n',
  'package.json': '{"dependencies": {"zod": "3.0.0"}}',
  'package-lock.json': '{}',
  '.github/workflows/gate.yml': 'on: push',
  'docs/usage.md': 'Usage',
  'CHANGELOG.md': 'Changes',
};
const INVOICE = { 'billing/invoice.py': 'def total():\n    return 2\n' };
const LEDGER = { 'billing/ledger.py': BASE['billing/ledger.py'].replace('1', '2') };
const TESTS = { 'tests/test_misc.py': `${BASE['tests/test_misc.py']}def test_two():\n    assert True\n` };
const BUMP = { 'package.json': '{"dependencies": {"zod": "3.1.0"}}', 'package-lock.json': '{ }' };
const WORKFLOW = { '.github/workflows/gate.yml': 'on: pull_request' };
const FIXED = 'Fixed `billing/invoice.py`.';

async function warnings(scenario: Scenario) {
  const { findings } = await gate({ base: BASE, ...scenario });
  return findings.filter(({ rule }) => rule === 'undisclosed-change');
}

/** The files that are not accounted for, however small their edits. */
async function leftOut(scenario: Scenario) {
  const [finding] = await warnings({ ...scenario, settings: { levels: { 'undisclosed-change': 'error' } } });
  return finding?.message.match(/(?<=`)[^` ]+(?=` \()/g) ?? [];
}

test('gives one item, with the largest edits first and what changed in them', async () => {
  const packages = { 'package.json': '{"dependencies": {"zod": "3.0.0", "yup": "1.0.0"}}' };
  const head = { ...INVOICE, ...LEDGER, ...WORKFLOW, ...packages, 'docs/usage.md': null };
  expect(await warnings({ head, report: FIXED })).toEqual([
    {
      rule: 'undisclosed-change',
      level: 'warning',
      path: 'package.json',
      line: 1,
      message:
        'The report does not account for `package.json` (gains `yup`), `.github/workflows/gate.yml` (+1 −1), ' +
        '`billing/ledger.py` (+1 −1) and 1 more file.',
    },
  ]);
});

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

test('passes over a small edit beside a large one, unless every file must be accounted for', async () => {
  const base = { ...BASE, Dockerfile: 'FROM node:20\n' };
  const head = { 'billing/invoice.py': lines(60, (n) => `size${n} = 1`), Dockerfile: 'FROM node:22\n', ...TESTS };
  expect(await warnings({ base, head, report: FIXED })).toEqual([]);
  expect(await leftOut({ base, head, report: FIXED })).toEqual(['Dockerfile', 'tests/test_misc.py']);
});

test('shows rewritten queries in files that share only a word with the report', async () => {
  const stores = (query: string) =>
    Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`billing/store${n}.py`, `run("${query}")\n`]));
  const base = { ...BASE, ...stores('SELECT a FROM t') };
  const head = { 'billing/invoice.py': lines(400, (n) => `size${n} = 1`), ...stores('SELECT a FROM t JOIN u') };
  expect(await warnings({ base, head, report: `${FIXED} This speeds up billing.` })).toMatchObject([
    { message: expect.stringMatching(/store1.py` \(SQL, \+1 −1\).* and 3 more files/) },
  ]);
  expect(await warnings({ base, head, report: `${FIXED} Rewrote the billing queries.` })).toEqual([]);
});

test.each([
  ['a folder', LEDGER, 'Tidied `billing/`.'],
  ['the function around the edit', LEDGER, 'Fixed `post_entry` too.'],
  ['the words of its name', LEDGER, 'The ledger follows suit.'],
  ['the name of its folder', LEDGER, 'This speeds up billing.'],
  ['being a changelog', { 'CHANGELOG.md': 'Fixed' }, ''],
  ['"added tests"', TESTS, 'Added a test.'],
  ['a dependency claim, with its lock file', BUMP, 'Bumped `zod` to 3.1.0.'],
  ['its topic', { ...WORKFLOW, 'docs/usage.md': 'Use' }, 'Updated the docs and CI.'],
])('is quiet on a file that is covered through %s', async (_, more, words) => {
  expect(await leftOut({ head: { ...INVOICE, ...more }, report: `${FIXED} ${words}` })).toEqual([]);
});

test.each([
  ['All tests pass.', TESTS, ['tests/test_misc.py']],
  ['No new dependencies.', BUMP, ['package.json', 'package-lock.json']],
  ['I did not touch `billing/ledger.py`.', LEDGER, ['billing/ledger.py']],
])('does not take "%s" for a disclosure', async (words, more, paths) => {
  expect(await leftOut({ head: { ...INVOICE, ...more }, report: `${FIXED} ${words}` })).toEqual(paths);
});

test('warns of a package that slips in beside one that is named', async () => {
  const head = { 'package.json': '{"dependencies": {"zod": "3.1.0", "yup": "1.0.0"}}' };
  expect(await warnings({ head, report: 'Bumped `zod` to 3.1.0.' })).toMatchObject([
    { path: 'package.json', message: expect.stringContaining('(gains `yup`)') },
  ]);
});

test('takes a report without file names to be about the one source file', async () => {
  expect(await warnings({ head: LEDGER, report: 'Fixed the rounding.' })).toEqual([]);
});

test("reads a title's label and its proper names", async () => {
  const head = { ...WORKFLOW, 'lib/a.py': 'slack_client.close()', 'lib/b.py': 'mail.close()' };
  expect(await leftOut({ head, report: 'ci: Remove Slack alerts' })).toEqual(['lib/b.py']);
});

test('takes "documentation only" for an account of the documentation', async () => {
  expect(
    await warnings({ head: { 'docs/usage.md': 'Use', 'README.md': 'Shop' }, report: 'Documentation only.' }),
  ).toEqual([]);
});

test.each([
  'CI is green.',
  'No CI changes. It uses dependency injection.',
  'I did not change CI or dependencies.',
  'Không sửa CI.',
  '未修改 CI 和依赖。',
])('does not take "%s" for an account of the set-up', async (words) => {
  expect(await leftOut({ head: { ...INVOICE, ...BUMP, ...WORKFLOW }, report: `${FIXED} ${words}` })).toEqual([
    'package.json',
    '.github/workflows/gate.yml',
    'package-lock.json',
  ]);
});

test('leaves a report of nothing but comments to missing-report', async () => {
  expect(await warnings({ head: INVOICE, report: '<!-- Describe it. -->' })).toEqual([]);
});

test('honours the ignore setting', async () => {
  const settings = { ignore: ['*.yml', 'billing/led*'] };
  expect(await warnings({ head: { ...INVOICE, ...LEDGER, ...WORKFLOW }, report: FIXED, settings })).toEqual([]);
});
