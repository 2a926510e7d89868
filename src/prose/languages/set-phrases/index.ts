import { remembered } from '../../../text/remembered.js';
import { chinese } from './chinese.js';
import { english } from './english.js';
import { japanese } from './japanese.js';
import type { SetPhrase } from './set-phrase.js';
import { spanish } from './spanish.js';
import { vietnamese } from './vietnamese.js';

export type { SetPhrase };

const patterns = new Map<SetPhrase, RegExp>();

/** One pattern for all languages, since reports mix them. */
export function findPhrase(text: string, phrase: SetPhrase): RegExpExecArray | null {
  const pattern = remembered(patterns, phrase, () => {
    const sources = [english, spanish, vietnamese, chinese, japanese].flatMap((table) => table[phrase]?.source ?? []);
    return new RegExp(sources.join('|'), 'i');
  });
  return pattern.exec(text);
}

export function hasPhrase(text: string, ...phrases: SetPhrase[]): boolean {
  return phrases.some((phrase) => findPhrase(text, phrase) !== null);
}
