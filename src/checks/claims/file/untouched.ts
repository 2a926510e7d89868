import { posix } from 'node:path';
import type { Tree } from '../../../model/change.js';
import type { FileClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Evidence } from '../../../model/result.js';
import { DEFAULT_REPORT_FILES } from '../../../model/settings.js';
import { fileRole } from '../../../syntax/index.js';
import { folderOf, nameOf, tidied, withoutExtension } from '../../../text/paths.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, type Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../../shared/changed-files.js';
import { linesWithText } from '../../shared/diff-words.js';
import { certaintyOf, heldTo } from '../../shared/mentions/score.js';
import { changedPaths, findPaths, nearMiss, type PathMatch } from '../../shared/paths/index.js';
import { changedPathLike } from './loose-names.js';
import { fileReader, findFile } from './reader.js';

const OUTSIDE = /^(?:~|\$|\/|\.\.\/|[A-Za-z]:)/;

function nearest(written: string, { change }: Work, tree: readonly string[]): { hint: string; evidence: Evidence[] } {
  const changed = nearMiss(written, changedPaths(change));
  const file = changed === null ? undefined : changedFileAt(change, changed);
  if (changed !== null && file) return { hint: ` It does change ${code(changed)}.`, evidence: [evidenceOf(file)] };
  const existing = nearMiss(written, tree);
  if (existing === null) return { hint: '', evidence: [] };
  return {
    hint: ` The nearest name is ${code(existing)}, which is unchanged.`,
    evidence: [{ path: existing, line: 1 }],
  };
}

/** Nothing shows that a file is absent better than its folder, or else the diff. */
function whereItWouldBe(written: string, { change }: Work, tree: readonly string[]): Evidence[] {
  const folder = folderOf(tidied(written));
  const isThere = folder !== '' && findPaths(folder, tree)?.paths[0]?.startsWith(`${folder}/`);
  return isThere ? [{ path: folder, line: null }] : change.files.slice(0, 1).map(evidenceOf);
}

/** A folder, a pattern or a pair of words that is not in the tree may be anything. */
function looksLikeFile(path: string): boolean {
  const hasExtension = withoutExtension(path) !== path && !/\.\d+$/.test(path);
  return (
    (hasExtension || /^(?:\.\w*(?:ignore|rc)|[A-Z]\w+file|[A-Z]{6,})$/.test(nameOf(path))) &&
    !/[*?<{…]|\]$|\.{3}|^\.\w+\.\w+$/.test(path)
  );
}

/** Whether the diff could show an edit to the path at all. */
export function isOfRepository(written: string, existing: PathMatch | null, { texts }: Work): boolean {
  const reports = [...DEFAULT_REPORT_FILES, ...texts.flatMap(({ path }) => path ?? [])];
  if (written.startsWith('~') || findPaths(written, reports)) return false;
  return existing !== null || (looksLikeFile(tidied(written)) && !OUTSIDE.test(tidied(written)));
}

function* linkToChange({ paths }: PathMatch, { symlinks }: Tree, { change }: Work): Inquiry<string | null> {
  const links = paths.filter((path) => symlinks.has(path));
  for (const [link, content] of links.length > 0 ? yield* ask('files', { side: 'base', paths: links }) : []) {
    const target = content.state === 'symlink' ? posix.join(posix.dirname(link), content.target) : link;
    if (findPaths(target, changedPaths(change))) return `${code(link)} is a link to ${code(target)}, which is changed.`;
  }
  return null;
}

function* outOfSight({ action }: FileClaim, written: string, tree: Tree): Inquiry<string | null> {
  const path = tidied(written);
  if (action === 'deleted')
    return `${code(written)} exists neither before nor after this change. It may have come and gone within it.`;
  if ((yield* ask('ignored', [path])).has(path)) return `Git ignores ${code(written)}, so the diff cannot show it.`;
  const special = [...tree.submodules, ...tree.symlinks].find((one) => path.startsWith(`${one}/`));
  return special === undefined ? null : `${code(written)} lies behind ${code(special)}, a submodule or a link.`;
}

function contradiction(
  { action }: FileClaim,
  written: string,
  existing: PathMatch | null,
  tree: Tree,
  work: Work,
): Judgement {
  const { hint, evidence } = nearest(written, work, existing ? [] : tree.paths);
  if (!existing) {
    const shown = evidence.length > 0 ? evidence : whereItWouldBe(written, work, tree.paths);
    return contradicted(`${code(written)} does not exist, and this change does not add it.${hint}`, shown);
  }
  const [path = written] = existing.paths;
  const state = action === 'deleted' ? 'still exists, and' : action === 'added' ? 'already exists, and' : 'exists, but';
  const name = existing.paths.length === 1 && existing.tier !== 'folder' ? path : written;
  const reason =
    existing.tier === 'glob'
      ? `This change touches no file of ${code(written)}.`
      : `${code(name)} ${state} this change does not touch it.`;
  return contradicted(reason + hint, [{ path, line: 1 }, ...evidence]);
}

/** Whether the words may be true of something other than the file that they seem to name. */
function isVague(
  { subject, action, firm }: FileClaim,
  existing: PathMatch | null,
  tree: Tree,
  { change }: Work,
): boolean {
  const path = tidied(subject);
  // A program's settings and data are files of its users too.
  const isUsers =
    action === 'changed' &&
    fileRole(path) === 'config' &&
    linesWithText(change, nameOf(path)).some(({ file }) => fileRole(file.path) === 'source');
  if (isUsers || /^[A-Z]+$/.test(path)) return true;
  if (existing) return existing.tier === 'folder' || existing.tier === 'stem' || existing.tier === 'glob';
  const [top = '', ...below] = path.split('/');
  const isOfOtherProject = firm && action === 'changed' && below.length > 0 && findPaths(top, tree.paths) === null;
  return isOfOtherProject || findPaths(nameOf(path), changedPaths(change)) !== null;
}

/** A path that is not in the diff. The base is as good as the head for it, and the reader knows the base. */
export function* judgeUntouched(claim: FileClaim, written: string, work: Work): Inquiry<Judgement | null> {
  const tree = yield* ask('tree', 'base');
  const existing = findFile(written, tree.paths);
  if (!isOfRepository(written, existing, work)) return null;
  const certainty = yield* certaintyOf(fileReader, claim, work);
  if (certainty === 'mention') return null;
  const meant = changedPathLike(written, work.change, existing === null);
  if (meant !== undefined)
    return unverifiable(`No changed path is ${code(written)}, but it may stand for ${code(meant)}.`);
  const doubt = yield* existing ? linkToChange(existing, tree, work) : outOfSight(claim, written, tree);
  if (doubt !== null) return unverifiable(doubt);
  const isPlain = work.reading.contexts.get(claim)?.isPlain ?? true;
  return heldTo(
    !isPlain && isVague(claim, existing, tree, work) ? 'likely' : certainty,
    contradiction(claim, written, existing, tree, work),
  );
}
