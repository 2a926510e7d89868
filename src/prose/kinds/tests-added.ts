import type { TestsAddedClaim } from '../../model/claim.js';
import { isEdit } from '../grammar/clauses.js';
import { type Phrase, says } from '../grammar/phrases.js';
import type { Sentence } from '../grammar/sentence.js';
import type { Clause } from '../grammar/stance.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import { isTestPath } from './path-shapes.js';
import { type Frame, framesOf, mentionsIn, quoted } from './said.js';
import { isTestName, testCount, testNoun } from './test-nouns.js';

/** `said`: they are called new or added. `shown`: they are presented as a part of the change. */
type Telling = 'said' | 'shown' | 'hinted';

const MAX_NEW_TESTS = 100;

function byVerb({ clause }: Frame, phrase: Phrase): Telling | null {
  const { verb, stance } = clause;
  if (!verb || (stance !== 'asserted' && stance !== 'implied')) return null;
  // "Add `a.test.ts` to the list of slow tests".
  const isListed =
    phrase.words.at(-1)?.name != null &&
    clause.phrases.some((one) => one.role === 'to' && is(one.words.at(-1), 'container', 'ci'));
  if (isListed) return null;
  if (phrase.role === 'object' && verb.action === 'add') return stance === 'asserted' ? 'said' : 'shown';
  if (phrase.role === 'object' && verb.action === 'offer' && !says(phrase, 'determiner'))
    return stance === 'asserted' && is(clause.tokens[clause.verbAt], 'includes') && says(phrase, 'test', 'regression')
      ? 'shown'
      : 'hinted';
  const isCovering = is(clause.tokens[clause.verbAt], 'covers') && verb.form === 'base';
  return phrase.role === 'with' &&
    (isEdit(verb) || isCovering) &&
    verb.action !== 'replace' &&
    !says(phrase, 'determiner')
    ? 'said'
    : null;
}

/** "`a.test.js`: 4 tests", "Regression test: …", "`test_empty` — covers the empty list". */
function isShown({ sentence, segment, clause }: Frame, phrase: Phrase, noun: Token): boolean {
  const { topic, file, baseDescribes, passiveDescribes, isChat } = segment.context;
  const words = flattened(sentence.tokens);
  const isRun = (word: Token): boolean =>
    is(word, 'pass', 'clean', 'run', 'not-run', 'skipped', 'informal') || word.count === 0;
  if (sentence.context.action === 'remove') return false;
  if (words.some(isRun) || clause.tokens.some((word) => is(word, 'fail', 'history', 'modal'))) return false;
  if (
    (baseDescribes && !says(phrase, 'regression')) ||
    passiveDescribes ||
    isChat ||
    sentence.place === 'heading' ||
    phrase.words.slice(0, phrase.words.indexOf(noun)).some((word) => is(word, 'determiner', 'all', 'whole'))
  )
    return false;
  // In Vietnamese, "test" is as often the verb.
  if (
    clause.tokens.some(({ language }) => language.verbs === 'anywhere') &&
    !isTestName(noun) &&
    !isTestPath(file ?? '')
  )
    return false;
  // "Test on Windows" is something to do.
  if (
    clause.phrases[0] !== phrase ||
    (noun === sentence.tokens[0] && noun.verb?.form === 'base' && !is(phrase.words[1], 'coverage', 'case'))
  )
    return false;
  const isOtherEdit = ({ verb, stance }: Clause): boolean =>
    isEdit(verb) && verb?.action !== 'add' && (stance !== 'described' || verb?.form === 'past');
  if (sentence.segments.some(({ isAside, clauses: [first] }) => !isAside && first !== undefined && isOtherEdit(first)))
    return false;

  // So many are the whole suite.
  const isCounted = (testCount(phrase, noun) ?? MAX_NEW_TESTS) < MAX_NEW_TESTS;
  const isDescribed = clause.phrases[1]?.role === 'for' || words.some((word) => is(word, 'covers'));
  const hasMore = words.filter(({ start, shape }) => start > noun.start && shape !== 'mark').length > 1;
  const isInTestFile = file !== null && isTestPath(file);
  if (noun.name)
    return (
      (isDescribed && (sentence.place !== 'prose' || topic === 'testing' || topic === 'changes')) ||
      (isTestName(noun) && topic === 'testing' && sentence.place === 'entry' && hasMore)
    );
  if (isInTestFile || (isCounted && (isDescribed || (hasMore && topic === 'testing')))) return true;
  if (says(phrase, 'regression')) return hasMore || (sentence.place === 'entry' && topic !== 'testing');
  // "A unit test pins it down" presents one. "Tests for X" does so where the change is listed.
  const isTold = clause.tokens.some((word) => is(word, 'covers'));
  if (isTold && (says(phrase, 'indefinite') || topic === 'changes')) return true;
  return (
    sentence.place === 'entry' &&
    isDescribed &&
    (topic === 'testing' || topic === 'changes' || (topic === null && phrase.words.length > 1))
  );
}

