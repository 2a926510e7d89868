// What the trained reader is told about the words around a mention. No signal holds more than three tokens.

import { isAsserted, isDenied, isReported } from '../assertion.js';
import { isEdit } from '../grammar/clauses.js';
import { UNSPACED } from '../grammar/lexicon.js';
import type { Sentence } from '../grammar/sentence.js';
import { isSeparator } from '../grammar/sentences.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import type { Edit } from '../kinds/edits.js';
import { type Mention, withoutFellows } from '../kinds/mentions.js';

const MAX_WORDS = 14;
const NEAR = 4;
/** These say something of a sentence wherever in it they stand. */
const TELLING = [
  'pass',
  'fail',
  'run',
  'unchanged',
  'history',
  'elsewhere',
  'modal',
  'not',
  'was',
  'still',
  'like',
  'imitates',
  'pointer',
  'container',
  'coverage',
  'existing',
  'derived',
] as const;
const COMMIT_TYPE = /^([a-z]+)(?:\([^()\n]{1,60}\))?!?: /;

/** One signal for each bound that `amount` reaches, so that more of a thing keeps the signals of less. */
export function atLeast(name: string, amount: number, bounds: readonly number[]): string[] {
  return bounds.filter((bound) => amount >= bound).map((bound) => `${name} ${bound}+`);
}

export function commitType(source: string): string {
  return COMMIT_TYPE.exec(source)?.[1] ?? 'none';
}

