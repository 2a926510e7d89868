import { makeScratch, removeScratch } from '../change/scratch.js';
import type { Secrets } from '../model/settings.js';
import { MAX_RESULT_BYTES } from '../runs/limits.js';
import { commandEnvironment, outputMask } from './environment.js';
import { excerptOf } from './excerpt.js';
import { prepareKeeper } from './keeper.js';
import { type Launcher, spawnLauncher } from './launcher.js';
import { killTree } from './process-tree.js';

export interface CommandRequest {
  /** A line for the platform's shell. It comes from the settings, never from a report. */
  command: string;
  directory: string;
  timeoutSeconds: number;
  /** Kept out of the environment, and masked in the excerpt. */
  secrets: Secrets;
  /** Set on top of the cleaned environment. */
  env?: Record<string, string> | undefined;
  input?: string | undefined;
  /** Gets the output as it comes, unmasked. */
  onOutput?: ((chunk: Buffer, stream: 'stdout' | 'stderr') => void) | undefined;
  /** Sends standard error to standard output, which keeps the two in order. */
  mergeOutput?: boolean | undefined;
  launcher?: Launcher | undefined;
}

export interface CommandExit {
  /** Null if it was stopped: its time ran out, or else it printed more than `MAX_RESULT_BYTES`. */
  exitCode: number | null;
  timedOut: boolean;
  /** A few telling lines of the output, with secrets masked. */
  excerpt: string | null;
}

const KEPT_BYTES = 64 * 1024;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const RETRY_MS = 100;

/** Keeps the end of a stream. */
function outputTail(): { add(chunk: Buffer): void; text(): string } {
  const chunks: Buffer[] = [];
  let size = 0;
  let isCut = false;
  return {
    add(chunk) {
      chunks.push(chunk);
      size += chunk.length;
      while (size - (chunks[0]?.length ?? 0) >= KEPT_BYTES) {
        size -= chunks.shift()?.length ?? 0;
        isCut = true;
      }
    },
    text() {
      const text = Buffer.concat(chunks).toString();
      // A line that was cut may start in the middle of a secret, which no mask would know.
      return isCut ? text.replace(/^.*/, '') : text;
    },
  };
}

/** Runs a command to its end, or to its limit of time or output. Nothing that it started outlives it, or us. */
export async function runCommand(request: CommandRequest): Promise<CommandExit> {
  const { command, directory, secrets, mergeOutput = false, launcher = spawnLauncher } = request;
  const scratch = makeScratch();
  const { NODE_OPTIONS, ...env } = commandEnvironment(secrets);
  const keeper = prepareKeeper(scratch, { command, mergeOutput, env: { NODE_OPTIONS, ...request.env } });
  const tail = outputTail();

  const stop = (): boolean => {
    const shell = keeper.shell();
    if (shell !== null) killTree(shell);
    return shell !== null;
  };
  let limit: 'time' | 'output' | null = null;
  const stopAt = (reached: typeof limit): void => {
    limit ??= reached;
    clearTimeout(timer);
    if (!stop()) timer = setTimeout(stopAt, RETRY_MS, reached);
  };
  const deadline = performance.now() + request.timeoutSeconds * 1000;
  let timer = setTimeout(stopAt, Math.min(request.timeoutSeconds * 1000, LONGEST_TIMER_MS), 'time');
  let size = 0;
  const listener = (stream: 'stdout' | 'stderr') => (chunk: Buffer) => {
    size += chunk.length;
    // A flood of output keeps the timer from its turn.
    if (limit === null && performance.now() > deadline) stopAt('time');
    if (limit === null && size > MAX_RESULT_BYTES) stopAt('output');
    if (limit !== null) return;
    tail.add(chunk);
    request.onOutput?.(chunk, stream);
  };
  // Ahead of the listener that removes scratch folders, in which the command may be writing.
  process.prependListener('exit', stop);

  try {
    const exitCode = await launcher({
      program: process.execPath,
      args: keeper.args,
      directory,
      env: { ...env, ...keeper.env },
      input: Buffer.from(request.input ?? ''),
      onStdout: listener('stdout'),
      onStderr: listener('stderr'),
    });
    const excerpt = excerptOf(outputMask(secrets)(tail.text()), exitCode !== 0 && limit === null);
    return { exitCode: limit === null ? exitCode : null, timedOut: limit === 'time', excerpt };
  } finally {
    clearTimeout(timer);
    process.off('exit', stop);
    removeScratch(scratch);
  }
}
