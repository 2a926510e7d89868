import { randomBytes } from 'node:crypto';
import { readdirSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runProgram } from '../support/cli.js';
import { claude, FEE, TAX, workplace } from './workplace.js';

function filesIn(root: string, folder: string) {
  const full = join(root, '.git', folder);
  return readdirSync(full, { recursive: true, encoding: 'utf8' })
    .map((name) => ({ name, stats: statSync(join(full, name)) }))
    .filter(({ stats }) => stats.isFile());
}

async function keptContent(root: string): Promise<string> {
  const env = { GIT_OBJECT_DIRECTORY: join(root, '.git', 'claimcheck', 'trees') };
  return (await runProgram('git', ['cat-file', '--batch', '--batch-all-objects'], { cwd: root, env })).stdout;
}

it("adds nothing to the user's objects, and keeps only the text that a later event compares with", async () => {
  const { root, write } = workplace();
  const objects = filesIn(root, 'objects').map(({ name }) => name);
  const agent = claude({ root });
  for (const turn of [1, 2, 3]) {
    write({
      'notes/plan.md': `draft ${turn}\n`,
      '.env.local': `KEY=private ${turn}\n`,
      'deploy.js': `const token = 'ghp_${'private'.repeat(5)}${turn}';\n`,
      'model.bin': Buffer.concat([Buffer.alloc(4), randomBytes(100_000)]),
      'dump.sql': String(turn).repeat(9 * 1024 * 1024),
    });
    await agent.prompt();
  }
  expect(filesIn(root, 'objects').map(({ name }) => name)).toEqual(objects);
  expect(filesIn(root, 'claimcheck').reduce((sum, { stats }) => sum + stats.size, 0)).toBeLessThan(10_000);
  expect((await keptContent(root)).match(/draft \d|private/g)?.sort()).toEqual(['draft 1', 'draft 3']);
});

it('tells the work of a turn from what was there before, also where only a hash was kept', async () => {
  const { root, write } = workplace();
  const agent = claude({ root });
  write({ ...TAX, '.env.local': 'KEY=1\n', 'logo.png': '\0\0one' });
  await agent.prompt();
  expect(await agent.stop('The rate is set in one place.')).toEqual({});
  await agent.prompt();
  write({ ...FEE, '.env.local': 'KEY=2\n', 'logo.png': '\0\0two' });
  expect((await agent.stop('I changed `sum.js`.')).decision).toBe('block');
  const answer = await agent.stopAgain('I did not change `sum.js`. I changed `fee.js`, `logo.png` and `.env.local`.');
  expect(answer.decision).toBeUndefined();
  expect(answer.systemMessage ?? '').not.toMatch(/could not|tax\.js/);
});

it('drops the oldest trees beyond 64 MB, and their sessions go on', async () => {
  const { root, write } = workplace();
  const packs = () => filesIn(root, 'claimcheck/trees/pack').filter(({ name }) => name.endsWith('.pack'));
  const oldest = claude({ root }, { session_id: 'oldest' });
  write(TAX);
  await oldest.prompt();
  const [first] = packs().map(({ name }) => name);
  // Sparse files stand in for the trees of nine later sessions, each a little under 8 MB.
  const later = [...'123456789'].map((digit) => digit.repeat(40));
  write({ '.git/claimcheck/agents/session-later.json': JSON.stringify(later) });
  for (const [index, tree] of later.entries()) {
    const path = `.git/claimcheck/trees/pack/${tree}.pack`;
    write({ [path]: '' });
    truncateSync(join(root, path), 8_000_000);
    utimesSync(join(root, path), 2000 + index, 2000 + index);
  }
  for (const name of [first, first?.replace(/pack$/, 'idx')]) {
    utimesSync(join(root, `.git/claimcheck/trees/pack/${name}`), 1000, 1000);
  }
  write(FEE);
  await claude({ root }, { session_id: 'latest' }).prompt();

  const kept = packs().map(({ name }) => name.replace('.pack', ''));
  expect(kept.filter((tree) => later.includes(tree)).sort()).toEqual(later.slice(1));
  expect([kept.length, kept.includes(first?.replace('.pack', '') ?? '')]).toEqual([9, false]);
  expect(await oldest.stop('Updated `fee.js`.')).toEqual({});
});
