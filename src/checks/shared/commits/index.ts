import type { Commit } from '../../../model/change.js';
import type { Evidence } from '../../../model/result.js';
import { contradicted, type Judgement, suspect, type Work } from '../../check.js';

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
