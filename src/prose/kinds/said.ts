import type { ReportOrigin } from '../../model/report.js';
import { shortened, squeezed } from '../../text/phrases.js';
import { type Clause, isJoint } from '../grammar/clauses.js';
import type { Sentence } from '../grammar/sentence.js';
import { isMark, type Token } from '../grammar/tokens.js';

const MAX_QUOTE = 240;

export interface Words {
  text: string;
  line: number;
  origin: ReportOrigin;
}

/** The author's words from the first to the last of `tokens`. A long stretch is cut so that `focus` stays in it. */
export function wordsOf(sentence: Sentence, tokens: readonly Token[], focus: Token | undefined = tokens[0]): Words {
  const first = tokens.find((token) => !isJoint(token))?.start ?? 0;
  const end = tokens.findLast((token) => !isJoint(token))?.end ?? first;
  const isFar = focus !== undefined && focus.end - first > MAX_QUOTE;
  const start = isFar ? focus.start : first;
  const text = squeezed(sentence.source.slice(start, Math.min(end, start + 2 * MAX_QUOTE)));
  return {
    text: shortened(isFar ? `…${text}` : text, MAX_QUOTE),
    line: sentence.line + (focus?.row ?? 0),
    origin: sentence.origin,
  };
}

/** A clause alone may not show what it claims: a label needs its description, an item its whole line. */
export function quoted(sentence: Sentence, clause: Clause, focus?: Token): Words {
  const isInAside = clause[0] !== undefined && !sentence.tokens.includes(clause[0]);
  const standsAlone = !isInAside && clause.length > 1 && clause.some((token) => token.verb && !isMark(token, ':'));
  return wordsOf(sentence, standsAlone ? clause : sentence.tokens, focus ?? clause[0]);
}
