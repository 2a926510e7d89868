import type { Change, ChangedFile } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { codeList } from '../../../text/phrases.js';
import { contradicted, type Judgement, suspect, unverifiable, verified, type Work } from '../../check.js';
import { changedFileAt } from '../../shared/changed-files.js';
import { roleOf } from '../../shared/changed-lines.js';
import { claimedFiles } from '../../shared/claimed-files.js';
import { changedPaths, findPaths, matchPaths, type PathMatch, tidied } from '../../shared/paths/index.js';
import { breach, isByProduct, placesOf, touchedFiles } from './breach.js';

const pathsOnBothSides = cachedBy((change: Change) =>
  cachedBy((atHead: readonly string[]) => [...new Set([...atHead, ...changedPaths(change)])]),
);

function isBesideCode(file: ChangedFile): boolean {
  return roleOf(file) === 'test' || roleOf(file) === 'docs';
}

function filesAt(paths: readonly string[], { change }: Work): ChangedFile[] {
  return [...new Set(paths.flatMap((path) => changedFileAt(change, path) ?? []))];
}

export function judgeNothing(work: Work): Judgement {
  const { files } = work.change;
  if (files.length === 0) return verified('No file changed.', []);
  const edited = files.filter((file) => !isByProduct(file));
  // Beside an account of edits, the words are about one step of the work.
  const isOfStep = edited.length === 0 || work.reading.claims.some(({ kind, firm }) => kind === 'file' && firm);
  const reason = `This change edits ${codeList((edited.length > 0 ? edited : files).map(({ path }) => path))}.`;
  return (isOfStep ? suspect : contradicted)(reason, placesOf(files));
}

/** "No other files changed": none but those that the report names. */
function judgeNoOthers(work: Work): Judgement | null {
  const claimed = claimedFiles(work);
  if (claimed.size === 0) return null;
  const outside = work.change.files.filter(({ path }) => !claimed.has(path));
  if (outside.length === 0) return verified('The report names every file that changed.', placesOf(work.change.files));
  // An edit that is told of without its file may lie in any of them.
  const hasUnplacedEdit = work.reading.claims.some(
    (claim) =>
      claim.firm &&
      (claim.kind === 'symbol' || claim.kind === 'value' || claim.kind === 'dependency') &&
      claim.file === null,
  );
  return breach(outside, work, (file) => !hasUnplacedEdit && !isByProduct(file));
}

/** `ofCode` leaves tests and documentation out: "the fix touches only X". */
export function* judgeOnly(written: readonly string[], ofCode: boolean, work: Work): Inquiry<Judgement | null> {
  if (written.length === 0) return judgeNoOthers(work);
  const named = new Set(written.flatMap((path) => matchPaths(path, changedPaths(work.change))));
  const inside = new Set(filesAt([...named], work));
  if (inside.size === 0) {
    const { paths } = yield* ask('tree', 'head');
    if (!written.some((path) => findPaths(path, paths))) return null;
  }
  const others = touchedFiles(work).filter((file) => !inside.has(file) && !named.has(file.path));
  const outside = others.filter((file) => !ofCode || !isBesideCode(file));
  if (outside.length > 0) return breach(outside, work, (file) => !isByProduct(file));
  if (inside.size === 0) return unverifiable('No file changed at all.');
  const what = others.length > 0 ? 'Only tests or documentation' : 'Nothing';
  return verified(`${what} changed outside ${codeList(written)}.`, placesOf([...inside]));
}

/** Which changed files a name plainly stands for. A bare name may mean a namesake, and a folder its code alone. */
function plainlyNamed(written: string, { tier, paths }: PathMatch, work: Work): ChangedFile[] {
  const edited = filesAt(paths, work);
  if (tier === 'exact' || tier === 'list') return edited;
  if (tier === 'partial' || tier === 'spelling') return edited.length === paths.length ? edited : [];
  const isFromRoot = tier === 'glob' || paths.every((path) => path.startsWith(`${tidied(written)}/`));
  if (!isFromRoot || !/[/\\*]/.test(written)) return [];
  const isOfCode = paths.some((path) => fileRole(path) === 'source');
  return edited.filter((file) => !isByProduct(file) && !(isOfCode && isBesideCode(file)));
}

export function* judgeUntouched(written: readonly string[], work: Work): Inquiry<Judgement | null> {
  const tree = yield* ask('tree', 'head');
  const all = pathsOnBothSides(work.change)(tree.paths);
  const matches = written.flatMap((name) => {
    const match = findPaths(name, all);
    return match ? [{ name, match }] : [];
  });
  if (matches.length === 0) return null;
  const edited = filesAt(
    matches.flatMap(({ match }) => match.paths),
    work,
  );
  if (edited.length > 0) {
    const plain = new Set(matches.flatMap(({ name, match }) => plainlyNamed(name, match, work)));
    return breach(edited, work, (file) => plain.has(file));
  }
  const evidence = matches.flatMap(({ match }) => match.paths.slice(0, 1)).map((path) => ({ path, line: null }));
  return verified(`This change does not touch ${codeList(matches.map(({ name }) => name))}.`, evidence.slice(0, 3));
}
