import { PassThrough } from 'node:stream';
import { makeScratch, removeScratch } from '../change/scratch.js';
import type { CommandOutcome } from '../model/command.js';
import { noTestEvidence, type TestEvidence, type TestRun } from '../model/test-run.js';
import { mergeRuns, type Origin, type Output, readOutput, runsOfCommand } from '../runs/index.js';
import { NO_RUNNER } from '../runs/reading.js';
import { code } from '../text/phrases.js';
import { type ConfiguredRun, runConfigured } from './configured-command.js';
import { outputMask } from './environment.js';
import { type ResultPlace, watchFiles, watchResults } from './fresh-results.js';
import { PYTEST_REFUSAL, prepareListing } from './listing.js';
import { quietOutput } from './quiet-runners.js';
import { BAZEL_REPLAY, GRADLE_REFUSAL, replayIn, withoutResultCaches } from './result-caches.js';
import { masked, readResultFile } from './result-file.js';
import type { SourceContext } from './source-options.js';

export type TestJob = Omit<ConfiguredRun, 'onChunk'> & ResultPlace;

export interface FinishedJob {
  outcome: CommandOutcome;
  evidence: TestEvidence;
}

interface Watched {
  outcome: CommandOutcome;
  output: Output;
  refusedOurOptions: boolean;
  sawBazelReplay: boolean;
}

/** A sign may be cut in two between chunks, so this much of one is read again with the next. */
const OVERLAP = 1024;

/** The output is read as it comes, so it takes neither memory nor disk, and reading it ends with the time limit. */
async function runAndRead(run: ConfiguredRun, origin: Origin, context: SourceContext): Promise<Watched> {
  // Output would pile up while the reader was still being loaded.
  await import('../runs/log/index.js');
  const stream = new PassThrough({ objectMode: true });
  let refusedOurOptions = false;
  let sawBazelReplay = false;
  let text = '';
  const onChunk = (chunk: Buffer): void => {
    text = text.slice(-OVERLAP) + chunk.toString('latin1');
    refusedOurOptions ||= PYTEST_REFUSAL.test(text) || GRADLE_REFUSAL.test(text);
    sawBazelReplay ||= BAZEL_REPLAY.test(text);
    if (!stream.destroyed) stream.write(chunk);
  };
  const running = runConfigured({ ...run, onChunk }, context).finally(() => stream.end());
  const reading = readOutput(stream, origin);
  await Promise.allSettled([running, reading]);
  return { outcome: await running, output: await reading, refusedOurOptions, sawBazelReplay };
}

async function readAll(paths: readonly string[], origin: Origin, { secrets }: SourceContext): Promise<TestRun[]> {
  const runs: TestRun[][] = [];
  for (const path of paths) runs.push(await readResultFile(path, origin, secrets));
  return runs.flat();
}

async function attempt(job: TestJob, addsOptions: boolean, context: SourceContext): Promise<FinishedJob & Watched> {
  const scratch = makeScratch();
  try {
    const given = job.line ?? job.command;
    const hasOwnReport = context.settings.testResults.length > 0;
    const quiet = quietOutput(hasOwnReport ? '' : given, scratch);
    const pytestOption = addsOptions ? quiet.pytestOption : '';
    const listing = prepareListing(scratch, { hasOwnReport, movesPytestCache: addsOptions, pytestOption });
    const { line, env } = addsOptions ? withoutResultCaches(given, scratch) : { line: given, env: {} };
    const [readWritten, quietFiles] = [await watchResults(job, context), await watchFiles(quiet.patterns, [job.root])];

    const command = outputMask(context.secrets)(job.command);
    const originOf = (name: string): Origin => ({ source: job.on === null ? name : `${name} on ${job.on}`, command });
    const origin = originOf(command);
    const watched = await runAndRead({ ...job, line, env: { ...listing.env, ...env, ...job.env } }, origin, context);
    const { outcome, output } = watched;

    const found = [
      ...masked(output.runs, context.secrets),
      ...(await readAll(listing.reports(), origin, context)),
      ...(await readWritten(outcome, originOf)),
    ];
    if (found.every(({ passed }) => passed === null))
      found.push(...(await readAll((await quietFiles()).fresh, origin, context)));
    const exit = outcome.exitCode ?? 'stopped';
    const runs = await runsOfCommand(
      { command, exit, isTestCommand: true, output: { ...output, runs: found } },
      origin,
    );

    if (outcome.status === 'unfinished' && exit !== 'stopped' && runs.every(({ runner }) => runner === NO_RUNNER)) {
      return { ...watched, evidence: noTestEvidence(`The test command ${code(outcome.name)} ${outcome.cause}.`) };
    }
    const evidence = mergeRuns(runs);
    const replay = evidence.totals?.outcome === 'passed' ? replayIn(runs, watched.sawBazelReplay) : null;
    return { ...watched, evidence: replay === null ? evidence : noTestEvidence(replay) };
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
