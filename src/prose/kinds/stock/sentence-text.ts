import { isAsserted } from '../../assertion.js';
import type { Sentence } from '../../grammar/sentence.js';
import { flattened, type Token } from '../../grammar/tokens.js';

/** A sentence as one line of text, in which set phrases can be looked for. */
export interface SentenceText {
  sentence: Sentence;
  text: string;
  /** With quoted words blanked, since they are not the author's. It has the same offsets. */
  own: string;
  tokens: readonly Token[];
  /** Where a token starts and ends in `text`. */
  spanOf(token: Token): { start: number; end: number };
  /** The token that holds an offset, or the next one. */
  tokenAt(offset: number): Token | undefined;
  isAssertedAt(offset: number): boolean;
}

export function sentenceText(sentence: Sentence): SentenceText {
  const tokens = flattened(sentence.tokens);
  const origin = sentence.tokens[0]?.start ?? 0;
  const text = sentence.source.slice(origin, sentence.tokens.at(-1)?.end).replace(/\s/g, ' ');
  const spanOf = ({ start, end }: Token): { start: number; end: number } => ({
    start: start - origin,
    end: end - origin,
  });
  const tokenAt = (offset: number): Token | undefined =>
    tokens.find(({ end, shape }) => shape !== 'mark' && end - origin > offset);
  return {
    sentence,
    text,
    own: text.replace(/["“「][^"“”「」]*["”」]/g, (quote) => '"'.repeat(quote.length)),
    tokens,
    spanOf,
    tokenAt,
    isAssertedAt(offset) {
      const token = tokenAt(offset);
      return token !== undefined && isAsserted(sentence, token);
    },
  };
}
