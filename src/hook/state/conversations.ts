import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../../state/digest.js';
import { readDisposableState } from '../../state/state-file.js';
import type { HookEvent } from '../agents/protocol.js';
import { type Session, sessionSchema } from './session.js';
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

interface Other {
  savedAt: number;
  isWorking: Session['isWorking'];
}

/** The sessions outside the `own` conversation that may have been at work in a worktree since `time`. */
export function otherSessions(gitDirectory: string, own: string | undefined, time: number): Other[] {
  const folder = stateFolder(gitDirectory);
  const names = (existsSync(folder) ? readdirSync(folder) : []).filter((name) => /^session-\w+\.json$/.test(name));
  return names.flatMap((name) => {
    const savedAt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (savedAt <= time - LONGEST_TURN_MS) return [];
    const session = readDisposableState(join(folder, name), sessionSchema);
    return own !== undefined && session?.conversation === own ? [] : [{ savedAt, isWorking: session?.isWorking }];
  });
}

/** Whether another agent has been in the middle of a turn in this worktree since `time`. */
export function isShared(gitDirectory: string, own: string, time: number): boolean {
  return otherSessions(gitDirectory, own, time).some(({ savedAt, isWorking }) => isWorking || savedAt > time);
}
