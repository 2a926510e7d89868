import { unicodePattern } from '../../text/unicode-pattern.js';
import { folded } from './paths/index.js';

const WORD = unicodePattern(String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}+`, 'g');

/** `maxRetries`, `MAX_RETRIES` and `max-retries` all give `max`, `retries`. */
export function wordsOf(text: string): string[] {
  return (text.normalize('NFC').match(WORD(text)) ?? []).map(folded);
}

/** The form in which two spellings of one name are equal. */
export function squashed(name: string): string {
  return wordsOf(name).join('');
}

/** Rough, but the same for "invoices" and "invoicing". */
export function stem(word: string): string {
  return word.length > 4 ? word.replace(/(ies|ing|ers?|e?s|ed|e|y)$/, '') : word.replace(/s$/, '');
}

/** Tests whether a text holds the name as whole words, in any case and with any separators. */
export function nameTest(name: string): (text: string) => boolean {
  const wanted = squashed(name);
  return (text) => {
    const words = wordsOf(text);
    return words.some((_, first) => {
      let [next, matched] = [first, 0];
      while (next < words.length && wanted.startsWith(words[next] ?? '', matched))
        matched += words[next++]?.length ?? 0;
      return matched > 0 && matched === wanted.length;
    });
  };
}
