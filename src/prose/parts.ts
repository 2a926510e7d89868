import { isMark, type Token, tokensOf } from './grammar/tokens.js';
import { CONJUNCTION } from './languages/statement-words.js';

/** A stretch of a statement that may say a thing of its own. Its tokens' offsets are those of the statement. */
export interface Part {
  start: number;
  end: number;
  tokens: Token[];
}

function isBreak(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  // The colon of `test:unit` is within a name.
  if (token.text === ':')
    return before?.end !== token.start || !/^[a-z]/.test(after?.start === token.end ? after.text : '');
  if (token.shape === 'code' || token.shape === 'quote') return false;
  return isMark(token, ',;、.!—–|·-') || token.text === '--' || CONJUNCTION.test(token.text.toLowerCase());
}

function split(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    if (isBreak(token, tokens[index - 1], tokens[index + 1])) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** Divides a statement at its punctuation and conjunctions. What stands in parentheses stays with its part. */
export function partsOf(statement: string): Part[] {
  return split(tokensOf(statement)).flatMap((tokens) => {
    const [first, last] = [tokens[0], tokens.at(-1)];
    return first && last ? [{ start: first.start, end: last.end, tokens }] : [];
  });
}
