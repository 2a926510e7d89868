import { detached, type FoundCase, type Status } from '../../case-list.js';
import { NO_COUNTS, NO_TESTS } from '../../reading.js';
import { countsIn, type Draft, type Log, type LogFormat, type Rule, splitPath } from '../format.js';
import { type SugarState, sugarRules } from './pytest-sugar.js';

interface State extends SugarState {
  hasHeader: boolean;
  /** Python said that it died. A worker or a test's child may, while the session goes on. */
  hasCrashed: boolean;
  /** By `pytest.exit()` or an interrupt. */
  hasExited: boolean;
  /** By `-x`, an error in collection or a plugin. */
  wasStopped: boolean;
  /** How many tests were collected and selected. */
  selected: number | null;
  /** The characters of the progress lines. */
  marks: { passed: number; failed: number; skipped: number; other: number };
  section: 'progress' | 'details' | 'captured' | 'short-summary';
  /** Sessions that tests started, and whose output is being quoted. */
  quotedSessions: number;
  /** With `-s`, a test's output stands between its name and its result. */
  awaited: string | null;
  /** The first error under each title among the failures, in order. The summary cuts it to the terminal's width. */
  errors: Map<string, string[]>;
  title: string | null;
}

type Run = Draft & State;

const STATUSES: Readonly<Record<string, Status>> = {
  PASSED: 'passed',
  XPASS: 'passed',
  FAILED: 'failed',
  ERROR: 'failed',
};
const WORD = 'PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS';
const NODE_ID = String.raw`[^\s:]+::[^\s[]+(?:\[.*?\])?`;
const PERCENT = String.raw`\[ *(\d+%|\d+/\d+)\]`;
const COUNTED = String.raw`\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?)`;
const DURATION = String.raw`in [\d.]+(?:s| seconds)(?: \([\d:]+\))?`;

const FATAL_ERROR = /Fatal Python error: (?:Segmentation fault|Aborted|Bus error|Illegal instruction|Floating)/;
const MOST_ERRORS = 2000;

function caseOf(nodeId: string, word: string, message?: string): FoundCase {
  const [file = '', ...path] = nodeId.split('::');
  const inner = path.join('::');
  const parameters = inner.includes('[') ? inner.slice(inner.indexOf('[')) : '';
  const { suite, name } = splitPath(inner.slice(0, inner.length - parameters.length), '::');
  const status = STATUSES[word] ?? 'skipped';
  return { file, suite, name: name + parameters || file, status, message: word === 'XFAIL' ? 'xfail' : message };
}

function record(log: Log<State>, nodeId: string, word: string, message?: string): void {
  const run = log.run();
  const test = caseOf(nodeId, word, message);
  // pytest-sugar calls a test passed for each of its phases that did, such as the set-up of one that fails.
  if (run.hasSugar && test.status === 'passed') return;
  if (word === 'FAILED' && run.section === 'short-summary') {
    const error = run.errors.get([test.suite?.replaceAll('::', '.'), test.name].filter(Boolean).join('.'))?.shift();
    if (!message || message.endsWith('...')) test.message = error ?? message;
  }
  run.isCertain = true;
  run.sawFailure ||= test.status === 'failed';
  run.awaited = null;
  run.cases.put(test, (earlier) => earlier.status !== 'failed' || test.status === 'failed');
  log.name(test.file ?? '');
}

function noteError(run: Run, error: string): void {
  const { title, errors, section } = run;
  if (title !== null && section !== 'progress' && errors.size < MOST_ERRORS)
    errors.set(detached(title), [...(errors.get(title) ?? []).slice(-MOST_ERRORS), detached(error)]);
  run.title = null;
}

function readProgress(log: Log<State>, marks: string, progress: string): void {
  const run = log.run();
  if (run.section !== 'progress') return;
  for (const mark of marks) {
    if (mark === '.') run.marks.passed += 1;
    else if (mark === 'F' || mark === 'E') run.marks.failed += 1;
    else if (mark === 's') run.marks.skipped += 1;
    else if (mark === 'x' || mark === 'X') run.marks.other += 1;
  }
  if (progress === '') return;
  run.isCertain = true;
  run.sawFailure ||= /[FE]/.test(marks);
  run.isAtFullProgress = /^(?:100%|(\d+)\/\1)$/.test(progress);
}

