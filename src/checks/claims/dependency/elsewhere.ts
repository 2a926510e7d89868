import { isLockFile } from '../../../manifests/index.js';
import { code } from '../../../text/phrases.js';
import { type Judgement, unverifiable, verified } from '../../check.js';
import { type ChangedLine, linesNaming, placeOfLine, takesEffect } from '../../shared/changed-lines.js';
import { nameTest } from '../../shared/words.js';
import { gainedVersions, type LedgerEntry } from './ledger.js';
import { editsFitting, editsNamed } from './names.js';
import { doubtFrom } from './shown.js';
import type { Unshown } from './unshown.js';
import { holdsVersion, isLaterInSeries, leavesOpen, versionNamed } from './versions.js';

function bringsIn({ side, text, hunk }: ChangedLine, version: string): boolean {
  const wasThere = hunk.removed.length === 1 && hunk.removed.every((old) => holdsVersion(old.text, version));
  return side === 'added' && holdsVersion(text, version) && !wasThere;
}

/** Versions are also pinned where no reader looks: in images, tool lists, scripts and constants. */
function pinnedElsewhere({ claim, change, standing }: Unshown, version: string): Judgement | null {
  // Outside a manifest `2.1` may be 2.1.0, but a bare `2` is just a number.
  const written = version.replace(/^(\d+\.\d+)\.0$/, '$1');
  const lines = linesNaming(written, change).filter((line) => line.text.includes(written) && bringsIn(line, version));
  const pins = lines.filter((line) => takesEffect(line) && line.role !== 'lock');
  const from = versionNamed(claim.from);
  // A bare number is a version only beside the name, or in the place of the old one.
  const isVersion = ({ hunk }: ChangedLine): boolean =>
    version.includes('.') || (from !== null && hunk.removed.some(({ text }) => holdsVersion(text, from)));
  const holdsName = nameTest(claim.subject);
  const named = pins.find((line) => holdsName(line.text) || (holdsName(line.file.path) && isVersion(line)));
  const isListed = standing.some(({ use, path }) => use !== 'variable' && use !== 'tool' && !isLockFile(path));
  if (named && !isListed)
    return verified(`${code(named.file.path)} now has ${code(version)} for it.`, [placeOfLine(named)]);

  const unnamed = standing.length === 0 ? lines : pins.filter((line) => line.role !== 'manifest' && isVersion(line));
  const possible = named ?? unnamed[0];
  if (possible === undefined) return null;
  const reason = `${code(possible.file.path)} gains ${code(version)}, but no manifest ties that to ${code(claim.subject)}.`;
  return unverifiable(reason, [placeOfLine(possible)]);
}

function relatedEdit({ claim, ledger, standing }: Unshown, version: string | null): Judgement | null {
  const sure = editsNamed(claim.subject, ledger);
  const gaining = (
    entries: readonly LedgerEntry[],
    fits: (gained: string, version: string) => boolean,
  ): LedgerEntry | undefined =>
    entries.find((entry) => gainedVersions(entry).some((gained) => version === null || fits(gained, version)));
  const isLocked = ({ path }: LedgerEntry): boolean => isLockFile(path);

  const relative = gaining(editsFitting(claim.subject, ledger), holdsVersion);
  if (relative) return doubtFrom(relative, ledger, `That may be what ${code(claim.subject)} stands for.`);
  // A range is resolved anew on every update, and may by then reach a later version than its author saw.
  const later = sure.every(isLocked) ? gaining(sure, isLaterInSeries) : undefined;
  if (later) return doubtFrom(later, ledger, 'That is later than the version named.');
  const open = standing.some(isLocked) ? undefined : gaining(sure, leavesOpen);
  return open ? doubtFrom(open, ledger, 'That leaves the exact version open.') : null;
}

/** Looks for the claimed version outside the package's own entry. Never a contradiction. */
export function versionElsewhere(facts: Unshown): Judgement | null {
  const version = versionNamed(facts.claim.to);
  return (version === null ? null : pinnedElsewhere(facts, version)) ?? relatedEdit(facts, version);
}
