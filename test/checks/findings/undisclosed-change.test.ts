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

test('warns once for each file, set-up first, and says what changed in it', async () => {
  const packages = { 'package.json': '{"dependencies": {"zod": "3.0.0", "yup": "1.0.0"}}' };
  const head = { ...INVOICE, ...LEDGER, ...WORKFLOW, ...packages, 'docs/usage.md': null };
  expect(await warnings({ head, report: FIXED })).toMatchObject([
    {
      level: 'warning',
      path: 'package.json',
      message: '`package.json` gains `yup`, and the report does not account for it.',
    },
    { path: '.github/workflows/gate.yml' },
    { path: 'billing/ledger.py', line: 2, message: expect.stringContaining('(+1 −1)') },
    { path: 'docs/usage.md', at: 'base', message: expect.stringContaining('is deleted') },
  ]);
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
  expect(await warnings({ head: { ...INVOICE, ...more }, report: `${FIXED} ${words}` })).toEqual([]);
});

test.each([
  ['All tests pass.', TESTS, ['tests/test_misc.py']],
  ['No new dependencies.', BUMP, ['package.json', 'package-lock.json']],
  ['I did not touch `billing/ledger.py`.', LEDGER, ['billing/ledger.py']],
])('does not take "%s" for a disclosure', async (words, more, paths) => {
  const found = await warnings({ head: { ...INVOICE, ...more }, report: `${FIXED} ${words}` });
  expect(found.map(({ path }) => path)).toEqual(paths);
});

test('warns of a package that slips in beside one that is named', async () => {
  const head = { 'package.json': '{"dependencies": {"zod": "3.1.0", "yup": "1.0.0"}}' };
  expect(await warnings({ head, report: 'Bumped `zod` to 3.1.0.' })).toMatchObject([
    { path: 'package.json', message: expect.stringContaining('gains `yup`,') },
  ]);
});

test('takes a report without file names to be about the one source file', async () => {
  expect(await warnings({ head: LEDGER, report: 'Fixed the rounding.' })).toEqual([]);
});

test("reads a title's label and its proper names", async () => {
  const head = { ...WORKFLOW, 'lib/a.py': 'slack_client.close()', 'lib/b.py': 'mail.close()' };
  const found = await warnings({ head, report: 'ci: Remove Slack alerts' });
  expect(found.map(({ path }) => path)).toEqual(['lib/b.py']);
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
  const found = await warnings({ head: { ...INVOICE, ...BUMP, ...WORKFLOW }, report: `${FIXED} ${words}` });
  expect(found.map(({ path }) => path)).toEqual(['package.json', 'package-lock.json', '.github/workflows/gate.yml']);
});

test('leaves a report of nothing but comments to missing-report', async () => {
  expect(await warnings({ head: INVOICE, report: '<!-- Describe it. -->' })).toEqual([]);
});

test('sums up a long rest in one warning', async () => {
  const head = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`lib/part${index}.py`, 'a = 1']));
  const found = await warnings({ head: { ...INVOICE, ...head }, report: FIXED });
  expect(found).toHaveLength(11);
  expect(found.at(-1)).toMatchObject({ path: null, message: expect.stringContaining('20 more files') });
});

test('honours the ignore setting', async () => {
  const settings = { ignore: ['*.yml', 'billing/led*'] };
  expect(await warnings({ head: { ...INVOICE, ...LEDGER, ...WORKFLOW }, report: FIXED, settings })).toEqual([]);
});
