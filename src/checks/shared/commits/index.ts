import type { Commit } from '../../../model/change.js';
import type { Claim } from '../../../model/claim.js';
import type { Evidence } from '../../../model/result.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { contradicted, type Judgement, suspect, unverifiable, type Work } from '../../check.js';
import { sentencesWith, withoutCode } from '../sentences.js';

const SHORT_ID = 7;
/** A shorter subject, such as "fix", stands in a description by chance. */
const MIN_SUBJECT = 12;

/** "in 3f2a1c9", to follow what a commit did. */
export function inCommit({ id }: Commit): string {
  return id === null ? 'in the uncommitted edits' : `in ${id.slice(0, SHORT_ID)}`;
}

/** A description that quotes a commit, as a squash message does, has told of what that commit did. */
export function isQuoted({ id, subject }: Commit, { texts, reading }: Work): boolean {
  if (id !== null && reading.statements.some(({ text }) => text.includes(id.slice(0, SHORT_ID)))) return true;
  // A title is often taken from one of the commits.
  const bodies = texts.map(({ text, origin }) =>
    origin === 'title' || origin === 'text' ? text.replace(/.*/, '') : text,
  );
  return subject.length >= MIN_SUBJECT && bodies.some((body) => body.includes(subject));
}

/** What was true of an earlier commit. No reading of the words makes it true now, so it need not be a firm claim. */
export function stale(reason: string, evidence: Evidence[], isSure: boolean): Judgement {
  return isSure ? { ...contradicted(reason, evidence), certain: true } : suspect(reason, evidence);
}

/** The reader takes the words for a claim, or likely so. That they were once true settles its doubt. */
export function isReadAsClaim(first: Judgement | null): boolean {
  return first?.verdict === 'contradicted' || first?.suspect === true;
}

/** What became of a file or a name. */
export interface LaterEdit extends Pick<Judgement, 'reason' | 'evidence' | 'correction'> {
  /** The words around the name say as much. */
  isTold: boolean;
}

interface TakenBack extends LaterEdit {
  name: string;
  commit: Commit;
  isSure: boolean;
}

/** Where the report tells of what was taken back, the commits bear out words that the diff alone speaks against. */
export function judgeOutcome(taken: TakenBack, claim: Claim, first: Judgement | null, work: Work): Judgement | null {
  const { name, commit, isTold, isSure, reason, evidence, correction } = taken;
  const excuse = isReadAsClaim(first) ? unverifiable(reason, evidence) : null;
  if (isTold || isQuoted(commit, work)) return excuse;
  // Such a word may as well be about what the code does: "restores the session".
  const mayBeTold = sentencesWith(name, work.reading).some((sentence) => hasPhrase(withoutCode(sentence), 'undone'));
  if (mayBeTold) return claim.firm && first ? suspect(reason, evidence) : excuse;
  return { ...stale(reason, evidence, isSure), ...(correction && { correction }) };
}
