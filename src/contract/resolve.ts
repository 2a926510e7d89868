import { branchOf } from '../change/branch.js';
import type { Comparison } from '../change/comparison.js';
import { type Contract, DEFAULT_CONTRACT_PATH } from '../model/contract.js';
import type { ReportText } from '../model/report.js';
import type { Settings } from '../model/settings.js';
import { CannotRunError } from '../text/errors.js';
import { inMegabytes, MAX_TEXT_BYTES } from '../text/limits.js';
import { code } from '../text/phrases.js';
import { hashesIn } from './breach.js';
import type { ContractDocument } from './document.js';
import { readForm } from './form.js';
import { type LocalLock, locksOf, readLocks } from './local-lock.js';
import { readMarks } from './marks.js';
import { type ContractVersions, findVersions, versionsAt } from './versions.js';

export interface ContractSearch {
  comparison: Comparison;
  settings: Settings;
  texts: readonly ReportText[];
}

function pinnedHash({ contractHash }: Settings): string | null {
  if (contractHash === null) return null;
  const [hash] = hashesIn(contractHash);
  if (hash !== undefined) return hash;
  throw new CannotRunError('`contract-hash` must be 64 hexadecimal digits. `claimcheck contract lock` prints them.');
}

export function noContractAt(path: string): CannotRunError {
  return new CannotRunError(
    `There is no contract at ${code(path)}. It must be a plain text file of at most ${inMegabytes(MAX_TEXT_BYTES)}. ` +
      'Name it with --contract, or start one with `claimcheck contract template`.',
  );
}

export function refuseFaults(path: string, faults: readonly string[]): void {
  if (faults.length > 0)
    throw new CannotRunError(`${code(path)} is not a usable contract. ${faults.slice(0, 3).join(' ')}`);
}

/** The file that is meant, and the local lock on it. A locked file is the contract without being named again. */
async function locate({
  comparison,
  settings,
}: ContractSearch): Promise<ContractVersions & { local: LocalLock | undefined }> {
  const all = readLocks(comparison.repository);
  const binding = all.length === 0 ? [] : locksOf(all, await branchOf(comparison));
  const usual = settings.contract === null ? await versionsAt(comparison, DEFAULT_CONTRACT_PATH) : null;
  const isUsualOnBase = usual?.onBase && readForm(usual.onBase.text).isEvident;
  const given = settings.contract ?? (isUsualOnBase ? undefined : binding[0]?.path);
  const versions = given === undefined && usual ? usual : await findVersions(comparison, given ?? '');
  const local =
    binding.find(({ path }) => path === versions.path) ??
    all.find(({ path, hash }) => path === versions.path && hash === versions.current?.hash);
  return { ...versions, local };
}

/** The one contract that the settings, `CONTRACT.md` or a local lock name. Null if there is none. */
export async function resolveContract(search: ContractSearch): Promise<Contract | null> {
  const { settings, texts } = search;
  const pinned = pinnedHash(settings);
  const { path, local, current, onBase: baseFile } = await locate(search);
  const isNamed = settings.contract !== null || pinned !== null || local !== undefined;
  const isQuoted = ({ hash }: ContractDocument): boolean => texts.some(({ text }) => hashesIn(text).includes(hash));
  const isLeanedOn = (file: ContractDocument): boolean =>
    isQuoted(file) || readMarks(readForm(file.text).criteria, texts).sources.length > 0;
  const isMeant = baseFile && (isNamed || readForm(baseFile.text).isEvident || isLeanedOn(baseFile));
  const onBase = isMeant ? baseFile : null;

  // The author can run `contract lock` too, so a local lock never outranks the base branch.
  let lock: Contract['lock'] = null;
  if (pinned !== null) lock = { by: 'hash', hash: pinned };
  else if (onBase) lock = { by: 'base', hash: onBase.hash };
  else if (local) lock = { by: 'local', hash: local.hash };

  const locked = [onBase, current, local].find((file) => file && file.hash === lock?.hash);
  const governing = locked ?? onBase ?? current;
  if (!governing) {
    const isUnreadable = baseFile === null && (await search.comparison.baseTip.entries([path])).get(path);
    const hasHash = texts.some(({ text }) => hashesIn(text).length > 0);
    if (isNamed || (isUnreadable && hasHash)) throw noContractAt(path);
    return null;
  }
  const { criteria, conditions, deliverable, faults } = readForm(governing.text);
  // A change may propose a contract for later work, as long as its report does not lean on it.
  if (lock === null && !isNamed && !(criteria.length > 0 && isLeanedOn(governing))) return null;
  if (locked) refuseFaults(path, faults);
  const { text, hash } = governing;
  const mayRunCommands = locked !== undefined && [onBase?.hash, local?.hash].includes(hash);
  const fileHash = current?.hash ?? null;
  return { source: 'file', path, text, hash, lock, fileHash, mayRunCommands, criteria, conditions, deliverable };
}
