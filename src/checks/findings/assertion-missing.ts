import { addedLines, type ChangedFile } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { hasCue } from '../../prose/languages/index.js';
import { definitionsOf } from '../../syntax/definitions.js';
import { afterBlanks } from '../../syntax/scan.js';
import { MAX_LINE, perSource } from '../../syntax/source.js';
import { anyOf } from '../../text/any-of.js';
import { cachedBy } from '../../text/cached-by.js';
import { groupedBy } from '../../text/grouped-by.js';
import type { Work } from '../check.js';
import { nameWords } from '../shared/weakening/pairing.js';
import { wordsIn } from '../shared/weakening/retired.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { testChanges } from '../shared/weakening/test-changes.js';
import { checksTypes, isNamedAsSmoke, isTest, type TestUnit, titleOf } from '../shared/weakening/test-units.js';

/** A word of a name, in the body, that fails a test without being an assertion that we know. */
const CHECKS = anyOf(
  /^(?:assert\w*|expect\w*|verif\w+|checks?|ensure|should|must|wait|snapshot|snap)$/,
  /^(?:compare|throws?|raises?|fail\w*|unwrap|panic|reject|done|approve)$/,
  /^(?:conformance|benchmark|equal)$/,
);

/** A name that promises a result, which only an assertion could show. */
const PROMISES = /\b(?:returns?|creates?|updates?|sets|saves|contains|equals|matches|rejects?|correct(?:ly)?)\b/;

/** Sets a trap that fails the test from outside it. */
const TRAP = /\b(?:simplefilter|filterwarnings)\(["']error|@expectedexception\b/;

const BINDING = /^\s*(?:(?:const|let|var|val) )?\$?([a-z]\w*) :?= /i;
const COMMENTED_CHECK = /(?:#|\/\/) ?(?:assert|expect\(|with pytest|self\.assert|\$this->assert|TODO)/i;

/** In a change of more added lines, a test that only runs the code is one smoke test among much else. */
const SMALL_CHANGE = 100;

/** Go's tests assert through helpers that take `t`; Rust's fail through `?`; a query for an element throws. */
const FAILS_OTHERWISE =
  /[(,] ?t[,)]|\)\?[;.]|\b(?:get|find)(?:All)?By[A-Z]|\bcy\.|\btest[A-Z_]\w{1,80}\(|\wTests\(|_test\(/;

/** A long chain of calls is a harness that is told what to expect. */
const CHAINED_CALL = /\)\s*(?:\.|->)\w+\(/g;
const HARNESS_CALLS = 3;

/** A longer test drives a whole scenario, and to get through it is the check. */
const MAX_LINES = 8;
const MAX_OLDER = 40;
const MAX_HELPER_LENGTH = 4000;

/** The functions of a file that assert, or call one that does. */
const helpersOf = perSource((source): Set<string> => {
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

const usesOf = perSource((source) => groupedBy(wordsIn(source.bare), (word) => word));

/** Whether a test shows that a check was meant: it calls nothing, drops a result, or has one in a comment. */
function isUnfinished({ source, test, body }: TestUnit): boolean {
  const uses = groupedBy(body.match(/\w+/g) ?? [], (word) => word);
  const dropsResult = body.split('\n').some((line) => uses.get(BINDING.exec(line)?.[1] ?? '')?.length === 1);
  // Where indentation ends a test, its last comments lie past its end.
  const written = source.text.slice(test.head.word, afterBlanks(source.visible, test.extent.end));
  return !/\w[(.]/.test(body) || dropsResult || COMMENTED_CHECK.test(written);
}

function assertsNothing({ source, test, assertions, lines }: TestUnit): boolean {
  if (assertions.length > 0 || test.skipped || lines().size > MAX_LINES || !source.language.tests?.assertion)
    return false;
  // A function that the file calls itself is a helper that is named like a test.
  if (test.head.code.includes(test.name) && (usesOf(source).get(test.name)?.length ?? 0) > 1) return false;
  const { head, extent } = test;
  const code = source.bare.slice(extent.body?.start ?? head.word, extent.end);
  // A body that is only named, as in `it('works', works)`, is elsewhere.
  if (extent.body === null && !/=>|\{|\bfn\b/.test(code)) return false;
  const names = wordsIn(source.bare.slice(head.start, head.word) + code);
  const isChecking = (name: string): boolean => [...nameWords(name)].some((word) => CHECKS.test(word));
  if (names.some((name) => helpersOf(source).has(name) || isChecking(name)) || FAILS_OTHERWISE.test(code)) return false;
  if ((code.match(CHAINED_CALL)?.length ?? 0) >= HARNESS_CALLS) return false;
  const above = source.visible.slice(Math.max(0, head.start - MAX_LINE), head.start);
  const remarks = source.text.slice(head.start - (above.length - above.trimEnd().length), extent.end).toLowerCase();
  return (
    !isNamedAsSmoke(test.name) &&
    !TRAP.test(remarks) &&
    !/(?:\bnot?|n't|\bwithout) (?:raise|throw|panic|crash|error|exception)/.test(remarks)
  );
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const { fresh, kept } = yield* testChanges(change);
  const older = groupedBy(kept, ({ after }) => after.path);
  // Where most older tests of a file show no assertion either, the project checks in words of its own.
  const hasOwnWords = cachedBy(({ path }: ChangedFile): boolean => {
    const units = (older.get(path) ?? []).slice(0, MAX_OLDER);
    return units.filter(({ after }) => after.assertions.length === 0).length * 2 > units.length;
  });
  const isSmall = change.files.flatMap(addedLines).length <= SMALL_CHANGE;
  const checkedFiles = new Set(fresh.filter(({ assertions }) => assertions.length > 0).map(({ path }) => path));
  const isDeliberate = (unit: TestUnit): boolean => {
    const title = titleOf(unit.name);
    // An author who asserts in the file's other new tests left it out here by choice.
    const letsThrough = checkedFiles.has(unit.path) && hasCue(title, 'accepts');
    return (
      (letsThrough ||
        hasOwnWords(unit.file) ||
        (!isSmall && !PROMISES.test(title.replace(/\b(?:can|when|if)\b.*/, '')))) &&
      !isUnfinished(unit)
    );
  };
  return fresh
    .filter(isTest)
    .filter((unit) => assertsNothing(unit) && !checksTypes(unit) && !isDeliberate(unit))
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
