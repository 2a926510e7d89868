import { addedLines } from '../../../model/change.js';
import type { TestsAddedClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Proof, ProofCode } from '../../../model/proof.js';
import type { Evidence } from '../../../model/result.js';
import type { TestEvidence } from '../../../model/test-run.js';
import { fileRole } from '../../../syntax/index.js';
import { contradicted, type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { folderOf, nameOf, withoutExtension } from '../../shared/paths/index.js';
import { testsDefinedIn } from '../../shared/runs/added-tests.js';
import { ecosystemOfPath } from '../../shared/runs/ecosystems.js';
import { hasUsualTestName } from '../../shared/runs/reach.js';
import { isFailure, runEvidence, testEvidence, testNames } from '../../shared/runs/run-phrases.js';
import { surveyOf } from '../../shared/runs/survey.js';
import { casesOfTest, type DefinedTest } from '../../shared/runs/test-names.js';
import { type CaseOutcome, outcomesOf } from '../../shared/runs/test-outcomes.js';

interface Trial {
  /** Those of the tests that met one of these outcomes. */
  withOutcome(...outcomes: CaseOutcome[]): DefinedTest[];
  /** Those that passed, or else are not named by a run that is green. */
  notFailing: DefinedTest[];
  tests: TestEvidence;
}

const pass = (tests: readonly unknown[]): string => (tests.length === 1 ? 'passes' : 'pass');
const fail = (tests: readonly unknown[]): string => (tests.length === 1 ? 'fails' : 'fail');

function isTestFile(path: string): boolean {
  return fileRole(path) === 'test' || hasUsualTestName(path);
}

function* runOn(code: ProofCode, work: Work): Inquiry<Proof> {
  const paths = work.change.files.flatMap(({ path, oldPath }) => (oldPath === null ? [path] : [oldPath, path]));
  return yield* ask('proof', { testFiles: paths.filter(isTestFile), code });
}

function* trialOf(newTests: readonly DefinedTest[], tests: TestEvidence, work: Work): Inquiry<Trial> {
  const tracked = yield* outcomesOf(newTests, yield* surveyOf(tests), work);
  const withOutcome = (...outcomes: CaseOutcome[]): DefinedTest[] =>
    tracked.filter(({ outcome }) => outcomes.includes(outcome));
  const notFailing = tests.totals?.outcome === 'passed' ? withOutcome('passed', 'unknown') : withOutcome('passed');
  return { tests, withOutcome, notFailing };
}

function common(some: readonly DefinedTest[], others: readonly DefinedTest[]): DefinedTest[] {
  const places = new Set(others.map(({ path, line }) => `${line} ${path}`));
  return some.filter(({ path, line }) => places.has(`${line} ${path}`));
}

/** A failure on the base may be the scratch worktree's fault, unless the same set-up passes with the head's code. */
function* judgeFailure(failing: readonly DefinedTest[], onBase: Trial, work: Work): Inquiry<Judgement> {
  const evidence: Evidence[] = [...testEvidence(failing), ...runEvidence(onBase.tests.runs)];
  const proof = yield* runOn({ type: 'head' }, work);
  const control = proof.state === 'ran' ? yield* trialOf(failing, proof.tests, work) : null;
  // A test that the base's run names as failing is collected, so a green run need not name it.
  const named = common(control?.notFailing ?? [], onBase.withOutcome('failed'));
  const proven = named.length > 0 ? named : (control?.withOutcome('passed') ?? []);
  if (proven.length === 0) {
    const reason = `${testNames(failing)} ${fail(failing)} on the base code, but in the scratch worktree not even the head's code passes. Set \`build-command\` if the tests need a build.`;
    return unverifiable(reason, evidence);
  }
  const how = named.length > 0 ? fail(proven) : 'cannot load';
  return verified(`${testNames(proven)} ${how} on the base code and ${pass(proven)} with this change.`, evidence);
}

function* namesAny(tests: readonly DefinedTest[], sourceFiles: readonly string[]): Inquiry<boolean> {
  const files = yield* ask('files', { side: 'head', paths: tests.map(({ path }) => path) });
  const names = sourceFiles
    .flatMap((path) => [nameOf(withoutExtension(path)), ...folderOf(path).split('/')])
    .filter(Boolean);
  const words = new Set(
    [...files.values()].flatMap((file) => (file.state === 'text' ? (file.text.match(/[\w-]+/g) ?? []) : [])),
  );
  return names.some((name) => words.has(name));
}

/** A pass on the base may come from an installed copy of the head, unless breaking the base's files shows. */
function* judgePass(passing: readonly DefinedTest[], onBase: Trial, work: Work): Inquiry<Judgement> {
  const evidence: Evidence[] = [...testEvidence(passing), ...runEvidence(onBase.tests.runs)];
  const passesOnBoth = `${testNames(passing)} ${pass(passing)} on the base code too`;
  const rest = work.change.files.filter(({ path }) => !isTestFile(path) && fileRole(path) !== 'docs');
  if (rest.length === 0) return unverifiable(`${passesOnBoth}, but this change holds no fix to take away.`, evidence);
  const sourceFiles = rest.flatMap(({ path, oldPath, status }) =>
    status !== 'added' && ecosystemOfPath(path) ? [oldPath ?? path] : [],
  );
  const isSuspect =
    sourceFiles.length === 0
      ? rest.some(({ path }) => /manifest|lock/.test(fileRole(path)))
      : yield* namesAny(passing, sourceFiles);
  if (isSuspect) {
    const proof = sourceFiles.length > 0 ? yield* runOn({ type: 'broken', sourceFiles }, work) : null;
    const [before, after] = [onBase.tests.totals, proof?.state === 'ran' ? proof.tests.totals : null];
    // A compiler may stop at the broken file before any runner says a word.
    const isBroken = after?.outcome === 'failed' || (after?.outcome === 'incomplete' && !after.passed);
    const isNoticed = isBroken && (before?.outcome !== after.outcome || after.passed !== before.passed);
    if (!isNoticed) {
      return unverifiable(
        `${passesOnBoth}, but the tests may be using installed or built code, not the base's. Set \`build-command\`, or install the project as editable.`,
        evidence,
      );
    }
  }
  return contradicted(
    `${passesOnBoth}, so ${passing.length === 1 ? 'it does' : 'they do'} not guard the fix.`,
    evidence,
  );
}

/** Older tests that gained lines, such as a row of a table, and that fail on the base code. */
function* failingExtensions(onBase: Trial, work: Work): Inquiry<DefinedTest[]> {
  const survey = yield* surveyOf(onBase.tests);
  const edited = work.change.files.filter(({ path, status }) => status !== 'added' && isTestFile(path));
  const files = yield* ask('files', { side: 'head', paths: edited.map(({ path }) => path) });
  return edited.flatMap((file) => {
    const { path } = file;
    const defined = testsDefinedIn(path, files.get(path));
    // Decorators and tables stand above their test.
    const owners = addedLines(file).map(({ line }) => defined.find(({ endLine }) => line <= endLine));
    return [...new Set(owners)]
      .flatMap((test) => (test ? [{ ...test, path }] : []))
      .filter((test) => casesOfTest(test, survey).some(isFailure));
  });
}

/** Tests that are said to guard a fix must pass at the head, and at least one must fail without the fix. */
export function* judgeProof(
  claim: TestsAddedClaim,
  newTests: readonly DefinedTest[],
  atHead: TestEvidence,
  work: Work,
): Inquiry<Judgement> {
  const cannot = (why: string): Judgement =>
    unverifiable(`The new tests could not be tried on the base code. ${why}`, testEvidence(newTests));
  if (!newTests.some(({ path }) => isTestFile(path))) return cannot('They lie in the same files as the code.');
  const head = yield* trialOf(newTests, atHead, work);
  const red = head.withOutcome('failed', 'unloaded');
  if (red.length === newTests.length) {
    return contradicted(`${testNames(red)} ${fail(red)} with this change.`, [
      ...testEvidence(red),
      ...runEvidence(atHead.runs),
    ]);
  }

  const proof = yield* runOn({ type: 'base' }, work);
  if (proof.state !== 'ran') return cannot(proof.state === 'impossible' ? proof.why : '');
  const onBase = yield* trialOf(newTests, proof.tests, work);
  const green = head.withOutcome('passed');
  const outcome = proof.tests.totals?.outcome;
  // A compiler that rejects the tests names none of them.
  const isUnbuilt =
    outcome === 'failed' && !proof.tests.totals?.passed && onBase.withOutcome('passed', 'failed').length === 0;
  const unloaded = isUnbuilt ? green : common(green, onBase.withOutcome('unloaded'));
  const failing = [...common(head.notFailing, onBase.withOutcome('failed')), ...unloaded];
  if (failing.length > 0) return yield* judgeFailure(failing, onBase, work);
  const passing = common(green, onBase.withOutcome('passed'));
  const isAllTried = passing.length > 0 && passing.length === green.length && head.withOutcome('unknown').length === 0;
  if (isAllTried) {
    const extended = claim.names.length > 0 ? [] : yield* failingExtensions(onBase, work);
    if (extended.length === 0) return yield* judgePass(passing, onBase, work);
    return unverifiable(
      `${testNames(passing)} ${pass(passing)} on the base code too, but the report may mean what was added to ${testNames(extended)}, which ${fail(extended)} there.`,
      testEvidence(extended),
    );
  }
  return cannot(
    outcome === 'incomplete'
      ? 'The run did not finish.'
      : 'The runs do not name them; have the command write a report that lists every test, and set `test-results`.',
  );
}
