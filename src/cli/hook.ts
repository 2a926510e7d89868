import { writeSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { openRepository } from '../change/repository.js';
import { COMMONEST_PROTOCOL, readEvent, recogniseCaller } from '../hook/agents/index.js';
import { type HookEvent, type Protocol, type Reply, SILENCE } from '../hook/agents/protocol.js';
import { answerEvent } from '../hook/event.js';
import { inertLine } from '../render/inert.js';
import { decodeText } from '../text/decode-text.js';
import { CannotRunError, messageOf } from '../text/errors.js';
import { inMegabytes, MAX_FILE_BYTES } from '../text/limits.js';
import { shortened } from '../text/phrases.js';
import { CHANGE_FLAGS } from './change-flags.js';
import { EXIT } from './exit-code.js';
import { parseCommandLine } from './flags.js';

import { FORMAT_FLAG, type Usage } from './usage.js';

const USAGE: Usage<keyof typeof CHANGE_FLAGS | 'format'> = {
  synopsis: 'hook [options]',
  about:
    'Reads an event of Claude Code, Codex, Gemini CLI, Copilot or Cursor on standard input. When the agent stops, ' +
    'checks its final message and its report file, and sends it back if they are false. Always exits 0.',
  flags: {
    ...CHANGE_FLAGS,
    repo: { ...CHANGE_FLAGS.repo, about: "The repository (default: the agent's folder)." },
    report: {
      ...CHANGE_FLAGS.report,
      about: 'The report file (default: .agent/report.md, then COMPLETION_REPORT.md).',
    },
    format: { ...FORMAT_FLAG, about: "Has no effect: the answer is in the agent's protocol." },
  },
  settings: ['gate', 'evidence', 'agent', 'contract'],
};

const MAX_CAUSE = 1000;

/** Filled in as it becomes known, so that a fault is told in the best way that there is by then. */
interface Caller {
  protocol: Protocol;
  event: HookEvent['type'];
  startedAt: number;
}

async function readInput(): Promise<string> {
  if (process.stdin.isTTY) return '';
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    // The rest is still read, since an agent may take a closed pipe for a failed hook.
    if (size <= MAX_FILE_BYTES) chunks.push(chunk);
  }
  if (size > MAX_FILE_BYTES) throw new CannotRunError(`The event is larger than ${inMegabytes(MAX_FILE_BYTES)}.`);
  return decodeText(Buffer.concat(chunks));
}

/** Of a workspace's folders, the one whose hook file started us. */
function agentFolder({ folders }: HookEvent): string {
  return folders.find((folder) => (process.cwd() + sep).startsWith(resolve(folder) + sep)) ?? folders[0] ?? '.';
}

async function replyTo(args: readonly string[], input: string, caller: Caller): Promise<Reply> {
  // A test or a reviewer that we started may itself be an agent with this hook.
  if (process.env.CLAIMCHECK_ACTIVE === '1') return SILENCE;
  const { protocol, payload } = recogniseCaller(input);
  caller.protocol = protocol;
  const event = readEvent(protocol, payload);
  caller.event = event.type;
  const line = await parseCommandLine(USAGE, args);
  if (line === null || event.type === 'other') return SILENCE;
  if (line.flags.report === '-') throw new CannotRunError('Standard input holds the event. Give --report a file.');
  const { flags, overrides } = line;
  return answerEvent(await openRepository(flags.repo ?? agentFolder(event)), {
    protocol,
    event,
    input,
    startedAt: caller.startedAt,
    flags,
    overrides,
  });
}

function faultReply(cause: string): Reply {
  const notice = `claimcheck could not run, so the agent's report was not checked. ${inertLine(shortened(cause, MAX_CAUSE))}`;
  return { feedback: null, notice };
}

interface Output {
  stdout: string;
  stderr: string;
}

function outputOf(reply: Reply, { protocol, event }: Caller): Output {
  // A fault that lasts is told at the stop, and need not be told at the prompt too.
  const answer = protocol.answer(event === 'stop' ? reply : SILENCE, event);
  return { stdout: answer ? `${JSON.stringify(answer)}\n` : '', stderr: reply.notice ? `${reply.notice}\n` : '' };
}

export function callerAt(startedAt: number): Caller {
  return { protocol: COMMONEST_PROTOCOL, event: 'stop', startedAt };
}

/** What to print for the event that `read` gives, or for any fault on the way. */
export async function respond(args: readonly string[], read: () => Promise<string>, caller: Caller): Promise<Output> {
  try {
    return outputOf(await replyTo(args, await read(), caller), caller);
  } catch (error) {
    return outputOf(faultReply(messageOf(error)), caller);
  }
}

export async function run(args: readonly string[]): Promise<number> {
  if (args.some((arg) => arg === '--help' || arg === '-h')) {
    await parseCommandLine(USAGE, ['--help']);
    return EXIT.pass;
  }
  const caller = callerAt(performance.timeOrigin);
  // Some agents take any exit code above 1 as an order to go on, so not even a signal or a crash may set one.
  const onEarlyExit = (): void => {
    const { stdout, stderr } = outputOf(faultReply("It was stopped early, perhaps by the hook's time limit."), caller);
    process.exitCode = EXIT.pass;
    writeSync(process.stdout.fd, stdout);
    writeSync(process.stderr.fd, stderr);
  };
  process.on('exit', onEarlyExit);
  const { stdout, stderr } = await respond(args, readInput, caller);
  process.off('exit', onEarlyExit);
  process.stdout.write(stdout);
  // Node sets the stream up on first use, and most events need none.
  if (stderr !== '') process.stderr.write(stderr);
  return EXIT.pass;
}
