import { StringDecoder } from 'node:string_decoder';
import type { CommandOutcome } from '../model/command.js';
import { MAX_RESULT_BYTES } from '../runs/limits.js';
import { inMegabytes } from '../text/limits.js';
import { code } from '../text/phrases.js';
import { type CommandExit, runCommand } from './command.js';
import { outputMask } from './environment.js';
import type { SourceContext } from './source-options.js';

export interface ConfiguredRun {
  /** As the settings have it. */
  command: string;
  root: string;
  /** Names the code that it runs on, as "the base"; null in the user's checkout. */
  on: string | null;
  /** What the shell gets, if that is not the command itself. */
  line?: string | undefined;
  env?: Record<string, string> | undefined;
  onChunk?: ((chunk: Buffer) => void) | undefined;
}

/** The shells' codes for a program that is missing or cannot be executed. */
const NOT_STARTED = new Set([126, 127, 9009]);
export const MISSING_TOOL =
  /python[\d.]*(\.exe)?: No module named |is not recognized as an internal or external command|Missing script: |No rule to make target [`'](test|lint|build|check|typecheck)'/;

const LONGEST_LINE = 64 * 1024;
/** A CI log keeps all that it is given, so it gets no more than this of one command. */
const MOST_SHOWN_BYTES = 16 * 1024 * 1024;

/** Secrets are masked by whole lines, since a chunk may end in the middle of one. */
function lineWriter(onLine: (line: string) => void): { write(chunk: Buffer): void; end(): void } {
  const decoder = new StringDecoder();
  let open = '';
  let size = 0;
  return {
    write(chunk) {
      if (size > MOST_SHOWN_BYTES) return;
      size += chunk.length;
      const lines = decoder.write(chunk).split('\n');
      lines[0] = open.length > LONGEST_LINE ? open : open + lines[0];
      open = lines.pop() ?? '';
      for (const line of lines) onLine(line.replace(/\r$/, ''));
      if (size > MOST_SHOWN_BYTES)
        open = `The output after ${inMegabytes(MOST_SHOWN_BYTES)} was read, but is not shown.`;
    },
    end: () => open !== '' && onLine(open),
  };
}

function outcomeOf(name: string, { exitCode, excerpt, timedOut }: CommandExit, timeoutSeconds: number): CommandOutcome {
  const outcome = { name, from: 'command', exitCode, excerpt, url: null } as const;
  if (exitCode === 0) return { ...outcome, status: 'passed' };
  if (exitCode === null) {
    const cause = timedOut
      ? `did not finish within ${timeoutSeconds} s (raise \`command-timeout\` if it needs longer)`
      : `was stopped after it had printed ${inMegabytes(MAX_RESULT_BYTES)}, the limit`;
    return { ...outcome, status: 'unfinished', cause };
  }
  if (NOT_STARTED.has(exitCode) || MISSING_TOOL.test(excerpt ?? '')) {
    return {
      ...outcome,
      status: 'unfinished',
      cause: 'could not be started (install what it needs, or correct the setting)',
    };
  }
  return { ...outcome, status: 'failed' };
}

/** Runs a command of the settings, with a sign of life. */
export async function runConfigured(run: ConfiguredRun, context: SourceContext): Promise<CommandOutcome> {
  const { settings, secrets, launcher, onLine, progress } = context;
  const mask = outputMask(secrets);
  const lines = onLine && lineWriter((line) => onLine(mask(line)));
  const name = mask(run.command);
  const exit = await progress(`Running ${code(name)}${run.on === null ? '' : ` on ${run.on}`}`, () =>
    runCommand({
      command: run.line ?? run.command,
      directory: run.root,
      timeoutSeconds: settings.commandTimeout,
      secrets,
      launcher,
      mergeOutput: true,
      env: { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true', ...run.env },
      onOutput(chunk) {
        lines?.write(chunk);
        run.onChunk?.(chunk);
      },
    }),
  );
  lines?.end();
  return outcomeOf(name, exit, settings.commandTimeout);
}
