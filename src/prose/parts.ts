import { isMark, type Token, tokensOf } from './grammar/tokens.js';
import { CONJUNCTION } from './languages/statement-words.js';

/** A stretch of a statement that may say a thing of its own. Its tokens' offsets are those of the statement. */
export interface Part {
  start: number;
  end: number;
  tokens: Token[];
}

const PUNCTUATION = ',;:、.!—–|·-';

/** The colon of `test:unit`. */
function isWithinName({ text, start, end }: Token, statement: string): boolean {
  return text === ':' && /^\w:[a-z]/.test(statement.slice(start - 1, end + 1));
}

/** Divides a statement at its conjunctions and at `marks`. What stands in parentheses stays with its part. */
export function partsOf(statement: string, marks: string = PUNCTUATION): Part[] {
  const parts: Token[][] = [[]];
  for (const token of tokensOf(statement)) {
    const isConjunction =
      token.shape !== 'code' && token.shape !== 'quote' && CONJUNCTION.test(token.text.toLowerCase());
    if (isConjunction || (isMark(token, marks) && !isWithinName(token, statement))) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.flatMap((tokens) => {
    const [first, last] = [tokens[0], tokens.at(-1)];
    return first && last ? [{ start: first.start, end: last.end, tokens }] : [];
  });
}
