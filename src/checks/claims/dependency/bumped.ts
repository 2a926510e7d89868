import type { Inquiry } from '../../../model/facts.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable } from '../../check.js';
import { placeOfLine } from '../../shared/changed-lines.js';
import { versionElsewhere } from './elsewhere.js';
import { isEdited, type LedgerEntry } from './ledger.js';
import { familyOf, looksLikePackage } from './names.js';
import { versionsPhrase } from './shown.js';
import { hasManifest, isCommonWord, manifestPlaces, type Unshown } from './unshown.js';
import { admits, holdsVersion, isEarlierInSeries, versionNamed } from './versions.js';

function statePhrase(entry: LedgerEntry, to: string | null): string {
  const versions = versionsPhrase(entry.after);
  const version = versionNamed(to);
  if (isEdited(entry)) return `is now at ${versions || 'any version'}${to === null ? '' : `, not ${code(to)}`}`;
  if (versions === '') return 'is as it was';
  const isAlreadySo = version !== null && entry.after.every((one) => holdsVersion(one, version));
  return isAlreadySo ? `was at ${versions} before this change, which leaves it alone` : `is still at ${versions}`;
}

/** Says where the package really stands. Null if it stands nowhere. */
export function wrongVersion({ claim, ledger, standing }: Unshown): Judgement | null {
  const entry =
    standing.find(isEdited) ?? standing.find(({ after }) => after.some((one) => /\d/.test(one))) ?? standing[0];
  if (entry === undefined) return null;
  const reason = `In ${code(entry.path)}, ${code(entry.name)} ${statePhrase(entry, claim.to)}.`;
  return contradicted(reason, [ledger.placeOf(entry)]);
}

/** Update bots say "updates X to 9.0.2" where they raise a range's upper bound to admit that version. */
function widenedTo({ claim, ledger, standing }: Unshown, version: string): Judgement | null {
  const lowest = (declared: readonly string[]): string => declared.map(versionNamed).join();
  const entry = standing.find(
    (one) =>
      isEdited(one) && lowest(one.before) === lowest(one.after) && one.after.some((range) => admits(range, version)),
  );
  if (entry === undefined) return null;
  const reason = `In ${code(entry.path)}, ${code(entry.name)} is now at ${versionsPhrase(entry.after)}, which allows ${code(claim.to ?? version)}.`;
  return unverifiable(reason, [ledger.placeOf(entry)]);
}

export function* judgeBumped(facts: Unshown): Inquiry<Judgement | null> {
  const { claim, ledger, lines, standing, namesManifest } = facts;
  const name = code(claim.subject);
  const version = versionNamed(claim.to);
  const elsewhere = versionElsewhere(facts) ?? (version === null ? null : widenedTo(facts, version));
  // "Updated X" without a version or a package of that name is about code.
  if (elsewhere || (version === null && standing.length === 0)) return elsewhere;

  const listedIn = new Set(standing.map(({ path }) => path));
  const unexplained = lines.filter(({ role, file }) => role !== 'docs' && !listedIn.has(file.path));
  // If the manifests had the version already, the words may be about a copy of it, as in a template.
  const isBehind = version !== null && standing.some(({ after }) => !after.some((one) => holdsVersion(one, version)));
  const edit = isBehind ? unexplained.find(({ role }) => role === 'lock') : lines.find(({ role }) => role !== 'docs');
  if (edit) {
    const reason = `${code(edit.file.path)} changes a line about ${name}, but no manifest shows the bump.`;
    return unverifiable(reason, [placeOfLine(edit)]);
  }
  const current = standing.find(({ after }) => version !== null && after.some((one) => holdsVersion(one, version)));
  // When several packages are updated together, the base branch often gets to one of them first.
  // And where a package stands at several versions, one of them may be spoken of as history.
  if (current && !standing.some(isEdited) && (ledger.entries.some(isEdited) || current.after.length > 1)) {
    const reason = `${code(current.path)} had ${name} at that version before this change.`;
    return unverifiable(reason, [ledger.placeOf(current)]);
  }
  // A package of the same workspace has its version in its own manifest.
  const specifiers = standing.flatMap(({ after }) => after);
  if (specifiers.length > 0 && specifiers.every((one) => /^(?:workspace|catalog|file|link):/.test(one)))
    return unverifiable(`The manifests give no version of ${name}, only where it comes from.`);
  if (version === null || standing.length > 0) return wrongVersion(facts);
  const family = version.includes('.') ? familyOf(claim.subject, ledger) : [];
  if (family.length > 0 && family.every(({ after }) => after.every((one) => isEarlierInSeries(one, version))))
    return wrongVersion({ ...facts, standing: family });
  if (yield* isCommonWord(claim)) return null;
  const reason = `No manifest or lock file lists ${name}, and this change writes ${code(version)} nowhere.`;
  const isPlain = namesManifest || (looksLikePackage(claim.subject) && version.includes('.') && hasManifest(facts));
  return isPlain ? contradicted(reason, manifestPlaces(facts)) : unverifiable(reason);
}
