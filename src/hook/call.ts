import type { Refs } from '../change/comparison.js';
import type { Settings } from '../model/settings.js';
import type { HookEvent, Protocol, Reply } from './agents/protocol.js';
import type { Session } from './state/session.js';

/** One start of the hook. */
export interface HookCall {
  protocol: Protocol;
  event: HookEvent;
  /** The event as it was sent. */
  input: string;
  /** When the agent started the hook. */
  startedAt: number;
  flags: Refs & { report?: string | undefined };
  overrides: Partial<Settings>;
}

export interface Outcome {
  session: Session;
  reply: Reply;
}
