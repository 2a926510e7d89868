import type { ReviewSummary } from '../model/contract.js';
import type { Progress } from '../model/ports.js';
import type { Assessment } from '../model/review-history.js';
import type { Settings } from '../model/settings.js';
import { codeList, counted } from '../text/phrases.js';
import type { Archive } from './archive.js';
import type { Brief } from './brief.js';
import { controlStanding, putToControl } from './control.js';
import type { ReviewSetup } from './conversation.js';
import { nextRound, playRound, roundsSpent, storedAssessment } from './rounds.js';

export interface ReviewRequest extends ReviewSetup {
  settings: Settings;
  archive: Archive;
  progress: Progress;
  /** A digest of the change, the contract, the report and the reviewer. */
  subject: string;
  /** Why no answer could approve this work, if that is known beforehand. It then costs no round. */
  bar: string | null;
  brief(): Promise<Brief>;
}

type Decision = Pick<ReviewSummary, 'reason'> & Partial<ReviewSummary>;

const FAILED_CONTROL =
  'The reviewer failed the negative control, so it cannot approve. Use another, and try it with `claimcheck contract control`.';

function groundsOf({ criteria, conditions, findings, files, hashMatches }: Assessment): string {
  const ids = (verdict: string): string[] => criteria.filter((one) => one.verdict === verdict).map(({ id }) => id);
  const [failed, doubtful] = [ids('fail'), ids('cannot-verify')];
  const open = findings.filter(({ status }) => status !== 'fixed').length;
  const grounds = [
    failed.length > 0 && `${codeList(failed, 8)} failed`,
    doubtful.length > 0 && `${codeList(doubtful, 8)} could not be verified`,
    conditions.length > 0 && `it names ${counted(conditions.length, 'not-done condition')}`,
    open > 0 && `${counted(open, 'finding is', 'findings are')} open`,
    files.unreadCount > 0 && `it left ${codeList(files.unread)} unread without a reason`,
    !hashMatches && "it finds that the report's hash is not the contract's",
  ].filter(Boolean);
  return grounds.join('; ') || 'it gave no ground that holds';
}

function capReason({ settings, archive }: ReviewRequest): string | null {
  if (roundsSpent(archive) < settings.maxRounds) return null;
  return `The cap of ${counted(settings.maxRounds, 'round')} is reached, so a person must take over: review the work, or raise \`max-rounds\`.`;
}

function refusal(request: ReviewRequest, assessment: Assessment): Decision {
  const isRefuted = assessment.verdict === 'not-done';
  const verdict = `The reviewer's answer is ${isRefuted ? 'NOT DONE' : 'CANNOT VERIFY'}: ${groundsOf(assessment)}.`;
  const handover = capReason(request) ?? (isRefuted ? null : 'A person must judge it.');
  return { reason: handover ? `${verdict} ${handover}` : verdict, needsPerson: handover !== null };
}

/** A DONE becomes an approval once the reviewer has shown that it can say NOT DONE. */
async function approval(request: ReviewRequest): Promise<Decision> {
  const { settings, archive, reviewer, progress } = request;
  const approved = {
    approved: true,
    reason: "The reviewer's answer is DONE: every criterion passes and no condition applies.",
  };
  if (!settings.reviewerControl || controlStanding(archive, reviewer) === 'passed') return approved;
  const untested = 'The reviewer answered DONE, but has not passed the negative control.';
  if (reviewer.obstacle) return { reason: `${untested} ${reviewer.obstacle}`, needsPerson: true };
  const { passed, demands, attempt } = await progress('Testing the reviewer on planted faults', async () =>
    putToControl(await request.brief(), request, archive),
  );
  if (passed) return { ...approved, control: 'passed' };
  if ('failure' in attempt) return { reason: `${untested} ${attempt.failure} Run the check again.`, needsPerson: true };
  const missed = demands.filter(({ met }) => !met).map(({ demand }) => demand);
  return {
    reason: `${FAILED_CONTROL} On a copy with planted faults, a sound reviewer ${missed.join(', ')}; this one did not.`,
    needsPerson: true,
  };
}

async function decide(request: ReviewRequest): Promise<Decision> {
  const { settings, archive, reviewer, subject, bar } = request;
  if (bar !== null) return { reason: `The reviewer was not asked, and no round was spent: ${bar}` };
  const stored = storedAssessment(archive, subject);
  const isDiscredited = settings.reviewerControl && controlStanding(archive, reviewer) === 'failed';
  if (isDiscredited) return { reason: FAILED_CONTROL, needsPerson: true };

  let assessment = stored;
  if (assessment === null) {
    const cap = capReason(request);
    const last = archive.history.latest?.assessment;
    if (cap)
      return {
        reason: `${cap}${last ? ` In the last round, on earlier work, ${groundsOf(last)}.` : ''}`,
        needsPerson: true,
      };
    if (reviewer.obstacle) return { reason: `The reviewer cannot be asked. ${reviewer.obstacle}`, needsPerson: true };
    const attempt = await request.progress(
      `Review round ${nextRound(archive, subject)} by ${reviewer.name}`,
      async () => playRound(await request.brief(), request, archive, subject),
    );
    if ('failure' in attempt) {
      return {
        reason: `The reviewer gave no usable answer, which is no approval. ${attempt.failure}`,
        needsPerson: true,
      };
    }
    assessment = attempt.assessed.assessment;
  }
  const decision = assessment.verdict === 'done' ? await approval(request) : refusal(request, assessment);
  return { ...decision, assessment, reused: stored !== null };
}

/** Reuses the stored answer or plays a round, and says whether the work is approved. */
export async function review(request: ReviewRequest): Promise<ReviewSummary> {
  const { settings, archive, reviewer } = request;
  const decision = await decide(request);
  return {
    reviewer: reviewer.name,
    approved: false,
    needsPerson: false,
    reused: false,
    control: settings.reviewerControl ? controlStanding(archive, reviewer) : 'off',
    maxRounds: settings.maxRounds,
    rounds: archive.history.rounds,
    assessment: null,
    folder: archive.folder,
    ...decision,
  };
}
