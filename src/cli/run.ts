import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { openRepository } from '../change/repository.js';
import { makeScratch } from '../change/scratch.js';
import { snapshotOf } from '../change/snapshot.js';
import { runAgent } from '../hook/agent-process.js';
import { replyTo } from '../hook/reply.js';
import { newRun, newSession } from '../hook/state/session.js';
import { checkTurn } from '../hook/turn/check-turn.js';
import { beginningAt, locate } from '../hook/turn/position.js';
import { readTurn } from '../hook/turn/read-turn.js';
import { loadSettings } from '../settings/index.js';
import { CannotRunError } from '../text/errors.js';
import { CHANGE_FLAGS } from './change-flags.js';
import { EXIT } from './exit-code.js';
import { type CommandLine, parseCommandLine } from './flags.js';
import { formatResult } from './output.js';
import { showProgress } from './progress.js';
import { FORMAT_FLAG, type Usage } from './usage.js';

type FlagName = 'repo' | 'base' | 'report' | 'format';

const USAGE: Usage<FlagName> = {
  synopsis: 'run [options] -- AGENT-COMMAND',
  about:
    'Runs an agent, checks its report, and runs it again with the feedback while the report is false. The feedback ' +
    'replaces {feedback} or {feedback-file} in the command, or else comes on standard input; it is also in ' +
    'CLAIMCHECK_FEEDBACK. Exits 0 if the gate passes, 1 if it still fails after the last retry.',
  flags: {
    repo: CHANGE_FLAGS.repo,
    base: CHANGE_FLAGS.base,
    report: {
      placeholder: 'FILE',
      about: "The agent's report, or - for what it prints (default: .agent/report.md, then COMPLETION_REPORT.md).",
    },
    format: FORMAT_FLAG,
  },
  settings: ['gate', 'evidence', 'agent', 'contract'],
  takesArguments: true,
};

function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** An agent that echoes its prompt would seem to repeat the claims that the feedback quotes. */
function ownWords(output: string, feedback: string): string {
  return stripVTControlCharacters(output).replaceAll('\r\n', '\n').replaceAll(feedback, '');
}

async function loop(command: readonly string[], { flags, overrides }: CommandLine<FlagName>): Promise<number> {
  // Taken first, since a file system's clock may lag a little, and the report must not seem older than the run.
  const startedAt = Date.now();
  const repository = await openRepository(flags.repo ?? '.');
  const start = await locate(repository, flags);
  const mark = { tree: start.tree, at: startedAt };
  // Bad settings are better found before the agent has done its work.
  await loadSettings(snapshotOf(repository, start.baseTip), overrides);
  let session = { ...newSession(beginningAt(start), mark), run: newRun(mark, null) };
  const capturesOutput = flags.report === '-';
  const given = { report: capturesOutput ? undefined : flags.report, overrides, progress: showProgress };
  const output = (flags.format ?? 'text') === 'text' ? process.stdout : process.stderr;
  const feedbackFile = join(makeScratch(), 'feedback.md');

  for (let feedback = '', retries = 0; ; retries += 1) {
    writeFileSync(feedbackFile, feedback);
    const attempt = { command, directory: flags.repo ?? '.', number: retries + 1, feedback, feedbackFile };
    const exit = await runAgent({ ...attempt, output, capturesOutput });
    if (exit.failure !== null) {
      throw new CannotRunError(`The agent ended with ${exit.failure}, so its work was not checked. See its output.`);
    }
    const message = exit.output === null ? null : ownWords(exit.output, feedback);
    const position = await locate(start.repository, flags);
    const checked = await checkTurn(await readTurn({ ...given, position, session, message }));
    const reply = replyTo(checked, retries);
    if (reply.feedback === null) {
      process.stdout.write(await formatResult(checked.result, flags.format, null));
      if (checked.result.conclusion === 'fail' && reply.notice !== null) tell(reply.notice);
      return EXIT[checked.result.conclusion];
    }
    feedback = reply.feedback;
    tell(feedback);
    session = { ...session, run: { ...session.run, retries: retries + 1, contradicted: checked.contradicted } };
  }
}

export async function run(args: readonly string[]): Promise<number> {
  const line = await parseCommandLine(USAGE, args);
  if (line === null) return EXIT.pass;
  if (!args.includes('--') || line.positionals.length === 0) {
    throw new CannotRunError("Give the agent's command after `--`, as in `claimcheck run -- aider --message TASK`.");
  }
  return loop(line.positionals, line);
}
