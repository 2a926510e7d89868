import { is, type Token } from '../grammar/tokens.js';
import { isTestFile } from '../kinds/path-shapes.js';
import { type Phrase, says } from './phrases.js';
import type { Frame } from './said.js';

const TEST_NAME =
  /^test_\w|^[tT]est[A-Z]\w+$(?<!Service|Helper|Utils?|Case|Data|Runner|Builder|Server|Client|Config|Result|Context|Id|Dir|Path|File|Mode|Command|Timeout|Environment)|[a-z]Tests?$/;

export function isTestName({ name }: Token): boolean {
  return name?.type === 'symbol' && TEST_NAME.test(name.name);
}

function phraseAfter({ clause }: Frame, phrase: Phrase): Phrase | undefined {
  return clause.phrases[clause.phrases.indexOf(phrase) + 1];
}

/** "Coverage for X", and among tests "a case for X". */
function looseNoun(frame: Frame, phrase: Phrase): Token | undefined {
  const { words } = phrase;
  const isAmongTests = frame.segment.context.topic === 'testing' || is(words.at(-2), 'regression');
  const at = words.findIndex((word) => is(word, 'coverage') || (isAmongTests && is(word, 'case') && !is(word, 'docs')));
  const next = words[at + 1];
  const isLast = next === undefined || is(next, 'covers') || next.language.head === 'first';
  return isLast && (isAmongTests || is(next, 'covers') || phraseAfter(frame, phrase)?.role === 'for')
    ? words[at]
    : undefined;
}

function isHeadNoun(frame: Frame, phrase: Phrase, at: number): boolean {
  const { words, role } = phrase;
  const [noun, next] = [words[at] as Token, words[at + 1]];
  if (frame.clause.tokens.some((word) => word.language.head === 'first')) {
    return !words.slice(0, at).some((word) => is(word, 'gear', 'symbol', 'definition')) && !is(next, 'gear');
  }
  if (noun.language.verbs !== 'after-subject') return !is(next, 'gear') && !is(words.at(-1), 'docs');
  if (next === undefined) {
    // "Test and lint scripts".
    const following = phraseAfter(frame, phrase);
    return !(
      words.length === 1 &&
      following?.role === role &&
      following.words.length === 2 &&
      is(following.words[1], 'gear')
    );
  }
  // "A test coverage guide" is a guide.
  const last = is(next, 'case', 'coverage', 'file') ? words[at + 2] : undefined;
  if (is(next, 'gear') || is(last, 'gear', 'docs', 'ci', 'container', 'proviso') || /^reports?$/.test(last?.text ?? ''))
    return false;
  return (
    /s$/i.test(noun.text) ||
    next.name !== null ||
    next.shape !== 'word' ||
    is(next, 'case', 'coverage', 'adverb', 'file', 'definition', 'covers') ||
    (is(words[at - 1], 'regression') && next.text.endsWith('s')) ||
    (is(words[at - 1], 'new') && is(next, 'pass', 'fail')) ||
    next.text.endsWith('ing')
  );
}

/**
 * The word that makes a phrase one about tests. "Unit tests", "test coverage", `test_rounding` and `a.test.js` are;
 * "a test script" is not.
 */
export function testNoun(frame: Frame, phrase: Phrase): Token | undefined {
  const { words } = phrase;
  const at = words.findLastIndex((word) => is(word, 'test', 'suite'));
  // A suite may be of benchmarks or of tools.
  if (/^suites?$/i.test(words[at]?.text ?? '') && words[at - 1]?.senses.size === 0 && !words[at - 1]?.name)
    return undefined;
  if (at >= 0) return isHeadNoun(frame, phrase, at) ? words[at] : undefined;
  const named = words.find((word) => isTestName(word) || (word.name?.type === 'path' && isTestFile(word.name.path)));
  return named && !says(phrase, 'gear', 'symbol', 'use') ? named : looseNoun(frame, phrase);
}

/** The 3 of "3 new unit tests", but not of "3 test files" or "Python 3 tests". */
export function testCount({ words }: Phrase, noun: Token): number | null {
  const next = words[words.indexOf(noun) + 1];
  if (
    noun.name ||
    is(noun, 'suite') ||
    is(next, 'file', 'definition', 'coverage') ||
    words.some((word) => is(word, 'about'))
  )
    return null;
  const isCounting = (word: Token, index: number): boolean =>
    word.count !== null &&
    (words.slice(0, index).every((one) => one.senses.size > 0) || is(words[index + 1], 'classifier'));
  return words.find(isCounting)?.count ?? null;
}
