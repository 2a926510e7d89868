import { isEdit } from '../grammar/clauses.js';
import { match } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { MAX_SENTENCE_TOKENS } from '../grammar/sentences.js';
import { is, isMark, type Token, tokensOf } from '../grammar/tokens.js';
import { isTestName } from '../kinds/tests-added.js';
import { type Check, checksAmong } from './checks.js';

/** A sentence as it is read for results. */
export interface RunSentence {
  sentence: Sentence;
  /** Its tokens, with parentheses and code spans of output opened. */
  words: readonly Token[];
  checks: readonly Check[];
}

/** A word that may tell how a run ended, with the checks that it would be said of. */
export interface Outcome extends RunSentence {
  token: Token;
  at: number;
  /** The index of the first word after the outcome before it. */
  from: number;
  subjects: readonly Check[];
}

const OUTPUT = /\d\s+(?:tests?\s+)?(?:pass|fail)/;
/** "lint/build/test" is spelled like a folder. */
const SLASHED_CHECKS = /^(?:(?:lint|tsc|build|type-?check|test)\/){2}[a-z/-]+$/;
/** How many words may stand between a check and the next, or its outcome. */
const MAX_DISTANCE = 9;
/** "It fails as expected" names no test. */
const SHORT_SENTENCE = 8;

export function isRatio(token: Token | undefined): boolean {
  const [, part, whole] = /^(\d+)\/(\d+)$/.exec(token?.text ?? '') ?? [];
  return token?.shape === 'word' && Number(part) <= Number(whole);
}

/** A code span such as `142 passed` is output, and reads as words. "139/142" counts 139. */
function opened(token: Token): Token[] {
  const mark = (text: string, start: number): Token => ({ ...token, shape: 'mark', text, start, end: start + 1 });
  if (token.shape === 'aside')
    return [mark('(', token.start), ...token.inner.flatMap(opened), mark(')', token.end - 1)];
  if (isRatio(token)) return [{ ...token, count: Number.parseInt(token.text, 10) }];
  const isList = token.shape === 'word' && SLASHED_CHECKS.test(token.text);
  if (!isList && (token.shape !== 'code' || !OUTPUT.test(token.text))) return [token];
  const [text, shift] = isList ? [token.text.replaceAll('/', ','), token.start] : [token.text, token.start + 1];
  return tokensOf(text)
    .flatMap(opened)
    .map((word) => ({ ...word, start: word.start + shift, end: word.end + shift, row: token.row }));
}

export function runSentenceOf(sentence: Sentence): RunSentence {
  const words = sentence.tokens.flatMap(opened).slice(0, MAX_SENTENCE_TOKENS);
  return { sentence, words, checks: checksAmong(words) };
}

function isOutcomeWord(words: readonly Token[], at: number): boolean {
  const token = words[at] as Token;
  const follows = (reach: number, test: (word: Token) => boolean): boolean =>
    words.slice(Math.max(0, at - reach), at).some(test);
  if (is(token, 'pass', 'clean', 'fail', 'works', 'not-run', 'pre-existing')) return true;
  if (is(token, 'problem'))
    return follows(3, (word) => is(word, 'none', 'test') || word.count === 0) || is(words[at + 1], 'none');
  if (is(token, 'run', 'tested')) return follows(4, (word) => is(word, 'not', 'none', 'unable'));
  return isRatio(token) && !words.slice(Math.max(0, at - 2), at + 5).some((word) => is(word, 'pass', 'clean', 'fail'));
}

/** Whether anything in or above the sentence could make the word one about a run. */
function mayTellOfRun({ sentence, words, checks }: RunSentence, at: number): boolean {
  const near = words.slice(Math.max(0, at - 3), at + 3);
  if (checks.length > 0 || words.some(isTestName) || match('not-run|pre-existing&#failing', words.slice(at, at + 1)))
    return true;
  if (!is(words[at], 'pass', 'fail', 'tested')) return false;
  const isBelowTests = sentence.topic === 'testing' || sentence.leadIn.some((word) => is(word, 'test', 'suite'));
  const isShort = words.length <= SHORT_SENTENCE && is(words[at], 'fail');
  return (
    isBelowTests || isShort || near.some((word) => word.count !== null || is(word, 'all', 'pre-existing', 'unrelated'))
  );
}

function breaksList(word: Token): boolean {
  const isVerb =
    word.verb !== null && word.senses.size === 0 && word.verb.form !== 'gerund' && word.verb.action !== 'work';
  return (isVerb && !/^check$/i.test(word.text)) || is(word, 'subordinator', 'but', 'self');
}

/** The checks that stand in one list with the last of them: "lint, `tsc` and the unit tests". */
function listEndingAt(checks: readonly Check[], words: readonly Token[], at: number): Check[] {
  const listed: Check[] = [];
  for (const check of checks.toReversed()) {
    const between = words.slice(check.end, listed[0]?.at ?? at);
    const wordsBetween = between.filter(({ shape }) => shape !== 'mark');
    // In "fixed the build and tests pass", the build is an object.
    const isObject = check.command === null && words.slice(Math.max(0, check.at - 4), check.at).some(isEdit);
    const isApart = listed.length > 0 && (isObject || between.some((word) => isMark(word, ';')));
    if (wordsBetween.length > MAX_DISTANCE || wordsBetween.some(breaksList) || isApart) break;
    listed.unshift(check);
  }
  return listed;
}

/** "Passes lint", "✅ `npm test`", and all that "green:" introduces. */
function checksAfter({ words, checks }: RunSentence, at: number, end: number): Check[] {
  const reach = isMark(words[at + 1], ':') ? (is(words[at], 'pass') ? end : at) : at + MAX_DISTANCE / 2;
  return checks.filter((check) => check.at > at && check.at < reach);
}

export function outcomesOf(said: RunSentence): Outcome[] {
  const { words, checks } = said;
  const places = words.flatMap((_, at) => {
    const isArgument = checks.some((check) => check.at < at && at < check.end);
    return !isArgument && isOutcomeWord(words, at) && mayTellOfRun(said, at) ? at : [];
  });
  let subjects: readonly Check[] = [];
  return places.map((at, index) => {
    const from = (places[index - 1] ?? -1) + 1;
    const before = checks.filter((check) => check.at >= from && check.at <= at);
    const own = listEndingAt(before, words, at);
    const isOpen = own.length === 0 ? subjects.length === 0 : own.every(({ role }) => role === 'all');
    const listed = [...own, ...(isOpen ? checksAfter(said, at, places[index + 1] ?? words.length) : [])];
    const isContinued = words
      .slice(from, at)
      .every((word) => word.shape === 'mark' || word.senses.size > 0 || word.count !== null);
    subjects = listed.length === 0 && isContinued ? subjects : listed;
    return { ...said, token: words[at] as Token, at, from, subjects };
  });
}
