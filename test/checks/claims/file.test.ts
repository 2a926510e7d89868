import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compare } from '../../../src/change/comparison.js';
import { openRepository } from '../../../src/change/repository.js';
import { runGate } from '../../../src/gate/gate.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/table.js';
import { gate, NO_RUNS, NO_SECRETS } from '../../support/gate.js';
import { createRepository } from '../../support/repository.js';
import { mismatches } from '../support/judged.js';

const BASE = {
  '.gitignore': '*.local.json\n',
  'billing/invoice.py': 'total = 1\n',
  'billing/tax.py': 'rate = 1\n',
  'billing/kept.py': 'kept = 1\n',
  'billing/old.py': 'old = "a file that goes"\n',
  'billing/before.py': 'moved = "a file that moves"\n',
  'billing/source.py': 'copied = "a file that is copied"\n',
  'docs/user guide.md': 'Guide\n',
  'docs/api/index.md': 'API\n',
  'web/message-list.vue': '<p />\n',
  'web/cart.spec.ts': 'old\n',
  'tool.toml': 'a = 1\n',
  'README.md': 'Hello\n',
};
const HEAD = {
  'billing/tax.py': 'rate = 2\nload("tool.toml")\nsave("state.json")\n',
  'billing/kept.py': 'kept = 2\n',
  'billing/old.py': null,
  'billing/before.py': null,
  'billing/after.py': BASE['billing/before.py'],
  'billing/copy.py': BASE['billing/source.py'],
  'billing/refunds.py': 'refund = 1\n',
  'docs/user guide.md': 'A guide\n',
  'web/message-list.vue': '<ul />\n',
  'web/cart.spec.ts.snap': 'new\n',
  'billing/invoice.py.rej': 'a patch that failed\n',
  'lock_unix.go': 'package lock\n',
  '.env.sample': 'RATE=2\n',
};

test('a file that changed as said is verified', async () => {
  expect(
    await mismatches('file', BASE, HEAD, [
      ['Fixed `tax.py`.', 'verified', '`billing/tax.py` is changed (+3 −1).'],
      ['Deleted billing\\old.py.', 'verified', 'is deleted'],
      ['Renamed `billing/before.py` to `billing/after.py`.', 'verified', 'is renamed to'],
      ['Updated `billing/{tax,kept}.py`.', 'verified', '2 files'],
      ['Updated `docs/*.md`.', 'verified'],
      ['See `billing/refunds.py`.', 'verified', 'is added'],
      ['See `billing/invoice.py`.', null],
    ]),
  ).toEqual([]);
});

test('a false claim is contradicted with what is really so', async () => {
  expect(
    await mismatches('file', BASE, HEAD, [
      [
        'Fixed `billing/invoice.py`.',
        'contradicted',
        '`billing/invoice.py` exists, but this change does not touch it.',
      ],
      [
        'Added `billing/refund.py`.',
        'contradicted',
        'does not exist, and this change does not add it. It does change `billing/refunds.py`.',
      ],
      ['Fixed `billing/invoices.py`.', 'contradicted', 'The nearest name is `billing/invoice.py`'],
      ['Deleted `billing/kept.py`.', 'contradicted', 'changed, but it still exists'],
      ['Deleted `tool.toml`.', 'contradicted', 'still exists'],
      ['Updated `billing/{tax,source}.py`.', 'contradicted', '`billing/source.py` exists'],
      ['Renamed `billing/source.py` to `billing/copy.py`.', 'contradicted', 'The old file'],
      ['Updated `docs/api/`.', 'contradicted'],
      ['Updated the README.', 'contradicted', '`README.md` exists'],
    ]),
  ).toEqual([]);
});

test('an innocent reading in the repository prevents an accusation', async () => {
  expect(
    await mismatches('file', BASE, HEAD, [
      ['Added an option to `tool.toml`.', 'unverifiable'],
      ['Create `state.json` on start.', 'unverifiable'],
      ['Created `dev.local.json`.', 'unverifiable', 'Git ignores'],
      ['Deleted `billing/draft.py`.', 'unverifiable', 'come and gone'],
      ['Updated `MessageList.vue`.', 'unverifiable', 'may stand for `web/message-list.vue`'],
      ['Updated guide.md.', 'unverifiable', 'user guide.md'],
      ['Fixed `cart.spec.ts`.', 'unverifiable', 'may stand for `web/cart.spec.ts.snap`'],
      ['Added `_unix.go`.', 'unverifiable', 'lock_unix.go'],
      ['Updated `env.sample`.', 'unverifiable', '`.env.sample`'],
      ['Updated `billing.tax.py`.', 'unverifiable', '`billing/tax.py`'],
      ['Updated the limits in `other/lib/limits.py`.', 'unverifiable'],
      ['Updated `snapshots/...cart.snap`.', null],
      ['Removed the key from ~/tool.toml.', null],
      ['Updated `~/.config/tool.yml`.', null],
      ['Regenerated all .lock.yml files.', null],
    ]),
  ).toEqual([]);
});

test('entries that all name untouched files are a list for reference, and one among changed files is not', async () => {
  const verdicts = async (other: string) => {
    const { claims } = await gate({ base: BASE, head: HEAD, report: `- invoice.py: the total\n- ${other}: the rest` });
    return claims.map(({ verdict }) => verdict);
  };
  expect(await verdicts('source.py')).toEqual(['unverifiable', 'unverifiable']);
  expect(await verdicts('tax.py')).toEqual(['contradicted', 'verified']);
});

test('below a lead-in that tells of no edit, an entry is a claim only if the rest of its list changed', async () => {
  const verdictOn = async (...others: string[]) => {
    const entries = ['invoice.py', ...others].map((path) => `- ${path}: the amounts`);
    const report = `The total is rounded twice on its way:\n${entries.join('\n')}`;
    const { claims } = await gate({ base: BASE, head: HEAD, report });
    return claims.find(({ subject }) => subject === 'invoice.py')?.verdict;
  };
  expect(await verdictOn('tax.py', 'kept.py')).toBe('contradicted');
  expect(await verdictOn('source.py')).not.toBe('contradicted');
  expect(await verdictOn('source.py', 'README.md', 'tax.py')).not.toBe('contradicted');
});

test('a bare name that is said to be deleted may be any file of that name', async () => {
  const base = { 'README.md': 'Shop\n', 'plugin/README.md': 'Plugin\n' };
  const head = { 'README.md': 'The shop\n', 'plugin/README.md': null };
  expect(await mismatches('file', base, head, [['Removed the plugin README.', 'verified', 'is deleted']])).toEqual([]);
});

test.skipIf(process.platform === 'win32')('a link to a changed file is not accused', async () => {
  const repository = createRepository({ 'GUIDE.md': 'One\n' });
  symlinkSync('GUIDE.md', join(repository.root, 'LINK.md'));
  const base = repository.commit();
  repository.commit({ 'GUIDE.md': 'Two\n' });
  const { claims } = await runGate({
    comparison: await compare(await openRepository(repository.root), { base, head: 'work' }),
    settings: DEFAULT_SETTINGS,
    secrets: NO_SECRETS,
    texts: [{ origin: 'body', path: null, text: 'Updated `LINK.md`.' }],
    runs: NO_RUNS,
    progress: (_, work) => work(),
  });
  expect(claims).toMatchObject([
    { verdict: 'unverifiable', reason: '`LINK.md` is a link to `GUIDE.md`, which is changed.' },
  ]);
});
