import { sizeOf } from '../case-list.js';
import { NO_COUNTS, type ParsedRun, parsedRun } from '../reading.js';
import { retried } from '../retries.js';
import { sumTotals } from '../totals.js';
import type { Draft, LogFormat } from './format.js';

/** A run and the lines that it spans. One that never ended spans its first line. */
export interface Placed {
  format: LogFormat;
  draft: Draft;
  hasHeader: boolean;
  from: number;
  to: number;
}

function hasFailed({ counts, isBroken }: Draft): boolean {
  return counts !== null && (isBroken || Boolean(counts.failed));
}

/**
 * What ends between another runner's header and summary was printed by a test. Two commands that ran side by side
 * look the same, so a failure inside a passing run is set aside only if the outer runner is known to quote output.
 */
function withoutQuoted(runs: readonly Placed[]): Placed[] {
  const outers = runs.filter(({ hasHeader, draft }) => hasHeader && draft.counts !== null);
  const quoted = new Set<Placed>();
  let next = 0;
  let outer: Placed | undefined;
  for (const run of runs.toSorted((one, other) => one.to - other.to)) {
    for (let begun = outers[next]; begun && begun.from < run.to; begun = outers[next]) {
      if (outer === undefined || begun.to > outer.to) outer = begun;
      next += 1;
    }
    if (outer === undefined || outer.to <= run.to) continue;
    const isUnclear = hasFailed(run.draft) && !run.draft.isDoubtful && !hasFailed(outer.draft);
    if (isUnclear && !outer.format.quotesOutput) Object.assign(run.draft, { counts: NO_COUNTS, isInterrupted: true });
    else quoted.add(run);
  }
  return runs.filter((run) => !quoted.has(run));
}

function withoutDoubtful(runs: readonly Placed[]): Placed[] {
  const sure = new Set(runs.filter(({ draft }) => !draft.isDoubtful).map(({ format }) => format));
  return runs.filter(({ draft, format, hasHeader }) => hasHeader || !draft.isDoubtful || !sure.has(format));
}

function withoutSummedUp(runs: readonly Placed[]): Placed[] {
  const sums = new Map(runs.filter(({ draft }) => draft.standsForEarlier).map(({ format, from }) => [format, from]));
  return runs.filter(({ format, from }) => from >= (sums.get(format) ?? 0));
}

function read(draft: Draft): ParsedRun {
  const { counts, units, otherCounts, countCaveat } = draft;
  return {
    ...parsedRun('log', { ...draft, counts: counts ?? undefined, isCutOff: counts === null }),
    ...(units.size > 0 ? { units: [...units] } : {}),
    ...(otherCounts.length > 0 ? { otherCounts } : {}),
    ...(countCaveat === null ? {} : { countCaveat }),
  };
}

function whole(parts: readonly ParsedRun[]): ParsedRun[] {
  const [first] = parts;
  if (first === undefined || parts.length === 1) return [...parts];
  const totals = sumTotals(parts);
  const ways = parts.reduce((most, part) => Math.max(most, part.otherCounts?.length ?? 0), 0);
  const recounts = Array.from({ length: ways }, (_, way) =>
    parts.reduce((sum, part) => sum + (part.otherCounts?.[way] ?? part.passed ?? 0), 0),
  );
  const countCaveat = parts.find((part) => part.countCaveat)?.countCaveat;
  return [
    {
      ...first,
      ...totals,
      cases: parts.flatMap((part) => part.cases),
      listsEveryTest:
        parts.some((part) => part.listsEveryTest) &&
        parts.every((part) => part.listsEveryTest || (part.outcome === 'empty' && sizeOf(part) === 0)),
      units: parts.flatMap((part) => part.units ?? []),
      // People quote the summary of the one package that they changed.
      otherCounts: [...new Set([...recounts, ...parts.flatMap((part) => part.passed || [])])],
      ...(countCaveat ? { countCaveat } : {}),
    },
  ];
}

/** Decides which of the runs that a lane seemed to hold are real, and joins those that belong together. */
export function settle(runs: readonly Placed[]): ParsedRun[] {
  const groups: ParsedRun[][] = [];
  const latest = new Map<LogFormat, { parts: ParsedRun[]; units: Set<string> }>();
  for (const { format, draft } of withoutSummedUp(withoutDoubtful(withoutQuoted(runs)))) {
    const reading = read(draft);
    const group = latest.get(format);
    const previous = group?.parts.at(-1);
    const both = previous && draft.isRetry && retried(previous, reading, 'failed');
    if (group && both) {
      group.parts.splice(-1, 1, both);
    } else if (group && format.comesInParts && ![...draft.units].some((unit) => group.units.has(unit))) {
      group.parts.push(reading);
      for (const unit of draft.units) group.units.add(unit);
    } else {
      const parts = [reading];
      groups.push(parts);
      latest.set(format, { parts, units: new Set(draft.units) });
    }
  }
  return groups.flatMap(whole);
}
