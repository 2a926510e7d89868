import { rolesOf } from '../../shell/command-line.js';
import { detached } from '../case-list.js';
import { refuseManyRuns } from '../limits.js';
import { type Input, type ParsedRun, UNKNOWN_RUNNER } from '../reading.js';
import { openStep, type Step } from './step.js';

export interface Steps extends Step {
  isInOutput(): boolean;
  /** Takes an XML or JSON report that the current step printed. */
  addReport(report: ParsedRun): void;
}

const STEP_HEADER = /^##\[group\]Run (.*)/;
const STEP_FAILED = /^##\[error\]Process completed with exit code (\d+)/;
const AFTER_SCRIPT = /^(?:shell: |with:$|env:$|##\[endgroup\])/;
const MAX_SCRIPT_LENGTH = 4000;
const SHORTEST_ECHO = 12;

/** A report that a test merely printed must not count, so one beside console output has to agree with it. */
function agreeing(reports: readonly ParsedRun[], runs: readonly ParsedRun[]): ParsedRun[] {
  const shown = new Set(runs.map(({ passed, failed }) => `${passed} ${failed}`));
  return reports.filter(({ passed, failed }) => shown.has(`${passed} ${failed}`));
}

/** A compiler says the same when a linter or a plain build started it. */
function isBuildFailure({ outcome, passed, failed, cases }: ParsedRun): boolean {
  return outcome === 'failed' && passed === null && failed === null && cases.length === 0;
}

/**
 * Parts a GitHub Actions job log into its steps. A step's header repeats its script and environment, which may hold
 * the very report that is being checked, so nothing in it is output. Any other log is one step.
 */
export function openSteps(input: Input): Steps {
  const readings: ParsedRun[] = [];
  let step = openStep(input);
  let reports: ParsedRun[] = [];
  let index = 0;
  let script = '';
  let exitCode: number | null = null;
  let place: 'output' | 'script' | 'environment' = 'output';
  /** A program can open a group that is titled like a step, so the next line decides. */
  let title: string | null = null;

  function closeStep(): void {
    const found = step.end();
    const runs = found.filter(({ runner }) => runner !== UNKNOWN_RUNNER);
    const printed = runs.length > 0 ? agreeing(reports, runs) : reports;
    reports = [];
    if (index === 0) {
      readings.push(...(runs.length + printed.length > 0 ? [...runs, ...printed] : found));
      return;
    }
    const isTestStep = found.length + printed.length > 0 && rolesOf(script).includes('test');
    const sure = runs.filter((run) => !isBuildFailure(run));
    const told = { command: detached(script), step: { index, exitCode } };
    const kept = isTestStep ? [...runs, ...printed] : [...sure, ...agreeing(printed, sure)];
    readings.push(...kept.map((reading) => ({ ...reading, ...told })));
    refuseManyRuns(readings.length, input.source);
  }

  function beginStep(command: string, line: string): void {
    closeStep();
    step = openStep(input);
    index += 1;
    exitCode = null;
    script = AFTER_SCRIPT.test(line) ? command : '';
    place = 'script';
  }

  function readHeader(line: string): void {
    if (line.startsWith('##[endgroup]')) place = 'output';
    else if (AFTER_SCRIPT.test(line)) place = 'environment';
    else if (place === 'script' && script.length < MAX_SCRIPT_LENGTH) script += `${script && '\n'}${line}`;
  }

  function isEcho(line: string): boolean {
    return line.length >= SHORTEST_ECHO && script.length > line.length && script.includes(line);
  }

  return {
    read(line) {
      if (title !== null && (line.trim() === title || AFTER_SCRIPT.test(line))) beginStep(title, line);
      title = null;
      if (place !== 'output') return readHeader(line);
      if (!line.startsWith('##[')) return isEcho(line) ? undefined : step.read(line);
      title = STEP_HEADER.exec(line)?.[1]?.trim() ?? null;
      const failure = STEP_FAILED.exec(line);
      if (failure) exitCode = Number(failure[1]);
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
