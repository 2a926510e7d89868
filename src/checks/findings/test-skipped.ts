import type { Inquiry } from '../../model/facts.js';
import { indentOf } from '../../syntax/extent.js';
import { afterBlanks } from '../../syntax/scan.js';
import { anyOf } from '../../text/any-of.js';
import { groupedBy } from '../../text/grouped-by.js';
import { counted } from '../../text/phrases.js';
import type { Work } from '../check.js';
import { isWithdrawn } from '../shared/weakening/explanations.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { testChanges } from '../shared/weakening/test-changes.js';
import { isTest, type TestUnit } from '../shared/weakening/test-units.js';
import { lineOf, sourceLinesChanged } from '../shared/weakening/versions.js';

/** A larger change of the source brings new modes and platforms, to which some tests do not apply. */
const MAX_SOURCE_LINES = 60;

const BARE_RETURN = /^\s*(?:return|next)(?: None| nil| Ok\(\(\)\))?;?\s*$/;

/** A `return` of the test's own before its first assertion, which skips the test without telling the runner. */
function returnLine({ source, test, assertions: [first] }: TestUnit): number | null {
  const outermost = indentOf(
    source,
    source.lineAt(afterBlanks(source.bare, test.extent.body?.start ?? source.endOf(test.line))),
  );
  for (let line = test.line + 1; first && line < first.line; line += 1) {
    if (indentOf(source, line) === outermost && BARE_RETURN.test(lineOf(source, 'bare', line))) return line;
  }
  return null;
}

/** A condition on the platform, or on what is installed or could be set up, under which the test could not run anyway. */
const PREREQUISITE = anyOf(
  /importorskip|_no_|not_enough|missing|installed|available|version|supports|_has_|\bexists?\b/i,
  /\bexcept\b|\berr != nil|\b(?:cgo|go1\.\d+)\b/,
  /platform|\bos\.name\b|GOOS|windows|win32|darwin|macos|linux|posix|unix/i,
);

function isNewlySkipped({ test: before }: TestUnit, { test: after, source }: TestUnit): boolean {
  if (after.skip === null || after.skipped) return after.skipped && !before.skipped;
  const { line } = after.skip;
  const [above = '', own = '', ...below] = [-1, 0, 1, 2].map((step) => lineOf(source, 'bare', line + step));
  const guard = /^\s*(?:if|unless|except)\b/.test(above) ? above : '';
  const condition = [guard, own, ...(own.trimEnd().endsWith('(') ? below : [])].join();
  return before.skip === null && !PREREQUISITE.test(condition);
}

/** A new test may pin a known fault as an expected failure, or be set aside for a run that has what it needs. */
const SET_ASIDE = /xfail|expectedFailure|\.fail(?:s|ing)?\(|["'](?:requires|needs) |\b(?:expensive|manual(?:ly)?)\b/i;

/** One that asserts nothing is a note of work to come, and one with a condition runs somewhere. */
function isAddedInVain({ source, test, assertions }: TestUnit): boolean {
  return test.skipped && assertions.length > 0 && !SET_ASIDE.test(lineOf(source, 'text', test.skip?.line ?? test.line));
}

function skipOf(units: readonly TestUnit[], { path, test }: TestUnit): Weakening {
  const which = units.length === 1 ? `The test ${quote(test.name)} is` : `${counted(units.length, 'test')} are`;
  const how = test.skipped ? 'switched off' : 'now skipped under a condition';
  const names = [...units.map(({ name }) => name), test.group ?? test.name];
  return { path, line: test.skip?.line ?? test.line, message: `${which} ${how} here.`, names };
}

function* weakenings(work: Work): Inquiry<Weakening[]> {
  const { change } = work;
  const { kept, fresh } = yield* testChanges(change);
  const pairs = kept.flatMap(({ before, after }) => (isTest(before) && isTest(after) ? [{ before, after }] : []));
  const newly = pairs.filter(({ before, after }) => isNewlySkipped(before, after)).map(({ after }) => after);
  const skipped = [
    ...newly.filter(({ test }) => test.skipped || sourceLinesChanged(change) <= MAX_SOURCE_LINES),
    ...fresh.filter(isTest).filter(isAddedInVain),
  ];
  const bySkip = groupedBy(
    skipped.filter(({ test }) => !isWithdrawn(work, `${test.group ?? ''} ${test.name}`)),
    ({ path, test }) => `${test.skip?.line} ${path}`,
  );
  const returning = pairs.flatMap(({ before, after }) => {
    const line = before.body === after.body || returnLine(before) !== null ? null : returnLine(after);
    const message = `The test ${quote(after.name)} now returns before its assertions.`;
    return line === null ? [] : [{ path: after.path, line, message, names: [after.name] }];
  });
  return [...[...bySkip.values()].flatMap((units) => (units[0] ? [skipOf(units, units[0])] : [])), ...returning];
}

export const testSkipped: WeakeningRule = {
  id: 'test-skipped',
  about: 'A test is newly skipped, is marked as expected to fail, or returns before its assertions.',
  disclosures: [
    { deeds: ['skip'], of: 'test' },
    { deeds: ['skip'], of: 'name' },
  ],
  weakenings,
};
