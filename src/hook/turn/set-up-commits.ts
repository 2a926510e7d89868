import { diff } from '../../change/diff.js';
import type { Repository } from '../../change/repository.js';
import { DEFAULT_CONTRACT_PATH } from '../../model/contract.js';
import { SETTINGS_PATHS } from '../../model/settings.js';

const SETTINGS: ReadonlySet<string> = new Set(SETTINGS_PATHS);

async function onlySetsUp(repository: Repository, from: string, to: string): Promise<boolean> {
  const files = await diff(repository, [from, to]);
  const contract = files.find(({ path, oldPath }) => [path, oldPath].includes(DEFAULT_CONTRACT_PATH));
  // Rewriting a contract is just what an agent must not get away with.
  if (contract ? contract.before : !files.some(({ path }) => SETTINGS.has(path))) return false;
  const { fileRole } = await import('../../syntax/index.js');
  return files.every(({ path }) => !['source', 'test'].includes(fileRole(path)));
}

/** Of the `commits` after `start`, the latest first, the last of the opening ones that only set the gate up. */
export async function endOfSetUp(
  repository: Repository,
  start: string,
  commits: readonly string[],
): Promise<string | null> {
  let end: string | null = null;
  for (const commit of commits.toReversed()) {
    if (!(await onlySetsUp(repository, end ?? start, commit))) break;
    end = commit;
  }
  return end;
}
