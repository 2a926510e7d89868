import { clausesIn } from '../assertion.js';
import { type Clause, isJoint } from '../grammar/clauses.js';
import type { Sentence } from '../grammar/sentence.js';
import type { Token } from '../grammar/tokens.js';

/** A word that may be a claim, in its place. */
export interface Mention {
  sentence: Sentence;
  clause: Clause;
  token: Token;
}

export function mentionsIn(
  sentence: Sentence,
  isMeant: (token: Token, at: number, clause: Clause) => boolean,
): Mention[] {
  return clausesIn(sentence).flatMap((clause) =>
    clause.filter((token, at) => isMeant(token, at, clause)).map((token) => ({ sentence, clause, token })),
  );
}

/** The tokens with the other members of the token's list left out: "`a`, `b` and `c`" as "`b`". */
export function withoutFellows(tokens: readonly Token[], token: Token): Token[] {
  const at = tokens.indexOf(token);
  const edge = (step: 1 | -1): number => {
    let last = at;
    for (let next = at + step; next >= 0 && next < tokens.length; next += step) {
      const other = tokens[next] as Token;
      if (other.name?.type === token.name?.type && token.name && isJoint(tokens[next - step])) last = next;
      else if (!isJoint(other) && other.shape !== 'aside') break;
    }
    return last;
  };
  return [...tokens.slice(0, edge(-1)), token, ...tokens.slice(edge(1) + 1)];
}
