import type { ChangedFile } from '../../../model/change.js';
import type { FileClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { braceAlternatives, nameOf, tidied } from '../../../text/paths.js';
import { code, counted } from '../../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, verified, type Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../../shared/changed-files.js';
import { heldTo } from '../../shared/mentions/score.js';
import { changedPaths, findPaths, type PathMatch } from '../../shared/paths/index.js';
import { findFile } from './reader.js';
import { judgeUntouched } from './untouched.js';

const MAX_EVIDENCE = 5;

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

/** `a.py.rej` is no sign that `a.py` changed, where there is an `a.py`. */
function* isOnlyStem({ subject }: FileClaim, match: PathMatch): Inquiry<boolean> {
  const own = match.tier === 'stem' ? findFile(subject, (yield* ask('tree', 'base')).paths) : null;
  return own?.paths.some((path) => nameOf(path) === nameOf(tidied(subject))) ?? false;
}

function* judge(claim: FileClaim, work: Work): Inquiry<Judgement | null> {
  const changed = changedPaths(work.change);
  const match = findFile(claim.subject, changed);
  if (!match || (yield* isOnlyStem(claim, match))) return yield* judgeUntouched(claim, claim.subject, work);
  if (!claim.firm) {
    const isNamed = match.tier !== 'folder' && match.tier !== 'glob' && match.tier !== 'stem';
    return isNamed ? judgeTouched({ ...claim, action: 'changed' }, match, work) : null;
  }
  // Each member of a brace list is claimed, unless the braces only choose among the endings of a glob.
  const members = /[*?]/.test(claim.subject) || match.tier === 'exact' ? [] : braceAlternatives(claim.subject);
  const untouched = members.find((member) => !findFile(member, changed));
  const broken = untouched === undefined ? null : yield* judgeUntouched(claim, untouched, work);
  const oldName = broken || claim.from === null ? null : yield* judgeOldName(claim.from, work);
  const context = work.reading.contexts.get(claim);
  return broken ?? heldTo(context?.isPlain === false ? 'likely' : 'sure', oldName ?? judgeTouched(claim, match, work));
}

export const fileCheck: ClaimCheck<'file'> = {
  kind: 'file',
  about: 'A file that is said to be added, changed, deleted or renamed is so in the diff.',
  judge,
};
