import { spawn } from 'node:child_process';

export interface Launch {
  program: string;
  args: string[];
  directory: string;
  /** The whole environment. */
  env: Record<string, string>;
  /** Standard input is closed after this. */
  input: Buffer;
  onStdout(chunk: Buffer): void;
  onStderr(chunk: Buffer): void;
}

/** Starts a program, without a shell, and gives its exit code. Time limits are not its concern. */
export type Launcher = (launch: Launch) => Promise<number>;

/** How long output may still arrive after the exit; a daemon that the command left can hold the pipes for ever. */
const DRAIN_MS = 2000;

export const spawnLauncher: Launcher = ({ program, args, directory, env, input, onStdout, onStderr }) =>
  new Promise((resolve, reject) => {
    // In a group of its own, the program outlives a kill of our whole group for long enough to clean up.
    const child = spawn(program, args, {
      cwd: directory,
      env,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    child.stdout.on('data', onStdout);
    child.stderr.on('data', onStderr);
    child.stdin.on('error', () => undefined).end(input);
    child.on('error', reject);
    child.on('exit', () => {
      const timer = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, DRAIN_MS);
      child.on('close', () => clearTimeout(timer));
    });
    child.on('close', (code) => resolve(code ?? 1));
  });
