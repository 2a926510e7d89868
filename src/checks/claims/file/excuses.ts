import { posix } from 'node:path';
import type { FileClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { type FileRole, fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code } from '../../../text/phrases.js';
import type { Work } from '../../check.js';
import { changedFileAt } from '../../shared/changed-files.js';
import { linesWithText } from '../../shared/diff-words.js';
import {
  changedPaths,
  findPaths,
  folderOf,
  nameOf,
  type PathMatch,
  tidied,
  withoutExtension,
} from '../../shared/paths/index.js';
import { isAmongUntouched } from './lists.js';
import { changedPathLike } from './loose-names.js';

/** An innocent reading of a path that the change does not touch. `mention` makes it no claim at all. */
export type Excuse = { reason: string } | 'mention' | null;

const OUTSIDE = /^(?:~|\$|\/|\.\.\/|[A-Za-z]:)/;
const IMPORT_OR_COMMENT = /^\s*(?:import\b|\} from |\/\/|\/?\* )|\brequire\(/;
const LIBRARY = /^[A-Z]?[a-z]+\.js$/;
const OUTPUT = /\.(?:csv|json|txt|log|xml)$/;
/** How many source files name a file that the program reads or writes for its users. */
const WIDELY = 3;
/** Scripts name these too, and they are the project's own all the same. */
const OF_THE_PROJECT = /^(?:README|CHANGELOG|[^.]*$)|lock|\.(?:example|sample)$/;
const REPORT_FILES = ['.agent/report.md', 'COMPLETION_REPORT.md'];

function looksLikeFile(path: string): boolean {
  return (
    ((withoutExtension(path) !== path && !/\.\d+$/.test(path)) ||
      /^(?:\.\w*(?:ignore|rc)|[A-Z]\w+file)$/.test(nameOf(path))) &&
    !/[*?<{…]|\]$|\.{3}|^\.\w+\.\w+$/.test(path)
  );
}

/** Programs read and write data and settings, so such a name may mean a file of their users. Code seldom does. */
function isCode(path: string): boolean {
  const role = fileRole(path);
  return (role === 'source' || role === 'test') && !/\.(?:json\w*|txt|ya?ml|toml|pkl|kdl|html|log)$/.test(path);
}

/** Every file of an unknown type counts as source, but a log, a cache or a lock file that lists files does not use them. */
function isRecord(path: string): boolean {
  return fileRole(path) === 'lock' || /\.(?:txt|log|out|jsonl|tsbuildinfo)(?:\.|$)/.test(nameOf(path));
}

const isAllDocs = cachedBy(({ change }: Work): boolean => change.files.every(({ path }) => fileRole(path) === 'docs'));

/** Changed lines speak of the file, so the report may speak of those lines. */
function namedInDiff(written: string, { change }: Work, isTelling: (role: FileRole) => boolean): Excuse {
  const line = linesWithText(change, nameOf(tidied(written))).find(
    ({ file, text }) => isTelling(fileRole(file.path)) && !isRecord(file.path) && !IMPORT_OR_COMMENT.test(text),
  );
  if (!line) return null;
  return {
    reason: `${code(written)} is not changed, but changed lines of ${code(line.file.path)} name it, and may be what is meant.`,
  };
}

/** `in-use`: a changed program names the file in its code, or several do. `anywhere`: any line at all does. */
function* namedByProgram(written: string, { change }: Work, reach: 'in-use' | 'anywhere'): Inquiry<Excuse> {
  const name = nameOf(tidied(written));
  const hits = (yield* ask('search', { side: 'head', terms: [name] })).hits.get(name) ?? [];
  const uses = hits.filter(
    ({ path, text }) =>
      fileRole(path) === 'source' && !isRecord(path) && !IMPORT_OR_COMMENT.test(text) && !/^\s*#/.test(text),
  );
  const isWidelyUsed =
    !OF_THE_PROJECT.test(name) &&
    fileRole(written) !== 'manifest' &&
    fileRole(written) !== 'docs' &&
    new Set(uses.map(({ path }) => path)).size >= WIDELY;
  const hit =
    reach === 'anywhere'
      ? hits[0]
      : uses.find(({ path }) => isWidelyUsed || (fileRole(written) !== 'docs' && changedFileAt(change, path)));
  return hit
    ? { reason: `${code(written)} is not changed, but ${code(hit.path)} names it, so it may be a file at run time.` }
    : null;
}

function looselyNamed(written: string, { change }: Work, isMissing: boolean): Excuse {
  const path = changedPathLike(written, change, isMissing);
  return path === undefined
    ? null
    : { reason: `No changed path is ${code(written)}, but it may stand for ${code(path)}.` };
}

function isReportFile(written: string, { texts }: Work): boolean {
  return findPaths(written, [...REPORT_FILES, ...texts.flatMap(({ path }) => path ?? [])]) !== null;
}

function* linkedToChange({ paths }: PathMatch, { change }: Work): Inquiry<Excuse> {
  const { symlinks } = yield* ask('tree', 'head');
  const links = paths.filter((path) => symlinks.has(path));
  if (links.length === 0) return null;
  for (const [link, content] of yield* ask('files', { side: 'head', paths: links })) {
    const target = content.state === 'symlink' ? posix.join(posix.dirname(link), content.target) : link;
    if (findPaths(target, changedPaths(change)))
      return { reason: `${code(link)} is a link to ${code(target)}, which is changed.` };
  }
  return null;
}

function asReference(claim: FileClaim, written: string, work: Work): Excuse {
  const mayRefer = claim.standing === 'entry' || (claim.standing === 'label' && OUTPUT.test(written));
  if (!mayRefer || !isAmongUntouched(claim, work)) return null;
  return {
    reason: `${code(written)} is not changed, but it may be listed only for reference.`,
  };
}

/** It heads a line of its own, where a file that the program merely uses seldom stands. */
function isListed({ standing }: FileClaim): boolean {
  return standing === 'entry' || standing === 'peer';
}

function* usedNotChanged(claim: FileClaim, written: string, work: Work): Inquiry<Excuse> {
  const { standing, action } = claim;
  if (standing === 'label') return null;
  // A file that is there already can only have been "added" to some list.
  if (action === 'added') return namedInDiff(written, work, () => true);
  if (isCode(written)) {
    const isTelling = (role: FileRole): boolean =>
      role === 'docs' ? isAllDocs(work) : !isListed(claim) && (role === 'source' || role === 'ci');
    return standing === 'object' ? null : namedInDiff(written, work, isTelling);
  }
  const own = fileRole(written);
  const namedIn = (...roles: FileRole[]): Excuse => namedInDiff(written, work, (role) => roles.includes(role));
  if (standing === 'object') {
    if (action !== 'changed') return null;
    return own === 'config' ? namedIn('ci', 'source', 'test') : namedIn('ci', 'source');
  }
  if (own === 'ci') return namedIn('ci', 'source', ...(isAllDocs(work) ? ['docs' as const] : []));
  if (own === 'docs' && isListed(claim)) return namedIn('source');
  const isBare = !tidied(written).includes('/');
  return (
    namedInDiff(written, work, (role) => role !== 'docs' || (isBare && own !== 'docs')) ??
    (isBare || (own !== 'manifest' && own !== 'docs') ? yield* namedByProgram(written, work, 'in-use') : null)
  );
}

export function* excuseForUnchanged(
  claim: FileClaim,
  written: string,
  existing: PathMatch,
  work: Work,
): Inquiry<Excuse> {
  const isLoose = existing.tier === 'folder' || existing.tier === 'stem' || existing.tier === 'glob';
  if (
    isReportFile(written, work) ||
    written.startsWith('~') ||
    (isLoose && claim.standing === 'place') ||
    (isListed(claim) && existing.tier !== 'exact' && !looksLikeFile(written))
  )
    return 'mention';
  return (
    looselyNamed(written, work, false) ??
    asReference(claim, written, work) ??
    (isLoose ? namedInDiff(written, work, () => true) : yield* usedNotChanged(claim, written, work)) ??
    (yield* linkedToChange(existing, work))
  );
}

export function* excuseForMissing(claim: FileClaim, written: string, work: Work): Inquiry<Excuse> {
  const path = tidied(written);
  if (!looksLikeFile(path) || OUTSIDE.test(path) || isReportFile(written, work)) return 'mention';
  if (LIBRARY.test(path) && claim.standing !== 'object' && !claim.text.includes(`\`${path}`)) return 'mention';
  const loose = looselyNamed(written, work, true) ?? asReference(claim, written, work);
  if (loose) return loose;
  if (claim.action === 'deleted') {
    return {
      reason: `${code(written)} exists neither before nor after this change. It may have come and gone within it.`,
    };
  }
  if ((yield* ask('ignored', [path])).has(path))
    return { reason: `Git ignores ${code(written)}, so the diff cannot show it.` };
  const tree = yield* ask('tree', 'head');
  const special = [...tree.submodules, ...tree.symlinks].find((one) => path.startsWith(`${one}/`));
  if (special) return { reason: `${code(written)} lies behind ${code(special)}, a submodule or a link.` };

  const isAnchored = folderOf(path) !== '' && findPaths(folderOf(path), tree.paths) !== null;
  const isPage = /\.(?:mdx?|rst)$/.test(path);
  if (claim.standing === 'object' || claim.standing === 'label') {
    if (isCode(path) || isAnchored) return null;
    return (
      namedInDiff(written, work, (role) => role === 'source' || role === 'test') ??
      (yield* namedByProgram(written, work, claim.action === 'changed' && !isPage ? 'anywhere' : 'in-use'))
    );
  }
  if ((isCode(path) || isPage) && isAnchored) return null;
  // Pages that tell of a program which is not there are no sign that it exists at run time.
  if (isCode(path) && isListed(claim) && folderOf(path) === '' && !path.endsWith('.js') && !isAllDocs(work))
    return namedInDiff(written, work, (role) => role !== 'docs');
  const outer = folderOf(folderOf(path));
  if (folderOf(path) !== '' && !isAnchored && (outer === '' ? !isCode(path) : findPaths(outer, tree.paths) === null))
    return { reason: `This repository has no folder ${code(folderOf(path))}, so the file may be another project's.` };
  if (isPage && isListed(claim)) return namedInDiff(written, work, (role) => role !== 'docs');
  // An import of `a.js` may well be of `a.ts`.
  if (path.endsWith('.js') && findPaths(path.replace(/js$/, 'ts'), tree.paths)) return 'mention';
  return (
    namedInDiff(written, work, (role) => !isAnchored || role !== 'docs' || isAllDocs(work)) ??
    (isCode(path) || isAnchored ? null : yield* namedByProgram(written, work, 'anywhere'))
  );
}
