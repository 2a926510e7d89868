import type { TestRun } from '../model/test-run.js';
import { sizeOf } from './case-list.js';
import { NO_RUNNER } from './reading.js';
import { overallOutcome, sumTotals } from './totals.js';

/** What the generic XML dialect calls its runner. */
const ANY_RUNNER = 'junit';
const SAMPLED_NAMES = 5;
const MAX_CANDIDATES = 20;

/** Runners whose reports are written under another name. */
const REPORTED_AS: Readonly<Record<string, readonly string[]>> = { dotnet: ['trx', 'nunit', 'xunit'] };

function letters(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

/** Formats put different parts of a test's path into its name, so one name need only hold the other. */
function sharesNames(some: readonly TestRun[], listing: readonly TestRun[]): boolean {
  const sample = some.flatMap((run) => run.cases.slice(0, SAMPLED_NAMES)).slice(0, SAMPLED_NAMES);
  if (sample.length === 0 || !listing.every((run) => run.listsEveryTest)) return true;
  const found = sample.filter((test) => {
    const name = letters(test.name);
    return listing.some((run) =>
      run.cases.some((other) => {
        const full = letters(`${other.suite ?? ''}${other.name}`);
        return full.includes(name) || name.includes(letters(other.name));
      }),
    );
  });
  return found.length * 2 > sample.length;
}

function mayReport(report: TestRun, other: TestRun): boolean {
  const { runner } = report;
  if (other.runner === NO_RUNNER && other.outcome !== 'passed') return false;
  const isAny = runner === ANY_RUNNER || other.runner === ANY_RUNNER || other.runner === 'tap';
  return isAny || runner === other.runner || (REPORTED_AS[other.runner]?.includes(runner) ?? false);
}

function fullSize(runs: readonly TestRun[]): number {
  return runs.reduce((size, run) => size + sizeOf(run) + (run.uncounted ?? 0), 0);
}

/** Reports leave out skipped tests, or count expected failures, where the console does otherwise. */
function areSameRun(others: readonly TestRun[], reports: readonly TestRun[]): boolean {
  const [one, two] = [sumTotals(others), sumTotals(reports)];
  if (one.passed === null || one.failed !== two.failed) return false;
  return (one.passed === two.passed || fullSize(others) === fullSize(reports)) && sharesNames(others, reports);
}

/** A report can be blind to what its log shows, such as a file that did not load, so the worse outcome stands. */
function joined(others: readonly TestRun[], reports: readonly TestRun[]): TestRun[] {
  const outcome = overallOutcome([...others, ...reports]);
  const [first] = others;
  const [report] = reports;
  if (first === undefined || report === undefined) return [...others, ...reports];
  const isBlind = outcome !== overallOutcome(reports);
  const counts = [sumTotals(others).passed ?? [], first.otherCounts ?? [], report.otherCounts ?? []].flat();
  const told = reports.map((run) => ({
    ...run,
    runner: run.runner === ANY_RUNNER && others.length === 1 ? first.runner : run.runner,
    command: run.command ?? first.command,
    listsEveryTest: run.listsEveryTest && !isBlind,
    ...(first.countCaveat ? { countCaveat: first.countCaveat } : {}),
    ...(first.coverage ? { coverage: first.coverage } : {}),
  }));
  return told.map((run, index) =>
    index > 0
      ? run
      : { ...run, outcome: isBlind ? outcome : run.outcome, otherCounts: reports.length > 1 ? [] : counts },
  );
}

/** Pairs each of `others` with the report of the same run, or all of them with the reports that add up to them. */
function pair(others: readonly TestRun[], reports: readonly TestRun[]): TestRun[] {
  const free = new Set(reports);
  const byPassed = new Map<number | null, TestRun[]>();
  for (const report of reports) {
    const alike = byPassed.get(report.passed) ?? [];
    byPassed.set(report.passed, alike);
    alike.push(report);
  }
  const paired: TestRun[] = [];
  const single: TestRun[] = [];
  for (const other of others) {
    const candidates = reports.length <= MAX_CANDIDATES ? reports : (byPassed.get(other.passed) ?? []);
    const duplicate = candidates
      .slice(0, MAX_CANDIDATES)
      .find((report) => free.has(report) && mayReport(report, other) && areSameRun([other], [report]));
    if (duplicate === undefined) single.push(other);
    else if (free.delete(duplicate)) paired.push(...joined([other], [duplicate]));
  }

  // Maven and Gradle write a report for each class; Gradle and go print no counts to compare.
  for (const group of [single, ...single.slice(0, MAX_CANDIDATES).map((run) => [run])]) {
    const rest = [...free].filter((report) => group.some((other) => mayReport(report, other)));
    const lacksCounts = group.every((run) => run.passed === null && run.outcome !== 'incomplete');
    if (rest.length === 0 || !(lacksCounts || areSameRun(group, rest))) continue;
    for (const report of rest) free.delete(report);
    return [...paired, ...joined(group, rest), ...single.filter((run) => !group.includes(run)), ...free];
  }
  return [...paired, ...single, ...free];
}

/** A run that is only an exit code goes with the logs. */
export function byMedium(runs: readonly TestRun[]): [logs: TestRun[], junit: TestRun[], native: TestRun[]] {
  const of = (medium: TestRun['medium']): TestRun[] => runs.filter((run) => (run.medium ?? 'log') === medium);
  return [of('log'), of('junit'), of('native')];
}

/** A run that came both as a log and as a report, or as two kinds of report, stands once. */
export function withoutDuplicates(runs: readonly TestRun[]): TestRun[] {
  const [logs, junit, native] = byMedium(runs);
  const reports = junit.length > 0 && native.length > 0 ? pair(junit, native) : [...junit, ...native];
  return logs.length > 0 && reports.length > 0 ? pair(logs, reports) : [...logs, ...reports];
}
