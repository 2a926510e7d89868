import spawn from 'cross-spawn';
import { decodeText } from '../text/decode-text.js';
import { CannotRunError, codeOf, messageOf } from '../text/errors.js';
import { MAX_TEXT_BYTES } from '../text/limits.js';
import { code } from '../text/phrases.js';

export interface AgentLaunch {
  command: readonly string[];
  directory: string;
  /** From 1. */
  number: number;
  /** Empty on the first attempt. */
  feedback: string;
  /** A file that holds the feedback. */
  feedbackFile: string;
  /** Where the agent's standard output is shown. */
  output: NodeJS.WriteStream;
  /** Without it the agent keeps the terminal to itself. */
  capturesOutput: boolean;
}

export interface AgentExit {
  /** Null if it succeeded; else its exit code or signal, in words. */
  failure: string | null;
  output: string | null;
}

function cannotStart(program: string, error: unknown): CannotRunError {
  if (codeOf(error) !== 'ENOENT') return new CannotRunError(`Cannot start ${code(program)}: ${messageOf(error)}`);
  const hint = program.includes(' ') ? 'No shell is used, so leave the command unquoted.' : 'Put it on PATH.';
  return new CannotRunError(`The agent ${code(program)} was not found. ${hint}`);
}

/** No shell is involved, so the feedback, which quotes the report, can never be read as a command. */
export function runAgent(attempt: AgentLaunch): Promise<AgentExit> {
  const { feedback, feedbackFile, output, capturesOutput } = attempt;
  const [program = '', ...given] = attempt.command;
  const args = given.map((arg) => arg.replace(/\{feedback(-file)?\}/g, (_, file) => (file ? feedbackFile : feedback)));
  const env = {
    ...process.env,
    // The agent's own stop hook would be a second loop inside this one.
    CLAIMCHECK_ACTIVE: '1',
    CLAIMCHECK_ATTEMPT: String(attempt.number),
    CLAIMCHECK_FEEDBACK: feedback,
    CLAIMCHECK_FEEDBACK_FILE: feedbackFile,
  };
  // An agent that takes the feedback as an argument may read standard input as answers to its questions.
  const feedsInput = feedback !== '' && args.every((arg, index) => arg === given[index]);
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: attempt.directory,
      env,
      stdio: [feedsInput ? 'pipe' : 'inherit', capturesOutput ? 'pipe' : output, 'inherit'],
    });
    const stop = (): void => void child.kill();
    process.on('exit', stop);
    const chunks: Buffer[] = [];
    let size = 0;
    child.stdout?.on('data', (chunk: Buffer) => {
      output.write(chunk);
      // One chunk past the limit is enough for the report to be refused.
      if (size <= MAX_TEXT_BYTES) chunks.push(chunk);
      size += chunk.length;
    });
    child.stdin?.on('error', () => undefined).end(`${feedback}\n`);
    child.on('error', (error) => reject(cannotStart(program, error)));
    child.on('close', (exitCode, signal) => {
      process.off('exit', stop);
      const failure = exitCode === 0 ? null : signal ? `the signal ${signal}` : `exit code ${exitCode}`;
      resolve({ failure, output: capturesOutput ? decodeText(Buffer.concat(chunks)) : null });
    });
  });
}