/** A summary that cannot be this run's was printed by one of its tests. */
function cannotBe(run: Run, passed: number, failed: number, isFramed: boolean): boolean {
  if (run.hasHeader && !isFramed && (run.section === 'captured' || !run.isAtFullProgress)) return true;
  if (run.selected !== null && passed > run.selected) return true;
  return run.sawFailure ? failed === 0 : failed > 0 && run.isAtFullProgress;
}

function readSummary(log: Log<State>, text: string, isFramed: boolean): void {
  const count = countsIn(text);
  const counts = { passed: count('passed'), failed: count('failed', 'error', 'errors'), skipped: count('skipped') };
  const uncounted = count('xfailed', 'xpassed');

  const run = log.run();
  if (cannotBe(run, counts.passed, counts.failed, isFramed)) return;
  const ran = counts.passed + counts.failed + counts.skipped + uncounted;
  const marked = Object.values(run.marks).reduce((sum, marks) => sum + marks);
  const expected = run.selected ?? marked;
  const fits = run.selected === null ? ran === expected : ran >= expected;
  // A plugin or a test can end the session early, and its summary looks like any other.
  const isShort = run.wasStopped || (run.selected !== null && ran < run.selected && ran === marked);
  run.isInterrupted = run.hasExited || (isShort && counts.failed === 0 && !run.isAtFullProgress);
  run.isDoubtful = counts.failed > 0 ? !run.sawFailure : !fits && !run.isAtFullProgress && !run.hasExited;
  run.uncounted = uncounted;
  run.omitsTests ||=
    run.wasStopped || ran < expected || run.cases.kept.length < ran - counts.skipped - count('error', 'errors');
  if (count('xpassed') > 0) run.otherCounts = [counts.passed + count('xpassed')];
  log.finish(counts);
}

/** Keeps a rule from reading a session that is only quoted. */
function own([pattern, read]: Rule<State>): Rule<State> {
  return [pattern, (groups, log) => (log.open?.quotedSessions ? undefined : read(groups, log))];
}

const SESSION_RULES: readonly Rule<State>[] = [
  [
    /^(?:collecting \.\.\. )?collected (\d+) items?(.*)/,
    ([total, rest], log) => {
      const run = log.run();
      run.isCertain = true;
      run.selected = Number(total) - countsIn(rest)('deselected');
    },
  ],
  [/^\d+ workers? \[(\d+) items?\]$/, ([total], log) => Object.assign(log.run(), { selected: Number(total) })],
  [
    /^run-last-failure: rerun previous \d+ failures?(?! first|s first)/,
    (_, log) => Object.assign(log.run(), { isRetry: true }),
  ],
  [
    /^=+ (FAILURES|ERRORS|PASSES|XFAILURES|XPASSES|warnings summary|short test summary info) =+$/,
    ([title], log) => {
      const run = log.run();
      run.isCertain = true;
      run.sawFailure ||= title === 'FAILURES' || title === 'ERRORS';
      run.section = title.startsWith('short') ? 'short-summary' : 'details';
    },
  ],
  [/^-+ Captured \w+ \w+ -+$/, (_, log) => log.open && Object.assign(log.open, { section: 'captured' })],
  // With `-q`, the word of an exit comes after the summary.
  [
    /^!+ (?:KeyboardInterrupt|_pytest\.outcomes\.Exit)/,
    (_, log) => Object.assign(log.latest ?? log.run(), { hasExited: true, isInterrupted: true }),
  ],
  [/^!+ (?:stopping after|Interrupted: )/, (_, log) => Object.assign(log.run(), { wasStopped: true })],
  [/^INTERNALERROR> /, (_, log) => Object.assign(log.run(), { isBroken: true, isCertain: true })],
  [/^ImportError while loading conftest /, (_, log) => Object.assign(log.finish(NO_COUNTS), { isBroken: true })],
  [
    new RegExp(String.raw`^(?:\[gw\d+\] (?:${PERCENT} )?)?(${WORD}) (${NODE_ID}|\S+\.py)(?: - (.*))?$`),
    ([progress, word, nodeId, message], log) => {
      if (log.open?.section === 'captured') return;
      record(log, nodeId, word, message);
      if (progress) readProgress(log, '', progress);
    },
  ],
  [
    /^SKIPPED \[\d+\] ([^\s:]+):(\d+): (.*)/,
    ([file, line, message], log) =>
      log.open?.cases.add({ name: '(skipped)', file, line: Number(line), status: 'skipped', message }),
  ],
  [
    new RegExp(String.raw`^([^\s:]+\.\w+::[^\s[]+(?:\[.*?\])?)(?: <- \S+)? (${WORD})\b(?:.*${PERCENT}$)?`),
    ([nodeId, word, progress], log) => {
      if (log.run().section !== 'progress') return;
      record(log, nodeId, word);
      readProgress(log, '', progress);
    },
  ],
  [
    new RegExp(String.raw`^(?:([^\s:]+\.\w+) )?([.FEsxXRu,-]+) +${PERCENT}$|^(?:([^\s:]+\.py) )?([.FEsxX]+)$`),
    ([file, marks, progress, plainFile, plainMarks], log) => {
      readProgress(log, marks || plainMarks, progress);
      if (file || plainFile) log.name(file || plainFile);
    },
  ],
];

