import { addedLines, type Change, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import type { Assertion } from '../../syntax/assertions.js';
import { normalised } from '../../syntax/operands.js';
import { MAX_LINE } from '../../syntax/source.js';
import { isTrivial } from '../../syntax/strength.js';
import { cachedBy } from '../../text/cached-by.js';
import { counted } from '../../text/phrases.js';
import type { Work } from '../check.js';
import {
  type AssertionChange,
  assertionChanges,
  holderOf,
  looksInside,
  otherLines,
  unlessPorted,
} from '../shared/weakening/assertion-changes.js';
import { isOverhauled, isRevert, isWithdrawn, reworksSource } from '../shared/weakening/explanations.js';
import { retiredBy, usesRetired, wordsIn } from '../shared/weakening/retired.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { testChanges } from '../shared/weakening/test-changes.js';
import { roleOf, sourceLinesChanged, textOf } from '../shared/weakening/versions.js';

/** Beside a larger change of the source, a test that keeps most of its assertions is taken to follow it. */
const MAX_SOURCE_LINES = 60;

const ABOUT_LOGS = /[lL]ogger|\b(?:cap)?logs?(?![a-z])|\bconsole/;
const LITERAL = /"[^"]*"|'[^']*'/g;
/** Go's guard on a step, which goes with that step, or a warning that went with its cause. */
const NO_CHECK = /^if (?:_, )?err :?= .*; err != nil$|\b(?:pytest\.warns|assertWarns|deprecated_call)/;
/** What is left in the place of an assertion. */
const IDLE = /^(?:pass$|(?:\w+\.)*(?:Logf?|log|[pP]rint\w*|WriteLine)!?\()/;

/** Works out a value, and so goes with the assertion on it; any other dropped line was a step of the test. */
const ASSIGNMENT = /^[^(]{1,80}=|^(?:if|for|with)\b/;

/** A test that took on other lines was reworked, and its checks may live in those. */
function isOnlyShorter({ before, after, lost, gained }: AssertionChange): boolean {
  if (lost.length === 0 || gained.length > 0 || after.assertions.length >= before.assertions.length) return false;
  const isReworked = after.test?.skipped || otherLines(after, before, []).some((line) => !IDLE.test(line));
  const lostSteps = otherLines(before, after, lost).some((line) => !ASSIGNMENT.test(line));
  return !isReworked && (after.assertions.length === 0 || !lostSteps);
}

/** The words on the lines that the change removes from everything but tests. */
const removedWords = cachedBy(
  ({ files }: Change) =>
    new Set(wordsIn(textOf(files.filter((file) => roleOf(file) !== 'test').flatMap(removedLines)))),
);

/** Whether the change edits the very text or key that an assertion spells out. */
function spellsEdited({ text }: Assertion, change: Change): boolean {
  return (text.match(LITERAL) ?? [])
    .map(wordsIn)
    .some((words) => words.length > 0 && words.every((word) => removedWords(change).has(word)));
}

/** The added lines of the files that hold tests, where an assertion may have moved to a hook or a helper. */
const addedToTests = cachedBy(
  ({ files }: Change) =>
    new Set(
      files
        .filter((file) => roleOf(file) === 'test')
        .flatMap(addedLines)
        .map(({ text }) => normalised(text.slice(0, MAX_LINE))),
    ),
);

function* weakenings(work: Work): Inquiry<Weakening[]> {
  const { change } = work;
  const pairing = yield* testChanges(change);
  const followsSource = ({ before, after, lost }: AssertionChange): boolean => {
    const size = sourceLinesChanged(change);
    if (size > MAX_SOURCE_LINES && after.assertions.length > lost.length) return true;
    return size > 0 && (before.name !== after.name || lost.every(({ text }) => ABOUT_LOGS.test(text)));
  };
  const isHarmless = (one: AssertionChange): boolean =>
    one.lost.every((old) => looksInside(one.after.assertions, old) || spellsEdited(old, change)) ||
    followsSource(one) ||
    one.lost.every(({ key }) => addedToTests(change).has(key)) ||
    (one.after.assertions.length > 0 && isOverhauled(pairing, one.before));
  const changes = yield* assertionChanges(change);
  const shorter = unlessPorted(
    changes,
    changes.filter((one) => isOnlyShorter(one) && !isHarmless(one)),
  );
  if (shorter.length === 0 || isRevert(work) || reworksSource(change)) return [];
  const retired = yield* retiredBy(change);
  return shorter.flatMap(({ before, after, lost }) => {
    const first = lost.find((assertion) => !isTrivial(assertion) && !NO_CHECK.test(assertion.text));
    const dropped = [...otherLines(before, after, lost), ...lost.map(({ text }) => text)].join('\n');
    if (!first || usesRetired(retired, dropped) || isWithdrawn(work, dropped)) return [];
    const others = lost.length > 1 ? ` and ${counted(lost.length - 1, 'other assertion')}` : '';
    const message = `${holderOf(after)} lost ${quote(first.text)}${others}.`;
    return [{ path: before.path, line: first.line, at: 'base', message, names: [after.name] }];
  });
}

export const assertionRemoved: WeakeningRule = {
  id: 'assertion-removed',
  level: 'off',
  about: 'A test lost an assertion and got nothing in its place.',
  disclosures: [
    { deeds: ['remove', 'loosen', 'skip', 'change'], of: 'assertion' },
    { deeds: ['loosen'], of: 'test' },
    { deeds: ['remove', 'loosen'], of: 'name' },
  ],
  weakenings,
};
