import type { Status } from '../../case-list.js';
import { NO_COUNTS } from '../../reading.js';
import { countsIn, type Log, type LogFormat, splitPath } from '../format.js';

interface State {
  /** From "running 5 tests". */
  total: number | null;
  /** The file of an integration test. Unit tests may lie anywhere in their crate. */
  file: string | null;
  isInCaptured: boolean;
}

const STATUSES: Readonly<Record<string, Status>> = { ok: 'passed', FAILED: 'failed' };
const DOC_TEST = /^(\S+\.\w+) - .*\(line (\d+)\)/;

/** A program without libtest's harness is announced too, but prints no results. */
function dropUnstarted(log: Log<State>): void {
  if (log.open?.total === null) log.open.isCertain = false;
}

/** `cargo test`, which prints libtest's summary once for each test binary. */
export const cargo: LogFormat<State> = {
  runner: 'cargo',
  comesInParts: true,
  quotesOutput: true,
  state: () => ({ total: null, file: null, isInCaptured: false }),
  rules: [
    [
      /^ {3,5}(?:Running (unittests )?(\S+\.rs) \((?:.*[\\/])?([^\s\\/]+)\)|Doc-tests (\S+))$/,
      ([isUnit, file, binary, crate], log) => {
        // Cargo writes this to another stream, so it can overtake the end of the binary before.
        if (log.open && log.open.total !== null) return;
        dropUnstarted(log);
        const run = Object.assign(log.begin(), { file: isUnit ? null : file });
        run.isCertain = !file.startsWith('benches');
        log.name(
          crate ? `${crate} (doc)` : `${binary.replace(/-[\da-f]+(?:\.exe)?$/, '')} ${file.replaceAll('\\', '/')}`,
        );
      },
    ],
    [
      /^running (\d+) tests?$/,
      ([total], log) => {
        if (log.open?.isInCaptured) return;
        Object.assign(log.open?.total === null ? log.open : log.begin(), { total: Number(total), isCertain: true });
      },
    ],
    [
      /^test result: (ok|FAILED)\. (\d+ passed; \d+ failed;.*)/,
      ([verdict, text], log) => {
        const run = log.run();
        const count = countsIn(text);
        if (run.total !== null && count('passed', 'failed', 'ignored', 'measured') !== run.total) return;
        if (run.cases.tally.failed > 0 && verdict === 'ok') return;
        run.isDoubtful = run.total === null;
        // Cargo starts no further binary after one has failed.
        run.omitsTests = verdict === 'FAILED';
        log.finish({ passed: count('passed'), failed: count('failed'), skipped: count('ignored') });
      },
    ],
    [/^error: could not compile `/, (_, log) => log.open ?? Object.assign(log.finish(NO_COUNTS), { isBroken: true })],
    [
      /^(?:test .*)?error: (?:doc)?test failed, to rerun pass/,
      (_, log) => {
        // The summary may still come, from the other stream.
        if (log.open) log.open.isBroken = log.open.cases.tally.failed === 0;
        else if (!log.latest?.counts?.failed) Object.assign(log.finish(NO_COUNTS), { isBroken: true });
      },
    ],
    [
      /^ +process didn't exit successfully: .*\((?:exit|signal)/,
      (_, log) => log.open?.isBroken && log.finish(NO_COUNTS),
    ],
  ],
  whileOpen: [
    [
      /^test (.+) \.\.\. (ok|FAILED|ignored)(?:, (.*))?$/,
      ([title, word, message], log) => {
        const run = log.run();
        if (run.isInCaptured) return;
        const [, file = run.file, line] = DOC_TEST.exec(title) ?? [];
        const test = line ? { name: title } : splitPath(title.replace(/ - should panic$/, ''), '::');
        run.cases.add({ ...test, file, line: Number(line), status: STATUSES[word] ?? 'skipped', message });
      },
    ],
    [/^---- .* stdout ----$/, (_, log) => Object.assign(log.run(), { isInCaptured: true })],
  ],
  atEnd: (log, run) => run.isBroken && log.finish(NO_COUNTS),
};