export const pytest: LogFormat<State> = {
  runner: 'pytest',
  quotesOutput: true,
  state: () => ({
    hasHeader: false,
    hasCrashed: false,
    hasExited: false,
    wasStopped: false,
    hasSugar: false,
    results: new Map(),
    selected: null,
    marks: { passed: 0, failed: 0, skipped: 0, other: 0 },
    isAtFullProgress: false,
    sawFailure: false,
    section: 'progress',
    quotedSessions: 0,
    awaited: null,
    errors: new Map(),
    title: null,
  }),
  rules: [
    [
      /^=+ test session starts =+$/,
      (_, log) => {
        if (log.open?.section === 'captured') log.open.quotedSessions += 1;
        else log.begin().hasHeader = true;
      },
    ],
    [
      new RegExp(String.raw`^(=+ )?((?:${COUNTED}|no tests ran)(?:, \d+ [a-z]+(?: [a-z]+)?)*) ${DURATION}(?: =+)?$`),
      ([frame, text], log) => {
        if (!log.open?.quotedSessions) readSummary(log, text, frame !== '');
        else if (frame) log.open.quotedSessions -= 1;
      },
    ],
    own([
      new RegExp(String.raw`^(?:=+ )?(?:\d+(?:/\d+)? tests?|no tests) collected[^=]*? ${DURATION}`),
      (_, log) => Object.assign(log.run(), { isBroken: log.run().sawFailure }) && log.finish(NO_TESTS),
    ]),
    ...SESSION_RULES.map(own),
    ...sugarRules<State>().map(own),
  ],
  whileOpen: [
    own([/^!{3,} .+ !{3,}$/, (_, log) => Object.assign(log.run(), { wasStopped: true })]),
    own([/^_+ (\S+) _+$/, ([title], log) => Object.assign(log.run(), { title })]),
    own([/^E {3,}(\S.*)/, ([error], log) => noteError(log.run(), error)]),
    own([FATAL_ERROR, (_, log) => Object.assign(log.run(), { hasCrashed: true })]),
    own([new RegExp(`^(${NODE_ID})(?: |$)`), ([nodeId], log) => Object.assign(log.run(), { awaited: nodeId })]),
    own([
      new RegExp(`^(${WORD})(?: \\(.*\\))?$`),
      ([word], log) => {
        const { awaited, section } = log.run();
        if (awaited !== null && section === 'progress') record(log, awaited, word);
      },
    ]),
  ],
  atEnd(log, run) {
    if (run.hasCrashed && run.hasHeader) return void Object.assign(log.finish(NO_COUNTS), { isBroken: true });
    // With `-qq` there is no summary, so the progress marks are all that there is to count.
    if (run.hasHeader || run.hasSugar || !run.isAtFullProgress) return;
    const { other, ...counts } = run.marks;
    if (run.sawFailure && (run.section !== 'short-summary' || run.cases.tally.failed < counts.failed)) return;
    Object.assign(log.finish(counts), {
      uncounted: other,
      omitsTests: run.wasStopped,
      isBroken: run.sawFailure && counts.failed === 0,
    });
  },
};
