// What can be answered at a stop from the session's state alone, and how any answer goes into that state.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Repository } from '../change/repository.js';
import { DEFAULT_REPORT_FILES } from '../model/settings.js';
import { digestOf } from '../state/digest.js';
import { writeState } from '../state/state-file.js';
import { MAX_TEXT_BYTES } from '../text/limits.js';
import { type Reply, SILENCE } from './agents/protocol.js';
import type { HookCall, Outcome } from './call.js';
import { afterDuplicate, isDuplicate } from './state/duplicate.js';
import { atStop, type Session, type TurnState } from './state/session.js';
import { lastStopFile } from './state/state-folder.js';
import { transcriptSize } from './transcript/file.js';

export interface Stop extends HookCall {
  repository: Repository;
  /** What the agent said, as it came. */
  text: string | null;
  /** Its final message alone. */
  message: string | null;
}

export async function stopOf(call: HookCall, repository: Repository, session: Session | null): Promise<Stop> {
  const { protocol, event } = call;
  const text = event.text ?? session?.response ?? null;
  const isInTranscript = protocol.message === (text === null ? 'absent' : 'accumulated');
  const final = isInTranscript ? await (await import('./transcript/read.js')).finalMessage(protocol, event) : null;
  // After a retry, an accumulated text still begins with the words that were sent back.
  const previous = protocol.message === 'accumulated' ? `${session?.run?.message}\n` : '';
  const message = final ?? (text?.startsWith(previous) ? text.slice(previous.length) : text);
  return { ...call, repository, text: text ?? final, message };
}

/** Git ignores the report file, so no tree shows it. */
function reportFiles({ flags, repository }: Stop, reportFile: string | null): string[] {
  const paths = [flags.report, reportFile, ...DEFAULT_REPORT_FILES].flatMap((path) => path ?? []);
  const files = [...paths.map((path) => resolve(repository.git.directory, path)), resolve(flags.report ?? '')];
  return files.filter((file) => existsSync(file) && statSync(file).isFile());
}

/** What a stop asks to have checked, beyond the tree. */
function contentOf(stop: Stop, text: string | null, reportFile: string | null): string {
  const reports = reportFiles(stop, reportFile).map((file) =>
    statSync(file).size <= MAX_TEXT_BYTES ? readFileSync(file, 'latin1') : null,
  );
  return digestOf(text, reports, stop.event.attempt, stop.event.turn, stop.flags, stop.overrides);
}

function deliveryOf({ input, event }: Stop): string {
  return digestOf(input, transcriptSize(event.transcript));
}

export interface Answered {
  reply: Reply;
  /** The tree that was checked, and the one that the commands left behind. */
  trees: [checked: string, left: string];
  /** How often the same stop may be sent back again. */
  repeatsLeft?: number;
}

/** The session once its run has had this answer. */
export function settled(stop: Stop, session: Session & { run: TurnState }, answered: Answered): Outcome {
  const { reply, trees, repeatsLeft } = answered;
  const { run, reportFile = null } = session;
  const isOpen = reply.feedback !== null;
  const mark = { tree: trees[1], at: Date.now() };
  // A subagent's stop has checked only its own edits, so no other turn may start from it.
  if (!stop.event.isSubagent) writeState(lastStopFile(stop.repository.gitDirectory), { version: 1, mark, isOpen });
  const content = contentOf(stop, stop.text, reportFile);
  const answer = {
    at: mark.at,
    trees,
    names: [stop.event.name],
    content,
    delivery: deliveryOf(stop),
    reportFile,
    reply,
  };
  return {
    session: {
      ...session,
      next: mark,
      isWorking: isOpen,
      interruption: undefined,
      pauses: undefined,
      response: null,
      run: { ...run, retries: run.retries + Number(isOpen), isOpen, message: stop.text },
      answer: { ...answer, ...(isOpen && { repeatsLeft }) },
    },
    reply,
  };
}

/** The answer to a stop that is a duplicate, or that only passes our last word on to the person. */
export function answerRepeated(stop: Stop, before: Session, tree: string): Outcome | null {
  const { answer } = before;
  // A message that came in an event of its own is used up by the first call, but its duplicate means the same.
  const content = contentOf(stop, stop.text ?? before.run?.message ?? null, answer?.reportFile ?? null);
  const call = { event: stop.event, tree, content, delivery: deliveryOf(stop), startedAt: stop.startedAt };
  if (answer !== null && isDuplicate(call, answer)) {
    return { session: afterDuplicate(before, call, answer), reply: answer.reply };
  }
  const session = atStop(before, stop.event);
  const { handOver, isOpen } = session.run;
  if (handOver === undefined || !isOpen || tree !== before.next.tree) return null;
  return settled(stop, session, { reply: { feedback: null, notice: handOver }, trees: [tree, tree] });
}

/** The answer to a stop at which the working tree is known to be `tree`, if it takes no look at git. */
export async function answerUnchanged(stop: Stop, before: Session, tree: string): Promise<Outcome | null> {
  const repeated = answerRepeated(stop, before, tree);
  if (repeated !== null) return repeated;
  const session = atStop(before, stop.event);
  const { run, reportFile } = session;
  if (tree !== run.start.tree || run.contradicted.length > 0 || reportFile === undefined) return null;
  if (reportFiles(stop, reportFile).some((file) => statSync(file).mtimeMs >= run.start.at)) return null;
  const isIdle = !stop.message?.trim() || (await import('./turn/talk.js')).claimsNothing(stop.message);
  return isIdle ? settled(stop, session, { reply: SILENCE, trees: [tree, tree] }) : null;
}
