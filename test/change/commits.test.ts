import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { compare } from '../../src/change/comparison.js';
import { openRepository } from '../../src/change/repository.js';
import { runGate } from '../../src/gate/gate.js';
import { DEFAULT_SETTINGS } from '../../src/settings/table.js';
import { MAX_COMMITS } from '../../src/text/limits.js';
import { NO_RUNS, NO_SECRETS } from '../support/gate.js';
import { createRepository, type TestRepository } from '../support/repository.js';

const BASE = { 'cart.py': 'SIZE = 1\n', 'tax.py': 'RATE = 19\n' };
const FEE = 'def flat_fee():\n    return 5\n';

async function comparisonIn({ root }: TestRepository, head?: string) {
  return compare(await openRepository(root), { base: 'main', head });
}

async function claimsIn(repository: TestRepository, text: string) {
  const { claims } = await runGate({
    comparison: await comparisonIn(repository),
    settings: DEFAULT_SETTINGS,
    secrets: NO_SECRETS,
    texts: [{ origin: 'body', path: null, text }],
    runs: NO_RUNS,
    mayRunCommands: false,
    progress: (_, work) => work(),
  });
  return claims.filter(({ verdict }) => verdict === 'contradicted');
}

function onMain(repository: TestRepository, ...commits: Parameters<TestRepository['commit']>[0][]) {
  repository.git('checkout', '--quiet', 'main');
  for (const files of commits) repository.commit(files);
  repository.git('checkout', '--quiet', 'work');
}

test('lists the own commits with their edits, then the uncommitted ones, and nothing that a merge brought', async () => {
  const repository = createRepository(BASE);
  const first = repository.commit({ 'fee.py': FEE }, 'Add a fee');
  onMain(repository, { 'tax.py': 'RATE = 20\n' });
  repository.git('merge', '--quiet', '--no-edit', 'main');
  const empty = repository.commit({}, 'Run CI');
  const last = repository.commit({ 'fee.py': null, 'fees.py': FEE });
  repository.write({ 'cart.py': 'SIZE = 2\n' });
  expect(await (await comparisonIn(repository)).commits()).toMatchObject([
    { id: first, subject: 'Add a fee', files: [{ path: 'fee.py', status: 'added', hunks: [{ headLine: 1 }] }] },
    { id: empty, files: [] },
    { id: last, files: [{ path: 'fees.py', oldPath: 'fee.py' }] },
    { id: null, files: [{ path: 'cart.py' }] },
  ]);
  expect(await claimsIn(repository, 'The fee lives in `fee.py`.')).toMatchObject([
    {
      reason: `\`fee.py\` was renamed to \`fees.py\` in ${last.slice(0, 7)}.`,
      correction: 'The fee lives in `fees.py`.',
      blocking: true,
    },
  ]);
});

test.each([
  ['merged', ['merge', '--quiet', '--no-edit', 'main']],
  ['rebased', ['rebase', '--quiet', 'main']],
])('does not blame a change for what the base did, once %s', async (_, update) => {
  const repository = createRepository(BASE);
  repository.commit({ 'cart.py': 'SIZE = 2\n', 'a.py': 'A = 1\n' });
  repository.commit({ 'cart.py': 'SIZE = 3\n', 'b.py': 'B = 1\n' });
  onMain(repository, { 'fee.py': FEE, 'cart.py': 'SIZE = 2\n' }, { 'fee.py': null, 'cart.py': 'SIZE = 3\n' });
  repository.git(...update.slice(0, 1), '-Xours', ...update.slice(1));
  expect(await claimsIn(repository, '`flat_fee` in `fee.py` charges five. The size is in `cart.py`.')).toEqual([]);
});

test('reads no commits of a change that has one, or too many', async () => {
  const repository = createRepository(BASE);
  repository.commit({ 'fee.py': FEE });
  expect(await (await comparisonIn(repository, 'work')).commits()).toEqual([]);
  const commit = 'commit refs/heads/work\ncommitter test <test@example.com> 0 +0000\ndata 0\n';
  const stream = `${commit}from refs/heads/work^0\n${commit.repeat(MAX_COMMITS - 1)}`;
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repository.root, input: stream });
  expect(await (await comparisonIn(repository, 'work~1')).commits()).toHaveLength(MAX_COMMITS);
  expect(await (await comparisonIn(repository, 'work')).commits()).toEqual([]);
});
