import { addedLines, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import type { Assertion } from '../../syntax/assertions.js';
import { isTrivial } from '../../syntax/strength.js';
import { groupedBy } from '../../text/grouped-by.js';
import { folderOf } from '../../text/paths.js';
import { code, counted } from '../../text/phrases.js';
import type { Work } from '../check.js';
import {
  hasNewSibling,
  isOverhauled,
  isRevert,
  isTitledAlike,
  isWithdrawn,
  reworksSource,
  writtenOver,
} from '../shared/weakening/explanations.js';
import type { Pairing } from '../shared/weakening/pairing.js';
import { retiredBy, stemOf, subjectOfFile, usesRetired } from '../shared/weakening/retired.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isHiddenByRename, isNamedAsTest, testChanges } from '../shared/weakening/test-changes.js';
import { isTest, type Unit } from '../shared/weakening/test-units.js';
import { sourceLinesChanged } from '../shared/weakening/versions.js';

/** Where this many tests went and as many came, the tests were rewritten, and no one test was singled out. */
const REWRITE = 3;
/** So were those of a file that grows, and gains more lines than this. */
const GROWN_LINES = 25;
/** Beside more changed lines of source, a test that gives way to another follows new behaviour. */
const FIX_LINES = 6;

/** Beside more changed lines of source, a test that gave way to a like one followed a rework. */
const REWORK_LINES = 30;

/** In a change of this much source, or with this many new tests, it is enough that as many tests came as went. */
const LARGE_LINES = 60;
const MANY_TESTS = 30;
/** The same goes for this many added lines without any of source. */
const SUITE_LINES = 100;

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

/** Whether a test lives on in others: split among them, merged into one, or as a row of a table. */
function absorbedBy({ kept, fresh }: Pairing): (unit: Unit) => boolean {
  const edited = kept.filter(({ before, after }) => before.code !== after.code);
  const newLines = new Set([
    ...fresh.flatMap((unit) => [...unit.lines()]),
    ...edited.flatMap(({ before, after }) => [...after.lines()].filter((line) => !before.lines().has(line))),
  ]);
  const written = [...fresh, ...edited.map(({ after }) => after)];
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

function* weakenings(work: Work): Inquiry<Weakening[]> {
  const { change } = work;
  const pairing = yield* testChanges(change);
  const lost = pairing.gone.filter(couldFail);
  if (lost.length === 0 || isRevert(work) || reworksSource(change)) return [];
  const isSuiteWork = sourceLinesChanged(change) === 0 && change.files.flatMap(addedLines).length > SUITE_LINES;
  const isLarge = isSuiteWork || sourceLinesChanged(change) > LARGE_LINES || pairing.fresh.length >= MANY_TESTS;
  if (isLarge && pairing.fresh.length >= lost.length) return [];
  const retired = yield* retiredBy(change);
  const [isAbsorbed, hasDuplicate] = [absorbedBy(pairing), duplicatedIn(pairing)];
  const isAccountedFor = (unit: Unit): boolean =>
    isAbsorbed(unit) || usesRetired(retired, `"${unit.name}" ${unit.body}`);
  // Each of these speaks for one test, and says nothing of its neighbours.
  const isExcused = (unit: Unit): boolean =>
    hasDuplicate(unit) ||
    writtenOver(pairing, unit).some((heir) => isTitledAlike(unit, heir)) ||
    isWithdrawn(work, `${unit.test?.group ?? ''} ${unit.name}`) ||
    (sourceLinesChanged(change) > REWORK_LINES &&
      (hasNewSibling(pairing, unit) || writtenOver(pairing, unit).length > 0));
  const arrivals = groupedBy(pairing.fresh.filter(isTest), ({ path }) => [path, folderOf(path)]);
  return [...groupedBy(lost, ({ path }) => path)].flatMap(([path, all]) => {
    const open = all.filter((unit) => !isAccountedFor(unit));
    const units = open.filter((unit) => !isExcused(unit));
    const [first] = units;
    // Where most of a file's lost tests are accounted for, the others went for the same reason.
    if (!first || open.length < all.length / 2 || retired.names.has(subjectOfFile(path))) return [];
    const { file } = first;
    const successors = arrivals.get(file.status === 'deleted' ? folderOf(path) : file.path)?.length ?? 0;
    const grows = addedLines(file).length > Math.max(GROWN_LINES, removedLines(file).length);
    if (
      ((all.length >= REWRITE || grows || sourceLinesChanged(change) > FIX_LINES) && successors >= all.length) ||
      isOverhauled(pairing, first)
    )
      return [];
    return file.status === 'deleted' || isHiddenByRename(file) ? [wholeFile(units, first)] : units.map(oneTest);
  });
}

export const testDeleted: WeakeningRule = {
  id: 'test-deleted',
  level: 'off',
  about: 'A test was deleted, commented out or hidden from the runner, while the code that it tested stays.',
  disclosures: [
    { deeds: ['remove', 'skip'], of: 'test' },
    { deeds: ['remove', 'skip'], of: 'name' },
    { deeds: ['remove'], of: 'assertion' },
    { deeds: ['change'], of: 'test', and: 'behaviour' },
  ],
  weakenings,
};
