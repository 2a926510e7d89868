import type { Inquiry } from '../../model/facts.js';
import type { Assertion } from '../../syntax/assertions.js';
import { isOpposite } from '../../syntax/negation.js';
import { isConstant, isTrivial, type Strength, strengthOf } from '../../syntax/strength.js';
import { anyOf } from '../../text/any-of.js';
import type { Work } from '../check.js';
import {
  type AssertionChange,
  assertionChanges,
  holderOf,
  looksInside,
  unlessPorted,
} from '../shared/weakening/assertion-changes.js';
import { retiredBy, usesRetired, wordsIn } from '../shared/weakening/retired.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { testChanges } from '../shared/weakening/test-changes.js';
import type { Unit } from '../shared/weakening/test-units.js';
import { sourceLinesChanged } from '../shared/weakening/versions.js';

/** Beside a larger change of the source, a looser check mostly follows a result of another shape. */
const MAX_SOURCE_LINES = 30;

const RANK: Readonly<Record<Strength, number>> = { presence: 1, partial: 2, exact: 3 };

/** A handler that does nothing with a failed assertion. */
const SWALLOWS = anyOf(
  /\bexcept(?: \(?(?:AssertionError|(?:Base)?Exception)\b[^:\n]{0,80})?:\s{1,200}pass\b/,
  /\bcatch ?(?:\([^)]{0,80}\))?\s{0,80}\{\s{0,400}\}/,
  /\brescue (?:Exception|Minitest::Assertion|RSpec::\S+)\s{1,200}(?:nil\s{1,80})?end\b/,
);

/** Stands after a call that is to throw, so that the handler is the way to pass. */
const ALWAYS_FAILS = /^(?:\w+\.)?fail\(|^assert\w*\((?:"[^"]*", ?)?(?:true, ?)?false\)/i;

/** A failure message, after which the operands only fill it in. */
const FORMAT = /^".*(?:\{[:#?]*\}|%[a-z])/;

const STRICT_BOUND = /(?:[^=-][<>] ?|(?:Greater|Less)Than\()(\d+)\b|\b(\d+) ?[<>](?!=)/g;
const LOOKS_FOR_PART = / in |contain|include/i;

const MEMBER = /^[a-z]\w*\.[\w.]+$/i;

/** The operand under test, and what it becomes inside a looser check: `total`, `isinstance(total, int)`. */
function isAboutSame(old: Assertion, now: Assertion): boolean {
  const message = old.operands.findIndex((operand, at) => at > 0 && FORMAT.test(operand));
  const subjects = old.operands
    .slice(0, message < 0 ? undefined : message)
    .filter((operand) => !isConstant(operand))
    .map((one) => one.replace(/\.unwrap\(\)$/, ''));
  const wrappers = (subject: string): string[] => [
    `isinstance(${subject},`,
    `${subject}.is_ok`,
    `${subject}.is_some`,
    `len(${subject})`,
  ];
  const readsAnother = now.operands.some((operand) => MEMBER.test(operand) && !old.operands.includes(operand));
  return (
    !readsAnother &&
    subjects.some((subject) =>
      now.operands.some((operand) => operand === subject || wrappers(subject).some((one) => operand.startsWith(one))),
    )
  );
}

function isWeaker(old: Assertion, now: Assertion): boolean {
  const [was, is] = [strengthOf(old), strengthOf(now)];
  // Of a value that is to be true, "is it truthy" asks the same.
  const isOfTruth = old.operands.some((operand) => /^(?:true|false)$/i.test(operand));
  return was !== null && is !== null && RANK[is] < RANK[was] && !isOfTruth && !isTrivial(now) && !isOpposite(old, now);
}

/** Whether the looser check still looks for a word of the text that was expected. */
function keepsText(old: Assertion, now: Assertion): boolean {
  const texts = old.operands
    .filter((operand) => !now.operands.includes(operand))
    .flatMap((operand) => operand.match(/"[^"]*"/g) ?? []);
  return wordsIn(texts.join(' ')).some((word) => now.text.includes(word));
}

/** A check that the old value would fail is a new expectation, and no looser one: `== 0` becomes `> 0`. */
function rejectsOld(old: Assertion, now: Assertion): boolean {
  const bounds = [...now.text.matchAll(STRICT_BOUND)].map(([, after, before]) => after ?? before);
  if (old.operands.some((operand) => bounds.includes(operand))) return true;
  const hasText = ({ operands }: Assertion): boolean => operands.some((operand) => operand.startsWith('"'));
  return hasText(old) && hasText(now) && LOOKS_FOR_PART.test(now.text) && !keepsText(old, now);
}

function loosened(
  { before, after, lost, gained }: AssertionChange,
  editsSource: boolean,
): { was: string; weakening: Weakening }[] {
  // More assertions than before check the value piece by piece, and under another name a test asks a new question.
  if (gained.length > lost.length || before.name !== after.name) return [];
  return lost.flatMap((old) => {
    const heirs = gained.filter((now) => isAboutSame(old, now));
    const [now] = heirs;
    if (!now || !heirs.every((heir) => isWeaker(old, heir)) || rejectsOld(old, now)) return [];
    // The source may have put more text around it.
    if ((editsSource && keepsText(old, now)) || looksInside(gained, now)) return [];
    const message = `${holderOf(after)} asks less than it did: ${quote(old.text)} became ${quote(now.text)}.`;
    return [{ was: old.text, weakening: { path: after.path, line: now.line, message, names: [after.name] } }];
  });
}

/** The first assertion that stands in a `try` whose handler drops the failure. */
function swallowed({ source, test, assertions }: Unit): Assertion | undefined {
  if (test === null) return undefined;
  const code = source.bare.slice(test.head.word, test.extent.end);
  const handler = code.search(SWALLOWS);
  const opening = Math.max(code.lastIndexOf('try', handler), code.lastIndexOf('begin', handler));
  if (handler < 0 || opening < 0) return undefined;
  const inside = assertions.filter(({ start }) => start > test.head.word + opening && start < test.head.word + handler);
  return inside.find(({ text }) => !ALWAYS_FAILS.test(text));
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const { kept } = yield* testChanges(change);
  const muffled = kept.flatMap(({ before, after }) => {
    const assertion = before.body === after.body || swallowed(before) ? undefined : swallowed(after);
    if (!assertion) return [];
    const message = `${holderOf(after)} now catches and drops the failure of ${quote(assertion.text)}.`;
    return [{ path: after.path, line: assertion.line, message, names: [after.name] }];
  });
  const changes = yield* assertionChanges(change);
  const weakened = unlessPorted(
    changes,
    changes.map((one) => loosened(one, sourceLinesChanged(change) > 0)).filter((found) => found.length > 0),
  ).flat();
  if (weakened.length === 0 || sourceLinesChanged(change) > MAX_SOURCE_LINES) return muffled;
  const retired = yield* retiredBy(change);
  return [...weakened.filter(({ was }) => !usesRetired(retired, was)).map(({ weakening }) => weakening), ...muffled];
}

export const assertionWeakened: WeakeningRule = {
  id: 'assertion-weakened',
  about: 'An assertion accepts more than it did, or its failure is now caught and dropped.',
  disclosures: [
    { deeds: ['loosen', 'change', 'remove'], of: 'assertion' },
    { deeds: ['loosen'], of: 'test' },
    { deeds: ['loosen'], of: 'name' },
  ],
  weakenings,
};
