import { is, type Token, tokensOf } from '../grammar/tokens.js';
import { type Check, checksAmong } from './checks.js';
import { isCount, isUnable, isUnreal, resultAt } from './outcome-words.js';
import type { Sentence } from './sentence.js';

/** A word of success or failure, with the checks that it is said of. */
export interface Outcome {
  result: 'pass' | 'fail';
  token: Token;
  at: number;
  checks: Check[];
  words: readonly Token[];
  /** The index of the first word that belongs to it. */
  from: number;
}

export interface Results {
  /** The words of the sentence, with those in parentheses and in code spans of output among them. */
  words: readonly Token[];
  checks: Check[];
  outcomes: Outcome[];
}

const OUTPUT = /\d\s+(?:tests?\s+)?(?:pass|fail)/;
/** How many words may stand between a check and the next, or its outcome. */
const MAX_DISTANCE = 9;

function mark(text: string, beside: Token): Token {
  return { ...beside, shape: 'mark', text, inner: [] };
}

/** A code span such as `142 passed, 3 skipped` is output, and reads as words. */
function spelledOut(token: Token): Token[] {
  if (token.shape === 'aside') return [mark('(', token), ...token.inner.flatMap(spelledOut), mark(')', token)];
  if (token.shape !== 'code' || !OUTPUT.test(token.text)) return [token];
  return tokensOf(token.text)
    .slice(0, 40)
    .map((word) => ({ ...word, start: token.start, end: token.end, row: token.row }));
}

function breaksList(word: Token): boolean {
  const isVerb =
    word.verb !== null && word.senses.size === 0 && word.verb.form !== 'gerund' && word.verb.action !== 'work';
  return isVerb || is(word, 'subordinator', 'but', 'self');
}

/** In "fixed the build and tests pass", the build is an object. */
function isObject({ at, command }: Check, words: readonly Token[]): boolean {
  const isEditing = (word: Token): boolean =>
    word.verb !== null && word.verb.action !== 'observe' && !is(word, 'lint', 'build', 'pass');
  return command === null && words.slice(Math.max(0, at - 4), at).some(isEditing);
}

/** The checks that stand in one list with the last of them: "lint, `tsc` and the unit tests". */
function listEndingAt(checks: readonly Check[], words: readonly Token[], at: number): Check[] {
  const listed: Check[] = [];
  let end = at;
  for (const check of checks.toReversed()) {
    const between = words.slice(check.at + check.length, end).filter((word) => word.shape !== 'mark');
    if (between.length > MAX_DISTANCE || between.some(breaksList) || (listed.length > 0 && isObject(check, words)))
      break;
    listed.unshift(check);
    end = check.at;
  }
  return listed;
}

function outcomesAmong(words: readonly Token[], checks: readonly Check[], isTicked: boolean): Outcome[] {
  const inCommands = new Set(
    checks.flatMap(({ at, length }) => Array.from({ length: length - 1 }, (_, step) => at + step + 1)),
  );
  const found = words.flatMap((token, at) => {
    const result = inCommands.has(at) ? null : resultAt(words, at);
    return result === null ? [] : [{ result, token, at }];
  });
  // A tick in front only repeats what the words say.
  if (found.length > 1 && found[0]?.at === 0 && found[0].token.shape === 'mark') found.shift();

  const outcomes: Outcome[] = [];
  let from = 0;
  let subjects: Check[] = [];
  for (const { result, token, at } of found) {
    const own = listEndingAt(
      checks.filter((check) => check.at >= from && check.at <= at),
      words,
      at,
    );
    const reach = token.shape === 'mark' ? 5 : 3;
    const following = subjects.length === 0 ? checks.filter((check) => check.at > at && check.at - at <= reach) : [];
    const isContinued = words
      .slice(from, at)
      .every((word) => word.shape === 'mark' || word.senses.size > 0 || isCount(word));
    subjects = [own, following, isContinued ? subjects : []].find(({ length }) => length > 0) ?? [];
    const isReal = isUnable(words, at) || !isUnreal(words, outcomes.length === 0 ? 0 : from, at, isTicked);
    if (isReal) outcomes.push({ result, token, at, checks: subjects, words, from });
    from = at + 1;
  }
  return outcomes;
}

/** What a sentence says has passed or failed. */
export function resultsOf({ tokens, isChecked }: Sentence): Results {
  const words = tokens.flatMap(spelledOut);
  const checks = checksAmong(words);
  return { words, checks, outcomes: outcomesAmong(words, checks, isChecked) };
}
