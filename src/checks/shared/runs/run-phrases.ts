import type { Evidence } from '../../../model/result.js';
import type { TestRun, TestTotals } from '../../../model/test-run.js';
import { NO_RUNNER } from '../../../runs/reading.js';
import { codeList, counted, shortened } from '../../../text/phrases.js';
import type { PlacedCase } from './survey.js';

export const MOST_EVIDENCE = 3;
const LONGEST_NAME = 100;
const LONGEST_MESSAGE = 200;

/** What a runner's report has no place for, so that only its exit code would show it. */
const GAPS: ReadonlyMap<string, string> = new Map([
  ['vitest', "vitest's reports leave out unhandled errors"],
  ['node:test', "node:test's reports leave out a suite's failing `after` hook"],
]);

export function isFailure({ status }: PlacedCase): boolean {
  return status === 'failed';
}

export function testNames(cases: readonly { name: string }[]): string {
  return codeList([...new Set(cases.map(({ name }) => shortened(name, LONGEST_NAME)))]);
}

export function sourceNames(runs: readonly TestRun[]): string {
  return codeList([...new Set(runs.map(({ source }) => source))], 2);
}

/** No more than the evidence shows: "`junit.xml` shows 12 passing tests (1 skipped) and no failure." */
export function passSummary({ passed, skipped }: TestTotals, runs: readonly TestRun[], label: string): string {
  const silent = runs.filter(({ runner }) => runner === NO_RUNNER);
  if (silent.length === runs.length) {
    const commands = codeList([...new Set(runs.map(({ command, source }) => command ?? source))], 2);
    return `${commands} ended with exit code 0, but showed no tests.`;
  }
  const shows = new Set(runs.map(({ source }) => source)).size === 1 ? 'shows' : 'show';
  const tests = passed === null ? 'passing tests' : counted(passed, 'passing test');
  const gap = runs.map(({ runner, medium, command }) => medium !== 'log' && !command && GAPS.get(runner)).find(Boolean);
  const limit = gap ? `, though ${gap}` : '';
  return `${sourceNames(runs)} ${shows} ${tests}${label}${skipped ? ` (${skipped} skipped)` : ''} and no failure${limit}.`;
}

export function whyIncomplete(runs: readonly TestRun[]): string {
  const incomplete = runs.filter(({ outcome }) => outcome === 'incomplete');
  const told = incomplete.find((run) => run.whyIncomplete);
  if (told) return `${sourceNames([told])} is no whole test run. ${told.whyIncomplete}.`;
  return `The test run in ${sourceNames(incomplete)} did not finish, or was cut off. Give a whole run.`;
}

/** "3 tests fail (139 pass): `a`, `b` and `c`". */
export function failureSummary(totals: TestTotals, failures: readonly PlacedCase[], runs: readonly TestRun[]): string {
  const failed = totals.failed || failures.length;
  if (failed === 0) {
    const red = runs.filter(({ outcome }) => outcome === 'failed');
    const where = sourceNames(red);
    if (red.length > 0 && red.every(({ runner }) => runner === NO_RUNNER))
      return `${where} failed by its exit code, and showed no tests`;
    return `The test run failed in ${where}${totals.passed ? `, although ${counted(totals.passed, 'test')} passed` : ''}`;
  }
  const passing = totals.passed === null ? '' : ` (${totals.passed} ${totals.passed === 1 ? 'passes' : 'pass'})`;
  return `${counted(failed, 'test fails', 'tests fail')}${passing}${failures.length > 0 ? `: ${testNames(failures)}` : ''}`;
}

export function runEvidence(runs: readonly TestRun[]): Evidence[] {
  const distinct = new Map(runs.map(({ source, url }) => [source, url]));
  return [...distinct]
    .slice(0, MOST_EVIDENCE)
    .map(([path, url]) => ({ path, line: null, at: 'run', ...(url && { url }) }));
}

/** The failing tests in the repository, where they can be found, and then the runs that show them. */
export function failureEvidence(failures: readonly PlacedCase[], runs: readonly TestRun[]): Evidence[] {
  const quoted = ({ message }: PlacedCase): Pick<Evidence, 'excerpt'> =>
    message ? { excerpt: shortened(message, LONGEST_MESSAGE) } : {};
  const inFiles = failures
    .slice(0, MOST_EVIDENCE)
    .flatMap((test): Evidence[] =>
      test.place?.type === 'file' ? [{ path: test.place.path, line: test.line, ...quoted(test) }] : [],
    );
  const [first] = failures;
  const red = failures.length > 0 ? failures.map(({ run }) => run) : runs.filter(({ outcome }) => outcome === 'failed');
  const inRuns = runEvidence(red).map((entry, index) =>
    index === 0 && first && inFiles.length === 0 ? { ...entry, ...quoted(first) } : entry,
  );
  return [...inFiles, ...inRuns];
}

export function testEvidence(tests: readonly { path: string; line: number }[]): Evidence[] {
  return tests.slice(0, MOST_EVIDENCE).map(({ path, line }) => ({ path, line }));
}
