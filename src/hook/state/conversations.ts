import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../../state/digest.js';
import { readDisposableState } from '../../state/state-file.js';
import type { HookEvent } from '../agents/protocol.js';
import { sessionSchema } from './session.js';
import { stateFolder } from './state-folder.js';

/** An agent may work this long between two of its events. */
const LONGEST_TURN_MS = 4 * 60 * 60 * 1000;

export function sessionFile(gitDirectory: string, { session }: HookEvent): string {
  return join(stateFolder(gitDirectory), `session-${digestOf(session)}.json`);
}

/** What an agent's session shares with those of its subagents. */
export function conversationOf({ session }: HookEvent): string {
  return digestOf(session.split('/')[0]);
}

/** Whether an agent outside the `own` conversation may have been at work in a worktree since `time`. */
export function hasOtherConversation(gitDirectory: string, own: string | undefined, time: number): boolean {
  const folder = stateFolder(gitDirectory);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^session-\w+\.json$/.test(name))
    .map((name) => join(folder, name))
    .filter((file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > time - LONGEST_TURN_MS)
    .some((file) => own === undefined || readDisposableState(file, sessionSchema)?.conversation !== own);
}
