import { createReadStream } from 'node:fs';
import { statsOf } from '../../change/file-times.js';
import { masked } from '../../commands/result-file.js';
import type { TestRun } from '../../model/test-run.js';
import { readOutput, runsOfCommand } from '../../runs/index.js';
import { MAX_RESULT_BYTES } from '../../runs/limits.js';
import { NO_RUNNER } from '../../runs/reading.js';
import { meaningOf, type TestSelection, testSelections } from '../../shell/command-line.js';
import { isUnder, type LocalCommand } from './activity.js';
import type { Ending } from './log.js';
import { partsOf } from './shell-effects.js';
import { type Context, shownName, startedAs } from './verdicts.js';

const TRUNCATED = /^\.\.\. .*truncated.* \.\.\.$|^Output too large/m;
const PARTLY_SHOWN = 'The transcript holds only a part of the output, which may lack some of the counts.';

/** A command of the agent that ran tests. */
export interface TestCommand extends LocalCommand {
  /** The programs that ran them, without the rest of the line. */
  line: string;
  /** The same for two lines that run the same tests, however they start them. */
  meaning: string;
  runs: TestRun[];
  /** With paths from the repository's root. */
  selections: TestSelection[];
}

/** The file in which the agent put a long output aside, while it is still there. */
export function asideOf(ending: Ending | null): string | null {
  const stats = ending?.outputFile === undefined ? undefined : statsOf(ending.outputFile);
  return stats?.isFile() && stats.size <= MAX_RESULT_BYTES ? (ending?.outputFile ?? null) : null;
}

export function didNotStart({ command }: LocalCommand): boolean {
  return command.ending?.exit === 127 && /command not found|: not found/.test(command.ending.output);
}

async function read(local: LocalCommand, context: Context): Promise<TestCommand> {
  const { command, programs } = local;
  const { ending } = command;
  const named = programs.filter(({ program }) => program.runsTests);
  const tests = named.length > 0 ? named : programs;
  const line = tests.map(({ program }) => startedAs(program)).join(' && ');
  // The error of a later part of the line, such as a `grep` that finds nothing, is not the tests'.
  const isOwnExit =
    ending?.exit === 0 || ending?.exit === 'stopped' || tests.some(({ program }) => program.setsExitCode);
  const aside = asideOf(ending);
  const origin = { source: shownName(line, context), command: line };
  const output = aside === null ? (ending?.output ?? '') : await readOutput(createReadStream(aside), origin);
  const exit = (isOwnExit ? ending?.exit : undefined) ?? 'unknown';
  const found = masked(await runsOfCommand({ command: command.line, exit, output }, origin), context.secrets);
  const isPart =
    (aside === null && TRUNCATED.test(ending?.output ?? '')) ||
    partsOf(command).some(({ words }) => words[0] === 'tee');
  const runs = found.map((run) => (isPart && isSumOfParts(run) ? { ...run, countCaveat: PARTLY_SHOWN } : run));
  const selections = tests.flatMap(({ program, folder }) => {
    const whole = { runner: null, ecosystem: null, paths: [], filtered: false, picksTests: false };
    const [selection = whole] = testSelections(startedAs(program));
    const paths = selection.paths.length > 0 ? selection.paths : [''];
    return { ...selection, paths: paths.map((path) => [folder, path].filter(Boolean).join('/')) };
  });
  const meaning = tests.map(({ program, folder }) => `${folder} ${meaningOf(program)}`).join();
  return { ...local, line, meaning, runs, selections };
}

/** These runners print a count for each package or binary, and none for all. */
function isSumOfParts({ runner }: TestRun): boolean {
  return /^(?:cargo|go|maven|gradle|dotnet)/.test(runner);
}

/** The agent's commands that bear on the tests, the oldest first. */
export async function testCommands(context: Context): Promise<TestCommand[]> {
  const all: TestCommand[] = [];
  for (const local of context.activity.commands) all.push(await read(local, context));
  return all.filter(({ runs }) => runs.length > 0);
}

export function showsNoTest({ runs }: TestCommand): boolean {
  return runs.every(({ runner }) => runner === NO_RUNNER);
}

export function hasFailed({ runs }: TestCommand): boolean {
  return runs.some(({ outcome }) => outcome === 'failed');
}

function takesIn(outer: TestSelection, inner: TestSelection): boolean {
  // A task such as `test:e2e` need not be a part of `test`.
  if (outer.filtered || (inner.filtered && inner.runner === null)) return false;
  if (outer.ecosystem !== null && inner.ecosystem !== null && outer.ecosystem !== inner.ecosystem) return false;
  return inner.paths.every((path) => outer.paths.some((folder) => isUnder(path, folder)));
}

/** Whether `later` ran the same tests again, so that the earlier result no longer stands. */
export function repeats(later: TestCommand, earlier: TestCommand): boolean {
  if (later.meaning === earlier.meaning) return true;
  return earlier.selections.every((inner) => later.selections.some((outer) => takesIn(outer, inner)));
}

/** Whether `later` passed the very tests that failed before, as after a flaky run or a missing package. */
export function makesGood(later: TestCommand, earlier: TestCommand): boolean {
  if (!later.runs.every(({ outcome }) => outcome === 'passed')) return false;
  const passed = new Set(later.runs.flatMap(({ cases }) => cases.map(({ name }) => name)));
  const paths = later.selections.flatMap((selection) => selection.paths).filter(Boolean);
  const failures = earlier.runs.flatMap(({ cases }) => cases.filter(({ status }) => status === 'failed'));
  return (
    /--(?:lf|last-failed|only-?failures)\b/i.test(later.line) ||
    failures.every(
      ({ name, file }) => passed.has(name) || later.line.includes(name) || paths.some((path) => file?.includes(path)),
    )
  );
}
