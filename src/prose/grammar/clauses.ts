import { isSeparator, isWithinName } from './sentences.js';
import { is, isMark, type Token } from './tokens.js';

/** The words between two breaks of a sentence. What stands in parentheses is one token of it. */
export type Clause = readonly Token[];

const EDITS: ReadonlySet<string | undefined> = new Set([
  'add',
  'remove',
  'rename',
  'move',
  'extract',
  'replace',
  'change',
  'adjust',
]);
/** Many verbs are nouns too: "docs and test fixtures". */
const NOUNS = ['file', 'definition', 'symbol', 'container', 'docs', 'test', 'build', 'edit', 'lint'] as const;
const MAX_AUXILIARIES = 4;

export function isEdit(token: Token | undefined): boolean {
  return EDITS.has(token?.verb?.action);
}

export function isJoint(token: Token | undefined): boolean {
  return isMark(token, ',、/') || is(token, 'and', 'or');
}

/** Whether what follows a comma or an "and" is a clause, and not one more member of a list. */
function opensClause(tokens: readonly Token[], from: number): boolean {
  const ahead = tokens.slice(from, from + MAX_AUXILIARIES + 2);
  const at = ahead.findIndex((token) => !is(token, 'adverb', 'perfect', 'not', 'only') || is(token, 'none'));
  const [word, next] = [ahead[at], ahead[at + 1]];
  if (word === undefined || is(word, 'self', 'all', 'none', 'modal')) return word !== undefined;
  // "Updated `a.ts`, and `b.ts` is unchanged".
  if (word.name && is(next, 'be') && isMark(tokens[from - 2], ',')) return true;
  if (word.language.verbs === 'last') return isMark(tokens[from - 1], ',、') && !tokens[from - 2]?.name;
  if (word.verb === null) return word.language.verbs === 'anywhere' && isMark(tokens[from - 1], ',') && !word.name;
  const hasObject = next !== undefined && (next.name !== null || is(next, 'determiner', 'indefinite', 'new', 'test'));
  return !is(word, ...NOUNS) || (hasObject && !is(word, 'test'));
}

/** Cuts at colons, dashes and table bars, before "but", "if" and "which", and where a comma or "and" leads to a verb. */
export function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const isBreak =
      (isSeparator(token) && !isWithinName(tokens, at)) ||
      (isJoint(token) && (opensClause(tokens, at + 1) || is(tokens[at + 1], 'but', 'subordinator', 'condition'))) ||
      (isMark(token, ',') && is(tokens[at + 1], 'and') && opensClause(tokens, at + 2));
    if (isBreak || is(token, 'but', 'subordinator', 'condition')) clauses.push([]);
    if (!isBreak && !isMark(token, '.!?')) clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.length > 0);
}
