import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { remembered } from '../../../text/remembered.js';
import { unicodePattern } from '../../../text/unicode-pattern.js';
import { folderOf } from '../paths/index.js';
import { ecosystemOfPath } from './ecosystems.js';
import { casesIn, type PlacedCase, runsOfLanguage, type Survey } from './survey.js';

/** A test as its file defines it. */
export interface DefinedTest {
  path: string;
  name: string;
  line: number;
}

const NESTING = / > | › |::|#/;
const PLACEHOLDER = /\$\{[^}]*\}|#\{[^}]*\}|\{[\w.]*\}|%[a-z#$]|\$[\w.]+/;
const PUNCTUATION = unicodePattern(String.raw`[^\p{L}\p{N}]+`, 'g');
const LONGEST_NAME = 500;
const MOST_WORDS = 24;

/** Runners respell names: `adds_up`, "adds up" and "Adds up" are one. */
export function plainName(name: string): string {
  return name.normalize('NFC').toLowerCase().replace(PUNCTUATION(name), '');
}

/** The names by which a case may be defined: without its groups, its parameters or its subtest. */
function possibleNames({ name: whole }: PlacedCase): Set<string> {
  const name = whole.slice(0, LONGEST_NAME);
  const bare = name.replace(/(?<=\w)[[(/].*| \(.*| with data set .*/s, '');
  const words = name.split(' ').slice(-MOST_WORDS);
  const endings = words.map((_, start) => words.slice(start).join(' '));
  const lastParts = [name, bare].flatMap((text) => [text.split(NESTING).at(-1) ?? '', text.split('.').at(-1) ?? '']);
  return new Set([name, bare, ...lastParts, ...endings].map(plainName));
}

export function hasPlaceholder(name: string): boolean {
  return PLACEHOLDER.test(name);
}

function holdsInOrder(fragments: readonly string[], name: string): boolean {
  const text = plainName(name);
  let from = 0;
  for (const fragment of fragments) {
    const at = text.indexOf(fragment, from);
    if (at < 0) return false;
    from = at + fragment.length;
  }
  return true;
}

function casesOfTemplate(template: string, cases: readonly PlacedCase[]): PlacedCase[] {
  const fragments = template.split(PLACEHOLDER).map(plainName).filter(Boolean);
  return fragments.length === 0 ? [] : cases.filter(({ name }) => holdsInOrder(fragments, name));
}

const byName = cachedBy((cases: readonly PlacedCase[]) => {
  const pairs = cases.flatMap((test) => [...possibleNames(test)].map((name) => ({ name, test })));
  return groupedBy(pairs, ({ name }) => name || undefined);
});

/** Those of `cases` that a test of this name gives rise to. Give the same array each time, since its index is kept. */
export function casesNamed(name: string, cases: readonly PlacedCase[]): PlacedCase[] {
  const plain = plainName(name);
  const alike = (byName(cases).get(plain) ?? []).map(({ test }) => test);
  if (alike.length === 0) return hasPlaceholder(name) ? casesOfTemplate(name, cases) : [];
  // "rounds up" is the ending of "never rounds up" too, so whole names come first.
  const exact = alike.filter((test) => plainName(test.name.split(NESTING).at(-1) ?? '') === plain);
  return exact.length > 0 ? exact : alike;
}

function isUnplaced({ place }: PlacedCase): boolean {
  return place === null || place.type === 'written';
}

const unplacedByEcosystem = cachedBy((_: Survey) => new Map<string, PlacedCase[]>());

/** The cases that could be in this file, though the runner did not say so. */
export function unplacedCases(path: string, survey: Survey): readonly PlacedCase[] {
  const goPackage = path.endsWith('.go') ? survey.byPlace.get(folderOf(path)) : undefined;
  if (goPackage) return goPackage;
  return remembered(unplacedByEcosystem(survey), ecosystemOfPath(path) ?? 'other', () =>
    runsOfLanguage(path, survey).flatMap((run) => run.cases.filter(isUnplaced)),
  );
}

/** The cases that the runner reported for a test. */
export function casesOfTest({ path, name }: DefinedTest, survey: Survey): PlacedCase[] {
  const inFile = casesNamed(name, survey.byPlace.get(path) ?? []);
  return inFile.length > 0 ? inFile : casesNamed(name, unplacedCases(path, survey));
}

/** The cases that a report means by a test's name, its node id or its file. */
export function casesCalled(written: string, survey: Survey): PlacedCase[] {
  const [file = '', ...inner] = written.split(NESTING);
  const name = inner.at(-1);
  const inFile = casesIn(survey, file);
  if (name === undefined) {
    const named = casesNamed(written, survey.cases);
    return named.length > 0 ? named : inFile;
  }
  return casesNamed(name, inFile.length > 0 ? inFile : survey.cases);
}
