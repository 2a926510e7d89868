import { isAbsolute } from 'node:path';
import type { Contract } from '../../model/contract.js';
import type { Observation } from '../check.js';

/** Lines are those of the locked text, so they are given only while the file is that text. */
export function placeInContract(
  { source, path, hash, fileHash }: Contract,
  line: number | null,
): Pick<Observation, 'path' | 'line'> {
  return isAbsolute(path) || source === 'issue' || (source === 'task' && fileHash === null)
    ? { path: null, line: null }
    : { path, line: hash === fileHash ? line : null };
}
