import type { Change, Commit } from '../../../model/change.js';
import type { SymbolClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { definitionsIn } from '../../../syntax/index.js';
import { code } from '../../../text/phrases.js';
import type { Judgement, Work } from '../../check.js';
import { usesOf } from '../../claims/symbol/search.js';
import { evidenceAt, fileNamedAfter } from '../../claims/symbol/trace.js';
import { evidenceOf } from '../changed-files.js';
import { isComment, roleOf } from '../changed-lines.js';
import { linesWithWord, type Occurrence, ownName } from '../diff-words.js';
import { nameOf } from '../paths/index.js';
import { clauseAround, corrected, sentenceOf, sentencesWith } from '../sentences.js';
import { inCommit, isReadAsClaim, judgeOutcome, type LaterEdit } from './index.js';

const IDENTIFIER = /^[\w$]+(?:-\w+)*/;
const MAX_LINES = 20;

/** What one commit did with a name. */
interface NameEdit extends Record<Occurrence['side'], Occurrence[]> {
  commit: Commit;
}

function isCode({ file, text }: Occurrence): boolean {
  return !['docs', 'lock', 'generated'].includes(roleOf(file)) && !isComment(text);
}

function codeLines(change: Change, name: string, side: Occurrence['side']): Occurrence[] {
  return linesWithWord(change, name).filter((line) => line.side === side && isCode(line));
}

function defines({ file, text }: Occurrence, name: string): boolean {
  return definitionsIn(file.path, text).some((definition) => definition.name === name);
}

/** A name also leaves the diff when the base gains the same edit, and then the words are still true. */
function cancelOut(steps: readonly NameEdit[]): boolean {
  return steps.reduce((sum, { added, removed }) => sum + added.length - removed.length, 0) === 0;
}

/** The name that took its place, in a line that is otherwise the same or that defines both. */
function successorIn(line: Occurrence, name: string): string | undefined {
  const [before = '', ...rest] = line.text.split(name);
  const hunk = line.file.hunks.find(({ removed }) => removed.some((one) => one.line === line.line));
  const isKept = (other: string): boolean => hunk?.removed.some(({ text }) => text.includes(other)) ?? false;
  return hunk?.added.flatMap(({ text }) => {
    const other = rest.length > 0 && text.startsWith(before) && IDENTIFIER.exec(text.slice(before.length))?.[0];
    return other && text === [before, ...rest].join(other) && !(isKept(other) && !name.includes(other)) ? [other] : [];
  })[0];
}

function successorOf(
  name: string,
  last: NameEdit,
  { change }: Work,
): { name: string; how: string; line: Occurrence } | null {
  const lines = last.removed.slice(0, MAX_LINES);
  const definitions = lines.filter((line) => defines(line, name));
  const [successor, rival] = new Set(
    (definitions.length > 0 ? definitions : lines).flatMap((line) => successorIn(line, name) ?? []),
  );
  const [line] = successor && !rival ? codeLines(change, successor, 'added') : [];
  return successor && line
    ? { name: successor, how: definitions.length > 0 ? 'renamed to' : 'replaced by', line }
    : null;
}

function goneOutcome(claim: SymbolClaim, name: string, last: NameEdit, isTold: boolean, work: Work): LaterEdit {
  const successor = successorOf(name, last, work);
  if (successor === null) {
    const reason = `${code(claim.subject)} was added, and removed again ${inCommit(last.commit)}.`;
    return { reason, evidence: work.change.files.slice(0, 1).map(evidenceOf), isTold };
  }
  return {
    reason: `${code(claim.subject)} was ${successor.how} ${code(successor.name)} ${inCommit(last.commit)}.`,
    evidence: [evidenceAt(successor.line)],
    isTold,
    ...corrected(sentenceOf(claim, work.reading), name, successor.name),
  };
}

function* judgeGone(
  claim: SymbolClaim,
  steps: NameEdit[],
  last: NameEdit,
  first: Judgement | null,
  work: Work,
): Inquiry<Judgement | null> {
  const name = ownName(claim.subject);
  const sentences = sentencesWith(name, work.reading);
  const around = sentences.map((sentence) => clauseAround(name, sentence)).join(' ');
  // What is replaced is part of an edit too, so the reader's score cannot tell it from what replaces it.
  const isReplaced = claim.action !== 'added' && hasPhrase(around, 'removed', 'former', 'denied');
  const isClaimed = claim.firm ? first !== null : isReadAsClaim(first) && !isReplaced;
  const isTold = claim.action === 'removed' || (!isClaimed && hasPhrase(around, 'removed', 'former', 'denied'));
  const found = yield* usesOf(claim.subject);
  const wasDefined = steps.some(({ added }) => added.slice(0, MAX_LINES).some((line) => defines(line, name)));
  // A name that the code has elsewhere, or that it only used, may be spoken of for any reason.
  const isElsewhere = found?.length !== 0;
  if (isElsewhere && (!cancelOut(steps) || (first === null && !wasDefined))) return null;
  const mayBeReference = hasPhrase(around, 'left-alone') || sentences.some((one) => hasPhrase(one, 'other-work'));
  const isSure = isElsewhere ? first !== null : isClaimed || wasDefined || !mayBeReference;
  const outcome = goneOutcome(claim, name, last, isTold, work);
  return judgeOutcome({ ...outcome, name, commit: last.commit, isSure }, claim, first, work);
}

function judgeRestored(
  claim: SymbolClaim,
  { commit, added }: NameEdit,
  first: Judgement | null,
  work: Work,
): Judgement | null {
  const name = ownName(claim.subject);
  const clause = clauseAround(name, sentenceOf(claim, work.reading));
  if (claim.action !== 'removed' && (!hasPhrase(clause, 'removed') || hasPhrase(clause, 'denied'))) return null;
  const reason = `${code(claim.subject)} was removed, and brought back ${inCommit(commit)}.`;
  const evidence = added.slice(0, 1).map(({ file }) => ({ path: file.path, line: null }));
  return judgeOutcome({ reason, evidence, name, commit, isTold: false, isSure: true }, claim, first, work);
}

/** A name that an earlier commit of the change added or removed, and that a later one took back or renamed. */
export function* staleSymbol(claim: SymbolClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  const name = ownName(claim.subject);
  if (linesWithWord(work.change, name).some(isCode) || fileNamedAfter(claim.subject, work.change)) return null;
  const steps = (yield* ask('commits', null))
    .map((commit) => ({ commit, added: codeLines(commit, name, 'added'), removed: codeLines(commit, name, 'removed') }))
    .filter(({ added, removed }) => added.length !== removed.length);
  const last = steps.at(-1);
  if (!last || steps.length < 2) return null;
  if (last.added.length < last.removed.length) return yield* judgeGone(claim, steps, last, first, work);
  return cancelOut(steps) ? judgeRestored(claim, last, first, work) : null;
}

/** A definition that is said to be in the file where an earlier commit had it, and that a later one moved. */
export function* movedSymbol(claim: SymbolClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  const { file, action, subject } = claim;
  if (file === null || action !== 'added' || first === null) return null;
  const name = ownName(subject);
  const isThere = (line: Occurrence): boolean => nameOf(line.file.path) === nameOf(file);
  const now = codeLines(work.change, name, 'added').slice(0, MAX_LINES);
  const home = now.find((line) => defines(line, name));
  if (home === undefined || now.some(isThere)) return null;
  const commit = (yield* ask('commits', null)).findLast((one) =>
    codeLines(one, name, 'removed').some((line) => isThere(line) && defines(line, name)),
  );
  // A definition that the base had in that file is one that the change set out to move.
  if (commit === undefined || codeLines(work.change, name, 'removed').some(isThere)) return null;
  const sentence = sentenceOf(claim, work.reading);
  const outcome = {
    reason: `${code(subject)} was moved to ${code(home.file.path)} ${inCommit(commit)}.`,
    evidence: [evidenceAt(home)],
    isTold: sentence.includes(nameOf(home.file.path)),
    ...corrected(sentence, file, home.file.path),
  };
  return judgeOutcome({ ...outcome, name, commit, isSure: true }, claim, first, work);
}
