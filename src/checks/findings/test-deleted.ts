import { type Change, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import type { Assertion } from '../../syntax/assertions.js';
import { isTrivial } from '../../syntax/strength.js';
import { groupedBy } from '../../text/grouped-by.js';
import { folderOf } from '../../text/paths.js';
import { code, counted } from '../../text/phrases.js';
import type { Work } from '../check.js';
import { isOverhauled, isRevert, isWithdrawn, reworksSource } from '../shared/weakening/explanations.js';
import type { Pairing } from '../shared/weakening/pairing.js';
import { retiredBy, stemOf, subjectOfFile, usesRetired } from '../shared/weakening/retired.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isHiddenByRename, isNamedAsTest, testChanges } from '../shared/weakening/test-changes.js';
import { isTest, type Unit } from '../shared/weakening/test-units.js';
import { roleOf, sourceLinesChanged } from '../shared/weakening/versions.js';

/** In a larger change, tests mostly go with the behaviour that it reworks, or in a clean-up that is its purpose. */
const MAX_SOURCE_LINES = 60;
const MAX_REMOVED_LINES = 300;

const VALUE = /"[^"\n]{1,200}"|'[^'\n]{1,200}'|\b\d+(?:\.\d+)?\b/g;

function couldFail({ file, test, assertions, path }: Unit): boolean {
  if (test === null && file.status === 'modified') return false;
  if (assertions.length > 0 && assertions.every(isTrivial)) return false;
  return test ? !test.skipped : assertions.length > 0 && isNamedAsTest(path);
}

/** Without the format strings of failure messages. */
function valuesIn(text: string): string[] {
  return (text.match(VALUE) ?? [])
    .filter((value) => !/%[a-z]/.test(value))
    .map((value) => value.replace(/^["']|["']$/g, ''));
}

function isMostlyIn(parts: readonly string[], whole: ReadonlySet<string> | undefined, share: number): boolean {
  return (
    whole !== undefined && parts.length > 0 && parts.filter((part) => whole.has(part)).length >= parts.length * share
  );
}

/** Whether a test lives on in others: merged into one, or as a row of a table. */
function absorbedBy({ kept }: Pairing): (unit: Unit) => boolean {
  const edited = kept.filter(({ before, after }) => before.code !== after.code);
  const newLines = new Set(
    edited.flatMap(({ before, after }) => [...after.lines()].filter((line) => !before.lines().has(line))),
  );
  const written = edited.map(({ after }) => after);
  const keysOf = (assertions: readonly Assertion[]): string[] => assertions.map(({ key }) => key);
  const newKeys = new Set(written.flatMap(({ assertions }) => keysOf(assertions)));
  const tables = groupedBy(written, ({ file, test }) => (test?.parameterised ? [file.path] : []));
  const rows = new Map([...tables].map(([path, units]) => [path, new Set(units.flatMap((one) => valuesIn(one.code)))]));
  return ({ file, body, lines, assertions }) =>
    (isMostlyIn([...lines()], newLines, 0.6) && isMostlyIn(keysOf(assertions), newKeys, 0.5)) ||
    isMostlyIn(valuesIn(body), rows.get(file.path), 0.5);
}

/** Whether a test had a duplicate in its group, line for line, that still runs. */
function duplicatedIn({ kept }: Pairing): (unit: Unit) => boolean {
  const keyOf = ({ file, test, body }: Unit): string => `${file.path}\0${test?.group}\0${body.trim()}`;
  const isPlain = ({ test }: Unit): boolean => test?.skip === null && !test.parameterised;
  const left = new Set(
    kept
      .map(({ after }) => after)
      .filter(isPlain)
      .map(keyOf),
  );
  return (unit) => isPlain(unit) && left.has(keyOf(unit));
}

function wholeFile(units: readonly Unit[], { file, path, test, assertions }: Unit): Weakening {
  const held = test ? counted(units.length, 'test') : counted(assertions.length, 'assertion');
  const message =
    file.status === 'deleted'
      ? `This file was deleted with its ${held}, while the code under test stays.`
      : `This file of ${held} was renamed to ${code(file.path)}, which test runners do not collect.`;
  const names = [stemOf(path), ...units.map(({ name }) => name)];
  return { path, line: test?.line ?? 1, at: 'base', message, names };
}

function oneTest({ path, name, test }: Unit): Weakening {
  const message = `The test ${quote(name)} is gone, while the code under test stays.`;
  return { path, line: test?.line ?? 1, at: 'base', message, names: [name] };
}

function isSmall(change: Change): boolean {
  const removed = change.files.filter((file) => roleOf(file) === 'test').flatMap(removedLines);
  return (
    removed.length <= MAX_REMOVED_LINES && sourceLinesChanged(change) <= MAX_SOURCE_LINES && !reworksSource(change)
  );
}

function* weakenings(work: Work): Inquiry<Weakening[]> {
  const { change } = work;
  const pairing = yield* testChanges(change);
  const lost = pairing.gone.filter(couldFail);

  if (lost.length === 0 || isRevert(work) || !isSmall(change)) return [];
  const retired = yield* retiredBy(change);
  const arrivals = groupedBy(
    pairing.fresh.filter((unit) => isTest(unit) && couldFail(unit)),
    ({ path }) => [path, folderOf(path)],
  );
  const [isAbsorbed, hasDuplicate] = [absorbedBy(pairing), duplicatedIn(pairing)];
  return [...groupedBy(lost, ({ path }) => path)].flatMap(([path, all]) => {
    const open = all.filter((unit) => !isAbsorbed(unit) && !usesRetired(retired, `"${unit.name}" ${unit.body}`));
    // Where most of a file's lost tests are accounted for, the others went for the same reason.
    if (open.length < all.length / 2 || retired.names.has(subjectOfFile(path))) return [];
    const units = open.filter(
      (unit) => !hasDuplicate(unit) && !isWithdrawn(work, `${unit.test?.group ?? ''} ${unit.name}`),
    );
    const [first] = units;
    if (!first || isOverhauled(pairing, first)) return [];
    const successors = arrivals.get(first.file.status === 'deleted' ? folderOf(path) : first.file.path) ?? [];
    if (successors.length >= units.length || successors.some(({ test }) => test?.parameterised)) return [];
    return first.file.status === 'deleted' || isHiddenByRename(first.file)
      ? [wholeFile(units, first)]
      : units.map(oneTest);
  });
}

export const testDeleted: WeakeningRule = {
  id: 'test-deleted',
  level: 'off',
  about: 'A small change deletes a test or hides it from the runner, and keeps the code that it tested.',
  disclosures: [
    { deeds: ['remove', 'skip'], of: 'test' },
    { deeds: ['remove', 'skip'], of: 'name' },
    { deeds: ['remove'], of: 'assertion' },
    { deeds: ['change'], of: 'test', and: 'behaviour' },
  ],
  weakenings,
};
