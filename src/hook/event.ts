// Most events leave nothing to check, so this module loads little, and records the working tree only if a file changed.

import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stampOf } from '../change/file-times.js';
import type { Repository } from '../change/repository.js';
import { DEFAULT_REPORT_FILES } from '../model/settings.js';
import { sha256 } from '../state/digest.js';
import { withLock } from '../state/file-lock.js';
import { readDisposableState, writeState } from '../state/state-file.js';
import { type Reply, SILENCE } from './agents/protocol.js';
import type { HookCall, Outcome } from './call.js';
import { isFeedback } from './openings.js';
import { conversationOf, sessionFile } from './state/conversations.js';
import { atAbort, atPrompt, type Session, sessionSchema } from './state/session.js';
import { pruneState, stateFolder } from './state/state-folder.js';
import { answerUnchanged, type Stop, stopOf } from './stop.js';

/** The session after an event that is not a stop to check. */
function noted({ event }: HookCall, session: Session, tree: string): Session {
  if (event.type === 'response') return { ...session, response: event.text };
  if (event.type === 'stop') return { ...session, isWorking: true };
  if (event.type === 'abort') return atAbort(session, Date.now());
  return isFeedback(event.text ?? '') ? session : atPrompt(session, event, { tree, at: Date.now() });
}

function makeReportFolder(root: string, reportFile: string | null | undefined): void {
  try {
    mkdirSync(dirname(join(root, reportFile ?? DEFAULT_REPORT_FILES[0])), { recursive: true });
  } catch {
    // The agent meets the same fault, and can tell of it.
  }
}

async function answer(repository: Repository, call: HookCall, file: string): Promise<Outcome> {
  const { event, flags } = call;
  const save = ({ session, reply }: Outcome): Outcome => {
    // Saved before the answer is given: a retry that was not counted could repeat without end.
    writeState(file, { ...session, conversation: conversationOf(event) });
    return { session, reply };
  };
  const stored = readDisposableState(file, sessionSchema);
  const [files, stop]: [string | null, Stop | null] = await Promise.all([
    repository.root === null || flags.head !== undefined ? null : stampOf(repository.git),
    event.type === 'stop' && !event.isInterim ? stopOf(call, repository, stored) : null,
  ]);
  const stamp = files === null ? null : sha256(files);
  if (stored?.seen?.stamp === stamp) {
    const { tree } = stored.seen;
    if (stop === null) return save({ session: noted(call, stored, tree), reply: SILENCE });
    const outcome = await answerUnchanged(stop, stored, tree);
    if (outcome !== null) return save(outcome);
  }

  const { withPosition } = await import('./turn/recorded.js');
  return withPosition(repository, call, stored, async (position, before) => {
    const { tree } = position;
    const { session, reply } =
      stop === null
        ? { session: noted(call, before, tree), reply: SILENCE }
        : await (await import('./turn/answer-stop.js')).answerStop(stop, before, position);
    const outcome = save({ session: { ...session, seen: stamp === null ? undefined : { tree, stamp } }, reply });
    pruneState(stateFolder(repository.gitDirectory));
    return outcome;
  });
}

/** Takes one event into the state of its session, and says what to answer. */
export async function answerEvent(repository: Repository, call: HookCall): Promise<Reply> {
  const file = sessionFile(repository.gitDirectory, call.event);
  const { session, reply } = await withLock(`${file}.lock`, () => answer(repository, call, file));
  const goesOn = call.event.type === 'prompt' || reply.feedback !== null;
  if (goesOn && call.protocol.needsReportFolder) makeReportFolder(repository.git.directory, session.reportFile);
  return reply;
}
