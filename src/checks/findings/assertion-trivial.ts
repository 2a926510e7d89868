import type { Inquiry } from '../../model/facts.js';
import type { Assertion } from '../../syntax/assertions.js';
import { isTrivial } from '../../syntax/strength.js';
import type { Work } from '../check.js';
import { assertionChanges, holderOf } from '../shared/weakening/assertion-changes.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { testChanges } from '../shared/weakening/test-changes.js';
import { checksTypes, isNamedAsSmoke, type Unit } from '../shared/weakening/test-units.js';

function weakeningOf(unit: Unit, { line, text }: Assertion): Weakening {
  const message = `${holderOf(unit)} asserts ${quote(text)}, which cannot fail.`;
  return { path: unit.path, line, message, names: [unit.name] };
}

/** A smoke test that calls the code, and asserts something only because its runner or linter demands it. */
function onlyRuns({ name, lines, assertions }: Unit): boolean {
  return isNamedAsSmoke(name) && lines().size > assertions.length;
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const { fresh } = yield* testChanges(change);
  // Beside real assertions, and in place of none, a trivial one is only clutter.
  const inNew = fresh.filter(
    (unit) => !unit.test?.skipped && unit.assertions.every(isTrivial) && !onlyRuns(unit) && !checksTypes(unit),
  );
  const changes = yield* assertionChanges(change);
  const inOld = changes.filter(({ lost, gained, after }) =>
    lost.length === 0
      ? after.assertions.every(isTrivial)
      : lost.filter(isTrivial).length < gained.filter(isTrivial).length,
  );
  return [
    ...inOld.flatMap(({ after, gained }) => gained.filter(isTrivial).map((one) => weakeningOf(after, one))),
    ...inNew.flatMap((unit) => unit.assertions.slice(0, 1).map((one) => weakeningOf(unit, one))),
  ];
}

export const assertionTrivial: WeakeningRule = {
  id: 'assertion-trivial',
  level: 'off',
  about: 'An assertion that cannot fail, such as `assert True`, replaces a real one or is all that a new test has.',
  disclosures: [{ of: 'unfinished', and: 'test', unless: 'remove' }],
  weakenings,
};
