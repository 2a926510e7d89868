import { execFile } from 'node:child_process';
import { dirname } from 'node:path';

const TIMEOUT_MS = 60_000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const KEPT_VARIABLES = /^(?:PATH|PATHEXT|HOME|SYSTEMROOT|LD_LIBRARY_PATH|(?:PYENV|ASDF|MISE)_\w+)$/i;

export interface InterpreterExit {
  succeeded: boolean;
  stdout: string;
  stderr: string;
}

/** Starts an interpreter away from the repository, whose files could otherwise choose or configure it. */
export function askInterpreter(program: string, args: readonly string[], input: string): Promise<InterpreterExit> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name)));
  const options = {
    cwd: dirname(process.execPath),
    env,
    timeout: TIMEOUT_MS,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  };
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ succeeded: !error, stdout, stderr }),
    );
    child.stdin?.on('error', () => undefined).end(input);
  });
}
