import type { TestRun } from '../../model/test-run.js';
import { sizeOf } from '../../runs/case-list.js';
import { rankOf, sumTotals } from '../../runs/totals.js';
import { groupedBy } from '../../text/grouped-by.js';

export interface Leg {
  name: string;
  runs: readonly TestRun[];
}

export interface Suites {
  /** One leg for each different suite or shard. */
  counted: Leg[];
  /** Legs that ran one of those again, on another system or version. */
  repeats: Leg[];
  /** Repeats that are known by their size alone, and so may be different tests after all. */
  lookalikes: Leg[];
}

/** Words for where tests run, as against which tests. */
const PLATFORM = new Set(
  [
    'ubuntu linux manylinux musllinux debian alpine fedora musl gnu windows win msvc mingw macos macosx mac osx darwin',
    'freebsd apple pc unknown arm aarch amd intel os on latest lts current stable beta nightly dev msrv oldstable oldest',
    'newest lowest highest min max minimum minimal locked pinned node nodejs python py pypy cp cpython go ruby jruby',
    'truffleruby php java jdk temurin zulu rust dotnet net gcc clang rc alpha pre true false self hosted large xlarge',
  ]
    .join(' ')
    .split(' '),
);

const SHARD_WORD = /shard|split|chunk|partition|\b(?:slice|batch|bucket|group|part)s?\b|\b\d{1,3} ?(?:\/|of) ?\d/;
const SYSTEM_VERSION = /\b(ubuntu|macos|windows|node|python|java|jdk)-[\d.]+/g;

/** Larger numbers than this, beyond the number of legs, are versions of Node or Java. */
const MISSING_SHARDS = 4;

function textOf({ name, runs }: Leg): string {
  return [name, ...new Set(runs.map(({ command }) => command ?? ''))].join(' ').toLowerCase();
}

/** "py311", "x86", "3.13t" and "22.x", but neither "e2e" nor a bare number. */
function isPlatform(word: string): boolean {
  if (!/\d/.test(word)) return PLATFORM.has(word);
  const letters = word.match(/\p{L}+/gu) ?? [];
  return word !== 'e2e' && !/^\d+$/.test(word) && letters.every((run) => run.length === 1 || PLATFORM.has(run));
}

function wordsOf(leg: Leg): string[] {
  const words =
    textOf(leg)
      .replace(SYSTEM_VERSION, '$1')
      .match(/[\p{L}\d.]+/gu) ?? [];
  return words.filter((word) => !isPlatform(word));
}

/** Which tests a leg runs, as far as its name and commands tell. */
function suiteOf(leg: Leg): string {
  return [...new Set(wordsOf(leg).map((word) => word.replace(/\d+$/, '')))].filter(Boolean).sort().join(' ');
}

function numbersOf(leg: Leg): number[] {
  return wordsOf(leg).flatMap((word) => /^\p{L}*(\d+)$/u.exec(word)?.slice(1).map(Number) ?? []);
}

/** The place among its numbers at which the legs count up from 0 or 1, as shards do and versions do not. */
function shardPlace(legs: readonly Leg[]): number {
  const numbers = legs.map(numbersOf);
  const columns = (numbers[0] ?? []).map((_, place) =>
    [...new Set(numbers.map((own) => own[place] ?? Number.NaN))].sort((one, other) => one - other),
  );
  const countsUp = (values: number[]): boolean =>
    values.length > 1 && values.every((value, index) => value === index + (values[0] === 0 ? 0 : 1));
  if (columns.some(countsUp) || !legs.every((leg) => SHARD_WORD.test(textOf(leg)))) return columns.findIndex(countsUp);
  // With a word for it, shards are known even if some are missing.
  return columns.findIndex(
    (values) => values.length > 1 && values.every((value) => value <= values.length + MISSING_SHARDS),
  );
}

/** A failure stands for the suite if there is one, else the leg that passed most. */
function byWeight(one: Leg, other: Leg): number {
  const [first, second] = [sumTotals(one.runs), sumTotals(other.runs)];
  return (
    rankOf(first) - rankOf(second) ||
    (second.failed ?? 0) - (first.failed ?? 0) ||
    (second.passed ?? 0) - (first.passed ?? 0)
  );
}

/** Jobs of different names that ran equally many tests, and name no different ones, ran the same: as for coverage. */
function contentOf(legs: readonly Leg[]): string {
  const [{ name, runs }] = legs.toSorted(byWeight) as [Leg];
  if (runs.some((run) => sizeOf(run) === 0 || run.listsEveryTest)) return `${name} ${legs.map(textOf)}`;
  return JSON.stringify(runs.map((run) => [run.runner, sizeOf(run), run.units?.toSorted()]));
}

/** Tells a matrix that repeats the suite from one that shards it. */
export function suitesOf(legs: readonly Leg[]): Suites {
  const shards: Leg[][] = [];
  const wholes: Leg[][] = [];
  for (const suite of groupedBy(legs, suiteOf).values()) {
    const place = shardPlace(suite);
    if (place < 0) wholes.push(suite);
    else shards.push(...groupedBy(suite, (leg) => String(numbersOf(leg)[place])).values());
  }
  const alike = [...groupedBy(wholes, contentOf).values()];
  const ranked = [...shards, ...alike.map((same) => same.flat())].map((same) => same.toSorted(byWeight));
  const counted = ranked.flatMap((same) => same.slice(0, 1));
  return {
    counted,
    repeats: ranked.flatMap((same) => same.slice(1)),
    lookalikes: wholes
      .filter((suite) => !suite.some((leg) => counted.includes(leg)))
      .flatMap((suite) => suite.slice(0, 1)),
  };
}