function tellingOf(frame: Frame, phrase: Phrase, noun: Token): Telling | null {
  const { sentence, segment, clause } = frame;
  const { verb, stance } = clause;
  if (segment.context.denied || stance === 'negated' || stance === 'unreal') return null;
  if (says(phrase, 'none', 'existing') || phrase.role === 'like') return null;
  const told = byVerb(frame, phrase);
  if (told) return told === 'shown' && says(phrase, 'new') ? 'said' : told;
  if (says(phrase, 'new')) {
    const isInPassing =
      sentence.context.passiveDescribes ||
      phrase.role === 'for' ||
      phrase.role === 'in' ||
      clause.link === 'dependent' ||
      // "Tidy the new tests" and "run the new tests" take them as given.
      (phrase.role === 'object' && verb !== null && verb.action !== 'add' && verb.action !== 'offer') ||
      // "The new spec" is as often a specification.
      (/^spec$/i.test(noun.text) && says(phrase, 'determiner'));
    return isInPassing ? 'hinted' : 'said';
  }
  const isPresented =
    is(clause.tokens[clause.verbAt], 'covers') || (verb?.form === 'present' && says(phrase, 'regression'));
  if (phrase.role !== 'subject' || clause.hasPredicate || (verb && !isPresented)) return null;
  if (segment.context.action === 'add' && (noun.name !== null || segment.context.holds !== 'test')) return 'said';
  return !segment.isAside && isShown(frame, phrase, noun) ? 'shown' : null;
}

/** What makes a template's box true of any change: "where needed", "added or updated", "N/A". */
function isProviso(token: Token, index: number, tokens: readonly Token[]): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  const isChoice =
    (is(token, 'or') || token.text === '/') && ((isEdit(before?.verb) && isEdit(after?.verb)) || before?.text === 'N');
  return isChoice || [token, ...token.inner].some((word) => is(word, 'proviso'));
}

function guardsFix(words: readonly Token[]): boolean {
  const failsBefore = words.some((word, at) => is(word, 'fail') && is(words[at + 1], 'unfixed', 'base'));
  return failsBefore || words.some((word) => is(word, 'regression'));
}

function filesOf(frame: Frame): string[] {
  const { file } = frame.segment.context;
  const named = mentionsIn(frame, 'path').filter(
    ({ name, phrase }) =>
      isTestPath(name.path) && !/ .*\//.test(name.path) && phrase.role !== 'like' && phrase.role !== 'for',
  );
  return named.length > 0 ? named.map(({ name }) => name.path) : file !== null && isTestPath(file) ? [file] : [];
}

export function testsAddedClaims(sentence: Sentence): TestsAddedClaim[] {
  return framesOf(sentence).flatMap((frame): TestsAddedClaim[] => {
    const { clause } = frame;
    const found = clause.phrases.flatMap((phrase) => {
      const noun = testNoun(frame, phrase);
      const telling = noun && tellingOf(frame, phrase, noun);
      return noun && telling ? [{ phrase, noun, telling }] : [];
    });
    const [first] = found;
    if (!first) return [];
    const said = found.filter(({ telling }) => telling === 'said');
    const files = said.length > 0 ? filesOf(frame) : [];
    const isFormula = sentence.isChecked && sentence.tokens.some(isProviso);
    return [
      {
        kind: 'tests-added',
        subject: files[0] ?? null,
        ...quoted(frame, first.noun),
        firm: !isFormula && found.some(({ telling, phrase }) => telling !== 'hinted' && !says(phrase, 'informal')),
        count: said.map(({ phrase, noun }) => testCount(phrase, noun)).find((count) => count !== null) ?? null,
        files,
        names: found.flatMap(({ noun }) => (isTestName(noun) && noun.name?.type === 'symbol' ? [noun.name.name] : [])),
        guardsFix: guardsFix(flattened(sentence.tokens)),
        isTicked: sentence.isChecked && is(clause.tokens[0], 'self'),
      },
    ];
  });
}
