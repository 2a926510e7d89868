import { closeSync, createReadStream, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { makeScratch, removeScratch } from '../change/scratch.js';
import type { CommandOutcome } from '../model/command.js';
import { noTestEvidence, type TestEvidence, type TestRun } from '../model/test-run.js';
import { mergeRuns, type Origin, runsOfCommand } from '../runs/index.js';
import { MAX_RESULT_BYTES } from '../runs/limits.js';
import { NO_RUNNER } from '../runs/reading.js';
import { code } from '../text/phrases.js';
import { type ConfiguredRun, runConfigured } from './configured-command.js';
import { type ResultPlace, watchResults } from './fresh-results.js';
import { PYTEST_REFUSAL, prepareListing } from './listing.js';
import { BAZEL_REPLAY, GRADLE_REFUSAL, replayIn, withoutResultCaches } from './result-caches.js';
import { masked, readResultFile } from './result-file.js';
import type { SourceContext } from './source-options.js';

export type TestJob = Omit<ConfiguredRun, 'onChunk'> & ResultPlace;

export interface FinishedJob {
  outcome: CommandOutcome;
  evidence: TestEvidence;
}

interface Logged {
  outcome: CommandOutcome;
  /** The command printed more than is read. */
  isCut: boolean;
  refusedOurOptions: boolean;
  sawBazelReplay: boolean;
}

/** A sign may be cut in two between chunks, so this much of one is read again with the next. */
const OVERLAP = 1024;

/** Runs the command with its output going to a file, so that a log of any length takes no memory. */
async function runLogged(run: ConfiguredRun, log: string, context: SourceContext): Promise<Logged> {
  const descriptor = openSync(log, 'w');
  let size = 0;
  let refusedOurOptions = false;
  let sawBazelReplay = false;
  let text = '';
  const onChunk = (chunk: Buffer): void => {
    size += chunk.length;
    text = text.slice(-OVERLAP) + chunk.toString('latin1');
    refusedOurOptions ||= text.includes(PYTEST_REFUSAL) || GRADLE_REFUSAL.test(text);
    sawBazelReplay ||= BAZEL_REPLAY.test(text);
    if (size <= MAX_RESULT_BYTES) writeSync(descriptor, chunk);
  };
  try {
    const outcome = await runConfigured({ ...run, onChunk }, context);
    return { outcome, isCut: size > MAX_RESULT_BYTES, refusedOurOptions, sawBazelReplay };
  } finally {
    closeSync(descriptor);
  }
}

async function attempt(job: TestJob, defeatsCaches: boolean, context: SourceContext): Promise<FinishedJob & Logged> {
  const scratch = makeScratch();
  try {
    const log = join(scratch, 'output.log');
    const listing = prepareListing(scratch, {
      hasOwnReport: context.settings.testResults.length > 0,
      movesPytestCache: defeatsCaches,
    });
    const given = job.line ?? job.command;
    const { line, env } = defeatsCaches ? withoutResultCaches(given, scratch) : { line: given, env: {} };
    const readWritten = await watchResults(job, context);
    const logged = await runLogged({ ...job, line, env: { ...listing.env, ...env, ...job.env } }, log, context);
    const { outcome } = logged;

    const originOf = (name: string): Origin => ({
      source: job.on === null ? name : `${name} on ${job.on}`,
      command: outcome.name,
    });
    const origin = originOf(outcome.name);
    const reports: TestRun[] = [];
    for (const path of listing.reports()) reports.push(...(await readResultFile(path, origin, context.secrets)));
    reports.push(...(await readWritten(outcome, originOf)));
    const exit = logged.isCut ? 'stopped' : (outcome.exitCode ?? 'stopped');
    const ran = { command: job.command, exit, isTestCommand: true, output: createReadStream(log), reports } as const;
    const runs = masked(await runsOfCommand(ran, origin), context.secrets);

    if (
      outcome.status === 'unfinished' &&
      outcome.exitCode !== null &&
      runs.every(({ runner }) => runner === NO_RUNNER)
    ) {
      return { ...logged, evidence: noTestEvidence(`The test command ${code(outcome.name)} ${outcome.cause}.`) };
    }
    const evidence = mergeRuns(runs);
    const replay = evidence.totals?.outcome === 'passed' ? replayIn(runs, logged.sawBazelReplay) : null;
    return { ...logged, evidence: replay === null ? evidence : noTestEvidence(replay) };
  } finally {
    removeScratch(scratch);
  }
}

/** Runs the tests afresh, and reads their output, the reports that we asked for, and the result files written. */
export async function runTests(job: TestJob, context: SourceContext): Promise<FinishedJob> {
  const first = await attempt(job, true, context);
  const isOurFault = first.refusedOurOptions && first.outcome.status === 'failed' && !first.evidence.totals?.failed;
  const { outcome, evidence } = isOurFault ? await attempt(job, false, context) : first;
  return { outcome, evidence };
}
