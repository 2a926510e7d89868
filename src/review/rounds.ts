import type { Assessment, ReviewFinding, RoundRow } from '../model/review-history.js';
import { type Archive, saveAttempt } from './archive.js';
import { type Attempt, askReviewer } from './attempt.js';
import type { Brief } from './brief.js';
import type { ReviewSetup } from './conversation.js';

/** Approvals do not count towards the cap, so only the last few of them are kept. */
const MAX_APPROVAL_ROWS = 10;

function answered({ history }: Archive): RoundRow[] {
  return history.rounds.filter(({ verdict }) => verdict !== 'no-answer');
}

/** The rounds that count towards the cap. A push after an approval must not run into it. */
export function roundsSpent(archive: Archive): number {
  return answered(archive).filter(({ verdict }) => verdict !== 'done').length;
}

function isSigned({ history: { latest }, signer }: Archive): boolean {
  return latest !== null && signer.isSigned(latest.signature, 'round', latest.subject, latest.assessment);
}

/** The stored answer on this very work. An approval is taken only with a signature that holds. */
export function storedAssessment(archive: Archive, subject: string): Assessment | null {
  const { latest } = archive.history;
  if (latest?.subject !== subject) return null;
  return latest.assessment.verdict !== 'done' || isSigned(archive) ? latest.assessment : null;
}

/** Earlier findings narrow the next review, so where a signature can be checked they need one too. */
function earlierAssessment(archive: Archive): Assessment | null {
  const assessment = archive.history.latest?.assessment;
  if (assessment === undefined || assessment.verdict === 'done') return null;
  return archive.signer.hasKey && !isSigned(archive) ? null : assessment;
}

function rowOf(round: number, attempt: Attempt): RoundRow {
  const assessment = 'assessed' in attempt ? attempt.assessed.assessment : null;
  const count = (...statuses: ReviewFinding['status'][]): number =>
    assessment?.findings.filter(({ status }) => statuses.includes(status)).length ?? 0;
  return {
    round,
    verdict: assessment?.verdict ?? 'no-answer',
    findings: {
      new: count('new'),
      fixed: count('fixed'),
      partiallyFixed: count('partially-fixed'),
      notFixed: count('not-fixed', 'unconfirmed'),
    },
    rejectedCitations: attempt.rejectedCitations.length,
    seconds: attempt.seconds,
    tokens: attempt.usage?.tokens ?? null,
    cachedTokens: attempt.usage?.cachedTokens ?? null,
  };
}

/** The rounds before the next one. An approval that cannot be reused is reviewed again in its own place. */
function roundsBefore(archive: Archive, subject: string): RoundRow[] {
  const rows = answered(archive);
  const isRepeat = archive.history.latest?.subject === subject && rows.at(-1)?.verdict === 'done';
  return isRepeat ? rows.slice(0, -1) : rows;
}

export function nextRound(archive: Archive, subject: string): number {
  return (roundsBefore(archive, subject).at(-1)?.round ?? 0) + 1;
}

/** Asks the reviewer, and records the round. */
export async function playRound(brief: Brief, setup: ReviewSetup, archive: Archive, subject: string): Promise<Attempt> {
  const round = nextRound(archive, subject);
  const before = roundsBefore(archive, subject);
  const attempt = await askReviewer({ ...brief, round, earlier: earlierAssessment(archive) }, setup);
  const dropped = before.filter(({ verdict }) => verdict === 'done').slice(0, -MAX_APPROVAL_ROWS);
  const rounds = [...before.filter((row) => !dropped.includes(row)), rowOf(round, attempt)];
  const assessment = 'assessed' in attempt ? attempt.assessed.assessment : null;
  const latest = assessment
    ? { subject, assessment, signature: archive.signer.sign('round', subject, assessment) }
    : archive.history.latest;
  archive.save({ ...archive.history, rounds, latest });
  saveAttempt(archive, `round-${round}`, setup.reviewer.name, attempt);
  return attempt;
}
