import { remembered } from '../../text/remembered.js';
import { chinese } from './chinese.js';
import type { Cue } from './cues.js';
import { english } from './english.js';
import { japanese } from './japanese.js';
import type { Language } from './language.js';
import { spanish } from './spanish.js';
import { unaccentedVietnamese, vietnamese } from './vietnamese.js';

export const OTHER_LANGUAGES: readonly Language[] = [vietnamese, unaccentedVietnamese, chinese, japanese, spanish];
export const LANGUAGES: readonly Language[] = [english, ...OTHER_LANGUAGES];

const patterns = new Map<Cue, RegExp>();

/** One pattern for all languages: reports mix them, and each pattern is compiled anew at every start. */
function patternOf(cue: Cue): RegExp {
  return remembered(patterns, cue, () => {
    const sources = LANGUAGES.flatMap(({ cues }) => cues[cue]?.source ?? []);
    return new RegExp(sources.join('|') || '(?!)', 'gi');
  });
}

/** Whether a text has one of these cues, in any language. */
export function hasCue(text: string | undefined, ...cues: Cue[]): boolean {
  return text !== undefined && cues.some((cue) => text.search(patternOf(cue)) >= 0);
}

export function withoutCue(text: string, cue: Cue): string {
  return text.replace(patternOf(cue), ' ');
}
