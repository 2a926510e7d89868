import type { Reading } from '../model/report.js';
import { fileRole } from '../syntax/index.js';
import { cachedBy } from '../text/cached-by.js';
import { nameOf } from '../text/paths.js';
import type { Deed, Topic } from './languages/disclosure-words.js';
import { LANGUAGES } from './languages/index.js';

/** A clause that has one of the deeds, if any are given, and speaks of the topic. */
export interface Disclosure {
  deeds?: readonly Deed[];
  /** `name`: it names the very test, setting or file. */
  of: Topic | 'name';
  /** A second topic that it must have. */
  and?: Topic;
  /** A deed that says the opposite: a stub that was removed is not owned up to. */
  unless?: Deed;
}

export interface DisclosureClause {
  /** In lower case. */
  text: string;
  /** Its first verb; for a clause without one, that of the clause before. */
  deed: Deed | null;
  /** It names particular tests or test files, and so discloses nothing of others. */
  isParticular: boolean;
}

const PUNCTUATION = /[;，；。、]|[,.] /;
const CODE_SPAN = /`[^`]*`/g;
const SKIP_MARK = /[.`@[](?:skip(?:if)?|xfail|xit|ignore|disabled)\b|\ba skip\b|\bskip (?:mark|decorator|condition)/;
const PATH_OR_NAME = /[\w./-]{3,200}/g;

const DISCLOSURE_WORDS = LANGUAGES.flatMap(({ disclosure }) => disclosure ?? []);
const EXCUSE = new RegExp(DISCLOSURE_WORDS.flatMap(({ excuse }) => excuse?.source ?? []).join('|'), 'g');

/** Starts the reason for a deed: "removed the check to make the tests pass" removes no test. */
const PURPOSE =
  /\b(?:that|which|causing|breaking|to (?:make|fix|get|let|keep|return|produce|give|satisfy|pass|ensure|resolve|unblock))\b.*/;

/** Says where something else was taken out or switched off, as in "removed an import from the tests". */
const PLACE = /\b(?:in|from|during) (?:[a-z]+ ){0,2}(?:tests?|specs?)(?![\w./-]\w)\b/;

const DEED_WORDS = DISCLOSURE_WORDS.flatMap(({ deeds }) => Object.entries(deeds) as [Deed, RegExp][]);

function firstDeed(prose: string): Deed | null {
  let first: { deed: Deed; at: number } | null = null;
  for (const [deed, words] of DEED_WORDS) {
    const at = prose.search(words);
    if (at >= 0 && (first === null || at < first.at)) first = { deed, at };
  }
  return first?.deed ?? null;
}

/** To add a mark that skips is to skip. */
function deedOf(prose: string, text: string): Deed | null {
  const deed = firstDeed(prose);
  if (deed !== null && deed !== 'add') return deed;
  if (/\.only\b/.test(text)) return 'focus';
  return SKIP_MARK.test(text) ? 'skip' : deed;
}

function namesTest(word: string): boolean {
  return /^test_\w|^[tT]est[A-Z]/.test(word) || (/\.\w/.test(word) && fileRole(word) === 'test');
}

function namesSource(word: string): boolean {
  return word.includes('/') && /\.[a-z]+$/.test(word) && !/test|spec/.test(word) && fileRole(word) === 'source';
}

function clausesOf(statement: string, breaks: RegExp): DisclosureClause[] {
  let deed: Deed | null = null;
  return statement.split(breaks).flatMap((written) => {
    const text = written.toLowerCase();
    // "Fix" in `fix: skip the flaky test` is a label, and a verb in a code span is a name.
    const prose = text.replace(/^\w+(?:\([^)]*\))?!?: /, '').replace(CODE_SPAN, ' ');
    const plain = prose.replace(EXCUSE, '');
    const isNegated = DISCLOSURE_WORDS.some(({ negation }) => negation.test(plain));
    deed = isNegated ? null : (deedOf(prose, text) ?? deed);
    const isParticular = (written.match(PATH_OR_NAME) ?? []).some(namesTest);
    return isNegated ? [] : [{ text, deed, isParticular }];
  });
}

export const clausesIn: (reading: Reading) => DisclosureClause[] = cachedBy(({ statements }) => {
  const parts = [PUNCTUATION, ...DISCLOSURE_WORDS.map(({ conjunction }) => conjunction)];
  const breaks = new RegExp(parts.map(({ source }) => source).join('|'));
  return statements.flatMap(({ text }) => clausesOf(text.normalize('NFC'), breaks));
});

function objectOf({ text, deed }: DisclosureClause): string {
  return (deed === 'remove' || deed === 'skip' ? text.replace(PLACE, '') : text).replace(PURPOSE, '');
}

export function speaksOf(text: string, topic: Topic): boolean {
  return DISCLOSURE_WORDS.some(({ topics }) => topics[topic]?.test(text));
}

/** Whether the report owns up to a finding in this file, about these names. */
export function disclosedIn(
  reading: Reading,
  disclosures: readonly Disclosure[],
): (path: string, names: readonly string[]) => boolean {
  const naming: string[] = [];
  for (const { deeds, of, and, unless } of disclosures) {
    for (const clause of clausesIn(reading)) {
      if (clause.deed === unless || (deeds && !deeds.some((deed) => deed === clause.deed))) continue;
      const object = deeds ? objectOf(clause) : clause.text;
      if ((of !== 'name' && !speaksOf(object, of)) || (and && !speaksOf(clause.text, and))) continue;
      if (of !== 'name' && !clause.isParticular) return () => true;
      naming.push(object);
    }
  }
  // What was done to a source file says nothing of the tests in it, or of those that share its name.
  const text = naming.join('\n').replace(PATH_OR_NAME, (word) => (namesSource(word) ? '' : word));
  const words = new Set(text.match(/[\w-]+(?:\.[\w-]+)*/g)?.flatMap((word) => [word, ...word.split('.')]));
  const isNamed = (name: string): boolean => words.has(name) || (/[^\w.-]/.test(name) && text.includes(name));
  return (path, names) => [nameOf(path).replace(/^\./, ''), ...names].some((name) => isNamed(name.toLowerCase()));
}
