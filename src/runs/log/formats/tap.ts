import { type CaseCounts, detached, type Status } from '../../case-list.js';
import type { Counts } from '../../reading.js';
import type { Draft, Log, LogFormat } from '../format.js';
import { addParent, listParents, type Parents } from './parents.js';

interface State extends Parents {
  planned: number | null;
  /** Test points at the outermost level, which the plan counts. */
  points: number;
  lastNumber: number;
  /** Of tests without subtests; a TODO is in no count. */
  tally: CaseCounts;
  hasFailedPoint: boolean;
  previousDepth: number;
  hasBraces: boolean;
  isAtParent: boolean;
  /** The titles of the open subtests, by depth. */
  titles: string[];
  /** The indentation of the YAML block that is being read. */
  yaml: string | null;
  summary: Map<string, number>;
}

type Run = Draft & State;

const INDENT = 4;
const DIRECTIVE = /(?:^| )# *(skip|todo)/i;

function isComplete(run: Run): boolean {
  return run.planned !== null && run.points >= run.planned;
}

/** node:test counts a test with subtests but not a suite, which only its own summary tells apart. */
function countsOf({ summary, tally }: Run): Counts {
  if (!summary.has('duration_ms')) return tally;
  return { passed: summary.get('pass') ?? 0, failed: summary.get('fail') ?? 0, skipped: summary.get('skipped') ?? 0 };
}

function finish(log: Log<State>, run: Run): void {
  const counts = countsOf(run);
  if (run.summary.has('duration_ms')) run.runner = 'node:test';
  run.isBroken ||= (run.hasFailedPoint && counts.failed === 0) || Boolean(run.summary.get('cancelled'));
  listParents(run, run.summary.get('suites') ?? 0);
  log.finish(counts);
}

/** A complete run stays open for the comments and subtests that may follow, until another one begins. */
function nextRun(log: Log<State>): Run {
  if (log.open && isComplete(log.open)) finish(log, log.open);
  return log.run();
}

function readPoint(log: Log<State>, indent: string, isOk: boolean, number: string, text: string): void {
  if (log.open?.yaml != null && indent.length >= log.open.yaml.length) return;
  const depth = Math.ceil(indent.length / INDENT);
  const run = depth === 0 && number === '1' ? nextRun(log) : log.run();
  if (depth === 0 && number !== '') {
    // A point out of order was printed by a test. mocha gives a failed hook the number of the next test.
    const isInOrder =
      Number(number) === run.lastNumber + 1 || (Number(number) === run.lastNumber && run.hasFailedPoint);
    // node:test gives a file that failed as a whole its number among the files, but announces it like any test.
    if (!isInOrder && run.titles[0] !== text) return;
    run.lastNumber = isInOrder ? Number(number) : run.lastNumber + 1;
  }
  const directive = DIRECTIVE.exec(text);
  const isTodo = directive?.[1]?.toLowerCase() === 'todo';
  const status: Status = directive ? 'skipped' : isOk ? 'passed' : 'failed';
  const name = text
    .slice(0, directive?.index)
    .replace(/ # time=.*| in \d+ms$/, '')
    .replaceAll('\\#', '#');
  // vitest and node-tap put the subtests after their parent, between braces.
  const hasSubtests = (run.previousDepth > depth && !run.hasBraces) || text.endsWith(' {');
  run.yaml = null;
  run.previousDepth = depth;
  run.hasBraces ||= text.endsWith(' {');
  run.isCertain ||= run.planned !== null || (number === '2' && depth === 0);
  if (depth === 0) run.points += 1;
  if (depth === 0 && status === 'failed') run.hasFailedPoint = true;
  if (isTodo) run.uncounted += 1;
  else if (!hasSubtests) run.tally[status] += 1;
  const test = { name, suite: run.titles.slice(0, depth).join(' > '), status };
  run.isAtParent = hasSubtests;
  if (hasSubtests) addParent(run, test);
  else run.cases.add(test);
}

/** The Test Anything Protocol, as node:test, bats, mocha, tape and others write it. */
export const tap: LogFormat<State> = {
  runner: 'tap',
  quotesOutput: true,
  state: () => ({
    parents: [],
    isAtParent: false,
    planned: null,
    points: 0,
    lastNumber: 0,
    tally: { passed: 0, failed: 0, skipped: 0 },
    hasFailedPoint: false,
    previousDepth: 0,
    hasBraces: false,
    titles: [],
    yaml: null,
    summary: new Map(),
  }),
  rules: [
    [/^TAP version \d+$/, (_, log) => nextRun(log) && log.begin()],
    [
      /^1\.\.(\d+)(?: *#.*)?$/,
      ([planned], log) => {
        const run = nextRun(log);
        // mocha's plan comes last, and includes the tests that a failed hook kept from running.
        run.omitsTests = run.hasFailedPoint && run.points < Number(planned);
        Object.assign(run, { planned: run.omitsTests ? run.points : Number(planned), isCertain: true, yaml: null });
      },
    ],
    [
      /^( *)(not )?ok(?: (\d+)(?: -)?(?: |$)| - |$)(.*)/,
      ([indent, not, number, text], log) => {
        if (number !== '' || log.open?.isCertain) readPoint(log, indent, not === '', number, text);
      },
    ],
    [
      /^(?:Bail out!( SIG(?:INT|TERM)\b)?|(# bats warning: Executed \d+ instead))/,
      ([signal, shortfall], log) => {
        if (log.open === null) return;
        // Only a failure explains the tests that bats did not run; else it was stopped.
        const isStopped = signal !== '' || (shortfall !== '' && !log.open.hasFailedPoint);
        finish(log, Object.assign(log.open, isStopped ? { isInterrupted: true } : { isBroken: true }));
      },
    ],
  ],
  whileOpen: [
    [/^# Received SIGINT, aborting/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
    // deno's only word of a file that did not load, or of a test marked "only".
    [/^error: Test failed/, (_, log) => Object.assign(log.run(), { isBroken: log.run().tally.failed === 0 })],
    [/^( +)---$/, ([indent], log) => Object.assign(log.run(), { yaml: log.run().yaml ?? indent })],
    [/^( +)\.\.\.$/, ([indent], log) => log.run().yaml === indent && Object.assign(log.run(), { yaml: null })],
    [/^( {0,80})# Subtest: (.*)/, ([indent, title], log) => log.run().titles.splice(indent.length / INDENT, 20, title)],
    [
      /^ +location: '(.+):(\d+):\d+'$/,
      ([file, line], log) => {
        const { cases, isAtParent } = log.run();
        const test = cases.kept.at(-1);
        if (test && test.status !== 'passed' && !isAtParent)
          Object.assign(test, { file: detached(file), line: Number(line) });
      },
    ],
    [
      /^# (suites|pass|fail|cancelled|skipped|duration_ms) +([\d.]+)$/,
      ([word, number], log) => {
        const run = log.run();
        if (!isComplete(run)) return;
        run.summary.set(word, Number(number));
        if (word === 'duration_ms') finish(log, run);
      },
    ],
  ],
  atEnd(log, run) {
    if (isComplete(run)) finish(log, run);
  },
};
