import { unicodePattern } from '../../text/unicode-pattern.js';
import { is, isMark, type Token } from './tokens.js';

const CAPITALISED = unicodePattern(String.raw`^\p{Lu}[^\p{Lu}]*$`);
/** An emoji that opens a line stands for a bullet. */
const PICTURE = /^[\u{1F300}-\u{1FAFF}\u2600-\u2728]/u;
/** Rules look along a sentence from each name in it, so its length is bounded. */
export const MAX_SENTENCE_TOKENS = 250;
/** Hard wrapping fills a line further than this. */
const SHORT_LINE = 50;

const ABBREVIATION = /^(?:e\.g|i\.e|vs|cf|incl|approx|p\.ej)$/i;
const OPEN_ENDED = [
  'in',
  'to',
  'from',
  'with',
  'of',
  'for',
  'by',
  'like',
  'object',
  'and',
  'or',
  'determiner',
  'indefinite',
  'be',
  'not',
  'new',
  'subordinator',
] as const;

function isEditVerb(token: Token | undefined): boolean {
  return token?.verb != null && token.verb.action !== 'observe' && token.verb.action !== 'work';
}

/** A line break is a space in hard-wrapped text, and the end of a sentence where each line says one thing. */
function startsAfresh(tokens: readonly Token[], index: number, lineStart: number): boolean {
  const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!previous || !token || token.row === previous.row) return false;
  if (isMark(previous, ':')) return true;
  if (isMark(previous, ',、—/') || is(previous, ...OPEN_ENDED) || token.shape === 'aside') return false;
  if (token.name?.type === 'path' && isMark(next, ':—')) return true;
  if (token.shape === 'mark') return is(token, 'pass', 'fail') || PICTURE.test(token.text);
  const isCapitalised = token.shape === 'word' && CAPITALISED(token.text).test(token.text);
  if (isCapitalised && (isEditVerb(token) || is(token, 'all', 'self', 'perfect') || isMark(next, ':'))) return true;
  if (previous.end - lineStart + token.text.length >= SHORT_LINE || previous.verb) return false;
  return (
    isCapitalised ||
    token.count !== null ||
    isEditVerb(token) ||
    (token.language.verbs !== 'after-subject' && !token.name)
  );
}

function endsSentence(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index + 1];
  // A path in parentheses after the full stop says where that sentence happened.
  const isPlaced = next?.shape === 'aside' && next.inner.length === 1 && next.inner[0]?.name?.type === 'path';
  return isMark(tokens[index], '.!?') && !isPlaced && !ABBREVIATION.test(tokens[index - 1]?.text ?? '');
}

export function splitSentences(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [];
  let sentence: Token[] = [];
  let lineStart = 0;
  const close = (): void => {
    if (sentence.some(({ shape }) => shape !== 'mark')) sentences.push(sentence);
    sentence = [];
  };
  for (const [index, token] of tokens.entries()) {
    if (sentence.length >= MAX_SENTENCE_TOKENS || startsAfresh(tokens, index, lineStart)) close();
    if (token.row !== tokens[index - 1]?.row) lineStart = token.start;
    sentence.push(token);
    if (endsSentence(tokens, index)) close();
  }
  close();
  return sentences;
}

export function isSeparator(token: Token | undefined): boolean {
  return isMark(token, ':;—–|-') || (token?.shape === 'mark' && token.text === '--');
}

/** The colon of `contents:write` and `test:unit`. */
export function isWithinName(tokens: readonly Token[], at: number): boolean {
  const [before, mark, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const isPart = (word: Token | undefined): boolean => word?.shape === 'word' && /^[a-z][a-z-]*$/.test(word.text);
  return isMark(mark, ':') && isPart(before) && isPart(after) && after?.start === (before?.end ?? 0) + 1;
}
