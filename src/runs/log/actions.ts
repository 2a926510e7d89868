import { echoedCall } from '../../shell/test-programs.js';
import { detached } from '../case-list.js';
import { refuseManyRuns } from '../limits.js';
import { type Input, type ParsedRun, UNKNOWN_RUNNER } from '../reading.js';
import { applyRule, type Execution } from '../rule.js';
import { type LogStep, openStep } from './step.js';

export interface Steps extends LogStep {
  isInOutput(): boolean;
  /** Takes an XML or JSON report that the current step printed. */
  addReport(report: ParsedRun): void;
}

const STEP_HEADER = /^##\[group\]Run (.*)/;
const STEP_FAILED = /^##\[error\]Process completed with exit code (-?\d+)/;
const STEP_STOPPED = /^##\[error\]The (?:operation was canceled|action .*has timed out|runner has received a shutdown)/;
const JOB_ENDING = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/;
const AFTER_SCRIPT = /^(?:shell: |with:$|env:$|##\[endgroup\])/;
/** An action such as a retry or a virtual display is given the command to run. */
const WRAPPED_COMMAND = /^ {2}(?:command|run): (.+)/;
const MAX_SCRIPT_LENGTH = 4000;
const MAX_CALLS = 20;
const SHORTEST_ECHO = 12;

/** A report that a test merely printed must not count, so one beside console output has to agree with it. */
function agreeing(reports: readonly ParsedRun[], runs: readonly ParsedRun[]): ParsedRun[] {
  const shown = new Set(runs.map(({ passed, failed }) => `${passed} ${failed}`));
  return reports.filter(({ passed, failed }) => shown.has(`${passed} ${failed}`));
}

/**
 * Parts a GitHub Actions job log into its steps. A step's header repeats its script and environment, which may hold
 * the very report that is being checked, so nothing in it is output. Any other log is one step.
 */
export function openSteps(input: Input): Steps {
  const readings: ParsedRun[] = [];
  let step = openStep(input);
  let reports: ParsedRun[] = [];
  /** Null before the first step. */
  let execution: Execution | null = null;
  let place: 'output' | 'script' | 'environment' = 'output';
  /** A program can open a group that is titled like a step, so the next line decides. */
  let title: string | null = null;

  function closeStep(): void {
    const found = step.end();
    const runs = found.filter(({ runner }) => runner !== UNKNOWN_RUNNER);
    const printed = runs.length > 0 ? agreeing(reports, runs) : reports;
    reports = [];
    if (execution === null) {
      readings.push(...(runs.length + printed.length > 0 ? [...runs, ...printed] : found));
      return;
    }
    const command = detached(execution.command);
    const ruled = applyRule([...runs, ...printed], { ...execution, calls: input.calls });
    readings.push(...ruled.map((run) => ({ ...run, command })));
    refuseManyRuns(readings.length, input.source);
  }

  /** Actions gives an exit code only for a script that failed, so one that is followed by more has succeeded. */
  function noteEnd(): void {
    if (execution?.exit === 'unknown' && execution.shellOptions !== undefined) execution.exit = 0;
  }

  function beginStep(command: string, line: string): void {
    noteEnd();
    closeStep();
    step = openStep(input);
    input.calls = [];
    execution = {
      command: AFTER_SCRIPT.test(line) ? command : '',
      exit: 'unknown',
      isRetried: /retry.*@/i.test(command),
    };
    place = 'script';
  }

  function readHeader(line: string, own: Execution): void {
    if (line.startsWith('shell: ')) own.shellOptions = line.slice('shell: '.length);
    if (line.startsWith('##[endgroup]')) place = 'output';
    else if (AFTER_SCRIPT.test(line)) place = 'environment';
    else if (place === 'environment') own.command = WRAPPED_COMMAND.exec(line)?.[1] ?? own.command;
    else if (own.command.length < MAX_SCRIPT_LENGTH) own.command += `${own.command && '\n'}${line}`;
  }

  function readOutput(line: string): void {
    const script = execution?.command ?? '';
    if (line.length >= SHORTEST_ECHO && script.length > line.length && script.includes(line)) return;
    if (JOB_ENDING.test(line)) noteEnd();
    const call = input.calls.length < MAX_CALLS ? echoedCall(line) : null;
    if (call !== null) input.calls.push(detached(call));
    step.read(line);
  }

  return {
    read(line) {
      if (title !== null && (line.trim() === title || AFTER_SCRIPT.test(line))) beginStep(title, line);
      title = null;
      if (execution !== null && place !== 'output') return readHeader(line, execution);
      if (!line.startsWith('##[')) return readOutput(line);
      title = STEP_HEADER.exec(line)?.[1]?.trim() ?? null;
      const exit = STEP_STOPPED.test(line) ? 'stopped' : Number(STEP_FAILED.exec(line)?.[1] ?? 0);
      if (execution !== null && exit !== 0) execution.exit = exit;
      // Problem matchers and folding put these before lines that runners print.
      else if (title === null) step.read(line.replace(/^##\[(?:group|error|warning|notice)\]/, ''));
    },
    isInOutput: () => place === 'output',
    addReport: (report) => refuseManyRuns(reports.push(report), input.source),
    end() {
      closeStep();
      return readings;
    },
  };
}
