// Others edit the agent's folder too: its parent, a second agent, or the person while it pauses.

import { join } from 'node:path';
import { treeAsOf, writtenAt } from '../../change/file-times.js';
import { overlaid } from '../../change/overlay.js';
import type { HookEvent } from '../agents/protocol.js';
import { conversationOf, isShared } from '../state/conversations.js';
import type { Mark, Session } from '../state/session.js';
import { type Authorship, authorshipSince } from '../transcript/authorship.js';
import type { Gap, Transcript } from '../transcript/read.js';
import type { Position } from './position.js';

export interface OwnWork {
  /** Its tree holds what others have edited since, so that the rest is the agent's. */
  start: Mark;
  /** Absent where the agent works alone, and so wrote any new file. */
  wrote?: Authorship;
}

interface Question {
  /** As it was before the stop. */
  session: Session;
  /** That of the run, by the events alone. */
  start: Mark;
  position: Position;
  event: HookEvent;
  read(): Promise<Transcript | Gap>;
}

async function withOthersEdits({ start, position }: Question, end: string, wrote: Authorship): Promise<Mark> {
  const isOthers = (path: string): boolean => !wrote(join(position.root, path));
  return { ...start, tree: await overlaid(position.repository.git, start.tree, end, isOthers) };
}

/** A subagent answers only for what its transcript shows. Its parent's stop checks the rest. */
async function ofSubagent(question: Question): Promise<OwnWork> {
  const transcript = await question.read();
  const wrote = typeof transcript === 'string' ? () => false : authorshipSince(transcript, 0);
  return { start: await withOthersEdits(question, question.position.tree, wrote), wrote };
}

/** Null if the transcript cannot tell. */
async function authorship({ start, read }: Question): Promise<Authorship | null> {
  const transcript = await read();
  if (typeof transcript === 'string' || (transcript.lastUnseen ?? 0) >= start.at) return null;
  return (transcript.lastToolEffect ?? 0) >= start.at ? null : authorshipSince(transcript, start.at);
}

async function afterInterruption(question: Question, interruption: Mark): Promise<Mark> {
  const { pauses = [] } = question.session;
  const outsidePauses = (file: string): boolean => {
    const time = writtenAt(file);
    return !pauses.some(({ from, to = from }) => from <= time && time <= to);
  };
  return withOthersEdits(question, interruption.tree, (await authorship(question)) ?? outsidePauses);
}

/** No prompt event came, so the person may have edited since the last stop. */
async function afterUnheardPrompt({ start, position, read }: Question): Promise<Mark> {
  const transcript = await read();
  const at = typeof transcript === 'string' ? undefined : transcript.prompts.find((time) => time > start.at);
  if (typeof transcript === 'string' || at === undefined) return start;
  const times = [...transcript.edits.map((edit) => edit.at), ...transcript.commands.map(({ startedAt }) => startedAt)];
  if (times.some((time) => start.at <= time && time < at)) return start;
  return { at, tree: await treeAsOf(position.repository.git, start.tree, position.tree, at) };
}

async function sorted(question: Question): Promise<OwnWork> {
  const { session, start, position, event } = question;
  if (position.headCommit !== null) return { start };
  if (event.isSubagent) return ofSubagent(question);
  const hasCompany = isShared(position.repository.gitDirectory, conversationOf(event), start.at);
  const wrote = hasCompany ? await authorship(question) : null;
  if (wrote !== null) return { start: await withOthersEdits(question, position.tree, wrote), wrote };
  if (session.run?.isOpen || start.tree === position.tree) return { start };
  if (session.interruption !== undefined) return { start: await afterInterruption(question, session.interruption) };
  return { start: !session.isWorking && session.run !== null ? await afterUnheardPrompt(question) : start };
}

/** Tells the agent's work in a run from that of others. */
export function ownWork(question: Question): Promise<OwnWork> {
  // The tree of an old session may have been dropped.
  return sorted(question).catch(() => ({ start: question.start }));
}
