import { recordWorkingTree } from '../../change/working-tree.js';
import { hasCommands } from '../../commands/local-source.js';
import { once } from '../../text/once.js';
import { type Reply, SILENCE } from '../agents/protocol.js';
import type { Outcome } from '../call.js';
import { atStop, type Session } from '../state/session.js';
import { answerRepeated, type Stop, settled } from '../stop.js';
import type { CheckedTurn } from './check-turn.js';
import { ownWork } from './own-work.js';
import type { Position } from './position.js';
import { isIdle, type ReadTurn, readTurn } from './read-turn.js';

/** Under `claude -p` and `codex exec`, only the agent's own last message can tell the person that the gate failed. */
async function needsTelling({ result, maxRetries }: CheckedTurn, reply: Reply, turn: ReadTurn): Promise<boolean> {
  if (result.conclusion === 'pass' || reply.feedback !== null || maxRetries === 0) return false;
  const transcript = turn.session.run.handOver === undefined ? await turn.transcript?.() : undefined;
  return typeof transcript === 'object' && transcript.isHeadless;
}

export async function answerStop(stop: Stop, before: Session, position: Position): Promise<Outcome> {
  const repeated = answerRepeated(stop, before, position.tree);
  if (repeated !== null) return repeated;

  const { protocol, event, flags, overrides, message } = stop;
  const transcript = once(async () => (await import('../transcript/read.js')).readTranscript(protocol, event));
  const found = atStop(before, event);
  const { start, wrote } = await ownWork({
    session: before,
    start: found.run.start,
    position,
    event,
    read: transcript,
  });
  const session = { ...found, run: { ...found.run, start } };
  const given = { position, session, message, transcript, wrote, report: flags.report, overrides };
  const turn = await readTurn({ ...given, progress: (_, work) => work() });
  const known = { ...session, reportFile: turn.settings.reportFile };
  if (isIdle(turn)) return settled(stop, known, { reply: SILENCE, trees: [position.tree, position.tree] });

  const [{ checkTurn }, { replyTo }, { requestToTell }] = await Promise.all([
    import('./check-turn.js'),
    import('../reply.js'),
    import('../messages.js'),
  ]);
  const checked = await checkTurn(turn);
  const run = { ...session.run, contradicted: checked.contradicted };
  let reply = replyTo(checked, run.retries);
  if (reply.notice !== null && (await needsTelling(checked, reply, turn))) {
    run.handOver = reply.notice;
    reply = { feedback: requestToTell(reply.notice), notice: null };
  }
  // What the commands have left behind is not the next turn's work.
  const mayDiffer =
    position.headCommit === null && (hasCommands(turn.settings) || turn.settings.reviewerCommand !== null);
  const left = mayDiffer ? (await recordWorkingTree(position.repository)).tree : position.tree;
  // Work that is mended in another place leaves this tree as it was, so the same stop must be checked again.
  const repeatsLeft = checked.isElsewhere ? 0 : Math.max(0, checked.maxRetries - run.retries - 1);
  return settled(
    stop,
    { ...known, run, hasTold: checked.hasTold },
    { reply, trees: [position.tree, left], repeatsLeft },
  );
}
