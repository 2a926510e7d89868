import type { Repository } from '../../change/repository.js';
import { readDisposableState } from '../../state/state-file.js';
import type { HookCall, Outcome } from '../call.js';
import { keepNamedTrees, showKeptTrees } from '../state/kept-trees.js';
import { lastStopSchema, newSession, type Session } from '../state/session.js';
import { lastStopFile } from '../state/state-folder.js';
import { sessionBegan } from '../transcript/file.js';
import { beginningAt, emptyTree, locate, type Position } from './position.js';

async function firstHeardOf({ event }: HookCall, position: Position): Promise<Session> {
  if (event.type === 'prompt') return newSession(beginningAt(position), { tree: position.tree, at: Date.now() });
  const { inferSession } = await import('./first-stop.js');
  const last = readDisposableState(lastStopFile(position.repository.gitDirectory), lastStopSchema);
  return inferSession(position, sessionBegan(event.transcript), last);
}

/** Records the working tree for `work`, and afterwards keeps the trees that the saved state names. */
export async function withPosition(
  repository: Repository,
  call: HookCall,
  stored: Session | null,
  work: (position: Position, session: Session) => Promise<Outcome>,
): Promise<Outcome> {
  const position = await locate(repository, call.flags);
  // Only now, so that the new tree rests on no pack that another agent's event may drop.
  showKeptTrees(position.repository);
  const outcome = await work(position, stored ?? (await firstHeardOf(call, position)));
  await keepNamedTrees(position.repository, position.checkedOut ?? (await emptyTree(position.repository.git)));
  return outcome;
}
