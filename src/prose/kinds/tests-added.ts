import type { TestsAddedClaim } from '../../model/claim.js';
import { isDenied, isReported } from '../assertion.js';
import type { Clause } from '../grammar/clauses.js';
import { isEdit } from '../grammar/clauses.js';
import { firstMatch, match, type Wording } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import { type Mention, mentionsIn } from './mentions.js';
import { type Candidate, nameText } from './names.js';
import { isTestFile, isTestPath } from './path-shapes.js';
import { quoted } from './said.js';

const TEST_NAME = /^test_\w|^Test[A-Z]\w*_|[a-z]Tests?$/;

const MAX_HEADING_TOKENS = 5;

const QUALITIES = '!PREPOSITION&!informal&!transient&!existing&!none&!determiner*';
/** Not "a test script" or "test coverage guide". */
const AS_HEAD = "@&!'suite' case|coverage|file&!gear|definition&!gear? ASIDE?";
const AFTER_HEAD = 'PREPOSITION|JOINT|covers|gerund|NAME|adverb';

export const NEW_TEST_WORDINGS: readonly Wording[] = [
  { pattern: `^ LEAD* verb=add ${QUALITIES} ${AS_HEAD} $`, example: 'Added two unit tests' },
  { pattern: `^ LEAD* verb=add ${QUALITIES} ${AS_HEAD} ${AFTER_HEAD}`, example: 'Added a test for the edge case' },
  {
    pattern: `^ LEAD|includes* COUNT|indefinite? new ${QUALITIES} ${AS_HEAD} !gear&!docs`,
    example: '3 new tests cover it',
  },
  { pattern: `^ LEAD|includes* COUNT|indefinite? new ${QUALITIES} ${AS_HEAD} $`, example: 'Includes 5 new tests' },
  {
    pattern: `^ ${QUALITIES} ${AS_HEAD} be|LEAD|object-after|COUNT|classifier* verb=add&!present`,
    example: 'Tests were added',
  },
];

export function isTestName({ name }: Token): boolean {
  return name?.type === 'symbol' && TEST_NAME.test(name.name);
}

/** The word that a clause about tests turns on: the last of "regression test cases", or else a test's name or file. */
function testWord(clause: Clause): Token | undefined {
  const isNamed = (token: Token): boolean =>
    isTestName(token) || (token.name?.type === 'path' && isTestFile(token.name.path));
  return (
    clause.findLast((token) => is(token, 'test', 'suite')) ??
    clause.find(isNamed) ??
    clause.find((token) => is(token, 'coverage'))
  );
}

/** The 3 of "3 new unit tests", but not of "3 test files" or "Python 3 tests". */
function countOf({ clause, token }: Mention): number | null {
  const before =
    match('add|includes|adverb count=COUNT classifier|new|regression|WORD|test* @', clause, token) ??
    match('^ LEAD* count=COUNT new WORD|regression|test* @', clause, token);
  const after = match('@ object-after? count=COUNT classifier add', clause, token);
  const isOfOther =
    token.name || is(token, 'suite', 'coverage') || is(clause[clause.indexOf(token) + 1], 'file', 'definition');
  return isOfOther ? null : ((before ?? after)?.count?.[0]?.count ?? null);
}

/** What makes a template's box true of any change: "where needed", "added or updated", "N/A". */
function isProviso(token: Token, index: number, tokens: readonly Token[]): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  const isChoice =
    (is(token, 'or') || token.text === '/') && ((isEdit(before) && isEdit(after)) || before?.text === 'N');
  return isChoice || [token, ...token.inner].some((word) => is(word, 'proviso'));
}

export function speaksOfNew(clause: Clause): boolean {
  return clause.some((word) => word.verb?.action === 'add' || is(word, 'new', 'covers', 'includes'));
}

/** In "docs for the tests" and "a typo in `a_test.go`", the tests only say where or what for. */
export function isOfOtherThing({ clause, token }: Mention): boolean {
  return match('for|in|of|from ARTICLE* @', clause, token) !== null;
}

/** Results, and edits of another kind, say nothing of new tests. */
function mayTellOfNew({ sentence, clause, token }: Mention): boolean {
  if (match('^ LEAD* remove KIND|test|MARK* $', sentence.leadIn)) return false;
  // "A test script", "test discovery".
  if (
    /^(?:test|spec)$/i.test(token.text) &&
    token.language.head === 'last' &&
    match('!indefinite @ gear', clause, token)
  )
    return false;
  if (speaksOfNew(clause)) return true;
  const isOtherEdit = (word: Token): boolean =>
    isEdit(word) && (word.start < token.start || word.verb?.form === 'past');
  return !clause.some((word) => isOtherEdit(word) || is(word, 'pass', 'clean', 'run', 'not-run', 'skipped'));
}

function claimOf(mention: Mention): TestsAddedClaim {
  const { sentence, clause, token } = mention;
  const found = firstMatch(NEW_TEST_WORDINGS, clause, token);
  const [verb] = found?.captures.verb ?? [];
  const isAdvice =
    sentence.origin === 'message' && verb?.verb?.form === 'base' && verb.language.verbs === 'after-subject';
  // "Add `a.test.ts` to the list of slow tests" and "add test and lint scripts" write none.
  const isOfOther = match('@ to ARTICLE|WORD* container|ci', clause, token) ?? match('@ JOINT ANY gear', clause, token);
  const firm =
    found !== null && !isAdvice && !isOfOther && isReported(sentence, clause, token) && !sentence.isInCommitList;
  const isTestFileAt = ({ name }: Token, at: number): boolean =>
    name?.type === 'path' && isTestPath(name.path) && (clause[at] === token || is(clause[at - 1], 'in', 'to'));
  const files = firm ? clause.filter(isTestFileAt).map(nameText) : [];
  const words = flattened(sentence.tokens);
  return {
    kind: 'tests-added',
    subject: files[0] ?? null,
    ...quoted(sentence, clause, token),
    firm,
    count: firm ? countOf(mention) : null,
    files,
    names: clause.filter(isTestName).map(nameText),
    guardsFix: words.some(
      (word, at) => is(word, 'regression') || (is(word, 'fail') && is(words[at + 1], 'unfixed', 'base')),
    ),
    isTicked: sentence.isChecked && is(clause[0], 'self'),
  };
}

/** "Added tests" and "add a regression test for X" leave nothing to interpret. */
function isPlain({ clause, token }: Mention): boolean {
  const words =
    "^ LEAD* add&!gerund indefinite|new|COUNT|regression|classifier|'unit'* @&test&!'spec'&!'specs'&!'e2e' case?";
  return (match(`${words} $`, clause, token) ?? match(`${words} for|covers|to|in`, clause, token)) !== null;
}

/** A claim for every clause that may tell of new tests. */
export function testsAddedClaims(sentence: Sentence): Candidate<TestsAddedClaim>[] {
  // "Tests added" heads a section of a template, whatever is written below it.
  const isTemplate = sentence.place === 'heading' && sentence.line > 1 && sentence.tokens.length <= MAX_HEADING_TOKENS;
  if (isTemplate || isDenied(sentence) || (sentence.isChecked && sentence.tokens.some(isProviso))) return [];
  const isWord = (token: Token, _: number, clause: Clause): boolean =>
    (token.name !== null || is(token, 'test', 'suite', 'coverage')) && testWord(clause) === token;
  return mentionsIn(sentence, isWord)
    .filter(mayTellOfNew)
    .map((mention) => ({ claim: claimOf(mention), mention, edit: null, isPlain: isPlain(mention) }));
}
