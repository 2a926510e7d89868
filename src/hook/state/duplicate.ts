import type { HookEvent } from '../agents/protocol.js';
import type { Session, StopAnswer } from './session.js';

const SOON_MS = 30_000;
const MAX_DELIVERIES = 4;

export interface Call extends Pick<StopAnswer, 'content' | 'delivery'> {
  event: HookEvent;
  tree: string;
  startedAt: number;
}

/** Some agents never report a retry as one, and nothing tells their first stop from a copy of it. */
function mayBeRetry({ event, startedAt }: Call, answer: StopAnswer): boolean {
  return event.attempt === 0 && startedAt >= answer.at && answer.names.includes(event.name);
}

/**
 * Whether a call brings the stop that was answered last, as when the hook is registered in two files.
 * An agent that repeats itself word for word after being sent back makes a new stop.
 */
export function isDuplicate(call: Call, answer: StopAnswer): boolean {
  const { event, tree, content, delivery, startedAt } = call;
  if (content !== answer.content || !answer.trees.includes(tree)) return false;
  // The agent cannot have reacted to an answer that it did not have yet.
  if (startedAt < answer.at) return true;
  if (startedAt - answer.at > SOON_MS || answer.names.length >= MAX_DELIVERIES) return false;
  if (!answer.names.includes(event.name)) return true;
  if (answer.repeatsLeft === 0 && mayBeRetry(call, answer)) return false;
  return delivery === answer.delivery && typeof event.attempt === 'number';
}

/** The session after its last answer was given again. Where that may send the agent back anew, it nears the cap. */
export function afterDuplicate(session: Session, call: Call, answer: StopAnswer): Session {
  const { run } = session;
  const given = { ...answer, names: [...answer.names, call.event.name] };
  if (run === null || !answer.repeatsLeft || !mayBeRetry(call, answer)) return { ...session, answer: given };
  return {
    ...session,
    run: { ...run, repeats: (run.repeats ?? 0) + 1 },
    answer: { ...given, repeatsLeft: answer.repeatsLeft - 1 },
  };
}
