import { addedLines, type ChangedFile, type Commit, removedLines } from '../../../model/change.js';
import type { FileClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code } from '../../../text/phrases.js';
import type { Judgement, Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../changed-files.js';
import { linesWithText } from '../diff-words.js';
import { changedPaths, findPaths, folded, nameOf, tidied } from '../paths/index.js';
import { clauseAround, corrected, sentenceOf, sentencesWith } from '../sentences.js';
import { inCommit, isReadAsClaim, judgeOutcome, type LaterEdit } from './index.js';

interface FileEdit {
  commit: Commit;
  file: ChangedFile;
}

const pathsOf = cachedBy((commits: readonly Commit[]) => [...new Set(commits.flatMap(changedPaths))]);

function editsTo(path: string, commits: readonly Commit[]): FileEdit[] {
  return commits.flatMap((commit) => {
    const file = changedFileAt(commit, path);
    return file ? [{ commit, file }] : [];
  });
}

/** A file also leaves the diff when the base gains the same edit, and then the words are still true. */
function cancelOut(edits: readonly FileEdit[]): boolean {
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

function goneOutcome(
  claim: FileClaim,
  path: string,
  last: FileEdit,
  commits: readonly Commit[],
  work: Work,
): LaterEdit {
  const { change, reading } = work;
  const clauses = sentencesWith(nameOf(path), reading).map((sentence) => clauseAround(nameOf(path), sentence));
  const isTold = claim.action === 'deleted' || (!claim.firm && hasPhrase(clauses.join(' '), 'removed', 'denied'));
  const moved = changedFileAt(change, finalPath(path, commits.slice(commits.indexOf(last.commit))) ?? '');
  if (moved === undefined) {
    const reason = `${code(path)} was added, and deleted again ${inCommit(last.commit)}.`;
    return { reason, evidence: change.files.slice(0, 1).map(evidenceOf), isTold };
  }
  const written = claim.subject.includes('/') ? moved.path : nameOf(moved.path);
  return {
    reason: `${code(path)} was renamed to ${code(moved.path)} ${inCommit(last.commit)}.`,
    evidence: [evidenceOf(moved)],
    isTold: isTold || (!claim.firm && sentencesWith(written, reading).length > 0),
    ...corrected(sentenceOf(claim, reading), claim.subject, written),
  };
}

function restoredOutcome(claim: FileClaim, path: string, { commit, file }: FileEdit, { reading }: Work): LaterEdit {
  const clause = clauseAround(nameOf(path), sentenceOf(claim, reading));
  const tellsOfLastEdit = addedLines(file).length === 0 && hasPhrase(clause, 'removed');
  const what = file.status === 'added' ? 'was deleted, and brought back' : 'was edited, and put back as it was';
  return {
    reason: `${code(path)} ${what} ${inCommit(commit)}. The change no longer touches it.`,
    evidence: [{ path, line: 1 }],
    isTold: tellsOfLastEdit || (!claim.firm && hasPhrase(clause, 'left-alone', 'denied')),
  };
}

/** The file may be what the sentence or the code refers to: a model, a link's target, or what the program writes. */
function mayBeReference(claim: FileClaim, name: string, { change, reading }: Work): boolean {
  const sentence = sentenceOf(claim, reading);
  const isReferredTo =
    hasPhrase(clauseAround(name, sentence), 'left-alone', 'former') || hasPhrase(sentence, 'other-work');
  return isReferredTo || linesWithText(change, name).length > 0;
}

/** A file that an earlier commit of the change added or edited, and that a later one took back or renamed. */
export function* staleFile(claim: FileClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  if (first?.verdict === 'verified' || findPaths(claim.subject, changedPaths(work.change))) return null;
  const commits = yield* ask('commits', null);
  const name = nameOf(tidied(claim.subject));
  const path = findPaths(claim.subject, pathsOf(commits))?.paths.find((one) => folded(nameOf(one)) === folded(name));
  const edits = path === undefined ? [] : editsTo(path, commits);
  const last = edits.at(-1);
  if (path === undefined || last === undefined || edits.length < 2) return null;
  const existing = findPaths(claim.subject, (yield* ask('tree', 'head')).paths)?.paths ?? [];
  if (existing.length > 0 && !(existing.includes(path) && cancelOut(edits))) return null;

  const outcome =
    existing.length === 0 ? goneOutcome(claim, path, last, commits, work) : restoredOutcome(claim, path, last, work);
  const isClaimed = existing.length > 0 ? isReadAsClaim(first) : claim.firm && first?.verdict === 'contradicted';
  const isSure = isClaimed || !mayBeReference(claim, name, work);
  return judgeOutcome({ ...outcome, name, commit: last.commit, isSure }, claim, first, work);
}
