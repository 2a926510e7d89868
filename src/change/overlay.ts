import { join } from 'node:path';
import { extended, type Git, records, runGit } from './git.js';
import { makeScratch } from './scratch.js';

/** The tree of `start`, with the chosen ones among the files that differ in `end` taken from there. */
export async function overlaid(
  git: Git,
  start: string,
  end: string,
  isChosen: (path: string) => boolean,
): Promise<string> {
  const fields = records(await runGit(git, ['diff-tree', '-r', '-z', '--raw', '--no-renames', start, end]));
  const chosen: string[] = [];
  for (let field = 0; field < fields.length; field += 2) {
    const [, mode, , id] = fields[field]?.split(' ') ?? [];
    const path = fields[field + 1] ?? '';
    if (isChosen(path)) chosen.push(`${mode} ${id}\t${path}\0`);
  }
  if (chosen.length === 0) return start;
  const staging = extended(git, {
    config: ['core.splitIndex=false'],
    env: { GIT_INDEX_FILE: join(makeScratch(), 'index') },
  });
  await runGit(staging, ['read-tree', start]);
  await runGit(staging, ['update-index', '-z', '--index-info'], chosen.join(''));
  return (await runGit(staging, ['write-tree', '--missing-ok'])).trim();
}
