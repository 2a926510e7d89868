import type { ChangedFile } from '../../../model/change.js';
import type { FileClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Evidence } from '../../../model/result.js';
import { code, counted } from '../../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../../shared/changed-files.js';
import {
  braceAlternatives,
  changedPaths,
  findPaths,
  folderOf,
  nameOf,
  nearMiss,
  type PathMatch,
  tidied,
} from '../../shared/paths/index.js';
import { excuseForMissing, excuseForUnchanged } from './excuses.js';
import { isAmongChanged } from './lists.js';

const MAX_EVIDENCE = 5;
/** Documents that are spoken of without their extension. */
const BY_STEM = /^(?:README|CHANGELOG|LICENSE)$/;

function find(written: string, paths: readonly string[]): PathMatch | null {
  const spellings = BY_STEM.test(written) ? [written, `${written}.md`] : [written];
  const match = spellings.reduce<PathMatch | null>((found, spelling) => found ?? findPaths(spelling, paths), null);
  return match ?? (BY_STEM.test(written) ? findPaths(`${written}*`, paths) : null);
}

function isGroup({ tier }: PathMatch): boolean {
  return tier === 'folder' || tier === 'glob' || tier === 'list';
}

function whatHappened({ status, oldPath, path, hunks, content }: ChangedFile): string {
  if (status === 'renamed') return `${code(oldPath ?? '')} is renamed to ${code(path)}.`;
  if (status !== 'modified') return `${code(path)} is ${status}.`;
  const lines = (side: 'added' | 'removed'): number => hunks.reduce((sum, hunk) => sum + hunk[side].length, 0);
  return `${code(path)} is changed${content === 'text' ? ` (+${lines('added')} −${lines('removed')})` : ''}.`;
}

function judgeTouched(claim: FileClaim, match: PathMatch, { change }: Work): Judgement {
  const paths = match.paths.slice(0, claim.action === 'deleted' ? undefined : MAX_EVIDENCE);
  const files = paths.flatMap((path) => changedFileAt(change, path) ?? []);
  const gone = files.find((file, index) => file.status === 'deleted' || file.path !== paths[index]);
  const file = (claim.action === 'deleted' ? gone : undefined) ?? files[0];
  if (!file || isGroup(match)) {
    const reason = `The change touches ${counted(match.paths.length, 'file')} of ${code(claim.subject)}.`;
    return verified(reason, files.slice(0, MAX_EVIDENCE).map(evidenceOf));
  }
  const [path = ''] = paths;
  const subject = match.paths.length === 1 && nameOf(path) === nameOf(tidied(claim.subject)) ? path : claim.subject;
  if (claim.action !== 'deleted' || gone) return { ...verified(whatHappened(file), [evidenceOf(file)]), subject };
  // "The plugin's README" is not the one in the root.
  const namesake = change.files.find((one) => one.status === 'deleted' && nameOf(one.path) === nameOf(file.path));
  if (namesake && !claim.subject.includes('/')) return verified(whatHappened(namesake), [evidenceOf(namesake)]);
  const reason = `${code(file.path)} is ${file.status === 'added' ? 'added, not deleted' : 'changed, but it still exists'}.`;
  return { ...contradicted(reason, [evidenceOf(file)]), subject };
}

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

function* judgeUntouched(claim: FileClaim, written: string, work: Work): Inquiry<Judgement | null> {
  const tree = yield* ask('tree', 'head');
  const existing = find(written, tree.paths);
  const excuse = yield* existing
    ? excuseForUnchanged(claim, written, existing, work)
    : excuseForMissing(claim, written, work);
  if (excuse !== null) return excuse === 'mention' ? null : unverifiable(excuse.reason);

  if (!existing) {
    const { hint, evidence } = nearest(written, work, tree.paths);
    const shown = evidence.length > 0 ? evidence : whereItWouldBe(written, work, tree.paths);
    return contradicted(`${code(written)} does not exist, and this change does not add it.${hint}`, shown);
  }
  const { hint, evidence } = nearest(written, work, []);
  const [path = written] = existing.paths;
  const state =
    claim.action === 'deleted' ? 'still exists, and' : claim.action === 'added' ? 'already exists, and' : 'exists, but';
  const reason =
    existing.tier === 'glob'
      ? `This change touches no file of ${code(written)}.`
      : `${code(existing.paths.length === 1 && !isGroup(existing) ? path : written)} ${state} this change does not touch it.`;
  return contradicted(reason + hint, [{ path, line: 1 }, ...evidence]);
}

/** The old name of a rename must be gone, or the file was only copied. */
function* judgeOldName(from: string, { change }: Work): Inquiry<Judgement | null> {
  const isGone = (path: string): boolean => {
    const file = changedFileAt(change, path);
    return file?.status === 'deleted' || file?.path !== path;
  };
  if (findPaths(from, changedPaths(change))?.paths.some(isGone)) return null;
  const { paths, symlinks } = yield* ask('tree', 'head');
  const left = findPaths(from, paths);
  if (left?.tier !== 'exact' || symlinks.has(left.paths[0] ?? '')) return null;
  return contradicted(`The old file ${code(from)} still exists.`, [{ path: left.paths[0] ?? from, line: 1 }]);
}

function* judge(claim: FileClaim, work: Work): Inquiry<Judgement | null> {
  const changed = changedPaths(work.change);
  const match = find(claim.subject, changed);
  // `a.py.rej` is no sign that `a.py` changed, where there is an `a.py`.
  if (match?.tier === 'stem' && claim.standing !== 'mention' && claim.standing !== 'peer') {
    const own = find(claim.subject, (yield* ask('tree', 'head')).paths);
    if (own?.paths.some((path) => nameOf(path) === nameOf(tidied(claim.subject))))
      return yield* judgeUntouched(claim, claim.subject, work);
  }
  if (claim.standing === 'mention' || (claim.standing === 'peer' && !isAmongChanged(claim, work))) {
    const isNamed = match !== null && match.tier !== 'folder' && match.tier !== 'glob' && match.tier !== 'stem';
    return isNamed ? judgeTouched(claim, match, work) : null;
  }
  // Each member of a brace list is claimed, unless the braces only choose among the endings of a glob.
  const members = /[*?]/.test(claim.subject) ? [] : braceAlternatives(claim.subject);
  const untouched = (members.length > 1 && match?.tier !== 'exact' ? members : [claim.subject]).find(
    (one) => !find(one, changed),
  );
  const broken = untouched === undefined ? null : yield* judgeUntouched(claim, untouched, work);
  if (broken || !match) return broken;
  return (claim.from === null ? null : yield* judgeOldName(claim.from, work)) ?? judgeTouched(claim, match, work);
}

export const fileCheck: ClaimCheck<'file'> = {
  kind: 'file',
  about: 'A file that is said to be added, changed, deleted or renamed is so in the diff.',
  judge,
};
