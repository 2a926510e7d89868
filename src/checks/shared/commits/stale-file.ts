import { addedLines, type ChangedFile, type Commit, removedLines } from '../../../model/change.js';
import type { FileClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { hasWording } from '../../../prose/languages/wordings/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code } from '../../../text/phrases.js';
import type { Judgement, Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../changed-files.js';
import { linesWithText } from '../diff-words.js';
import { changedPaths, findPaths, nameOf, tidied } from '../paths/index.js';
import { clauseAround, corrected, sentenceOf, sentencesWith, withoutCode } from '../sentences.js';
import { inCommit, isQuoted, stale } from './index.js';

interface Edit {
  commit: Commit;
  file: ChangedFile;
}

const pathsOf = cachedBy((commits: readonly Commit[]) => [...new Set(commits.flatMap(changedPaths))]);

function editsTo(path: string, commits: readonly Commit[]): Edit[] {
  return commits.flatMap((commit) => {
    const file = changedFileAt(commit, path);
    return file ? [{ commit, file }] : [];
  });
}

/** A file also leaves the diff when the base gains the same edit, and then the words are still true. */
function cancelOut(edits: readonly Edit[]): boolean {
  const linesOf = (side: typeof addedLines): string =>
    edits
      .flatMap(({ file }) => side(file).map(({ text }) => text))
      .sort()
      .join('\n');
  return edits.every(({ file }) => file.content === 'text') && linesOf(addedLines) === linesOf(removedLines);
}

/** Where a file stands after all later renames; null if it is deleted. */
function finalPath(path: string, commits: readonly Commit[]): string | null {
  return commits.reduce<string | null>((now, commit) => {
    const file = now === null ? undefined : changedFileAt(commit, now);
    return file === undefined ? now : file.status === 'deleted' ? null : file.path;
  }, path);
}

function judgeGone(
  claim: FileClaim,
  path: string,
  last: Edit,
  commits: readonly Commit[],
  work: Work,
): Judgement | null {
  const name = nameOf(path);
  const clauses = sentencesWith(name, work.reading).map((sentence) => clauseAround(name, sentence));
  if (claim.action === 'deleted' || clauses.some((clause) => hasWording(clause, 'removed', 'denied'))) return null;
  const later = commits.slice(commits.indexOf(last.commit));
  const moved = changedFileAt(work.change, finalPath(path, later) ?? '');
  // A file that the code still speaks of may be one that it writes, or that its users do.
  const isSure =
    claim.firm || (linesWithText(work.change, name).length === 0 && !hasWording(clauses.join(' '), 'former'));
  if (moved === undefined) {
    const reason = `${code(path)} was added, and deleted again ${inCommit(last.commit)}.`;
    return stale(reason, work.change.files.slice(0, 1).map(evidenceOf), isSure);
  }
  const written = claim.subject.includes('/') ? moved.path : nameOf(moved.path);
  if (sentencesWith(written, work.reading).length > 0 && !claim.firm) return null;
  return {
    ...stale(`${code(path)} was renamed to ${code(moved.path)} ${inCommit(last.commit)}.`, [evidenceOf(moved)], isSure),
    ...corrected(sentenceOf(claim, work.reading), claim.subject, written),
  };
}

function judgeRestored(claim: FileClaim, path: string, last: Edit, work: Work): Judgement | null {
  const clause = clauseAround(nameOf(path), sentenceOf(claim, work.reading));
  const tellsOfLastEdit = addedLines(last.file).length === 0 && hasWording(clause, 'removed');
  if (tellsOfLastEdit || (!claim.firm && hasWording(clause, 'left-alone', 'denied'))) return null;
  const what = last.file.status === 'added' ? 'was deleted, and brought back' : 'was edited, and put back as it was';
  const reason = `${code(path)} ${what} ${inCommit(last.commit)}. The change no longer touches it.`;
  return stale(reason, [{ path, line: 1 }], true);
}

/** A file that an earlier commit of the change added or edited, and that a later one took back or renamed. */
export function* staleFile(claim: FileClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  if (first?.verdict === 'verified' || findPaths(claim.subject, changedPaths(work.change))) return null;
  const commits = yield* ask('commits', null);
  const path = findPaths(claim.subject, pathsOf(commits))?.paths.find(
    (one) => nameOf(one).toLowerCase() === nameOf(tidied(claim.subject)).toLowerCase(),
  );
  const edits = path === undefined ? [] : editsTo(path, commits);
  const last = edits.at(-1);
  if (path === undefined || last === undefined || edits.length < 2 || isQuoted(last.commit, work)) return null;
  const said = sentencesWith(nameOf(path), work.reading);
  if (said.some((sentence) => hasWording(withoutCode(sentence), 'undone'))) return null;

  const existing = findPaths(claim.subject, (yield* ask('tree', 'head')).paths)?.paths ?? [];
  if (existing.length === 0) return judgeGone(claim, path, last, commits, work);
  return existing.includes(path) && cancelOut(edits) ? judgeRestored(claim, path, last, work) : null;
}
