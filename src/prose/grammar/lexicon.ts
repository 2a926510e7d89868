import { groupedBy } from '../../text/grouped-by.js';
import { remembered } from '../../text/remembered.js';
import { english } from '../languages/english.js';
import { OTHER_LANGUAGES } from '../languages/index.js';
import type { Action, Language, Sense, VerbForm } from '../languages/language.js';

export interface Verb {
  action: Action;
  form: VerbForm;
}

export interface LexiconEntry {
  language: Language;
  senses: Set<Sense>;
  verb: Verb | null;
  count: number | null;
}

interface Table {
  entries: Map<string, LexiconEntry>;
  /** The first word or character of each phrase, with the most words or characters in such a phrase. */
  longest: Map<string, number>;
}

/** The tables to consult for one passage, in order of precedence. */
export interface Lexicon {
  /** The language that the passage is written in, as far as its signs tell. */
  language: Language;
  /** The longest phrase that starts at `parts[from]`. Parts are words, or characters of an unspaced script. */
  match(parts: readonly string[], from: number): { entry: LexiconEntry; length: number } | null;
}

export const UNSPACED: RegExp = /^[\u3005\u3041-\u30FF\u3400-\u9FFF]/;

export function listed(list: string): string[] {
  return list.split(/,\s*/).filter((phrase) => phrase !== '');
}

type ByInitial<Meaning> = Map<string, { phrase: string; meaning: Meaning }[]>;

interface Glossary {
  verbs: ByInitial<Action>;
  words: ByInitial<Sense | number>;
}

function byInitial<Meaning>(lists: readonly (readonly [Meaning, string])[]): ByInitial<Meaning> {
  const meanings = lists.flatMap(([meaning, phrases]) => listed(phrases).map((phrase) => ({ phrase, meaning })));
  return groupedBy(meanings, ({ phrase }) => phrase.charAt(0));
}

const glossaries = new Map<Language, Glossary>();

function glossaryOf(language: Language): Glossary {
  return remembered(glossaries, language, () => {
    const numbers = listed(language.numbers).map((words, index) => [index + 1, words.replaceAll('/', ',')] as const);
    return {
      verbs: byInitial(Object.entries(language.actions) as [Action, string][]),
      words: byInitial<Sense | number>([...(Object.entries(language.words) as [Sense, string][]), ...numbers]),
    };
  });
}

function buildTable(language: Language, initial: string): Table {
  const table: Table = { entries: new Map(), longest: new Map() };
  const entryOf = (phrase: string): LexiconEntry => {
    const parts = UNSPACED.test(phrase) ? [...phrase] : phrase.split(' ');
    const first = parts[0] ?? '';
    const key = parts.join(' ');
    const entry = table.entries.get(key) ?? { language, senses: new Set(), verb: null, count: null };
    table.entries.set(key, entry);
    table.longest.set(first, Math.max(parts.length, table.longest.get(first) ?? 0));
    return entry;
  };
  const { verbs, words } = glossaryOf(language);
  for (const { phrase: verb, meaning: action } of verbs.get(initial) ?? []) {
    for (const [phrase, form] of language.inflect(verb)) entryOf(phrase).verb ??= { action, form };
  }
  for (const { phrase, meaning } of words.get(initial) ?? []) {
    if (typeof meaning === 'number') entryOf(phrase).count = meaning;
    else entryOf(phrase).senses.add(meaning);
  }
  return table;
}

const tables = new Map<Language, Map<string, Table>>();

/** One table for each first letter, since a report needs few of them and inflecting every verb is slow. */
function tableOf(language: Language, word: string): Table {
  const initial = word.charAt(0);
  const own = tables.get(language) ?? remembered(tables, language, () => new Map<string, Table>());
  return own.get(initial) ?? remembered(own, initial, () => buildTable(language, initial));
}

/** A short word of another language is more likely to be a word or a name of the passage's own. */
function isTelling(key: string): boolean {
  return key.length > (UNSPACED.test(key) ? 2 : 4) || /[^ -~\u3005-\u9FFF]/.test(key);
}

export function lexiconFor(text: string): Lexicon {
  const signed = OTHER_LANGUAGES.filter(({ signs }) => signs.test(text));
  const sure = [...signed, english];
  const consulted = [...sure, ...OTHER_LANGUAGES.filter((language) => !signed.includes(language))];
  return {
    language: signed[0] ?? english,
    match(parts, from) {
      const word = parts[from] ?? '';
      let best: { entry: LexiconEntry; length: number } | null = null;
      for (const language of consulted) {
        const isSure = sure.includes(language);
        if (!isSure && !language.standby?.test(word)) continue;
        const { entries, longest } = tableOf(language, word);
        for (
          let length = Math.min(longest.get(word) ?? 0, parts.length - from);
          length > (best?.length ?? 0);
          length -= 1
        ) {
          const key = length === 1 ? word : parts.slice(from, from + length).join(' ');
          const entry = entries.get(key);
          if (entry && (isSure || isTelling(key))) best = { entry, length };
        }
      }
      return best;
    },
  };
}
