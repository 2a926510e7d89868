import type { CommandRole } from './claim.js';

export interface CommandQuery {
  /** `all` asks for every configured command and CI job. */
  role: CommandRole | 'all';
  /** The command or tool that the report names. It selects among configured commands and CI steps. */
  quoted: string | null;
}

/** How a configured command, or a CI job or step, ended. */
export interface CommandOutcome {
  /** The command line, or the job's or step's name. */
  name: string;
  from: 'command' | 'ci';
  /** `unfinished` is timed out, cancelled, skipped or not started. */
  status: 'passed' | 'failed' | 'unfinished';
  /** Why it is unfinished, to follow its name in a sentence: "did not finish within 600 s". */
  cause?: string;
  exitCode: number | null;
  /** A few telling lines of its output, with secrets masked. */
  excerpt: string | null;
  url: string | null;
}
