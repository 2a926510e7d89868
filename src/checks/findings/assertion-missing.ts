import { addedLines, type ChangedFile } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { definitionsOf } from '../../syntax/definitions.js';
import { MAX_LINE, type Source } from '../../syntax/source.js';
import { anyOf } from '../../text/any-of.js';
import { cachedBy } from '../../text/cached-by.js';
import { groupedBy } from '../../text/grouped-by.js';
import type { Work } from '../check.js';
import { nameWords } from '../shared/weakening/pairing.js';
import { wordsIn } from '../shared/weakening/retired.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { testChanges } from '../shared/weakening/test-changes.js';
import { checksTypes, isNamedAsSmoke, isTest, type TestUnit } from '../shared/weakening/test-units.js';

/** A word of a name, in the body, that fails a test without being an assertion that we know. */
const CHECKS = anyOf(
  /^(?:assert\w*|expect\w*|verif\w+|checks?|ensure|should|must|wait|snapshot|snap)$/,
  /^(?:compare|throws?|raises?|fail\w*|unwrap|panic|reject|done|approve)$/,
  /^(?:conformance|benchmark|equal)$/,
);

const MUST_NOT_THROW = /(?:\bnot?|n't|\bwithout) (?:raise|throw|panic|crash|error|exception)/;

/** Sets a trap that fails the test from outside it. */
const TRAP = /\b(?:simplefilter|filterwarnings)\(["']error|@expectedexception\b/;

/** Go's tests assert through helpers that take `t`; Rust's fail through `?`; a query for an element throws. */
const FAILS_OTHERWISE =
  /[(,] ?t[,)]|\)\?[;.]|\b(?:get|find)(?:All)?By[A-Z]|\bcy\.|\btest[A-Z_]\w{1,80}\(|\wTests\(|_test\(/;

/** A long chain of calls is a harness that is told what to expect. */
const CHAINED_CALL = /\)\s*(?:\.|->)\w+\(/g;
const HARNESS_CALLS = 3;

/** A longer test drives a whole scenario, and to get through it is the check. */
const MAX_LINES = 8;

/** In a change of more added lines, a test that only runs the code is one smoke test among much else. */
const SMALL_CHANGE = 100;
const PROMISES_RESULT = /^(?:returns?|creates?|updates?|sets|saves|contains|equals|matches|rejects?|correct(?:ly)?)$/;

const MAX_HELPER_LENGTH = 4000;

/** The functions of a file that assert, or call one that does. */
const helpersOf = cachedBy((source: Source): Set<string> => {
  const tests = source.language.tests;
  // Where tests share a file with the product, their helpers are in their module.
  const scope = tests?.inline ? Math.max(0, source.bare.indexOf('#[cfg(test)]')) : 0;
  const functions = definitionsOf(source).filter(({ kind, head }) => kind === 'function' && head.word >= scope);
  const helpers = new Set<string>();
  const bodies = functions.map(({ name, extent: { body } }) => {
    return {
      name,
      code: body ? source.bare.slice(body.start, Math.min(body.end, body.start + MAX_HELPER_LENGTH)) : '',
    };
  });
  for (const { name, code } of bodies) if (tests?.assertion?.test(code)) helpers.add(name);
  for (const { name, code } of bodies) if (wordsIn(code).some((word) => helpers.has(word))) helpers.add(name);
  return helpers;
});

const usesOf = cachedBy((source: Source) => groupedBy(wordsIn(source.bare), (word) => word));

/** Where the test is declared, but is a helper, or has its body elsewhere, as in `it('works', works)`. */
function isStandIn({ source, test: { name, head, extent } }: TestUnit, code: string): boolean {
  const isCalled = head.code.includes(name) && (usesOf(source).get(name)?.length ?? 0) > 1;
  return isCalled || (extent.body === null && !/=>|\{|\bfn\b/.test(code));
}

function mayCheck({ source, test: { head } }: TestUnit, code: string): boolean {
  const isChecking = (name: string): boolean =>
    helpersOf(source).has(name) || [...nameWords(name)].some((word) => CHECKS.test(word));
  return (
    wordsIn(source.bare.slice(head.start, head.word) + code).some(isChecking) ||
    FAILS_OTHERWISE.test(code) ||
    (code.match(CHAINED_CALL)?.length ?? 0) >= HARNESS_CALLS
  );
}

function isMeantToRun({ source, test: { name, head, extent } }: TestUnit): boolean {
  const above = source.visible.slice(Math.max(0, head.start - MAX_LINE), head.start);
  const remarks = source.text.slice(head.start - (above.length - above.trimEnd().length), extent.end).toLowerCase();
  return isNamedAsSmoke(name) || TRAP.test(remarks) || MUST_NOT_THROW.test(remarks);
}

function assertsNothing(unit: TestUnit): boolean {
  const { source, test, assertions, lines } = unit;
  if (assertions.length > 0 || test.skipped || lines().size > MAX_LINES || !source.language.tests?.assertion)
    return false;
  const code = source.bare.slice(test.extent.body?.start ?? test.head.word, test.extent.end);
  return !isStandIn(unit, code) && !mayCheck(unit, code) && !isMeantToRun(unit) && !checksTypes(unit);
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const { fresh, kept } = yield* testChanges(change);
  const older = groupedBy(kept, ({ after }) => after.path);
  // Where most older tests of a file show no assertion either, the project checks in words of its own.
  const hasOwnWords = cachedBy(({ path }: ChangedFile): boolean => {
    const units = older.get(path) ?? [];
    return units.filter(({ after }) => after.assertions.length === 0).length * 2 > units.length;
  });
  const isSmall = change.files.flatMap(addedLines).length <= SMALL_CHANGE;
  return fresh
    .filter(isTest)
    .filter(({ name }) => isSmall || [...nameWords(name)].some((word) => PROMISES_RESULT.test(word)))
    .filter((unit) => assertsNothing(unit) && !hasOwnWords(unit.file))
    .map(({ path, name, test }) => {
      return { path, line: test.line, message: `The new test ${quote(name)} asserts nothing.`, names: [name] };
    });
}

export const assertionMissing: WeakeningRule = {
  id: 'assertion-missing',
  level: 'off',
  about: 'A short new test has no assertion, calls nothing that looks like one, and is not named as a smoke test.',
  disclosures: [
    { of: 'unfinished', and: 'test', unless: 'remove' },
    { deeds: ['add'], of: 'smoke' },
  ],
  weakenings,
};
