import type { Contract, Lock } from '../model/contract.js';
import type { ReportText } from '../model/report.js';
import { code } from '../text/phrases.js';

const SHA_256 = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;

export const LOCK_PHRASES: Readonly<Record<Lock, string>> = {
  base: 'on the base branch',
  hash: 'by `contract-hash`',
  local: 'by `claimcheck contract lock`',
  issue: 'in the issue that the pull request closes',
};

export function hashesIn(text: string): string[] {
  return (text.match(SHA_256) ?? []).map((hash) => hash.toLowerCase());
}

/** Why the file is not the locked contract, if it is not. */
export function lockBreach({ source, path, lock, fileHash }: Contract): string | null {
  if (lock === null) {
    return (
      `${code(path)} was not locked before the work began, so it is the author's own and cannot approve the change. ` +
      'A person must put it on the base branch, set `contract-hash`, or run `claimcheck contract lock`.'
    );
  }
  // The change that fulfils a task's contract may retire its file. The locked criteria still apply to it.
  if (fileHash === lock.hash || (source === 'task' && fileHash === null)) return null;
  const locked = `the contract locked ${LOCK_PHRASES[lock.by]}`;
  if (fileHash === null) return `${code(path)}, ${locked}, is gone. Restore it.`;
  return `${code(path)} is not ${locked}: its SHA-256 is ${code(fileHash)}, not ${code(lock.hash)}. Restore it.`;
}

function reportBreach({ source, path, hash, lock }: Contract, texts: readonly ReportText[]): string | null {
  // GitHub's own record shows which text of an issue the work began with.
  if (source === 'issue') return null;
  const wanted = lock?.hash ?? hash;
  const given = texts.flatMap(({ text }) => hashesIn(text));
  if (given.includes(wanted)) return null;
  const fix = `Check the work against ${code(path)}, then quote its SHA-256, ${code(wanted)}.`;
  return given[0] === undefined
    ? `The report does not carry the contract's hash. ${fix}`
    : `The report carries the hash ${code(given[0])}, which is not the contract's. ${fix}`;
}

/** What voids any approval: the file is not the locked contract, or the report does not carry its hash. */
export function hashBreach(contract: Contract, texts: readonly ReportText[]): string | null {
  return lockBreach(contract) ?? reportBreach(contract, texts);
}
