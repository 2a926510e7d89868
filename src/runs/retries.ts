import type { TestCase } from '../model/test-run.js';
import type { Retry } from '../shell/test-programs.js';
import { sizeOf } from './case-list.js';
import type { Run } from './reading.js';

function keyOf({ file, suite, name }: TestCase): string {
  return `${file}\n${suite}\n${name}`;
}

function failuresOf({ cases }: Run): TestCase[] {
  return cases.filter(({ status }) => status === 'failed');
}

/** Whether each test that failed in `first` ran again. Where `second` names no passing tests, the command must tell. */
function ranAgain(first: Run, second: Run, retry: Retry): boolean {
  const failures = failuresOf(first);
  if (second.listsEveryTest && failures.length > 0) {
    const ran = new Set(second.cases.filter(({ status }) => status !== 'skipped').map(keyOf));
    const isLoadFailure = first.passed === 0 && retry === 'same';
    return isLoadFailure || (failures.length >= (first.failed ?? 0) && failures.every((test) => ran.has(keyOf(test))));
  }
  if (retry === 'failed') return Boolean(first.failed) && sizeOf(second) >= (first.failed ?? 0);
  return retry === 'same' && second.outcome !== 'empty' && sizeOf(second) >= sizeOf(first);
}

/** Both tries as one run, in which each test has its later result. Null if `second` is no try of the same tests. */
export function retried<One extends Run>(first: One, second: One, retry: Retry): One | null {
  if (first.outcome === 'incomplete') return retry === 'same' ? second : null;
  if (first.outcome !== 'failed') return null;
  if (second.outcome === 'incomplete' || !ranAgain(first, second, retry)) return null;
  if (sizeOf(second) >= sizeOf(first)) return second;
  const stillFailing = new Set(failuresOf(second).map(keyOf));
  const failed = second.failed ?? 0;
  return {
    ...first,
    outcome: second.outcome,
    passed: first.passed === null ? null : first.passed + Math.max(0, (first.failed ?? 0) - failed),
    failed,
    cases: first.cases.map((test) =>
      test.status === 'failed' && !stillFailing.has(keyOf(test)) ? { ...test, status: 'passed', message: null } : test,
    ),
  };
}

/** Joins each run that did not pass with the next one in the same format, if that tried its tests again. */
export function withoutRetries<One extends Run>(runs: readonly One[], retry: Retry | null): One[] {
  const joined: One[] = [];
  const latest = new Map<string, number>();
  for (const run of runs) {
    const format = `${run.runner} ${run.medium}`;
    const place = latest.get(format) ?? -1;
    const earlier = joined[place];
    const both = earlier && retry && retried(earlier, run, retry);
    if (both) joined[place] = both;
    else latest.set(format, joined.push(run) - 1);
  }
  return joined;
}
