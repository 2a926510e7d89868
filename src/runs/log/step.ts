import { detached } from '../case-list.js';
import { refuseManyRuns } from '../limits.js';
import { type Input, type ParsedRun, UNKNOWN_RUNNER } from '../reading.js';
import { isRunnerLine, type Lane, openLane } from './lane.js';
import { splitPrefix } from './prefixes.js';

/** The output of one Actions step, or a whole log that has no steps. */
export interface LogStep {
  read(line: string): void;
  end(): ParsedRun[];
}

/** Signs that a build tool left tests out, because it had their result or took them to be unaffected. */
const LEFT_OUT = new RegExp(
  [
    /cache hit, suppressing logs|cache hit \(outputs already on disk\), suppressing/,
    /Nx read the output from the cache|\[existing outputs match the cache/,
    /^ ?NX {1,3}(?:Affected criteria|No tasks were run)/,
    /^Ran all test suites related to changed files|^testmon: /,
  ]
    .map(({ source }) => source)
    .join('|'),
);

const LEFT_OUT_CAVEAT = 'Part of the suite was cached or left out as unaffected, and its tests are not counted.';

/** Sorts the lines of programs that ran side by side into a lane for each. */
export function openStep(input: Input): LogStep {
  const plain = openLane(input);
  const lanes = new Map<string, Lane>();
  const isKnown = (prefix: string): boolean => lanes.has(prefix);
  let isPartial = false;

  return {
    read(line) {
      isPartial ||= LEFT_OUT.test(line);
      const prefixed = splitPrefix(line, isKnown);
      if (prefixed === null || (!isKnown(prefixed.prefix) && isRunnerLine(line))) return plain.read(line);
      const { prefix, rest, isBanner } = prefixed;
      // In the middle of a run, a label on a line is a test's own.
      if (!isKnown(prefix) && (isBanner || isRunnerLine(rest)) && !plain.isBusy()) {
        refuseManyRuns(lanes.set(detached(prefix), openLane(input)).size, input.source);
      }
      const lane = lanes.get(prefix);
      return lane ? lane.read(rest) : plain.read(line);
    },
    end() {
      const all = [plain, ...lanes.values()].flatMap((lane) => lane.end());
      const known = all.filter(({ runner }) => runner !== UNKNOWN_RUNNER);
      const readings = known.length > 0 ? known : all;
      return isPartial ? readings.map((reading) => ({ ...reading, countCaveat: LEFT_OUT_CAVEAT })) : readings;
    },
  };
}
