import type { Sentence } from './grammar/sentence.js';
import { flattened, type Token } from './grammar/tokens.js';

/** Whether the words around a token are said of this change, and not as a plan, a condition or a question. */
export function isAsserted({ segments }: Sentence, token: Token): boolean {
  const clause = segments.flatMap(({ clauses }) => clauses).find(({ tokens }) => flattened(tokens).includes(token));
  return clause !== undefined && clause.stance !== 'unreal' && clause.link !== 'dependent';
}
