import { createReadStream } from 'node:fs';
import { extname, resolve } from 'node:path';
import { statsOf } from '../../change/file-times.js';
import { ecosystemOfPath } from '../../checks/shared/runs/ecosystems.js';
import { MISSING_TOOL } from '../../commands/configured-command.js';
import { masked } from '../../commands/result-file.js';
import type { TestRun } from '../../model/test-run.js';
import { readOutput, runsOfCommand } from '../../runs/index.js';
import { MAX_RESULT_BYTES } from '../../runs/limits.js';
import { NO_RUNNER } from '../../runs/reading.js';
import { meaningOf, type TestSelection, testSelections } from '../../shell/command-line.js';
import { fileRole } from '../../syntax/index.js';
import { isUnder, type LocalCommand } from './activity.js';
import type { ShellCommand } from './log.js';
import { partsOf, wasRunningAt } from './shell-effects.js';
import { type Context, shownName, startedAs } from './verdicts.js';

const TRUNCATED = /^\.\.\. .*truncated.* \.\.\.$|^Output too large/m;
const LEAVES_OUT = /--(?:deselect|ignore|exclude|(?:grep-)?invert)|-skip|IgnorePatterns|\bnot /;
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

/** The file that holds the command's output, if it still does: the agent put a long one aside, or redirected it. */
export function asideOf(command: ShellCommand): string | null {
  const [{ folder, output } = {}, ...more] = partsOf(command).filter((part) => part.program && part.output);
  const isRedirected = folder && output && more.length === 0 && !command.ending?.outputFile;
  const file = isRedirected ? resolve(folder, output) : command.ending?.outputFile;
  const stats = file === undefined ? undefined : statsOf(file);
  if (!stats?.isFile() || stats.size > MAX_RESULT_BYTES) return null;
  return isRedirected && !wasRunningAt(command, stats.mtimeMs) ? null : (file ?? null);
}

export function didNotStart({ command: { ending } }: LocalCommand): boolean {
  const output = ending?.output ?? '';
  return (ending?.exit === 127 && /command not found|: not found/.test(output)) || MISSING_TOOL.test(output);
}

/** Paths that hold every test file of the runner's language, as in `pytest tests`, narrow nothing. */
function selectionOf({ program, folder }: LocalCommand['programs'][number], testFiles: string[]): TestSelection {
  const whole = { runner: null, ecosystem: null, paths: [], filtered: false, picksTests: false };
  const [selection = whole] = testSelections(startedAs(program));
  const paths = (selection.paths.length > 0 ? selection.paths : ['']).map((path) =>
    [folder, path].filter(Boolean).join('/'),
  );
  const own = testFiles.filter((file) => [null, ecosystemOfPath(file)].some((one) => one === selection.ecosystem));
  const holdsAll = own.length > 0 && own.every((file) => paths.some((path) => isUnder(file, path)));
  return { ...selection, paths: holdsAll ? [''] : paths };
}

async function read(local: LocalCommand, testFiles: string[], context: Context): Promise<TestCommand> {
  const { command, programs } = local;
  const { ending } = command;
  const named = programs.filter(({ program }) => program.runsTests);
  const tests = named.length > 0 ? named : programs;
  const line = tests.map(({ program }) => startedAs(program)).join(' && ');
  // The error of a later part of the line, such as a `grep` that finds nothing, is not the tests'.
  const isOwnExit =
    ending?.exit === 0 || ending?.exit === 'stopped' || tests.some(({ program }) => program.setsExitCode);
  const aside = asideOf(command);
  const origin = { source: shownName(line, context), command: line };
  const whole = aside === null ? null : await readOutput(createReadStream(aside), origin);
  // A runner may write to standard error, which was not redirected.
  const output = whole?.runs.length ? whole : (ending?.output ?? '');
  const exit = (isOwnExit ? ending?.exit : undefined) ?? 'unknown';
  const found = masked(await runsOfCommand({ command: command.line, exit, output }, origin), context.secrets);
  const isPart =
    (output !== whole && TRUNCATED.test(ending?.output ?? '')) ||
    partsOf(command).some(({ words }) => words[0] === 'tee');
  const runs = found.map((run) => (isPart && isSumOfParts(run) ? { ...run, countCaveat: PARTLY_SHOWN } : run));
  const selections = tests.map((one) => selectionOf(one, testFiles));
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
  const { commands, paths } = context.activity;
  const testFiles = paths.filter((path) => fileRole(path) === 'test');
  for (const local of commands) all.push(await read(local, testFiles, context));
  return all.filter(({ runs }) => runs.length > 0);
}

export function showsNoTest({ runs }: TestCommand): boolean {
  return runs.every(({ runner }) => runner === NO_RUNNER);
}

/** Its runner is missing, or gave up for want of any test. */
export function ranNothing(one: TestCommand): boolean {
  const foundNone = one.runs.every(({ outcome }) => outcome === 'empty') && Number(one.command.ending?.exit) > 0;
  return foundNone || (didNotStart(one) && showsNoTest(one));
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

function holds(outer: TestCommand, inner: TestCommand): boolean {
  return inner.selections.every((one) => outer.selections.some((other) => takesIn(other, one)));
}

function countOf({ runs }: TestCommand): number {
  return runs.reduce((sum, { passed, failed }) => sum + (passed ?? 0) + (failed ?? 0), 0);
}

/** Whether `later` ran the same tests again, so that the earlier result no longer stands. */
export function repeats(later: TestCommand, earlier: TestCommand): boolean {
  if (later.meaning === earlier.meaning || holds(later, earlier)) return true;
  // A runner's own settings may confine it to the very folder that the later command names.
  const namesFolders = later.selections.every(({ filtered, paths }) => !filtered && !paths.some(extname));
  return namesFolders && holds(earlier, later) && countOf(later) >= Math.max(1, countOf(earlier));
}

/** Whether `later` passed the very tests that failed before, as after a flaky run or a missing package. */
export function makesGood(later: TestCommand, earlier: TestCommand): boolean {
  if (!later.runs.every(({ outcome }) => outcome === 'passed') || LEAVES_OUT.test(later.line)) return false;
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
