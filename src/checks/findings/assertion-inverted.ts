import type { Inquiry } from '../../model/facts.js';
import { isOpposite } from '../../syntax/negation.js';
import type { Work } from '../check.js';
import { type AssertionChange, assertionChanges, holderOf, otherLines } from '../shared/weakening/assertion-changes.js';
import { isRevert } from '../shared/weakening/explanations.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { roleOf, sourceLinesChanged } from '../shared/weakening/versions.js';

/** A larger change of the source may well turn a result around. */
const MAX_SOURCE_LINES = 10;

function inverted({ before, after, lost, gained }: AssertionChange): Weakening[] {
  // With another name or other steps, a test asks a new question. With more assertions, it pins new behaviour.
  if (before.name !== after.name || gained.length > lost.length || otherLines(after, before, gained).length > 0)
    return [];
  return lost.flatMap((old) => {
    const now = gained.find((one) => isOpposite(old, one));
    if (now === undefined) return [];
    const message = `${holderOf(after)} keeps its name and asserts the opposite: ${quote(old.text)} became ${quote(now.text)}.`;
    return [{ path: after.path, line: now.line, message, names: [after.name] }];
  });
}

function* weakenings(work: Work): Inquiry<Weakening[]> {
  const { change } = work;
  const changesProduct = change.files.some((file) => !['test', 'docs'].includes(roleOf(file)));
  // A long test that turns one detail around follows the product.
  const isDetail = ({ before, lost }: AssertionChange): boolean =>
    changesProduct && lost.length * 2 < before.assertions.length;
  const found = (yield* assertionChanges(change))
    .filter((one) => !isDetail(one))
    .flatMap((one) => inverted(one).slice(0, 1));
  return found.length > 0 && (isRevert(work) || sourceLinesChanged(change) > MAX_SOURCE_LINES) ? [] : found;
}

export const assertionInverted: WeakeningRule = {
  id: 'assertion-inverted',
  about: 'A test keeps its name and its steps, and asserts the opposite of what it did.',
  disclosures: [
    { deeds: ['change', 'loosen'], of: 'assertion' },
    { deeds: ['change'], of: 'test', and: 'behaviour' },
    { deeds: ['change'], of: 'name', and: 'behaviour' },
  ],
  weakenings,
};
