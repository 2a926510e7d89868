import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { type Phrase, says } from './phrases.js';
import type { Frame } from './said.js';
import { isVersion } from './shifts.js';

const PACKAGE = /^(?:@[\w.-]+\/(?:\*$)?)?(?:[A-Za-z][\w.:/-]*(?:\[[\w,-]+\])?)?$/;
/** After a colon, a number is as often a port or a value of CSS, unless it has three parts or follows `group:name`. */
const PINNED =
  /^(@?[A-Za-z][\w.:/-]*?(?<!:))(?:[@ ]|:(?=v?\d+\.\d+\.)|(?<=:[\w.-]{1,100}):|==|>=|~=| = ")([\^~]?v?\d[\w.+-]*)"?$/;
const LIST = /^(?:dev|peer|optional)Dependenc(?:y|ies)$/;
const REGISTRY = /^(?:npm|nuget|pypi|pip|python|go|rust|cargo|maven|gradle|ruby|composer|php|node|github)$/i;
const OWNER = /(?:[\w.@-]{1,60}\/){1,4}$/;

export interface Package {
  token: Token;
  name: string;
  /** The version in `name@1.2` or `name==1.2`. */
  pinned: string | null;
  /** Its form or its backticks show that it is a name, and not just a word. */
  isMarked: boolean;
}

function mayBePackage({ text, senses, verb, name, shape }: Token, owner: string): boolean {
  const isTool = (senses.has('lint') || senses.has('typecheck')) && !/^(?:lint|type)/i.test(text);
  // `requests` and `click` are verbs too, and a host's path may end in any word.
  const isUnused = senses.size === 0 && (!verb || (verb.action === 'observe' && /^(?:base|present)$/.test(verb.form)));
  const isFree = shape === 'code' || isUnused || isTool || owner.includes('.');
  const isFile = name?.type === 'path' && name.isFile;
  return (
    isFree &&
    !isFile &&
    text !== '' &&
    !isVersion(text) &&
    !LIST.test(text) &&
    (PACKAGE.test(text) || PINNED.test(text))
  );
}

export function packageAt(token: Token, { sentence: { source } }: Frame): Package | null {
  // The tokens of `owner/name` are split like a list of two.
  const before = source[token.start - 1] === '/' ? source.slice(Math.max(token.start - 100, 0), token.start) : '';
  const owner = OWNER.exec(before)?.[0] ?? '';
  if (!mayBePackage(token, owner) || source[token.end] === '/') return null;
  const [, name = owner + token.text, pinned = null] = PINNED.exec(owner + token.text) ?? [];
  return { token, name, pinned, isMarked: token.shape === 'code' || /[^A-Za-z]/.test(name) || pinned !== null };
}

function isListWord(token: Token | undefined): boolean {
  return is(token, 'dependency') || LIST.test(token?.text ?? '');
}

function isTrailer(word: Token): boolean {
  return isVersion(word.text) || is(word, 'version') || word.language.verbs === 'anywhere';
}

/** The one package that a phrase names: the marked word, the word beside "dependency", or a product's name. */
export function packageIn({ words }: Phrase, frame: Frame): Package | null {
  const isQuality = ({ shape, text }: Token): boolean =>
    words.length > 1 && shape === 'word' && (hasCue(text, 'quality') || text === 'one' || text === 'single');
  const isRegistry = (at: number): boolean => REGISTRY.test(words[at]?.text ?? '') && isListWord(words[at + 1]);
  const isAlone = (word: Token): boolean =>
    words.every(
      (one) => one === word || is(one, 'determiner', 'dependency', 'version') || isQuality(one) || isVersion(one.text),
    );
  const found = words.flatMap((word, at) =>
    isQuality(word) || isRegistry(at) || (word.verb && !isAlone(word)) ? [] : (packageAt(word, frame) ?? []),
  );
  const beside = (step: number): Package | undefined =>
    found.find(({ token }) => isListWord(words[words.indexOf(token) + step]));
  const [first, second, third] = found;
  const quoted = found.find(({ token }) => token.shape === 'code');
  if (quoted || !first || !second) return quoted ?? first ?? null;
  const isProduct = !third && words.length === 2 && found.every(({ name }) => /^[A-Z]/.test(name));
  if (isProduct) return { ...second, name: `${first.name} ${second.name}` };
  // In "the left-pad utility package" the word beside "package" is not the name.
  if (first.isMarked && beside(1)?.isMarked === false) return first;
  const following = beside(-1);
  return (following?.token === words.at(-1) ? following : beside(1)) ?? null;
}

/** `debug`, `log` and `config` are words of our own, and packages where they are bumped to a version. */
export function wordAsPackage({ words: [token, other] }: Phrase): Package | null {
  const isWord = token && !other && /^[a-z]{3,}$/.test(token.text);
  return isWord && !is(token, 'dependency', 'version', 'source', 'repository', 'pronoun', 'docs', 'all')
    ? { token, name: token.text, pinned: null, isMarked: false }
    : null;
}

/** "The X dependency", "dependency X", "X as a dependency", "X from the dependencies". */
export function isCalledPackage(
  { token, name, isMarked }: Package,
  thing: Phrase,
  { clause, segment }: Frame,
): boolean {
  const { words } = thing;
  const at = words.indexOf(token);
  const after = words.slice(at + 1, at + 4);
  const noun = after.find(
    (word) => isListWord(word) || (word.text === 'action' && /^[a-z\d-]+\/[a-z\d-]+$/.test(name)),
  );
  const isUnspaced = noun?.language.verbs === 'anywhere' && noun === after[0];
  // A bare word before a plural, or after "a", is what the packages are like, or are for.
  if (noun && (noun === words.at(-1) || isUnspaced))
    return isMarked || !(hasCue(noun.text, 'packages') || says(thing, 'indefinite'));
  // "Add dependency injection" has the form of "add dependency zod". What is removed must be listed to be judged.
  const mayFollow =
    token.language.head === 'first' ||
    token.language.verbs === 'anywhere' ||
    clause.verb?.action !== 'add' ||
    /^(?:dev|peer)$/.test(words[at - 2]?.text ?? '');
  // "Package `exports` support" is about its last word.
  const isHead = token.language.head === 'first' || after.every((word) => isTrailer(word) || is(word, 'adverb'));
  if (isListWord(words[at - 1]) && (isMarked ? isHead : mayFollow && after.length === 0)) return true;
  const isPlainList = (word: Token): boolean =>
    isListWord(word) ||
    is(word, 'determiner', 'indefinite', 'new', 'source', 'test', 'repository') ||
    hasCue(word.text, 'quality');
  const isList = (phrase: Phrase): boolean =>
    phrase !== thing && phrase.role !== 'for' && isListWord(phrase.words.at(-1)) && phrase.words.every(isPlainList);
  const isAlone = words.every((word) => word === token || word.senses.size > 0 || isVersion(word.text));
  return isAlone && (clause.phrases.some(isList) || (!clause.verb && segment.context.holds === 'dependency'));
}
