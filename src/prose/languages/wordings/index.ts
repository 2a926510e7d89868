import { remembered } from '../../../text/remembered.js';
import { chinese } from './chinese.js';
import { english } from './english.js';
import { japanese } from './japanese.js';
import { spanish } from './spanish.js';
import { vietnamese } from './vietnamese.js';
import type { Wording } from './wording.js';

export type { Wording };

const patterns = new Map<Wording, RegExp>();

/** One pattern for all languages, since reports mix them. */
export function wordingIn(text: string, wording: Wording): RegExpExecArray | null {
  const pattern = remembered(patterns, wording, () => {
    const sources = [english, spanish, vietnamese, chinese, japanese].flatMap((table) => table[wording]?.source ?? []);
    return new RegExp(sources.join('|'), 'i');
  });
  return pattern.exec(text);
}

export function hasWording(text: string, ...wordings: Wording[]): boolean {
  return wordings.some((wording) => wordingIn(text, wording) !== null);
}
