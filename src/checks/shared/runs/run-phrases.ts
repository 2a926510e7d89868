import type { Evidence } from '../../../model/result.js';
import type { TestRun, TestTotals } from '../../../model/test-run.js';
import { codeList, counted, shortened } from '../../../text/phrases.js';
import type { PlacedCase } from './survey.js';

export const MOST_EVIDENCE = 3;
const LONGEST_NAME = 100;
const LONGEST_MESSAGE = 200;

export function isFailure({ status }: PlacedCase): boolean {
  return status === 'failed';
}

/** "139 passed, 3 failed", or null without counts. */
export function tally({ passed, failed, skipped }: TestTotals): string | null {
  const parts = [passed !== null && `${passed} passed`, failed && `${failed} failed`, skipped && `${skipped} skipped`];
  return parts.filter(Boolean).join(', ') || null;
}

export function testNames(cases: readonly { name: string }[]): string {
  return codeList([...new Set(cases.map(({ name }) => shortened(name, LONGEST_NAME)))]);
}

export function sourceNames(runs: readonly TestRun[]): string {
  return codeList([...new Set(runs.map(({ source }) => source))], 2);
}

/** "3 tests fail (139 pass): `a`, `b` and `c`". */
export function failureSummary(totals: TestTotals, failures: readonly PlacedCase[], runs: readonly TestRun[]): string {
  const failed = totals.failed || failures.length;
  if (failed === 0) {
    const where = sourceNames(runs.filter(({ outcome }) => outcome === 'failed'));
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
