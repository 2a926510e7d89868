import * as z from 'zod/mini';
import { rememberedClaimSchema } from '../../model/remembered-claim.js';
import type { HookEvent } from '../agents/protocol.js';

const objectId = z.string().check(z.regex(/^[0-9a-f]{40,64}$/));

/** The working tree at one moment. */
const markSchema = z.object({ tree: objectId, at: z.number() });

const beginningSchema = z.object({
  /** The commit that was checked out; null if there was none yet. */
  commit: z.nullable(objectId),
  /** The tip of the base branch, which holds the session's settings. */
  baseTip: objectId,
  tree: objectId,
  at: z.optional(z.number()),
});

/** One turn of the agent, with its retries. */
const runSchema = z.object({
  start: markSchema,
  turn: z.nullable(z.string()),
  retries: z.number(),
  /** First stops that were answered as duplicates, but may have been retries. */
  repeats: z.optional(z.number()),
  /** The agent has been sent back, and has yet to stop again. */
  isOpen: z.boolean(),
  contradicted: z.array(rememberedClaimSchema),
  message: z.nullable(z.string()),
  /** What the agent was last asked to pass on to the person. */
  handOver: z.optional(z.string()),
});

const answerSchema = z.object({
  at: z.number(),
  /** The tree that was checked, and the one that the commands left behind. */
  trees: z.array(objectId),
  /** Digests of what was checked, and of the event as it was sent. */
  content: z.string(),
  delivery: z.string(),
  /** The `report-file` setting at the time. */
  reportFile: z.nullable(z.string()),
  /** The name of each event that got this answer. */
  names: z.array(z.string()),
  /** How often it may still be given to a call that could be a retry. Without a value, it sends nobody back. */
  repeatsLeft: z.optional(z.number()),
  reply: z.object({ feedback: z.nullable(z.string()), notice: z.nullable(z.string()) }),
});

/** What is kept of one conversation with an agent. */
export const sessionSchema = z.object({
  version: z.literal(1),
  conversation: z.optional(z.string()),
  beginning: beginningSchema,
  /** Where the last few turns started, the latest first. */
  earlierStarts: z.array(objectId),
  /** Where the next run starts. */
  next: markSchema,
  /** The agent has been at work since `next`, and no stop has settled that yet. */
  isWorking: z.optional(z.boolean()),
  /** Where the person spoke again in that time. */
  interruption: z.optional(markSchema),
  /** When the agent stood still in that time, from a turn that the person aborted to the next prompt. */
  pauses: z.optional(z.array(z.object({ from: z.number(), to: z.optional(z.number()) }))),
  /** The working tree at the last event, and a digest of its files' sizes and times. */
  seen: z.optional(z.object({ tree: objectId, stamp: z.string() })),
  /** The `report-file` setting, once a stop has read it. */
  reportFile: z.optional(z.nullable(z.string())),
  /** The person has been told that a claim went unchecked. */
  hasTold: z.optional(z.boolean()),
  run: z.nullable(runSchema),
  /** Some versions of some agents never report a retry as one, so that is believed only once it was seen. */
  reportsRetries: z.boolean(),
  /** The agent's message, where it comes in an event before the stop. */
  response: z.nullable(z.string()),
  answer: z.nullable(answerSchema),
});

/** The last stop of any agent in a worktree. */
export const lastStopSchema = z.object({ version: z.literal(1), mark: markSchema, isOpen: z.boolean() });

export type Mark = z.infer<typeof markSchema>;
export type Beginning = z.infer<typeof beginningSchema>;
export type TurnState = z.infer<typeof runSchema>;
export type StopAnswer = z.infer<typeof answerSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type LastStop = z.infer<typeof lastStopSchema>;

export const KEPT_STARTS = 3;

export function newSession(beginning: Beginning, next: Mark): Session {
  const blank = { earlierStarts: [], run: null, reportsRetries: false, response: null, answer: null };
  return { version: 1, beginning, next, ...blank };
}

export function newRun(start: Mark, turn: string | null): TurnState {
  return { start, turn, retries: 0, isOpen: false, contradicted: [], message: null };
}

/** The person has taken the word, which ends the retries. Work that no stop has checked stays in the next run. */
export function atPrompt(session: Session, { isInterim }: HookEvent, mark: Mark): Session {
  const { run, isWorking } = session;
  // Nobody has seen the feedback on this run and let it go.
  if (isInterim && run?.isOpen) return { ...session, next: run.start };
  if (isInterim && isWorking) return session;
  return {
    ...session,
    ...(isWorking ? { interruption: mark } : { next: mark }),
    isWorking: true,
    pauses: session.pauses?.map((pause) => ({ to: mark.at, ...pause })),
    run: run && { ...run, isOpen: false },
    response: null,
    answer: null,
  };
}

export function atAbort(session: Session, at: number): Session {
  const { run, pauses = [] } = session;
  return { ...session, run: run && { ...run, isOpen: false }, response: null, pauses: [...pauses, { from: at }] };
}

function continues({ attempt, turn }: HookEvent, run: TurnState, reportsRetries: boolean): boolean {
  if (attempt !== 0) return attempt !== null || run.isOpen;
  // A first attempt during an open run: either the person interrupted it, or the agent does not count.
  return run.isOpen && !reportsRetries && turn === run.turn;
}

/** An agent that reports a retry has shown that its repeated first stops were duplicates. */
function withRepeatsSettled(run: TurnState, { attempt }: HookEvent): TurnState {
  return { ...run, retries: run.retries + (attempt ? 0 : (run.repeats ?? 0)), repeats: 0 };
}

/** The session as a stop event finds it, with the run that the stop belongs to. */
export function atStop(session: Session, event: HookEvent): Session & { run: TurnState } {
  const { run } = session;
  const reportsRetries = session.reportsRetries || Boolean(event.attempt);
  if (run !== null && continues(event, run, session.reportsRetries)) {
    return { ...session, run: withRepeatsSettled(run, event), reportsRetries };
  }
  const earlierStarts = [...new Set([...(run ? [run.start.tree] : []), ...session.earlierStarts])].slice(
    0,
    KEPT_STARTS,
  );
  return { ...session, run: newRun(session.next, event.turn), earlierStarts, reportsRetries };
}
