import type { TestCase, TestRun, TestTotals } from '../model/test-run.js';
import { sizeOf } from './case-list.js';
import { rankOf } from './totals.js';

/** A run repeats others if they already hold this share of its tests. Platforms differ by a few. */
const REPEATED_SHARE = 0.9;

export interface Distinct {
  run: TestRun;
  /** What it adds to the totals. */
  share: TestTotals;
}

function keyOf({ file, suite, name }: TestCase): string {
  // An absolute path differs between machines.
  return `${file?.split(/[\\/]/).slice(-2).join('/') ?? ''}\n${suite ?? ''}\n${name}`;
}

/** What a log that does not name every test is recognised by: its files, or else the tests that it does name. */
function outlineOf(run: TestRun): string | null {
  const named = run.units?.length ? run.units : run.cases.map(keyOf);
  if (named.length === 0) return null;
  return JSON.stringify([run.runner, run.passed === null ? null : sizeOf(run), named.toSorted()]);
}

/** A repeat changes the totals only by the tests that are new in it, or that fail in it alone. */
function shareOfRepeat(run: TestRun, known: ReadonlyMap<string, TestCase['status']>): TestTotals {
  const share = { outcome: run.outcome, passed: 0, failed: 0, skipped: 0 };
  for (const test of run.cases) {
    const before = known.get(keyOf(test));
    if (before !== undefined && (before === 'failed' || test.status !== 'failed')) continue;
    share[test.status] += 1;
    if (before !== undefined) share[before] -= 1;
  }
  return share;
}

/** Leaves out runs of the same tests, as from a matrix or a copied file, but never a failure. Keeps the order. */
export function withoutRepeats(runs: readonly TestRun[]): Distinct[] {
  if (runs.length === 1) return runs.map((run) => ({ run, share: run }));
  const known = new Map<string, TestCase['status']>();
  const outlines = new Set<string>();
  const shares = new Map<TestRun, TestTotals>();
  let worst = Number.POSITIVE_INFINITY;

  for (const run of runs.toSorted((one, other) => sizeOf(other) - sizeOf(one) || rankOf(one) - rankOf(other))) {
    const outline = run.listsEveryTest ? null : outlineOf(run);
    const seen = run.listsEveryTest ? run.cases.filter((test) => known.has(keyOf(test))).length : 0;
    const isRepeat = outline === null ? seen > 0 && seen >= run.cases.length * REPEATED_SHARE : outlines.has(outline);
    let share: TestTotals = run;
    if (isRepeat) share = run.listsEveryTest ? shareOfRepeat(run, known) : { ...run, passed: 0, failed: 0, skipped: 0 };
    if (!isRepeat || share.passed || share.failed || share.skipped || rankOf(run) < worst) shares.set(run, share);

    worst = Math.min(worst, rankOf(run));
    if (outline !== null) outlines.add(outline);
    for (const test of run.listsEveryTest ? run.cases : []) {
      const key = keyOf(test);
      if (test.status === 'failed' || !known.has(key)) known.set(key, test.status);
    }
  }
  return [...new Set(runs)].flatMap((run) => {
    const share = shares.get(run);
    return share ? [{ run, share }] : [];
  });
}

/** A test that one platform skips or lacks may pass on another, so the runs that stand for all must not deny that. */
export function inLightOf(
  all: readonly TestRun[],
  standing: readonly TestRun[],
  repeats: readonly TestRun[],
): TestRun[] {
  if (all.length === standing.length) return [...standing];
  const keysOf = (cases: readonly TestCase[]): Set<string> => new Set(cases.map(keyOf));
  const passed = keysOf(all.flatMap((run) => run.cases).filter(({ status }) => status === 'passed'));
  const listed = keysOf(repeats.length > 0 ? standing.flatMap((run) => run.cases) : []);
  const hasMore = repeats.some((run) => !run.listsEveryTest || run.cases.some((test) => !listed.has(keyOf(test))));
  return standing.map((run) => ({
    ...run,
    listsEveryTest: run.listsEveryTest && !hasMore,
    cases: run.cases.map((test) =>
      test.status === 'skipped' && passed.has(keyOf(test)) ? { ...test, status: 'passed' } : test,
    ),
  }));
}
