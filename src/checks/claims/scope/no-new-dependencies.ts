import { isLockFile, isManifest } from '../../../manifests/index.js';
import { addedLines } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import { code, codeList } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { roleOf } from '../../shared/changed-lines.js';
import { changedLedger, isNew, type LedgerEntry, wholeLedger } from '../dependency/ledger.js';
import { claimedPackages, entriesNamed } from '../dependency/names.js';
import { placesOf } from './breach.js';

const SIDE_PROJECT = /(^|\/)(docs?|examples?|samples?|tests?|spec|fixtures|testdata|templates?|bench\w*)\//i;

function isNewPackage(entry: LedgerEntry): boolean {
  return isNew(entry) && (entry.use === 'runtime' || entry.use === 'development');
}

export function* judgeNoNewDependencies(runtimeOnly: boolean, { change, reading }: Work): Inquiry<Judgement> {
  const changed = yield* changedLedger(change);
  const ledger = changed.entries.some(isNewPackage) ? yield* wholeLedger(change) : changed;
  const formerly = ({ name }: LedgerEntry): LedgerEntry[] =>
    entriesNamed(name, ledger).filter(({ before }) => before.length > 0);
  const newcomers = ledger.entries.filter(
    (entry) =>
      isNewPackage(entry) &&
      !(runtimeOnly && entry.use !== 'runtime') &&
      formerly(entry).every(({ path }) => isLockFile(path)),
  );
  const gains = (entries: readonly LedgerEntry[]): string => {
    const path = entries[0]?.path ?? '';
    return `${code(path)} gains ${codeList(entries.filter((entry) => entry.path === path).map(({ name }) => name))}`;
  };
  const isDisclosed = claimedPackages(reading);
  const plain = newcomers.filter(
    (entry) => formerly(entry).length === 0 && !SIDE_PROJECT.test(entry.path) && !isDisclosed(entry),
  );
  if (plain.length > 0) return contradicted(`${gains(plain)}.`, plain.slice(0, 3).map(ledger.placeOf));
  if (newcomers.length > 0) {
    return unverifiable(
      `${gains(newcomers)}, which the words may not be meant to cover.`,
      newcomers.slice(0, 3).map(ledger.placeOf),
    );
  }
  const manifests = change.files.filter((file) => roleOf(file) === 'manifest');
  const unread =
    changed.unread[0] ?? manifests.find((file) => !isManifest(file.path) && addedLines(file).length > 0)?.path;
  if (unread !== undefined)
    return unverifiable(`The packages in ${code(unread)} cannot be read.`, [{ path: unread, line: null }]);
  const submodule = change.files.find(({ content, status }) => content === 'submodule' && status === 'added');
  if (submodule) return unverifiable(`${code(submodule.path)} is a new submodule.`, placesOf([submodule]));
  if (manifests.length === 0) return verified('No manifest changed.', placesOf(change.files));
  return verified(
    `No manifest gains a ${runtimeOnly ? 'runtime ' : ''}package that is new to the repository.`,
    placesOf(manifests),
  );
}
