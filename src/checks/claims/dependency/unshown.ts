import { isLockFile, isManifest } from '../../../manifests/index.js';
import type { Change } from '../../../model/change.js';
import type { DependencyClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Evidence } from '../../../model/result.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code } from '../../../text/phrases.js';
import { type Judgement, unverifiable } from '../../check.js';
import { type ChangedLine, linesNaming } from '../../shared/changed-lines.js';
import { matchPaths } from '../../shared/paths/index.js';
import { nameTest } from '../../shared/words.js';
import { importTest } from './imports.js';
import type { Ledger, LedgerEntry } from './ledger.js';
import { entriesNamed } from './names.js';

/** A claim that no manifest bears out, with what is known of its package. */
export interface Unshown {
  claim: DependencyClaim;
  change: Change;
  ledger: Ledger;
  /** Where the package stands at the head, manifests first. */
  standing: LedgerEntry[];
  /** The changed lines that name it. */
  lines: readonly ChangedLine[];
  /** The author named a manifest, so speaks of a package and not of one part of the code that needs another. */
  namesManifest: boolean;
}

export function unshown(claim: DependencyClaim, change: Change, ledger: Ledger): Unshown {
  const standing = entriesNamed(claim.subject, ledger)
    .filter(({ after }) => after.length > 0)
    .sort((one, other) => Number(isLockFile(one.path)) - Number(isLockFile(other.path)));
  const namesManifest = claim.file !== null && isManifest(claim.file);
  return { claim, change, ledger, standing, lines: linesNaming(claim.subject, change), namesManifest };
}

const opaqueFile = cachedBy(({ files }: Change) =>
  files.find(
    ({ content, path }) =>
      content === 'submodule' ||
      content === 'unread' ||
      (content === 'binary' && (fileRole(path) === 'lock' || /\.(jar|aar|dll|whl|tgz|gem|nupkg)$/.test(path))),
  ),
);

/** A changed file that cannot be read may hold the very edit. */
export function hiddenEdit({ change, ledger }: Unshown): Judgement | null {
  const path = ledger.unread[0] ?? opaqueFile(change)?.path;
  if (path === undefined) return null;
  return unverifiable(`No manifest shows this, but the packages in ${code(path)} cannot be read.`, [
    { path, line: null },
  ]);
}

export function hasManifest({ ledger }: Unshown): boolean {
  return ledger.manifests.length > 0;
}

/** Where a reader would look for a package that is missing. */
export function manifestPlaces({ claim: { file }, ledger: { manifests } }: Unshown): Evidence[] {
  const [path = manifests[0]] = file === null ? [] : matchPaths(file, manifests);
  return path === undefined ? [] : [{ path, line: null }];
}

export function isBareWord({ subject, text }: DependencyClaim): boolean {
  return /^\p{L}+$/u.test(subject) && !text.includes(`\`${subject}`);
}

/** An unquoted word that the repository's texts use anyway, such as "necessary". That serves in any language. */
export function* isCommonWord(claim: DependencyClaim): Inquiry<boolean> {
  const { subject } = claim;
  if (!isBareWord(claim)) return false;
  const { hits, unread } = yield* ask('search', { side: 'base', terms: [subject] });
  const holdsWord = nameTest(subject);
  const importsIt = importTest(subject);
  const uses = (hits.get(subject) ?? []).map((hit) => hit.text).filter(holdsWord);
  return unread.length > 0 || (uses.length > 0 && !uses.some(importsIt));
}