/** A token as the reader sees it. Of a run of unknown Chinese or Japanese, only the two characters at one end count. */
export function formOf(token: Token | undefined, end: 'start' | 'end' = 'start'): string {
  if (token === undefined) return '<none>';
  if (token.name) return `<${token.name.type}>`;
  if (token.shape !== 'word' && token.shape !== 'mark') return `<${token.shape}>`;
  if (/^[#v]?\d/.test(token.text)) return token.text.startsWith('#') ? '<issue>' : '<number>';
  if (!UNSPACED.test(token.text) || token.verb || token.senses.size > 0)
    return token.text.toLowerCase().replace(/\s+/g, ' ');
  return end === 'start' ? token.text.slice(0, 2) : token.text.slice(-2);
}

/** What the language tables know of a word. It is the same in every language. */
function classesOf({ senses, verb }: Token): string[] {
  return [...senses, ...(verb ? [`${verb.action}-verb`] : [])];
}

export function wordSignals(where: string, tokens: readonly Token[]): string[] {
  return tokens.flatMap((token) => [
    `${where}: ${formOf(token)}`,
    `${where}: ${formOf(token, 'end')}`,
    ...classesOf(token).map((name) => `grammar ${where}: ${name}`),
  ]);
}

function verbOf(token: Token | undefined): string {
  return token?.verb ? `${token.verb.action} ${token.verb.form}` : 'none';
}

/** The tokens next to the mention on one side, nearest first. */
function sideSignals(side: 'before' | 'after', tokens: readonly Token[]): string[] {
  const forms = [0, 1, 2].map((at) => formOf(tokens[at], side === 'before' ? 'end' : 'start'));
  const phrase = (length: number): string =>
    (side === 'before' ? forms.slice(0, length).reverse() : forms.slice(0, length)).join(' ');
  const cut = tokens.findIndex(isSeparator);
  const near = (cut < 0 ? tokens : tokens.slice(0, cut)).slice(0, MAX_WORDS);
  return [
    ...[1, 2, 3].map((length) => `just ${side}: ${phrase(length)}`),
    `second ${side}: ${forms[1]}`,
    ...tokens.slice(0, 2).flatMap((token, at) => classesOf(token).map((name) => `grammar ${at + 1} ${side}: ${name}`)),
    ...wordSignals(`near ${side}`, near.slice(0, NEAR)),
    ...wordSignals(side, near),
    ...wordSignals(`far ${side}`, tokens.slice(near.length, near.length + MAX_WORDS)),
    ...atLeast(`words ${side}`, tokens.length, [1, 2, 4, 7, 12, 20]),
  ];
}

function verbSignals(before: readonly Token[], after: readonly Token[], { clause, sentence }: Mention): string[] {
  const at = before.findIndex(({ verb }) => verb);
  const verb = before[at];
  const link = before
    .slice(0, Math.max(at, 0))
    .find((token) => is(token, 'in', 'to', 'from', 'with', 'of', 'for', 'by', 'like'));
  const opener = (tokens: readonly Token[]): Token | undefined => tokens.find(({ shape }) => shape !== 'mark');
  const [first, own] = [opener(sentence.tokens), opener(clause)];
  const last = sentence.tokens.findLast(({ shape }) => shape === 'word');
  return [
    `first word: ${formOf(first)}`,
    `clause starts: ${formOf(own)}`,
    `last word: ${formOf(last, 'end')}`,
    `start and before: ${formOf(own)} … ${formOf(before[0], 'end')}`,
    `between: ${formOf(before[0], 'end')} _ ${formOf(after[0])}`,
    `grammar first word: ${verbOf(first)}`,
    `grammar clause starts: ${verbOf(own)}`,
    `grammar verb before: ${verbOf(verb)}`,
    `grammar verb before: ${formOf(verb)}`,
    `grammar verb and link: ${verb?.verb?.action} … ${formOf(link)}`,
    `grammar verb after: ${verbOf(after.find((token) => token.verb))}`,
    `grammar edit in clause: ${verbOf(clause.find(isEdit))}`,
    ...atLeast('grammar distance to verb', at, [0, 1, 2, 4, 7]),
  ];
}

/** What stands above a sentence, and what kind of block it is. */
export function settingSignals(sentence: Sentence): string[] {
  const { heading, leadIn, place, depth, topic, source, tokens } = sentence;
  return [
    `place: ${place}`,
    `grammar topic: ${topic}`,
    `commit type: ${commitType(source)}`,
    `language: ${tokens[0]?.language.verbs} ${tokens[0]?.language.head}`,
    `ends in: ${tokens.at(-1)?.shape === 'mark' ? formOf(tokens.at(-1)) : 'word'}`,
    `lead-in starts: ${formOf(leadIn[0])}`,
    `lead-in ends: ${formOf(leadIn.at(-2), 'end')} ${formOf(leadIn.at(-1), 'end')}`,
    `grammar lead-in starts: ${verbOf(leadIn[0])}`,
    ...wordSignals('heading', heading.slice(0, MAX_WORDS)),
    ...wordSignals('lead-in', leadIn.slice(-MAX_WORDS)),
    ...atLeast('list depth', depth, [1, 2]),
    ...atLeast('lead-in words', leadIn.length, [1, 4, 8]),
    ...(sentence.line === 1 ? ['first line'] : []),
    ...(sentence.origin === 'message' ? ['in a chat'] : []),
    ...(sentence.isChecked ? ['ticked box'] : []),
    ...(sentence.isInCommitList ? ['list of commits'] : []),
    ...(isDenied(sentence) ? ['grammar: denied above'] : []),
  ];
}

/** The sentence with the mention's parentheses opened, so that the words before them count too. */
function surroundingTokens({ sentence, token }: Mention): Token[] {
  const mark = (aside: Token, text: string): Token => ({ ...aside, shape: 'mark', text, inner: [] });
  return sentence.tokens.flatMap((one) =>
    one.inner.includes(token) ? [mark(one, '('), ...one.inner, mark(one, ')')] : one,
  );
}

export function mentionSignals(mention: Mention, edit: Edit | null): string[] {
  const { sentence, clause, token } = mention;
  const all = surroundingTokens(mention);
  const tokens = withoutFellows(all, token);
  const at = tokens.indexOf(token);
  const [before, after] = [tokens.slice(0, at).reverse(), tokens.slice(at + 1)];
  return [
    ...sideSignals('before', before),
    ...sideSignals('after', after),
    ...verbSignals(before, after, mention),
    ...settingSignals(sentence),
    ...flattened(sentence.tokens)
      .filter((word) => is(word, ...TELLING))
      .flatMap((word) => TELLING.filter((sense) => is(word, sense)))
      .map((sense) => `grammar in sentence: ${sense}`),
    ...wordSignals('parentheses after', after[0]?.inner.slice(0, MAX_WORDS) ?? []),
    ...atLeast('fellow list members', (all.length - tokens.length) / 2, [1, 2, 4]),
    `written as: ${token.shape}`,
    ...(token.name ? [] : [`word: ${formOf(token)}`]),
    ...(sentence.tokens.includes(token) ? [] : ['in parentheses']),
    ...(isAsserted(sentence, token) ? [] : ['grammar: not asserted']),
    ...(isReported(sentence, clause, token) ? [] : ['grammar: not reported']),
    ...(edit ? [`grammar action: ${edit.action}`, `grammar edit: ${edit.action} ${edit.role}`] : []),

    ...(edit?.from ? ['grammar: new name'] : []),
  ];
}
