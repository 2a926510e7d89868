import type { Change, Commit } from '../../../model/change.js';
import type { SymbolClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { hasWording } from '../../../prose/languages/wordings/index.js';
import { definitionsIn } from '../../../syntax/index.js';
import { code } from '../../../text/phrases.js';
import type { Judgement, Work } from '../../check.js';
import { usesOf } from '../../claims/symbol/search.js';
import { ownName } from '../diff-words.js';
import { evidenceAt, fileNamedAfter } from '../../claims/symbol/trace.js';
import { evidenceOf } from '../changed-files.js';
import { isComment, roleOf } from '../changed-lines.js';
import { linesWithWord, type Occurrence } from '../diff-words.js';
import { clauseAround, corrected, sentenceOf, sentencesWith, withoutCode } from '../sentences.js';
import { inCommit, isQuoted, stale } from './index.js';

const IDENTIFIER = /^[\w$]+(?:-\w+)*/;
const MAX_LINES = 20;

/** What one commit did with a name. */
interface Step extends Record<Occurrence['side'], Occurrence[]> {
  commit: Commit;
}

function codeLines(change: Change, name: string, side: Occurrence['side']): Occurrence[] {
  return linesWithWord(change, name).filter(
    (line) => line.side === side && !['docs', 'lock', 'generated'].includes(roleOf(line.file)) && !isComment(line.text),
  );
}

function defines({ file, text }: Occurrence, name: string): boolean {
  return definitionsIn(file.path, text).some((definition) => definition.name === name);
}

/** A name also leaves the diff when the base gains the same edit, and then the words are still true. */
function cancelOut(steps: readonly Step[]): boolean {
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

function judgeGone(claim: SymbolClaim, name: string, last: Step, isSure: boolean, work: Work): Judgement {
  const lines = last.removed.slice(0, MAX_LINES);
  const definitions = lines.filter((line) => defines(line, name));
  const [successor, rival] = new Set(
    (definitions.length > 0 ? definitions : lines).flatMap((line) => successorIn(line, name) ?? []),
  );
  const [now] = successor && !rival ? codeLines(work.change, successor, 'added') : [];
  if (!successor || !now) {
    const reason = `${code(claim.subject)} was added, and removed again ${inCommit(last.commit)}.`;
    return stale(reason, work.change.files.slice(0, 1).map(evidenceOf), isSure);
  }
  const how = definitions.length > 0 ? 'renamed to' : 'replaced by';
  return {
    ...stale(
      `${code(claim.subject)} was ${how} ${code(successor)} ${inCommit(last.commit)}.`,
      [evidenceAt(now)],
      isSure,
    ),
    ...corrected(sentenceOf(claim, work.reading), name, successor),
  };
}

function* judgeAdded(
  claim: SymbolClaim,
  name: string,
  steps: Step[],
  first: Judgement | null,
  work: Work,
): Inquiry<Judgement | null> {
  const last = steps.at(-1);
  const clauses = sentencesWith(name, work.reading).map((sentence) => clauseAround(name, sentence));
  const isClaimed = claim.firm && first !== null;
  if (!last || claim.action === 'removed') return null;
  if (!isClaimed && clauses.some((clause) => hasWording(clause, 'removed', 'former', 'denied'))) return null;
  const found = yield* usesOf(claim.subject);
  if (found === null) return null;
  const wasDefined = steps.some(({ added }) => added.slice(0, MAX_LINES).some((line) => defines(line, name)));
  if (found.length === 0) {
    const mayBeForeign = !isClaimed && !wasDefined && clauses.some((clause) => hasWording(clause, 'left-alone'));
    return judgeGone(claim, name, last, !mayBeForeign, work);
  }
  // A name that the code has elsewhere may be spoken of for any reason.
  return cancelOut(steps) && (first !== null || wasDefined) ? judgeGone(claim, name, last, first !== null, work) : null;
}

function judgeRestored(
  claim: SymbolClaim,
  name: string,
  last: Step,
  first: Judgement | null,
  work: Work,
): Judgement | null {
  const clause = clauseAround(name, sentenceOf(claim, work.reading));
  const isSaid =
    first !== null ? claim.action === 'removed' : hasWording(clause, 'removed') && !hasWording(clause, 'denied');
  const reason = `${code(claim.subject)} was removed, and brought back ${inCommit(last.commit)}.`;
  return isSaid
    ? stale(
        reason,
        last.added.slice(0, 1).map(({ file }) => ({ path: file.path, line: null })),
        true,
      )
    : null;
}

/** A name that an earlier commit of the change added or removed, and that a later one took back or renamed. */
export function* staleSymbol(claim: SymbolClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  const name = ownName(claim.subject);
  const stepOf = (change: Change): Omit<Step, 'commit'> => ({
    added: codeLines(change, name, 'added'),
    removed: codeLines(change, name, 'removed'),
  });
  const whole = stepOf(work.change);
  if (whole.added.length + whole.removed.length > 0 || fileNamedAfter(claim.subject, work.change)) return null;
  const steps = (yield* ask('commits', null))
    .map((commit) => ({ commit, ...stepOf(commit) }))
    .filter(({ added, removed }) => added.length !== removed.length);
  const last = steps.at(-1);
  if (!last || steps.length < 2 || isQuoted(last.commit, work)) return null;
  if (sentencesWith(name, work.reading).some((sentence) => hasWording(withoutCode(sentence), 'undone'))) return null;
  if (last.added.length < last.removed.length) return yield* judgeAdded(claim, name, steps, first, work);
  return cancelOut(steps) ? judgeRestored(claim, name, last, first, work) : null;
}
