import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Repository } from '../change/repository.js';
import { recordWorkingTree } from '../change/working-tree.js';
import { type HookEvent, type Protocol, type Reply, SILENCE } from '../hook/agents/protocol.js';
import { isFeedback } from '../hook/messages.js';
import { replyTo } from '../hook/reply.js';
import { conversationOf, sessionFile } from '../hook/state/conversations.js';
import { afterDuplicate, isDuplicate } from '../hook/state/duplicate.js';
import { keepNamedTrees, showKeptTrees } from '../hook/state/kept-trees.js';
import { atStop, lastStopSchema, newSession, restarted, type Session, sessionSchema } from '../hook/state/session.js';
import { pruneState, stateFolder } from '../hook/state/state-folder.js';
import { sessionBegan, transcriptSize } from '../hook/transcript.js';
import { inferSession } from '../hook/turn/first-stop.js';
import { beginningAt, emptyTree, locate, type Position } from '../hook/turn/position.js';
import { DEFAULT_REPORT_FILES } from '../model/settings.js';
import { digestOf } from '../state/digest.js';
import { withLock } from '../state/file-lock.js';
import { readDisposableState, writeState } from '../state/state-file.js';
import { MAX_TEXT_BYTES } from '../text/limits.js';
import type { CHANGE_FLAGS } from './change-flags.js';
import type { CommandLine } from './flags.js';

export interface HookCall {
  protocol: Protocol;
  event: HookEvent;
  /** The event as it was sent. */
  input: string;
  line: CommandLine<keyof typeof CHANGE_FLAGS>;
}

interface Outcome {
  session: Session;
  reply: Reply;
}

function lastStopFile({ repository }: Position): string {
  return join(stateFolder(repository.gitDirectory), 'last-stop.json');
}

function firstHeardOf({ event }: HookCall, position: Position): Promise<Session> | Session {
  if (event.type === 'prompt') return newSession(beginningAt(position), { tree: position.tree, at: Date.now() });
  return inferSession(
    position,
    sessionBegan(event.transcript),
    readDisposableState(lastStopFile(position), lastStopSchema),
  );
}

/** What a stop asks to have checked, beyond the tree, which lacks the report files that git ignores. */
function contentOf(
  { event, line }: HookCall,
  { root }: Position,
  text: string | null,
  reportFile: string | null,
): string {
  const reports = [line.flags.report, reportFile, ...DEFAULT_REPORT_FILES].map((path) => {
    const file = resolve(root, path ?? '');
    const stats = existsSync(file) ? statSync(file) : null;
    return stats?.isFile() && stats.size <= MAX_TEXT_BYTES ? readFileSync(file, 'latin1') : null;
  });
  return digestOf(text, reports, event.attempt, event.turn, line);
}

async function answerStop(call: HookCall, position: Position, before: Session): Promise<Outcome> {
  const { protocol, event, line } = call;
  const text = event.text ?? before.response;
  // A message that came in an event of its own is used up by the first call, but its duplicate means the same.
  const content = contentOf(call, position, text ?? before.run?.message ?? null, before.answer?.reportFile ?? null);
  const delivery = digestOf(call.input, transcriptSize(event.transcript));
  const { answer } = before;
  const stop = { event, tree: position.tree, content, delivery, startedAt: performance.timeOrigin };
  if (answer !== null && isDuplicate(stop, answer)) {
    return { session: afterDuplicate(before, stop, answer), reply: answer.reply };
  }

  const session = atStop(before, event);
  const { run } = session;
  const message = text && run.message ? (protocol.latestMessage?.(text, run.message) ?? text) : text;
  // Prompts, duplicates and idle turns are answered without loading the gate.
  const { isIdle, readTurn } = await import('../hook/turn/read-turn.js');
  const given = { report: line.flags.report, overrides: line.overrides };
  const turn = await readTurn({ position, session, message, ...given, progress: (_, work) => work() });
  const checked = isIdle(turn) ? null : await (await import('../hook/turn/check-turn.js')).checkTurn(turn);
  const reply = checked === null ? SILENCE : replyTo(checked, run.retries);
  const isOpen = reply.feedback !== null;
  // What the commands have left behind is not the next turn's work.
  const tree =
    checked === null || position.headCommit !== null
      ? position.tree
      : (await recordWorkingTree(position.repository)).tree;
  const mark = { tree, at: Date.now() };
  writeState(lastStopFile(position), { version: 1, mark, isOpen });
  const contradicted = checked?.contradicted ?? [];
  const { reportFile } = turn.settings;
  const retries = run.retries + Number(isOpen);
  // Work that is mended in another place leaves this tree as it was, so the same stop must be checked again.
  const repeatsLeft = checked?.isElsewhere ? 0 : turn.settings.maxRetries - retries;
  const answered = {
    content: contentOf(call, position, text, reportFile),
    reportFile,
    delivery,
    reply,
    ...(isOpen && { repeatsLeft }),
  };
  return {
    session: {
      ...session,
      next: mark,
      response: null,
      run: { ...run, retries, isOpen, contradicted, message: text },
      answer: { at: mark.at, trees: [position.tree, tree], names: [event.name], ...answered },
    },
    reply,
  };
}

async function advance(call: HookCall, position: Position, session: Session): Promise<Outcome> {
  const { type, text } = call.event;
  if (type === 'stop') return answerStop(call, position, session);
  if (type === 'response') return { session: { ...session, response: text }, reply: SILENCE };
  if (isFeedback(text ?? '')) return { session, reply: SILENCE };
  return { session: restarted(session, { tree: position.tree, at: Date.now() }), reply: SILENCE };
}

/** Takes one event into the state of its session, and says what to answer. */
export async function answerEvent(repository: Repository, call: HookCall): Promise<Reply> {
  const folder = stateFolder(repository.gitDirectory);
  const file = sessionFile(repository.gitDirectory, call.event);
  return withLock(`${file}.lock`, async () => {
    const position = await locate(repository, call.line.flags);
    // Only now, so that the new tree rests on no pack that another agent's event may drop.
    showKeptTrees(position.repository);
    const before = readDisposableState(file, sessionSchema) ?? (await firstHeardOf(call, position));
    const { session, reply } = await advance(call, position, { ...before, conversation: conversationOf(call.event) });
    // Saved before the answer is given: a retry that was not counted could repeat without end.
    writeState(file, session);
    pruneState(folder);
    await keepNamedTrees(position.repository, position.checkedOut ?? (await emptyTree(position.repository.git)));
    return reply;
  });
}
