import type { ChangedFile, Hunk } from '../../../model/change.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { Unit } from './test-units.js';

export interface Pairing {
  /** The same test at both ends, though perhaps moved, renamed or edited. */
  kept: { before: Unit; after: Unit }[];
  gone: Unit[];
  fresh: Unit[];
}

/** A line or word that more tests share than this identifies none of them, and would make pairing quadratic. */
const MAX_SHARERS = 12;

const MAX_HUNK_LINES = 200;
const LONG_TEST = 5;
const SHARED_WORDS = 2;

const FILLER_WORD = /^(?:test|tests|should|it|the|a|an|is|to|when|with|for|if|of|and|in|on)$/;

export function nameWords(name: string): Set<string> {
  const spaced = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ').toLowerCase();
  // Chinese and Japanese have no spaces, so each character counts as a word.
  const words = spaced.match(/[a-z\d\u00c0-\u1fff]+|[\u3040-\u9fff]/g) ?? [];
  return new Set(words.filter((word) => !FILLER_WORD.test(word)));
}

function pairOff(pairing: Pairing, partnerOf: (before: Unit, taken: ReadonlySet<Unit>) => Unit | undefined): void {
  const taken = new Set<Unit>();
  pairing.gone = pairing.gone.filter((before) => {
    const after = partnerOf(before, taken);
    if (after === undefined) return true;
    taken.add(after);
    pairing.kept.push({ before, after });
    return false;
  });
  pairing.fresh = pairing.fresh.filter((after) => !taken.has(after));
}

function pairEqual(pairing: Pairing, keyOf: (unit: Unit) => string | null): void {
  if (pairing.gone.length === 0) return;
  const byKey = groupedBy(pairing.fresh.toReversed(), (unit) => keyOf(unit) ?? []);
  pairOff(pairing, (before) => byKey.get(keyOf(before) ?? '')?.pop());
}

/** In a short test, a shared set-up is most of the lines, so the name or an assertion has to agree as well. */
function isAkin(one: Unit, other: Unit): boolean {
  const [words, keys] = [nameWords(one.name), new Set(one.assertions.map(({ key }) => key))];
  const sharedWords = [...nameWords(other.name)].filter((word) => words.has(word)).length;
  const isLong = one.lines().size >= LONG_TEST;
  return isLong || sharedWords > words.size / 2 || keys.size === 0 || other.assertions.some(({ key }) => keys.has(key));
}

/** Pairs tests of which `least` of the features are the same. */
function pairAlike(pairing: Pairing, featuresOf: (unit: Unit) => ReadonlySet<string>, least: number): void {
  if (pairing.gone.length === 0) return;
  const features = new Map([...pairing.gone, ...pairing.fresh].map((unit) => [unit, featuresOf(unit)]));
  const sharers = groupedBy(pairing.fresh, (unit) => features.get(unit) ?? []);
  pairOff(pairing, (before, taken) => {
    const own = [...(features.get(before) ?? [])];
    const rare = own.map((feature) => sharers.get(feature) ?? []).filter((units) => units.length <= MAX_SHARERS);
    let best: { after: Unit; likeness: number } | undefined;
    for (const after of new Set(rare.slice(0, 50).flat())) {
      const theirs = features.get(after) ?? new Set();
      const likeness = (2 * own.filter((feature) => theirs.has(feature)).length) / (own.length + theirs.size);
      const isBetter = !taken.has(after) && likeness >= least && likeness > (best?.likeness ?? 0);
      if (isBetter && isAkin(before, after)) best = { after, likeness };
    }
    return best?.after;
  });
}

/** Features that only tests of the same file can share. */
function inFile({ file }: Unit, features: ReadonlySet<string>, fewest: number = 1): Set<string> {
  return new Set(features.size < fewest ? [] : [...features].map((feature) => `${file.path}\0${feature}`));
}

/** By the line of the base: the hunk that removes it. */
export const hunksByRemovedLine: (file: ChangedFile) => Map<number, Hunk> = cachedBy(
  ({ hunks }) => new Map(hunks.flatMap((hunk) => hunk.removed.map(({ line }) => [line, hunk] as const))),
);

/** Pairs a test with the one whose title took the place of its own, if most of it stayed or the two are alike. */
function pairInPlace(pairing: Pairing): void {
  const byPlace = new Map(pairing.fresh.map((unit) => [`${unit.test?.line} ${unit.path}`, unit]));
  pairOff(pairing, ({ file, test, name, lines }, taken) => {
    const hunk = hunksByRemovedLine(file).get(test?.line ?? 0);
    const words = nameWords(name);
    const length = test ? test.endLine - test.line + 1 : 0;
    const keepsMost = (hunk?.removed.length ?? length) < length / 2;
    const isRetitled = keepsMost && (length > LONG_TEST || words.size > SHARED_WORDS);
    const heirs = (hunk?.added.slice(0, MAX_HUNK_LINES) ?? []).flatMap(
      ({ line }) => byPlace.get(`${line} ${file.path}`) ?? [],
    );
    const isAlike = (heir: Unit): boolean =>
      [...nameWords(heir.name)].filter((word) => words.has(word)).length >= SHARED_WORDS;
    // Braces and blank lines stay under any test that is written in this place.
    const sharesLine = (heir: Unit): boolean =>
      lines().size === 0 || [...lines()].some((line) => heir.lines().has(line));
    return heirs.find((heir) => !taken.has(heir) && ((isRetitled && sharesLine(heir)) || isAlike(heir)));
  });
}

/** From the surest sign that two tests are the same one to the weakest. */
export function pairUp(before: Unit[], after: Unit[]): Pairing {
  const pairing: Pairing = { kept: [], gone: before, fresh: after };
  const title = ({ file, test }: Unit): string => `${file.path}\0${test?.group}\0${test?.name}`;
  pairEqual(pairing, (unit) => `${title(unit)}\0${unit.body}`);
  pairEqual(pairing, title);
  pairEqual(pairing, (unit) => [...unit.lines()].join('\n') || null);
  pairEqual(pairing, ({ file, test }) => test && `${file.path}\0${test.name}`);
  pairEqual(pairing, ({ test }) => test && [...nameWords(test.name)].join(' '));
  pairAlike(pairing, (unit) => unit.lines(), 0.6);
  pairAlike(pairing, (unit) => inFile(unit, nameWords(unit.name)), 0.7);
  // Less likeness will do where there is enough to compare.
  pairAlike(pairing, (unit) => inFile(unit, unit.lines(), LONG_TEST), 0.35);
  pairAlike(pairing, (unit) => inFile(unit, nameWords(unit.name), 4), 0.5);
  pairInPlace(pairing);
  return pairing;
}
