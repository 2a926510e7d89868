import { locksOf, readLocks, writeLocks } from '../../contract/local-lock.js';
import { inertLine } from '../../render/inert.js';
import { code } from '../../text/phrases.js';
import { EXIT } from '../exit-code.js';
import { parseCommandLine } from '../flags.js';
import type { Usage } from '../usage.js';
import { findTarget, TARGET_FLAGS } from './target.js';

const USAGE: Usage<'repo' | 'base'> = {
  synopsis: 'contract unlock [options]',
  about:
    'Removes the local lock that binds this branch. The file itself, and a lock by the base branch or the settings, stay.',
  flags: { repo: TARGET_FLAGS.repo, base: TARGET_FLAGS.base },
  settings: [],
};

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(USAGE, args);
  if (line === null) return EXIT.pass;
  const { comparison, workBranch } = await findTarget(line);
  const locks = readLocks(comparison.repository);
  const binding = locksOf(locks, workBranch);
  writeLocks(
    comparison.repository,
    locks.filter((lock) => !binding.includes(lock)),
  );
  const lines = binding.map(({ path }) => inertLine(`Unlocked ${code(path)}.`));
  process.stdout.write(`${lines.join('\n') || 'No local lock binds this branch.'}\n`);
  return EXIT.pass;
}
