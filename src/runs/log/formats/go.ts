import { detached, type Status } from '../../case-list.js';
import { NO_COUNTS, NO_TESTS } from '../../reading.js';
import type { Log, LogFormat } from '../format.js';
import { goRecounts } from './go-counts.js';
import { type GotestsumState, gotestsumRules } from './gotestsum.js';

interface State extends GotestsumState {
  /** `-list` prints the tests' names and then "ok". Where tests' own output is shown, "PASS" stands between. */
  isListing: boolean;
  /** Tests that have started and have no result yet. */
  running: Set<string>;
  /** The test binary's own last word was "FAIL". A `TestMain` that exits with 0 still gets an "ok" for its package. */
  saidFail: boolean;
}

const STATUSES: Readonly<Record<string, Status>> = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const RESULT = String.raw`--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$`;
const MAX_RUNNING = 50_000;

function readResult(log: Log<State>, word: string, name: string): void {
  const run = log.run();
  // A result for a test that never started was printed by another.
  if (run.isVerbose && !run.running.delete(name)) return;
  run.isCertain = true;
  run.cases.add({ name, status: STATUSES[word] ?? 'failed' });
}

function readPackage(log: Log<State>, word: string, name: string, note: string): void {
  const run = log.run();
  const isOk = word === 'ok' && !(run.saidFail && run.cases.tally.failed > 0);
  if (isOk && run.running.size > 0) return;
  const { tally, kept } = run.cases;
  const suite = detached(name);
  for (const test of kept) test.suite = suite;
  log.name(name);
  run.isBroken = !isOk && (tally.failed === 0 || run.running.size > 0);
  // A panic ends the package's run without a word about the tests that were still to come.
  run.omitsTests = !isOk;
  if (run.isVerbose) run.otherCounts = goRecounts(kept);
  // Without `-v`, failing tests are named and passing ones are not.
  const quiet = isOk ? { ...NO_COUNTS, failed: 0 } : { ...NO_COUNTS, failed: tally.failed };
  const isOnlyListed = isOk && run.isListing && !run.isVerbose;
  if (isOnlyListed || note.includes('[no tests to run]') || note.includes('failed]')) log.finish(NO_TESTS);
  else log.finish(run.isVerbose ? { ...tally, failed: isOk ? 0 : tally.failed } : quiet);
}

/** The console output of `go test`, with or without `-v`, and of gotestsum. */
export const go: LogFormat<State> = {
  runner: 'go',
  comesInParts: true,
  quotesOutput: true,
  state: () => ({ isVerbose: false, isListing: false, isSummed: false, running: new Set(), saidFail: false }),
  rules: [
    [
      /^=== RUN {3}(\S+)$/,
      ([name], log) => {
        const run = log.open?.isVerbose ? log.open : log.begin();
        run.isVerbose = true;
        if (run.running.size < MAX_RUNNING) run.running.add(detached(name));
      },
    ],
    // A test that prints without a line break pushes its result off the start of the line.
    [new RegExp(`^.{0,200}?${RESULT}`), ([word, name], log) => readResult(log, word, name)],
    [
      /^(ok|FAIL)\s+([\w.~/+@-]+)\s+((?:[\d.]+s|\(cached\))(?:\s.*)?|\[(?:build|setup) failed\])$/,
      ([word, name, note], log) => readPackage(log, word, name, note),
    ],
    [/^(?:Test|Benchmark|Example|Fuzz)[A-Z\d_]\w*$/, (_, log) => Object.assign(log.run(), { isListing: true })],
    // After one package, these begin the output of another, so a log that ends without its result was cut.
    [
      /^(?:panic: |fatal error: |(?:ok {2}|FAIL)\t[\w.~/+@-]+$)/,
      (_, log) => log.latest?.counts && Object.assign(log.run(), { isCertain: true }),
    ],
    // Between packages, it is the verdict on them all.
    [
      /^FAIL$/,
      (_, { open, latest }) =>
        open
          ? Object.assign(open, { saidFail: true })
          : latest?.counts?.failed === 0 && Object.assign(latest, { isBroken: true }),
    ],
    [/^signal: (?:interrupt|terminated)$/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
    [/^\?\s+\S+\s+\[no test files\]$/, (_, log) => !log.open?.isCertain && log.finish(NO_TESTS)],
    ...gotestsumRules<State>(),
  ],
  whileOpen: [
    [new RegExp(RESULT), ([word, name], log) => readResult(log, word, name)],
    [/^PASS$/, (_, log) => Object.assign(log.run(), { isListing: false, saidFail: false })],
  ],
};
