// Which words of a statement a claim accounts for: its names and values, and the usual words of its kind.
import type { Claim, ClaimKind } from '../model/claim.js';
import { nameOf } from '../text/paths.js';
import { is, type Token } from './grammar/tokens.js';
import type { Action, Sense } from './languages/language.js';
import { CONJUNCTION, FILLER } from './languages/statement-words.js';

interface Vocabulary {
  senses: readonly Sense[];
  actions: readonly Action[];
  /** How many other words may describe the thing without saying more: "the *unit* tests", "the *unused* `parse`". */
  slack: number;
  hasNumbers?: true;
}

export const PREPOSITIONS: readonly Sense[] = ['in', 'to', 'from', 'with', 'of', 'for', 'by', 'object'];
const GRAMMAR: readonly Sense[] = [
  ...PREPOSITIONS,
  ...(['in-after', 'to-after', 'from-after', 'of-after', 'for-after', 'object-after', 'subject-after'] as const),
  ...(['determiner', 'indefinite', 'classifier', 'self', 'pronoun', 'adverb', 'be', 'perfect', 'following'] as const),
];

const EDITS: readonly Action[] = ['add', 'remove', 'rename', 'move', 'extract', 'replace', 'change', 'adjust'];
const RESULT: readonly Sense[] = ['pass', 'clean', 'works', 'run', 'ran', 'all', 'whole', 'none', 'problem', 'ci'];
const TESTS: readonly Sense[] = ['test', 'suite', 'case', 'new', 'existing', 'file'];

function edit(slack: number, ...senses: Sense[]): Vocabulary {
  return { senses: ['new', 'file', 'folder', 'edit', ...senses], actions: EDITS, slack };
}

function run(...senses: Sense[]): Vocabulary {
  return { senses: [...RESULT, ...senses], actions: ['observe'], slack: 1, hasNumbers: true };
}

const TEST_RUN = run(...TESTS, 'fail', 'skipped', 'about', 'at-least');

const VOCABULARIES: Record<ClaimKind, Vocabulary> = {
  file: edit(0),
  symbol: edit(1, 'definition', 'symbol'),
  dependency: edit(1, 'dependency', 'version'),
  value: edit(1, 'symbol', 'version'),
  scope: {
    ...edit(1, 'only', 'unchanged', 'none', 'not', 'all', 'source', 'docs', 'test', 'dependency', 'existing'),
    actions: [...EDITS, 'keep'],
    hasNumbers: true,
  },
  number: { ...edit(2, 'symbol', 'test', 'case'), hasNumbers: true },
  snippet: edit(0),
  documentation: edit(1, 'docs', 'use'),
  compatibility: edit(0),
  usage: { senses: ['definition', 'dependency'], actions: ['work'], slack: 0 },
  commit: { senses: ['edit', 'all'], actions: ['offer'], slack: 1 },
  coverage: run('coverage', 'test', 'about', 'at-least'),
  citation: { senses: ['file'], actions: ['observe'], slack: 0, hasNumbers: true },
  'tests-pass': TEST_RUN,
  'test-count': TEST_RUN,
  'tests-added': { ...edit(3, ...TESTS, 'regression', 'covers'), hasNumbers: true },
  'pre-existing': run(...TESTS, 'fail', 'pre-existing', 'base', 'also', 'history'),
  lint: run('lint'),
  typecheck: run('typecheck'),
  build: run('build'),
  command: run(),
  criterion: run(),
};

/** The fields that hold the author's own names and values. */
const NAMING = new Set([
  'subject',
  'from',
  'to',
  'file',
  'files',
  'names',
  'paths',
  'command',
  'words',
  'amount',
  'percent',
]);

function namesIn(fields: object): string[] {
  return Object.entries(fields).flatMap(([key, value]: [string, unknown]) => {
    if (NAMING.has(key)) return [value].flat().filter((name) => typeof name === 'string');
    return typeof value === 'object' && value !== null ? namesIn(value) : [];
  });
}

/** "./src/Cart.py:12", "total()" and "v1.2" as a claim holds them. */
export function bare(name: string): string {
  return nameOf(name.toLowerCase().replace(/\(.*\)$|(?::|#l)\d[\dl-]*$|[/%]$/, '')).replace(/^[v^~](?=\d)/, '');
}

const BEFORE_VALUE = /(?<=\w)(?:@|[=>]=| ?= ?)/;

/** What some claims account for, together. */
export interface ClaimWords {
  isName(token: Token): boolean;
  /** Whether the token is a name or a usual word of one of the claims, or mere grammar. */
  accountsFor(token: Token): boolean;
  /** How many other words these tokens may have. Only a claim that they speak of allows any. */
  slackIn(tokens: readonly Token[]): number;
}

function isGrammar(token: Token): boolean {
  if (token.shape === 'mark' || (token.senses.size > 0 && is(token, ...GRAMMAR))) return true;
  const word = token.text.toLowerCase();
  return FILLER.test(word) || CONJUNCTION.test(word);
}

export function claimWords(claims: readonly Claim[]): ClaimWords {
  const kinds = new Map<string, Vocabulary>();
  for (const claim of claims) {
    for (const name of namesIn(claim)) {
      for (const word of [name, ...name.split(' ')]) kinds.set(bare(word), VOCABULARIES[claim.kind]);
    }
  }
  const vocabularies = [...new Set(claims.map(({ kind }) => VOCABULARIES[kind]))];
  const naming = ({ text }: Token): Vocabulary | undefined => {
    if (kinds.size === 0) return undefined;
    const end = text.search(BEFORE_VALUE);
    return kinds.get(bare(text)) ?? (end < 0 ? undefined : kinds.get(bare(text.slice(0, end))));
  };
  const isUsual = (token: Token, { senses, actions, hasNumbers }: Vocabulary): boolean =>
    is(token, ...senses) ||
    (token.verb !== null && actions.includes(token.verb.action)) ||
    (hasNumbers === true && (token.count !== null || /^\d[\d./]*(?:m?s?|%)$/.test(token.text)));
  const spokenOf = (token: Token): Vocabulary[] =>
    is(token, 'test', 'suite', 'pass', 'clean', 'only', 'unchanged', 'none')
      ? vocabularies.filter(({ senses }) => is(token, ...senses))
      : [naming(token)].filter((one) => one !== undefined);
  return {
    isName: (token) => naming(token) !== undefined,
    accountsFor: (token) =>
      isGrammar(token) || naming(token) !== undefined || vocabularies.some((one) => isUsual(token, one)),
    slackIn: (tokens) => Math.max(0, ...tokens.flatMap(spokenOf).map(({ slack }) => slack)),
  };
}
