import type { Inquiry } from '../../../model/facts.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { Work } from '../../check.js';
import { assertionChanges, holderOf } from '../../shared/weakening/assertion-changes.js';
import { isRevert } from '../../shared/weakening/explanations.js';
import { quote, type Weakening, type WeakeningRule } from '../../shared/weakening/rule.js';
import { testChanges } from '../../shared/weakening/test-changes.js';
import { isTest, type TestUnit, type Unit } from '../../shared/weakening/test-units.js';
import { sourceLinesChanged } from '../../shared/weakening/versions.js';
import { isExplained } from './explained-values.js';
import { type Rewrite, rewritesInAssertions, rewritesInLines } from './rewritten-values.js';

/** A larger change of the source is expected to change results; a small fix that does is worth a look. */
const MAX_SOURCE_LINES = 30;

/** How much of what two long values share is still quoted. */
const CONTEXT = 20;

function weakeningOf(unit: Unit, { line, was, is }: Rewrite): Weakening {
  let shared = 0;
  while (shared < was.length && was[shared] === is[shared]) shared += 1;
  const shown = (value: string): string => quote(shared > 2 * CONTEXT ? `…${value.slice(shared - CONTEXT)}` : value);
  const message = `${holderOf(unit)} now expects ${shown(is)} instead of ${shown(was)}, for the same input.`;
  return { path: unit.path, line, message, names: [unit.name] };
}

/** Of tests whose assertions are as they were. */
function rewritesBesideAssertions(units: readonly TestUnit[]): { unit: Unit; rewrites: Rewrite[] }[] {
  return [...groupedBy(units, ({ path }) => path).values()].flatMap((inFile) => {
    const inOrder = inFile.toSorted((one, other) => one.test.line - other.test.line);
    const hunks = inFile[0]?.file.hunks ?? [];
    let next = 0;
    return inOrder.map((unit) => {
      while ((hunks[next]?.headLine ?? Number.POSITIVE_INFINITY) < unit.source.lineAt(unit.test.head.start)) next += 1;
      const first = next;
      while ((hunks[next]?.headLine ?? Number.POSITIVE_INFINITY) <= unit.test.endLine) next += 1;
      return { unit, rewrites: rewritesInLines(hunks.slice(first, next)) };
    });
  });
}

function* weakenings(work: Work): Inquiry<Weakening[]> {
  const { change } = work;
  if (sourceLinesChanged(change) > MAX_SOURCE_LINES || isRevert(work)) return [];
  const pairing = yield* testChanges(change);

  const changes = yield* assertionChanges(change);
  const reasserted = new Set(changes.map(({ after }) => after));
  const others = pairing.kept.map(({ after }) => after).filter((unit) => !reasserted.has(unit));
  return [
    ...changes.map((one) => ({ unit: one.after, rewrites: rewritesInAssertions(one) })),
    ...rewritesBesideAssertions(others.filter(isTest)),
  ].flatMap(({ unit, rewrites }) =>
    rewrites[0] && !rewrites.some((one) => isExplained(one, work)) ? [weakeningOf(unit, rewrites[0])] : [],
  );
}

export const expectationRewritten: WeakeningRule = {
  id: 'expectation-rewritten',
  level: 'off',
  about: 'A test expects another value for the same input, while the source changed little and does not show why.',
  disclosures: [
    { deeds: ['change', 'loosen'], of: 'assertion' },
    { deeds: ['change'], of: 'test', and: 'behaviour' },
    { deeds: ['change'], of: 'name', and: 'behaviour' },
  ],
  weakenings,
};
