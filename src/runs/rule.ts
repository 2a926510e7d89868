// The one rule for test evidence, whether it comes from a file, a command, a CI step or an agent's transcript.
//
// Tests pass only in a complete run in which they are seen to pass. They fail only if a test failed or could not load.
// All else is `incomplete` or `empty`. Only a script of the project's own that shows no tests is taken at its exit code.

import { type Program, programsOf, retryOf } from '../shell/test-programs.js';
import { asIncomplete, bareRun, type Run, UNKNOWN_RUNNER, unseenRun } from './reading.js';
import { withoutRetries } from './retries.js';

/** One command line, and how it ended. */
export interface Execution {
  command: string;
  /** `stopped` by a time limit or a person. It is `unknown` if a log or transcript does not give it. */
  exit: number | 'stopped' | 'unknown';
  /** The user named it as the test command. Any other line has to show that it runs tests. */
  isTestCommand?: boolean;
  /** Those of the shell that ran it, such as `-e -o pipefail`. */
  shellOptions?: string;
  /** Something outside the line ran it again until it succeeded. */
  isRetried?: boolean;
  /** The tools that its output shows it to have started. */
  calls?: readonly string[];
}

/** A time limit, a shell that could not start the program, or a signal from outside, as when memory runs out. */
const NOT_ITS_OWN_END = new Set([124, 126, 127, 129, 130, 137, 141, 143, 9009]);
/** An illegal instruction, an abort, or a fault in arithmetic or memory. */
const CRASHES = new Set([132, 134, 135, 136, 139]);

const COMPILERS = new Set(['cargo', 'dotnet', 'gradle', 'maven', 'sbt']);
/** Their runners print a summary for each package, so that two calls read as one run. */
const COME_IN_PARTS: ReadonlySet<string | null> = new Set(['go', 'rust', 'jvm', 'dotnet']);

function howItEnded(exit: Execution['exit']): string {
  return exit === 'stopped' ? 'was stopped' : `ended with exit code ${exit}`;
}

/** A compiler says the same when a linter or a plain build started it. */
function isBuildFailure({ runner, outcome, passed, failed, cases }: Run): boolean {
  return COMPILERS.has(runner) && outcome === 'failed' && passed === null && failed === null && cases.length === 0;
}

/** Leaves out the failures that the line asks for, as `! pytest demo.py` does. */
function withoutIntended(runs: readonly Run[], programs: readonly Program[], exit: Execution['exit']): readonly Run[] {
  const tests = programs.filter(({ runsTests }) => runsTests);
  const meant = tests.filter(({ isMeantToFail }) => isMeantToFail);
  if (meant.length === 0) return runs;
  if (meant.length === tests.length) return [];
  const othersPassed = exit === 0 && tests.every(({ isMeantToFail, setsExitCode }) => isMeantToFail || setsExitCode);
  const paths = meant.flatMap(({ operands }) => operands.map((operand) => operand.replace(/::.*/, '')));
  const isIntended = ({ cases }: Run): boolean => {
    const failures = cases.filter(({ status }) => status === 'failed');
    return failures.length > 0 && failures.every(({ file }) => paths.some((path) => file?.includes(path)));
  };
  return runs.filter((run) => run.outcome !== 'failed' || !(othersPassed || isIntended(run)));
}

/** An error that no failing test explains means that something is missing, but not that a test failed. */
function heldAgainstExit(runs: readonly Run[], exit: Execution['exit']): Run[] {
  if (exit === 0 || exit === 'unknown' || runs.some(({ outcome }) => outcome === 'failed')) return [...runs];
  const cutOff = runs.findLast(({ outcome }) => outcome === 'incomplete');
  if (cutOff && exit !== 'stopped' && !NOT_ITS_OWN_END.has(exit)) {
    const hasFailed = CRASHES.has(exit) || cutOff.cases.some(({ status }) => status === 'failed');
    return runs.map((run) => (run === cutOff && hasFailed ? { ...run, outcome: 'failed' } : run));
  }
  // Most runners exit with an error when they find no test.
  const blamed = cutOff ?? runs.findLast(({ outcome }) => outcome === 'passed');
  const why = `${cutOff ? 'Before its tests were done,' : 'No test failed, but'} the command ${howItEnded(exit)}`;
  return runs.map((run) => (run === blamed ? asIncomplete(run, why) : run));
}

/** What a command that shows no tests says of them. */
function withoutOutput({ exit, isTestCommand, calls = [] }: Execution, programs: readonly Program[]): Run[] {
  const tests = programs.filter(({ runsTests, isMeantToFail }) => runsTests && !isMeantToFail);
  const isExpected = ({ isPlainlyTests, isConditional, showsTests }: Program): boolean =>
    exit === 0 ? isPlainlyTests && !isConditional : isPlainlyTests || showsTests;
  if (!isTestCommand && !tests.some(isExpected)) return [];

  const called = calls.flatMap((call) => programsOf(call));
  const deciding = tests.length > 0 ? tests : programs;
  if (typeof exit !== 'number' || NOT_ITS_OWN_END.has(exit) || [...deciding, ...called].some((one) => one.showsTests)) {
    return [
      unseenRun(
        exit === 'unknown' ? 'The command shows no tests' : `The command ${howItEnded(exit)} and shows no tests`,
      ),
    ];
  }
  if (exit === 0) {
    const isHidden = deciding.some(({ setsExitCode }) => !setsExitCode);
    return [isHidden ? unseenRun('The command shows no tests, and hides their exit code') : bareRun('passed')];
  }
  const doesOtherWork =
    deciding.length < programs.length ||
    [...programs, ...called].some((one) => one.roles.some((role) => role !== 'test'));
  return [doesOtherWork ? unseenRun(`The command ${howItEnded(exit)} before it showed any test`) : bareRun('failed')];
}

/** Each runner that the line surely started owes a run of its own. */
function silentRunners(runs: readonly Run[], programs: readonly Program[], exit: Execution['exit']): Run[] {
  const owing = programs.filter(
    (one) => one.showsTests && one.isPlainlyTests && !one.isConditional && !one.isMeantToFail,
  );
  const owed = owing.length > 1 && owing.some(({ ecosystem }) => COME_IN_PARTS.has(ecosystem)) ? 1 : owing.length;
  const isShort = exit === 0 && runs.length < owed && runs.every(({ outcome }) => outcome === 'passed');
  return isShort ? [unseenRun(`The command starts ${owed} test runs, and shows ${runs.length}`)] : [];
}

/** The test runs of a command, given those that it printed or wrote. Empty if it has no bearing on the tests. */
export function applyRule(found: readonly Run[], execution: Execution): Run[] {
  const { command, exit, shellOptions, isTestCommand, isRetried } = execution;
  const programs = programsOf(command, shellOptions);
  const isForTests = isTestCommand || programs.some(({ runsTests }) => runsTests);
  const known = found.filter(({ runner }) => runner !== UNKNOWN_RUNNER);
  // A step that is not for tests may print an old report, or a compiler's errors.
  const isOwn = isForTests || known.some((run) => run.medium === 'log' && !isBuildFailure(run));
  const shown = isOwn ? known.filter((run) => isForTests || !isBuildFailure(run)) : [];
  if (shown.length === 0) return withoutOutput(execution, programs);
  const runs = withoutRetries(withoutIntended(shown, programs, exit), retryOf(programs) ?? (isRetried ? 'same' : null));
  return [...heldAgainstExit(runs, exit), ...silentRunners(shown, programs, exit)];
}
