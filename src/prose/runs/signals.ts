// What the trained reader is told about a word of success or failure. No signal holds more than three tokens.

import { match } from '../grammar/pattern.js';
import { isSeparator } from '../grammar/sentences.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { isTestName } from '../kinds/tests-added.js';
import { atLeast, formOf, settingSignals, wordSignals } from '../trained/signals.js';
import { isRatio, type Outcome } from './outcomes.js';
import { countOf } from './test-count.js';
import { qualifiersOf } from './test-scope.js';

const MAX_WORDS = 14;
/** Anywhere in a sentence, these bear on whether its results are today's. */
const SETTINGS = ['unfixed', 'history', 'pre-existing', 'unrelated', 'mends', 'trial', 'still'] as const;

function classOf(token: Token | undefined): string {
  if (token === undefined) return 'nothing';
  if (token.count !== null) return token.count === 0 ? 'zero' : isRatio(token) ? 'ratio' : 'count';
  if (isTestName(token)) return 'test name';
  return token.name?.type ?? [...token.senses].at(-1) ?? token.verb?.form ?? token.shape;
}

function endsClause(token: Token): boolean {
  return isSeparator(token) || isMark(token, ',、·') || is(token, 'but');
}

/** The words on one side, nearest first: those of the outcome's clause, and the rest of the sentence. */
function sideSignals(side: 'before' | 'after', tokens: readonly Token[]): string[] {
  const [first, second] = tokens.slice(0, 2).map((token) => formOf(token, side === 'before' ? 'end' : 'start'));
  const cut = tokens.findIndex(endsClause);
  const clause = tokens.slice(0, Math.min(cut < 0 ? MAX_WORDS : cut, MAX_WORDS));
  return [
    `just ${side}: ${first}`,
    `two ${side}: ${first} ${second}`,
    `grammar just ${side}: ${classOf(tokens[0])}`,
    `grammar two ${side}: ${classOf(tokens[0])} ${classOf(tokens[1])}`,
    `grammar outermost ${side}: ${classOf(clause.at(-1))}`,
    ...wordSignals(side, clause),
    ...clause.flatMap(({ verb }) => (verb ? `grammar ${side}: ${verb.action} ${verb.form}` : [])),
    ...wordSignals(`far ${side}`, tokens.slice(clause.length, clause.length + MAX_WORDS)),
    ...atLeast(`clause words ${side}`, clause.length, [1, 3, 5, 8]),
  ];
}

export function outcomeSignals(outcome: Outcome): string[] {
  const { sentence, words, checks, token, at, from, subjects } = outcome;
  const [form, kind] = [formOf(token), classOf(token)];
  const nearest = subjects.findLast((check) => check.at <= at) ?? subjects[0];
  const count = countOf(outcome);
  const signals = [
    ...wordSignals('word', [token]),
    `with before: ${formOf(words[at - 1], 'end')} ${form}`,
    `with after: ${form} ${formOf(words[at + 1])}`,
    `grammar with before: ${classOf(words[at - 1])} ${kind}`,
    `grammar with after: ${kind} ${classOf(words[at + 1])}`,
    `grammar said of: ${nearest?.role} ${kind}`,
    `grammar nearest check: ${nearest?.role} ${nearest?.command ? 'command' : 'noun'}`,
    `grammar first word: ${words[0]?.verb?.action} ${words[0]?.verb?.form}`,
    ...subjects.map(({ role }) => `grammar said of: ${role}`),
    ...checks.map(({ role }) => `grammar sentence names: ${role}`),
    ...atLeast('grammar distance to check', nearest ? Math.abs(at - nearest.end) : -1, [0, 1, 2, 4]),
    ...atLeast('grammar narrowing words', qualifiersOf(outcome).length, [1, 2]),
    ...atLeast('sentence words', words.length, [6, 12, 24]),
    ...sideSignals('before', words.slice(0, at).reverse()),
    ...sideSignals('after', words.slice(at + 1)),
    ...settingSignals(sentence),
    ...(from > 0 ? [`grammar outcome before: ${classOf(words[from - 1])}`] : []),
    ...(count ? [count.passed < count.of ? 'grammar: count falls short' : 'grammar: counted'] : []),
    ...SETTINGS.flatMap((sense) => (words.some((word) => is(word, sense)) ? `grammar sentence has: ${sense}` : [])),
    ...(words.slice(at + 1).some((word) => is(word, 'pass')) ? [`grammar: ${kind}, then pass`] : []),
    ...(match('not|unable !MARK&!but* @', words, token) ? [`grammar: ${kind} is negated`] : []),
    ...(words.some(isTestName) ? ['grammar: names a test'] : []),
  ];
  return [...new Set(signals)];
}
