import { caseList, detached } from '../case-list.js';
import { MAX_CASES, refuseManyRuns } from '../limits.js';
import { type Input, type ParsedRun, parsedRun, UNKNOWN_RUNNER } from '../reading.js';
import type { Draft, Groups, Log, LogFormat, Rule } from './format.js';
import { FORMATS } from './formats/index.js';
import { type Placed, settle } from './settle.js';

/** The lines of one program, or of several that ran one after another. */
export interface Lane {
  read(line: string): void;
  /** A runner has printed its header and not yet its summary. */
  isBusy(): boolean;
  end(): ParsedRun[];
}

interface Track extends Log<object> {
  /** Drops an open run that is not certain, since another runner has just accounted for its lines. */
  forget(): void;
  isBusy(): boolean;
}

function anyOf(rules: readonly Rule<object>[]): RegExp {
  return new RegExp(`^(?:${rules.map(([pattern]) => pattern.source.slice(1)).join('|')})`);
}

// Most lines of a log are no runner's, and one test sets them aside.
const SIGNS = FORMATS.map((format) => ({ format, sign: anyOf(format.rules) }));
const ANY_SIGN = anyOf(FORMATS.flatMap(({ rules }) => rules));

export function isRunnerLine(line: string): boolean {
  return ANY_SIGN.test(line);
}

function applyFirst(rules: readonly Rule<object>[], line: string, log: Log<object>): void {
  for (const [pattern, read] of rules) {
    const match = pattern.exec(line);
    if (match === null) continue;
    const [, first = '', second = '', third = '', fourth = '', fifth = '', sixth = ''] = match;
    read([first, second, third, fourth, fifth, sixth] satisfies Groups, log);
    return;
  }
}

function newDraft(format: LogFormat, input: Input): Draft {
  return {
    runner: format.runner,
    cases: caseList(input.allowance),
    counts: null,
    isCertain: false,
    isDoubtful: false,
    isBroken: false,
    isInterrupted: false,
    omitsTests: false,
    isRetry: false,
    standsForEarlier: false,
    uncounted: 0,
    otherCounts: [],
    countCaveat: null,
    units: new Set(),
    ...format.state(),
  };
}

export function openLane(input: Input): Lane {
  const tracks = new Map<LogFormat, Track>();
  const runs = new Set<Placed>();
  let lineNumber = 0;

  function openTrack(format: LogFormat): Track {
    let latest: Placed | null = null;
    const opened = (): Placed | null => (latest?.draft.counts === null ? latest : null);

    function forget(): void {
      const open = opened();
      if (open === null || open.draft.isCertain) return;
      open.draft.cases.release();
      runs.delete(open);
      latest = null;
    }

    /** Under a header, a doubtful summary that more output follows was not the end. */
    function resumed(): Placed | null {
      if (latest?.hasHeader && latest.draft.isDoubtful) latest.draft.counts = null;
      return opened();
    }

    function start(hasHeader: boolean): Placed {
      if (track.open) format.atEnd?.(track, track.open);
      forget();
      latest = { format, draft: newDraft(format, input), hasHeader, from: lineNumber, to: lineNumber };
      latest.draft.isCertain = hasHeader;
      refuseManyRuns(runs.add(latest).size, input.source);
      return latest;
    }

    const track: Track = {
      get open() {
        return opened()?.draft ?? null;
      },
      get latest() {
        return latest?.draft ?? null;
      },
      run: () => (resumed() ?? start(false)).draft,
      begin: () => start(true).draft,
      finish(counts) {
        const placed = resumed() ?? start(false);
        placed.draft.counts = { ...counts };
        placed.to = lineNumber;
        if (!placed.draft.isDoubtful) for (const other of tracks.values()) other.forget();
        return placed.draft;
      },
      name(unit) {
        const { units } = track.run();
        if (units.size < MAX_CASES && !units.has(unit)) units.add(detached(unit));
      },
      forget,
      isBusy: () => opened()?.hasHeader === true,
    };
    tracks.set(format, track);
    return track;
  }

  return {
    read(line) {
      lineNumber += 1;
      const hasSign = isRunnerLine(line);
      for (const { format, sign } of SIGNS) {
        const track = tracks.get(format);
        if (hasSign && sign.test(line)) applyFirst(format.rules, line, track ?? openTrack(format));
        else if (format.whileOpen && track?.open) applyFirst(format.whileOpen, line, track);
      }
    },
    isBusy: () => [...tracks.values()].some((track) => track.isBusy()),
    end() {
      for (const [format, track] of tracks) if (track.open) format.atEnd?.(track, track.open);
      const listing = [...runs].find(({ draft }) => draft.cases.kept.length > 1);
      for (const track of tracks.values()) track.forget();
      if (runs.size > 0 || listing === undefined) return settle([...runs]);
      return [parsedRun('log', { runner: UNKNOWN_RUNNER, cases: listing.draft.cases, isCutOff: true })];
    },
  };
}
