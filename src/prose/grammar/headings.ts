import { once } from '../../text/once.js';
import { unicodePattern } from '../../text/unicode-pattern.js';
import { LANGUAGES } from '../languages/index.js';
import type { Topic } from '../languages/language.js';
import { listed, UNSPACED } from './lexicon.js';

/** Where a heading names several, the first of these holds. */
const TOPICS: readonly Topic[] = ['foreign', 'background', 'testing', 'reference', 'notes', 'changes'];
const MAX_HEADING_LENGTH = 60;

const phrases = once(() =>
  TOPICS.map((topic) => ({
    topic,
    all: [...new Set(LANGUAGES.flatMap(({ topics }) => listed(topics[topic])))]
      .sort((one, other) => other.length - one.length)
      .map((phrase) => (UNSPACED.test(phrase) ? phrase : ` ${phrase} `)),
  })),
);

const NOT_LETTER = unicodePattern(String.raw`[^\p{L}]`, 'g');
const WORD_GAP = unicodePattern(String.raw`[^\p{L}\p{N};-]+|(?<=[a-z])(?=\p{sc=Han})`, 'g');

function letters(text: string): number {
  return text.replace(NOT_LETTER(text), '').length;
}

/** "Next steps" and "Why" name a topic; "Task queue limits" does not, though "Task" would. */
export function topicOf(heading: string): Topic | null {
  const spaced = heading
    .slice(0, 4 * MAX_HEADING_LENGTH)
    .toLowerCase()
    .replace(WORD_GAP(heading), ' ');
  const text = ` ${spaced.trim()} `;
  const found = phrases().find(({ topic, all }) => {
    const present = all.filter((phrase) => text.includes(phrase));
    if (topic === 'changes' || present.length === 0 || text.length > MAX_HEADING_LENGTH)
      return topic === 'changes' && present.length > 0;
    const share = 1 - letters(present.reduce((rest, phrase) => rest.replace(phrase, ' '), text)) / letters(text);
    if (share > 0.7 || present.some((phrase) => /\S \S/.test(phrase))) return true;
    return topic !== 'foreign' && (share > 0.45 || present.some((phrase) => text.startsWith(phrase)));
  });
  return found?.topic ?? null;
}
