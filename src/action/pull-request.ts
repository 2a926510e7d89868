import { setTimeout as sleep } from 'node:timers/promises';
import { findCheckout } from '../change/checkout.js';
import { exitOnSignals } from '../change/scratch.js';
import { findPullRequest, type PullRequest, readPullRequest } from '../github/pull-request.js';
import { isShowing } from '../github/review.js';
import type { Settings } from '../model/settings.js';
import { type Board, boardOf } from './board.js';
import { showFault } from './fault.js';
import { readOverrides } from './inputs.js';
import { type Judged, judge } from './judge.js';
import { resumeCommands, say } from './log.js';
import { type Memory, memoryOf } from './memory.js';
import type { ActionRun } from './run.js';
import { reasonToKeepChecking, reasonToSkip, signToCheck } from './selection.js';
import { openSubject, pullToJudge, type Subject } from './subject.js';
import { withdraw } from './withdrawal.js';

export type Outcome = Judged | { skipped: string };

/** The runner waits 7.5 seconds after its first signal. */
const CANCEL_GRACE_MS = 5000;
const OUTDATED = "This event is about a commit that is no longer the pull request's head, so it changes nothing.";
const MENDS_SETTINGS = 'This pull request only mends the settings, so it is not checked.';
const CANCELLED = { conclusion: 'cancelled', title: 'Cancelled', summary: 'The run was cancelled.' } as const;

/** Nothing else would ever end a check run that a cancelled job left in progress. */
function closeOnCancel(board: Board): void {
  exitOnSignals(async () => {
    await Promise.race([board.closeCheck(CANCELLED), sleep(CANCEL_GRACE_MS)]);
    resumeCommands();
  });
}

async function readLive({ api, event }: Pick<ActionRun, 'api' | 'event'>): Promise<PullRequest | null> {
  if (event.target === null) return null;
  return typeof event.target === 'number' ? readPullRequest(api, event.target) : findPullRequest(api, event.target);
}

async function judgeOrSkip(run: ActionRun, subject: Subject, board: Board, memory: Memory): Promise<Outcome> {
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
  await withdraw(run, subject, board, standing);
  return { skipped: reasonToSkip(settings) };
}

/** Takes the event's pull request from its live state to a published result. */
export async function checkPullRequest(given: Omit<ActionRun, 'overrides'>): Promise<Outcome> {
  const { event } = given;
  const checkout = await findCheckout(event.workspace);
  const reading = readLive(given);
  // If the live one cannot be read, the payload still tells where to show that fault.
  const known = await reading.catch((error: unknown) => event.payloadPull ?? Promise.reject(error));
  if (known === null) return { skipped: `This ${event.name} event belongs to no open pull request.` };

  if (given.usesStatus && event.isAfterCi && known.head !== event.head) return { skipped: OUTDATED };

  const pull = pullToJudge(event, known, checkout);
  const board = boardOf(given, { number: pull.number, commit: pull.head });
  const memory = memoryOf(board);
  closeOnCancel(board);
  const run: ActionRun = { ...given, overrides: {} };
  let settings: Settings | null = null;
  try {
    run.overrides = await readOverrides();
    await reading;
    if (!pull.isOpen) return { skipped: 'This pull request is closed, so it is not checked.' };
    const subject = await openSubject(run, pull, checkout);
    settings = subject?.settings ?? null;
    if (subject === null) await board.writeStatus('success', MENDS_SETTINGS);
    const outcome = subject === null ? { skipped: MENDS_SETTINGS } : await judgeOrSkip(run, subject, board, memory);
    board.confirmStatus();
    return outcome;
  } catch (error) {
    await showFault(run, { error, pull, settings }, board, memory);
    throw error;
  }
}
