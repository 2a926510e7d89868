import { isLockFile } from '../../../manifests/index.js';
import type { DependencyClaim } from '../../../model/claim.js';
import { code } from '../../../text/phrases.js';
import { type Judgement, unverifiable, verified } from '../../check.js';
import { gainedVersions, isGone, isNew, type Ledger, type LedgerEntry } from './ledger.js';
import { editsNamed, entriesNamed } from './names.js';
import { holdsVersion, mayResolveTo, versionNamed } from './versions.js';

export function versionsPhrase(versions: readonly string[]): string {
  return versions
    .filter((version) => version !== '')
    .slice(0, 3)
    .map((version) => code(version.replace(/\b([0-9a-f]{7})[0-9a-f]{33}\b/, '$1')))
    .join(' and ');
}

function editPhrase(entry: LedgerEntry): string {
  const [path, name] = [code(entry.path), code(entry.name)];
  const now = versionsPhrase(gainedVersions(entry));
  if (entry.after.length === 0) return `${name} is removed from ${path}.`;
  if (entry.before.length === 0) return `${name} is added to ${path}${now && ` at ${now}`}.`;
  const replaced = entry.before.filter((version) => !entry.after.includes(version));
  const then = versionsPhrase(replaced.length > 0 ? replaced : entry.before);
  return `In ${path}, ${name} goes from ${then || 'any version'} to ${now || 'any version'}.`;
}

function doesAsClaimed(entry: LedgerEntry, { action, to }: DependencyClaim): boolean {
  if (action === 'removed') return isGone(entry);
  const version = versionNamed(to);
  const gained = gainedVersions(entry);
  if (version !== null && !gained.some((one) => holdsVersion(one, version))) return false;
  if (action === 'added') return isNew(entry);
  return gained.length > 0 && (version !== null || entry.before.length > 0);
}

function startsElsewhere(edits: readonly LedgerEntry[], from: string | null): boolean {
  const version = versionNamed(from);
  const before = edits.flatMap((entry) => entry.before);
  if (version === null || before.length === 0) return false;
  return !before.some((one) => holdsVersion(one, version) || mayResolveTo(one, version));
}

/** The edits to manifests and lock files that are what the claim says, manifests first. */
export function editsAsClaimed(claim: DependencyClaim, ledger: Ledger): LedgerEntry[] {
  const edits = editsNamed(claim.subject, ledger).filter((entry) => doesAsClaimed(entry, claim));
  const listed = edits.filter(({ path }) => !isLockFile(path));
  // A lock file follows its manifest: an entry there neither adds a dependency nor removes one that is still listed.
  const isListed = entriesNamed(claim.subject, ledger).some(({ path, after }) => after.length > 0 && !isLockFile(path));
  const lockCounts = claim.action === 'bumped' || (claim.action === 'removed' && !isListed);
  return listed.length > 0 || !lockCounts ? listed : edits;
}

export function shownBy(
  edits: readonly [LedgerEntry, ...LedgerEntry[]],
  claim: DependencyClaim,
  ledger: Ledger,
): Judgement {
  const reason = editPhrase(edits[0]);
  const evidence = edits.slice(0, 3).map(ledger.placeOf);
  // A branch that was rebased starts from another version than its author saw.
  if (startsElsewhere(edits, claim.from))
    return unverifiable(`${reason} The old version is not the one named.`, evidence);
  return verified(reason, evidence);
}

export function doubtFrom(entry: LedgerEntry, ledger: Ledger, doubt: string): Judgement {
  return unverifiable(`${editPhrase(entry)} ${doubt}`, [ledger.placeOf(entry)]);
}
