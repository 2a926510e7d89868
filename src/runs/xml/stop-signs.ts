import type { CaseCounts } from '../case-list.js';
import type { Attributes } from './dialect.js';

/** A JUnit case with what its place in the report tells of it. */
export interface WrittenCase {
  runner: string;
  attributes: Attributes;
  suite: Attributes;
  root: Attributes;
  /** The results and properties within it, by tag. */
  children: ReadonlyMap<string, Attributes>;
}

/** Playwright gives a real skip a property, and no other. Its root has no telling name. */
function isUnreachedByPlaywright({ root, suite, children }: WrittenCase): boolean {
  const isPlaywright =
    'id' in root && 'skipped' in root && 'hostname' in suite && /\.[cm]?[jt]sx?$/.test(suite.name ?? '');
  return isPlaywright && children.has('skipped') && !children.has('property');
}

/** deno times an ignored test, but not one that it left out: for a filter, or for "only", which fails the run. */
function isLeftOutByDeno({ runner, attributes, children }: WrittenCase): boolean {
  return runner === 'deno' && children.has('skipped') && attributes.time === undefined;
}

/** vitest writes the tests of a worker that died as clean cases. Neither they nor their file have a time. */
function isLostByVitest({ runner, attributes, suite, children }: WrittenCase): boolean {
  const isTypeTest = /-d\.[cm]?tsx?$/.test(suite.name ?? '');
  return runner === 'vitest' && attributes.time === '0' && suite.time === '0' && children.size === 0 && !isTypeTest;
}

export interface StopSigns {
  see(written: WrittenCase): void;
  isStopped(tally: CaseCounts): boolean;
}

/** JUnit XML has no word for a run that ended early, but several runners betray one. */
export function watchForStop(): StopSigns {
  let hasUnreached = false;
  let hasLost = false;
  /** Older vitest counts whole milliseconds, so that any test may take none. */
  let hasExactTimes = false;
  let cancelled = 0;
  return {
    see(written) {
      const { runner, attributes, children } = written;
      hasUnreached ||= isUnreachedByPlaywright(written) || isLeftOutByDeno(written);
      hasLost ||= isLostByVitest(written);
      hasExactTimes ||= runner === 'vitest' && /\.\d{4}/.test(attributes.time ?? '');
      if (runner === 'deno' && children.get('error')?.message === 'Cancelled') cancelled += 1;
    },
    // A failure is reason enough for tests not to be reached.
    isStopped: ({ passed, failed }) =>
      failed === cancelled && (cancelled > 0 || (passed > 0 && (hasUnreached || (hasLost && hasExactTimes)))),
  };
}
