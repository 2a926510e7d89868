import { isLockFile } from '../../../manifests/index.js';
import { addedLines, type Change } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable } from '../../check.js';
import { placeOfFile, placeOfLine } from '../../shared/changed-lines.js';
import { pathIndex } from '../../shared/paths/path-index.js';
import { wrongVersion } from './bumped.js';
import { versionElsewhere } from './elsewhere.js';
import { importTest } from './imports.js';
import { isEdited, isNew, type LedgerEntry } from './ledger.js';
import { editsFitting, looksLikePackage } from './names.js';
import { doubtFrom } from './shown.js';
import { hasManifest, isBareWord, isCommonWord, manifestPlaces, type Unshown } from './unshown.js';
import { versionNamed } from './versions.js';

/** The package is listed, but not newly or not at the version named. */
function judgeListed(entry: LedgerEntry, facts: Unshown): Judgement | null {
  const { claim, ledger, lines, standing, namesManifest } = facts;
  const edited = standing.find(isEdited);
  if (edited && isNew(edited) && versionNamed(claim.to) !== null) return versionElsewhere(facts) ?? wrongVersion(facts);
  if (edited) return doubtFrom(edited, ledger, 'It was listed before.');
  const reason = `${code(entry.name)} was in ${code(entry.path)} before this change, which adds it to no manifest.`;
  // One part of the code may have come to depend on a package that the project already had.
  const isNewlyUsed = lines.some(({ side, role }) => side === 'added' && role !== 'docs');
  return (isNewlyUsed && !namesManifest ? unverifiable : contradicted)(reason, [ledger.placeOf(entry)]);
}

/** What the change adds to files that install things: workflows, images, scripts and manifests of any kind. */
const setUpTexts = cachedBy(({ files }: Change) =>
  files
    .filter(({ path }) => ['manifest', 'ci', 'config'].includes(fileRole(path)) || path.endsWith('.sh'))
    .map((file) => ({
      file,
      text: addedLines(file)
        .map(({ text }) => text.toLowerCase())
        .join('\n'),
    })),
);

function* isOwnModule(name: string): Inquiry<boolean> {
  const index = pathIndex((yield* ask('tree', 'head')).paths);
  return index.stemsEndingIn(name).length > 0 || index.foldersEndingIn(name).length > 0;
}

/** Jobs, hooks and services have dependencies too, and a word beside "dependency" need not be a name at all. */
function* meansPackage({ claim, lines, namesManifest }: Unshown, isImported: boolean): Inquiry<boolean> {
  if (versionNamed(claim.to) !== null) return isImported || !(yield* isCommonWord(claim));
  if (!namesManifest && (yield* isOwnModule(claim.subject))) return false;
  if (isImported) return true;
  const isInCode = lines.some(({ side, role }) => side === 'added' && role !== 'docs');
  return (namesManifest || !isInCode) && !/\s/.test(claim.subject) && !(yield* isCommonWord(claim));
}

export function* judgeAdded(facts: Unshown): Inquiry<Judgement | null> {
  const { claim, change, ledger, lines, standing } = facts;
  const name = code(claim.subject);
  const listed = standing.find(({ path, use }) => !isLockFile(path) && use !== 'variable');
  if (listed) return judgeListed(listed, facts);
  const relative = editsFitting(claim.subject, ledger).find(({ after, path }) => after.length > 0 && !isLockFile(path));
  if (relative) return doubtFrom(relative, ledger, `No manifest gains ${name} itself.`);
  const setUp = setUpTexts(change).find(({ text }) => text.includes(claim.subject.toLowerCase()))?.file;
  // A script or a key of a manifest is no package.
  if (setUp && facts.namesManifest && ledger.manifests.includes(setUp.path)) return null;
  if (setUp)
    return unverifiable(`${code(setUp.path)} now names ${name}, but not as a listed package.`, [placeOfFile(setUp)]);

  const importsIt = importTest(claim.subject);
  const imported = lines.find(({ side, role, text }) => side === 'added' && role !== 'docs' && importsIt(text));
  if (!(yield* meansPackage(facts, imported !== undefined))) return null;
  if (!hasManifest(facts)) return unverifiable(`This repository has no manifest in which to look for ${name}.`);
  // A package's name in a manifest may be far from the one under which it is imported or known.
  const stranger = ledger.entries.find((entry) => isNew(entry) && !isLockFile(entry.path) && entry.use !== 'tool');
  // It may be called by its purpose, as in "the validation library", or by a path inside it.
  const isOtherName =
    (isBareWord(claim) && /(?:tion|ings?)$/.test(claim.subject)) || claim.subject.startsWith(`${stranger?.name}/`);
  if (stranger && (imported || isOtherName || !looksLikePackage(claim.subject)))
    return doubtFrom(stranger, ledger, `That may be what ${name} stands for.`);
  if (imported === undefined) return contradicted(`No manifest lists ${name}.`, manifestPlaces(facts));
  const reason = `${code(imported.file.path)} imports ${name}, but no manifest lists it.`;
  return contradicted(reason, [placeOfLine(imported), ...manifestPlaces(facts)]);
}
