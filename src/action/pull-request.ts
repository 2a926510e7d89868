import { setTimeout as sleep } from 'node:timers/promises';
import { type Checkout, findCheckout } from '../change/checkout.js';
import { exitOnSignals } from '../change/scratch.js';
import { findPullRequest, findTwins, type PullRequest, readPullRequest } from '../github/pull-request.js';
import { isShowing } from '../github/review.js';
import type { Settings } from '../model/settings.js';
import { type Board, boardOf } from './board.js';
import { causeOf, showFault } from './fault.js';
import { readOverrides } from './inputs.js';
import { type Judged, judge } from './judge.js';
import { resumeCommands, say } from './log.js';
import { type Memory, memoryOf } from './memory.js';
import type { ActionRun } from './run.js';
import { reasonToKeepChecking, reasonToSkip, signToCheck } from './selection.js';
import { endPendingStatus, type Status, showStatus } from './status.js';
import { openSubject, pullToJudge, type Subject } from './subject.js';
import { withdraw } from './withdrawal.js';

export type Outcome = Judged | { skipped: string; status: Status | null };

/** The runner waits 7.5 seconds after its first signal. */
const CANCEL_GRACE_MS = 5000;
const OUTDATED = "This event is about a commit that is no longer the pull request's head, so it changes nothing.";
const CLOSED = 'This pull request is closed, so it is not checked.';
const MENDS_SETTINGS = 'This pull request only fixes the settings, so it is not checked.';
const CANCELLED = { conclusion: 'cancelled', title: 'Cancelled', summary: 'The run was cancelled.' } as const;

/** Nothing else would ever end a check run that a cancelled job left in progress. */
function closeOnCancel(boards: readonly Board[]): void {
  exitOnSignals(async () => {
    await Promise.race([Promise.all(boards.map((board) => board.closeCheck(CANCELLED))), sleep(CANCEL_GRACE_MS)]);
    resumeCommands();
  });
}

async function readLive({ api, event }: Pick<ActionRun, 'api' | 'event'>): Promise<PullRequest | null> {
  if (event.target === null) return null;
  return typeof event.target === 'number' ? readPullRequest(api, event.target) : findPullRequest(api, event.target);
}

async function judgeOrSkip(run: ActionRun, subject: Subject | null, board: Board, memory: Memory): Promise<Outcome> {
  if (subject === null) return { skipped: MENDS_SETTINGS, status: { state: 'success', description: MENDS_SETTINGS } };
  const { pull, settings } = subject;
  const sign = signToCheck(pull, settings);
  let standing = sign === null ? await board.readReview() : null;
  const keptBecause = sign === null ? await reasonToKeepChecking(run, pull, settings, isShowing(standing)) : null;
  const reason = sign ?? keptBecause;
  if (reason !== null) {
    say(`Checking pull request ${pull.number} at ${pull.head.slice(0, 7)}, as ${reason}.`);
    const judged = await judge({ ...subject, run, board, memory, keptBecause });
    if (judged !== null) return judged;
    standing = await board.attempt(board.readReview);
  }
  return { skipped: reasonToSkip(settings), status: await withdraw(run, subject, board, standing) };
}

function gravityOf({ status }: Outcome): number {
  return ['pending', 'failure'].indexOf(status?.state ?? '');
}

/** GitHub attaches a check to a commit, so it counts for every pull request with that head. The gravest decides. */
async function withTwins(
  run: ActionRun,
  own: Outcome,
  { pull, checkout, boards }: { pull: PullRequest; checkout: Checkout | null; boards: Board[] },
): Promise<Outcome> {
  const twinRun = { ...run, event: { ...run.event, trigger: null } };
  let gravest = own;
  for (const twin of await findTwins(run.api, pull)) {
    say(`Pull request ${twin.number} has the same head, and GitHub counts this check for both.`);
    const board = boardOf(twinRun, { number: twin.number, commit: twin.head });
    boards.push(board);
    const outcome = await judgeOrSkip(twinRun, await openSubject(twinRun, twin, checkout), board, memoryOf(board));
    if (gravityOf(outcome) <= gravityOf(gravest)) continue;
    const { status } = outcome;
    gravest = { ...outcome, status: status && { ...status, description: `#${twin.number}: ${status.description}` } };
  }
  return gravest;
}

/** Takes the event's pull request from its live state to a published result. */
export async function checkPullRequest(given: Omit<ActionRun, 'overrides'>): Promise<Outcome> {
  const { event } = given;
  const checkout = await findCheckout(event.workspace);
  const reading = readLive(given);
  // If the live one cannot be read, the payload still tells where to show that fault.
  const known = await reading.catch(async (error: unknown) => {
    if (event.payloadPull !== null) return event.payloadPull;
    await endPendingStatus(given, causeOf(error, given.secrets)).catch(() => undefined);
    throw error;
  });
  if (known === null) return { skipped: `This ${event.name} event belongs to no open pull request.`, status: null };
  if (given.usesStatus && event.isAfterCi && known.head !== event.head) return { skipped: OUTDATED, status: null };

  const pull = pullToJudge(event, known, checkout);
  const board = boardOf(given, { number: pull.number, commit: pull.head });
  const memory = memoryOf(board);
  const boards = [board];
  closeOnCancel(boards);
  const run: ActionRun = { ...given, overrides: {} };
  let settings: Settings | null = null;
  try {
    run.overrides = await readOverrides();
    await reading;
    const subject = pull.isOpen ? await openSubject(run, pull, checkout) : null;
    settings = subject?.settings ?? null;
    const own = pull.isOpen ? await judgeOrSkip(run, subject, board, memory) : { skipped: CLOSED, status: null };
    const outcome = await withTwins(run, own, { pull, checkout, boards });
    if (outcome.status !== null) await showStatus(run, pull.head, outcome.status);
    return outcome;
  } catch (error) {
    await showFault(run, { error, pull, settings }, board, memory);
    throw error;
  }
}
