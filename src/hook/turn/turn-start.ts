import { join } from 'node:path';
import { treeAsOf, writtenAt } from '../../change/file-times.js';
import { overlaid } from '../../change/overlay.js';
import type { HookEvent } from '../agents/protocol.js';
import type { Mark, Session } from '../state/session.js';
import { realPath } from '../transcript/places.js';
import type { Gap, Transcript } from '../transcript/read.js';
import { mayEdit, partsOf, wasRunningAt } from '../transcript/shell-effects.js';
import type { Position } from './position.js';

/** A subagent shares its folder with its parent, so its work is only what its own tools and commands wrote. */
function beforeOwnEdits(
  { repository, root, tree }: Position,
  start: Mark,
  { edits, commands }: Transcript,
): Promise<string> {
  const edited = new Set(edits.filter(({ hasFailed }) => !hasFailed).map(({ file }) => realPath(file)));
  const editing = commands.filter((command) => partsOf(command).some(mayEdit));
  const isOwn = (file: string): boolean =>
    edited.has(file) || editing.some((command) => wasRunningAt(command, writtenAt(file)));
  return overlaid(repository.git, start.tree, tree, (path) => !isOwn(join(root, path)));
}

function actedBetween({ edits, commands, lastUnseen }: Transcript, from: number, to: number): boolean {
  const editing = commands.filter((command) => partsOf(command).some(mayEdit));
  const times = [...edits.map(({ at }) => at), ...editing.map(({ startedAt }) => startedAt)];
  return (lastUnseen ?? 0) >= from || times.some((time) => from <= time && time < to);
}

async function toldBy(transcript: Transcript, session: Session, position: Position): Promise<Mark> {
  const { next, interruption, isWorking, run } = session;
  if (transcript.isSubagent) {
    const start = isWorking || run !== null ? next : { ...session.beginning, at: next.at };
    return { at: start.at, tree: await beforeOwnEdits(position, start, transcript) };
  }
  if (interruption !== undefined) return actedBetween(transcript, next.at, interruption.at) ? next : interruption;
  // No prompt event came, so the person may have edited since the last stop.
  const at = transcript.prompts.find((time) => time > next.at);
  if (at === undefined || actedBetween(transcript, next.at, at)) return next;
  return { at, tree: await treeAsOf(position.repository.git, next.tree, position.tree, at) };
}

/** Where a new run starts: at the last event that settled the work, unless the transcript shows what was not the agent's. */
export async function startOfTurn(
  session: Session,
  position: Position,
  { isSubagent }: HookEvent,
  read: () => Promise<Transcript | Gap>,
): Promise<Mark> {
  const { next, interruption, isWorking, run } = session;
  const isOpenQuestion = isSubagent || interruption !== undefined || (!isWorking && run !== null);
  if (!isOpenQuestion || run?.isOpen || position.headCommit !== null || next.tree === position.tree) return next;
  const transcript = await read();
  if (typeof transcript === 'string') return next;
  // The tree of an old session may have been dropped.
  return toldBy(transcript, session, position).catch(() => next);
}
