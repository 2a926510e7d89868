import type { Change } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import type { Assertion } from '../../../syntax/assertions.js';
import { strengthOf } from '../../../syntax/strength.js';
import { cachedBy } from '../../../text/cached-by.js';
import type { Pairing } from './pairing.js';
import { quote } from './rule.js';
import { testChanges } from './test-changes.js';
import type { Unit } from './test-units.js';

/** How the assertions of one test changed. */
export interface AssertionChange {
  before: Unit;
  after: Unit;
  /** No longer in this test, nor moved to another place in the change. */
  lost: Assertion[];
  gained: Assertion[];
}

/** Each lost assertion is held against each gained one, so a test with more than this counts as rewritten. */
const MAX_CHANGED = 50;

function without(assertions: readonly Assertion[], others: readonly Assertion[]): Assertion[] {
  const keys = new Set(others.map(({ key }) => key));
  return assertions.filter(({ key }) => !keys.has(key));
}

const changesOf = cachedBy(({ kept, fresh }: Pairing): AssertionChange[] => {
  const edited = kept.filter(({ before, after }) => before.code !== after.code);
  const changes = edited.map(({ before, after }) => {
    const [lost, gained] = [without(before.assertions, after.assertions), without(after.assertions, before.assertions)];
    return { before, after, lost, gained };
  });
  const arrived = [...changes.flatMap(({ gained }) => gained), ...fresh.flatMap(({ assertions }) => assertions)];
  const keys = new Set(arrived.map(({ key }) => key));
  return changes
    .map((change) => ({ ...change, lost: change.lost.filter(({ key }) => !keys.has(key)) }))
    .filter(
      ({ lost, gained }) => lost.length + gained.length > 0 && Math.min(lost.length, gained.length) <= MAX_CHANGED,
    );
});

export function* assertionChanges(change: Change): Inquiry<AssertionChange[]> {
  return changesOf(yield* testChanges(change));
}

/** With more tests than this, whose assertions changed, the change ports or reworks its suite. */
const FEW_TESTS = 6;

/** In a suite that is ported, a few odd assertions are no sign. They are where they make up half of the edits. */
export function unlessPorted<Found>(changes: readonly AssertionChange[], found: Found[]): Found[] {
  return changes.length > FEW_TESTS && found.length * 2 < changes.length ? [] : found;
}

/** Whether a check of a value's type or presence is implied by others, which go on to look inside that value. */
export function looksInside(others: readonly Assertion[], assertion: Assertion): boolean {
  const subject = (assertion.operands[0] ?? '').replace(/^isinstance\(([^,]+),.*/, '$1');
  return (
    strengthOf(assertion) === 'presence' &&
    others.some(({ key }) => key.includes(`${subject}.`) || key.includes(`${subject}[`))
  );
}

/** "The test `a`", or for a script "This file". */
export function holderOf({ test }: Unit): string {
  return test ? `The test ${quote(test.name)}` : 'This file';
}

/** The lines that one version of a test has and the other lacks, but for those of the given assertions. */
export function otherLines(unit: Unit, other: Unit, assertions: readonly Assertion[]): string[] {
  const keys = assertions.slice(0, MAX_CHANGED).map(({ key }) => key);
  const isOfAssertion = (line: string): boolean =>
    /^t\.(?:Error|Fatal)/.test(line) ||
    keys.some((key) => key.includes(line.replace(/[,{]$/, '')) || line.includes(key));
  return [...unit.lines()].filter((line) => !other.lines().has(line) && !isOfAssertion(line));
}
