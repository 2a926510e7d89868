import * as z from 'zod/mini';
import type { TranscriptFormat } from '../transcript/log.js';

/** What an agent tells its hook, in our own terms. */
export interface HookEvent {
  /** `prompt` starts a turn, `response` brings the agent's words, and `abort` ends a turn that it did not finish. */
  type: 'prompt' | 'response' | 'stop' | 'abort' | 'other';
  /** The event's name as it was sent. An agent that reads two hook files sends one stop under two names. */
  name: string;
  session: string;
  /** Where the agent works, likeliest first. */
  folders: string[];
  transcript: string | null;
  /** The person's prompt, or the agent's message. */
  text: string | null;
  /** How often this turn has been sent back: `some` if the agent only says that it has been, null if it does not say. */
  attempt: number | 'some' | null;
  turn: string | null;
  isSubagent: boolean;
  /** A stop at which the agent only waits for its subagents, or a prompt that only tells it of their end. */
  isInterim: boolean;
}

export interface Reply {
  /** Sends the agent back with these words. */
  feedback: string | null;
  /** For the person. */
  notice: string | null;
}

export const SILENCE: Reply = { feedback: null, notice: null };

export type Payload = Readonly<Record<string, unknown>>;

/** Our hook's command line in two shells. */
export interface HookCommand {
  posix: string;
  powershell: string;
}

/** How a repository registers a hook with the agent. */
export interface Installation {
  file: string;
  /** What a new file holds besides `hooks`. */
  header: Payload;
  /** The entry to add to the list under `hooks.EVENT`, by event. */
  entries(command: HookCommand, timeoutSeconds: number): Record<string, Payload>;
  /** Paths that show the agent to be in use in a repository. */
  signs: readonly string[];
  /** The agent's own program. */
  program: string;
  /** The file that the agent reads in place of AGENTS.md, if it does. */
  instructions?: string;
  /** Without that file, it still does not read AGENTS.md. */
  ignoresAgentsFile?: boolean;
  /** What a person must do for the hook to run. Without it the agent says nothing, and runs none. */
  step: string;
}

export interface Protocol {
  id: string;
  title: string;
  recognises(payload: Payload): boolean;
  read(payload: Payload): HookEvent;
  /** What to print, if anything. */
  answer(reply: Reply, event: HookEvent['type']): Payload | null;
  /** Its stop event has no message, or all of the turn's as one text, so the final one is taken from the transcript. */
  message?: 'absent' | 'accumulated';
  /** Its tool for writing files cannot make the report's folder. */
  needsReportFolder?: boolean;
  transcriptFormat?(): Promise<TranscriptFormat>;
  installation: Installation;
}

/** A field that agents leave out, or send as null. */
export const optionalText = z.nullish(z.string());

export function attemptOf(stopHookActive: boolean | null | undefined): HookEvent['attempt'] {
  if (stopHookActive === true) return 'some';
  return stopHookActive === false ? 0 : null;
}
