import { spawn } from 'node:child_process';
import { devNull } from 'node:os';
import { decodeLines } from '../text/decode-text.js';
import { CannotRunError, codeOf } from '../text/errors.js';
import { inMegabytes, MAX_FILE_BYTES, MAX_PATCH_BYTES } from '../text/limits.js';

/** Where and how git runs. */
export interface Git {
  directory: string;
  /** `name=value` pairs that outrank the repository's configuration. */
  config: readonly string[];
  env: NodeJS.ProcessEnv;
}

export interface GitExit {
  code: number;
  stderr: string;
}

// The repository under test must not be able to start a program or hide a change through its configuration.
const INERT_CONFIG = [
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=false',
  'core.quotePath=false',
  `core.bigFileThreshold=${MAX_FILE_BYTES}`,
  'gc.auto=0',
  'maintenance.auto=false',
];

// Git sets these for its own hooks; inherited, they would point us at another repository or reshape the output.
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|EXTERNAL_DIFF|DIFF_OPTS|\w+_PATHSPECS)$|^INPUT_/;

export function gitIn(directory: string): Git {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  return {
    directory,
    config: INERT_CONFIG,
    env: {
      ...env,
      LC_ALL: 'C',
      GIT_ALLOW_PROTOCOL: '',
      GIT_GRAFT_FILE: '',
      GIT_NO_LAZY_FETCH: '1',
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
    },
  };
}

export function extended(git: Git, more: Partial<Git>): Git {
  return {
    directory: more.directory ?? git.directory,
    config: [...git.config, ...(more.config ?? [])],
    env: { ...git.env, ...more.env },
  };
}

export type ConfigEntry = readonly [key: string, value: string];

/** Configures git through its environment, which no process list shows and which takes any key. */
export function configured(git: Git, entries: readonly ConfigEntry[]): Git {
  const first = Number(git.env.GIT_CONFIG_COUNT ?? 0);
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(first + entries.length) };
  for (const [index, [key, value]] of entries.entries()) {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return extended(git, { env });
}

/** Runs git and hands over its output as it comes. If `onData` throws, git is stopped and the error passed on. */
export function streamGit(
  git: Git,
  args: readonly string[],
  { input, onData }: { input?: string | undefined; onData: (chunk: Buffer) => void },
): Promise<GitExit> {
  return new Promise((resolve, reject) => {
    const config = git.config.flatMap((pair) => ['-c', pair]);
    const child = spawn('git', ['-C', git.directory, ...config, ...args], {
      env: git.env,
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      windowsHide: true,
    });
    let stderr = '';
    child.stdout?.on('data', (chunk: Buffer) => {
      try {
        onData(chunk);
      } catch (error) {
        child.kill();
        reject(error);
      }
    });
    child.stderr?.on('data', (chunk: Buffer) => {
      stderr += chunk.toString();
    });
    child.on('error', (error) => {
      const isMissing = codeOf(error) === 'ENOENT';
      reject(isMissing ? new CannotRunError('git was not found. Install git and put it on PATH.') : error);
    });
    child.on('close', (code) => resolve({ code: code ?? 128, stderr }));
    // Git may exit before it has read its input; the exit code then tells why.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

export async function tryGit(git: Git, args: readonly string[], input?: string): Promise<GitExit & { stdout: string }> {
  const chunks: Buffer[] = [];
  let size = 0;
  const exit = await streamGit(git, args, {
    input,
    onData(chunk) {
      size += chunk.length;
      if (size > MAX_PATCH_BYTES) {
        throw new CannotRunError(`The change is larger than ${inMegabytes(MAX_PATCH_BYTES)}. Split it up.`);
      }
      chunks.push(chunk);
    },
  });
  return { ...exit, stdout: decodeLines(Buffer.concat(chunks)) };
}

export function gitFailure(command: string | undefined, { stderr, code }: GitExit): CannotRunError {
  const lines = stderr.trim().split('\n');
  const cause = lines.find((line) => line.startsWith('fatal: ')) ?? lines.at(-1);
  return new CannotRunError(`git ${command} failed: ${cause?.replace(/^fatal: /, '') || `exit code ${code}`}`);
}

export async function runGit(git: Git, args: readonly string[], input?: string): Promise<string> {
  const exit = await tryGit(git, args, input);
  if (exit.code !== 0) throw gitFailure(args[0], exit);
  return exit.stdout;
}

/** The records of `-z` output. */
export function records(output: string): string[] {
  return output === '' ? [] : output.replace(/\0$/, '').split('\0');
}

// Windows allows 32,767 characters for a whole command line.
const MAX_ARGUMENT_CHARACTERS = 24_000;

/** Packs groups of arguments into as few command lines as fit, keeping each group together. */
export function commandLines(groups: readonly (readonly string[])[]): string[][] {
  const lines: string[][] = [];
  let room = 0;
  for (const group of groups) {
    const size = group.reduce((sum, argument) => sum + argument.length + 3, 0);
    if (size > room) {
      lines.push([]);
      room = MAX_ARGUMENT_CHARACTERS;
    }
    lines.at(-1)?.push(...group);
    room -= size;
  }
  return lines;
}
