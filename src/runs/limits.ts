import { CannotRunError } from '../text/errors.js';
import { inMegabytes } from '../text/limits.js';
import { code } from '../text/phrases.js';

/** A larger test report or log is refused. */
export const MAX_RESULT_BYTES: number = 512 * 1024 * 1024;

/** XML or JSON that is nested deeper is refused. */
export const MAX_DEPTH = 256;

/** Further tests of one input are counted, but not named. */
export const MAX_CASES = 50_000;

/** The rest of a longer name or message is dropped. */
export const MAX_NAME_LENGTH = 500;

/** The rest of a longer log line is not read. */
export const MAX_LINE_LENGTH = 4096;

/** A log with more runs, or with more prefixed streams in one step, is refused. */
const MAX_RUNS = 20_000;

export function refuseLargeResult(bytes: number, source: string): void {
  if (bytes <= MAX_RESULT_BYTES) return;
  throw new CannotRunError(
    `${code(source)} is larger than ${inMegabytes(MAX_RESULT_BYTES)}, the limit for test output. ` +
      'Split it, or leave out the output that the tests print.',
  );
}

export function refuseDeepNesting(depth: number, source: string): void {
  if (depth <= MAX_DEPTH) return;
  throw new CannotRunError(
    `${code(source)} is nested more than ${MAX_DEPTH} levels deep, the limit for a test report. ` +
      'Give the report as the runner wrote it.',
  );
}

export function refuseManyRuns(runs: number, source: string): void {
  if (runs <= MAX_RUNS) return;
  throw new CannotRunError(`${code(source)} holds more than ${MAX_RUNS} test runs, the limit for one log. Split it.`);
}
