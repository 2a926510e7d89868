import type { TestsAddedClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { TestRun } from '../../../model/test-run.js';
import { hasCue } from '../../../prose/languages/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { codeList } from '../../../text/phrases.js';
import { contradicted, type Judgement, type Work } from '../../check.js';
import { matchPaths } from '../../shared/paths/index.js';
import { hasUsualTestName } from '../../shared/runs/reach.js';
import { runEvidence, sourceNames, testEvidence, testNames } from '../../shared/runs/run-phrases.js';
import { surveyOf } from '../../shared/runs/survey.js';
import { type DefinedTest, plainName } from '../../shared/runs/test-names.js';
import { outcomesOf, type TestWithOutcome } from '../../shared/runs/test-outcomes.js';
import { judgeProof } from './proof.js';

const A_TALLY = /\d+ (skipped|xfailed|pending|ignored|todo)/gi;

/** A report that says that tests are switched off hides nothing. A pasted "3 skipped" does not say which. */
const disclosesSkips = cachedBy(({ statements }: Work['reading']) =>
  statements.some(
    ({ text }) =>
      (hasCue(text, 'test') || /spec/i.test(text)) &&
      hasCue(text.replace(A_TALLY, '').replace(/`[^`]*`/g, ''), 'switched-off'),
  ),
);

const NOT_BY_DEFAULT =
  /\b(opt-in|deselected|(not|n't) (be )?(run|collected) by default|excluded (by|from the) default)/i;

/** The report tells of a test that runs only on request: in so many words, or by the mark that selects it. */
function isOnRequest({ path, marks, isSwitchedOff }: TestWithOutcome, { statements }: Work['reading']): boolean {
  const tells = (text: string): boolean =>
    NOT_BY_DEFAULT.test(text) || marks.some((mark) => text.toLowerCase().split(/\W+/).includes(mark));
  return hasUsualTestName(path) && !isSwitchedOff && statements.some(({ text }) => tells(text));
}

/** The tests that did not run, if the claim cannot do without them. */
function missed(claim: TestsAddedClaim, tests: readonly TestWithOutcome[], work: Work): TestWithOutcome[] {
  const isExcused = disclosesSkips(work.reading);
  const idle = tests
    .filter(({ outcome }) => outcome === 'absent' || (outcome === 'skipped' && !isExcused))
    .filter((test) => !isOnRequest(test, work.reading));
  if (idle.length === tests.length) return idle;
  // Among tests that ran, one that is skipped on this machine alone is no fault.
  const lost = idle.filter(({ outcome, isSwitchedOff }) => outcome === 'absent' || isSwitchedOff);
  const names = new Set(claim.names.map((name) => plainName(name.split('::').at(-1) ?? name)));
  const named = lost.filter(({ name }) => names.has(plainName(name)));
  if (named.length > 0) return named;

  const isLost = new Set(lost);
  const rest = tests.filter((test) => !isLost.has(test));
  const paths = [...new Set(tests.map(({ path }) => path))];
  const namedFiles = claim.files.map((written) => matchPaths(written, paths));
  const dead = namedFiles.filter((files) => !rest.some(({ path }) => files.includes(path))).flat();
  if (dead.length > 0) return lost.filter(({ path }) => dead.includes(path));
  const reached = rest.reduce((sum, { cases }) => sum + Math.max(cases.length, 1), 0);
  return claim.count !== null && reached < claim.count ? lost : [];
}

function neverRan(idle: readonly TestWithOutcome[], runs: readonly TestRun[]): Judgement {
  const absent = idle.filter(({ outcome }) => outcome === 'absent');
  const evidence = [...testEvidence(idle), ...runEvidence(runs)];
  const was = (tests: readonly TestWithOutcome[]): string => (tests.length === 1 ? 'was' : 'were');
  if (absent.length === 0)
    return contradicted(`${testNames(idle)} ${was(idle)} added, but skipped in ${sourceNames(runs)}.`, evidence);
  const files = [...new Set(absent.map(({ path }) => path))];
  const hint = files.every(hasUsualTestName)
    ? "Check the test's name, its folder and what the runner excludes."
    : 'Give the file a name that the runner looks for.';
  return contradicted(
    `${testNames(absent)} in ${codeList(files)} ${was(absent)} never collected: ${sourceNames(runs)} lists every test that ran. ${hint}`,
    evidence,
  );
}

/** Holds a `tests-added` claim that the diff bears out against the test runs, and if asked against the base code. */
export function* judgeNewTests(
  claim: TestsAddedClaim,
  tests: readonly DefinedTest[],
  byDiff: Judgement,
  work: Work,
): Inquiry<Judgement> {
  if (tests.length === 0) return byDiff;
  // The diff has settled this claim, so it waits for CI only where another claim does anyway.
  const isAwaited = work.reading.claims.some(({ kind }) => kind === 'tests-pass' || kind === 'test-count');
  const evidence = yield* ask('tests', isAwaited ? 'needed' : 'at-hand');
  const tracked = evidence.totals === null ? [] : yield* outcomesOf(tests, yield* surveyOf(evidence), work);
  const idle = missed(claim, tracked, work);
  if (idle.length > 0) return { ...byDiff, ...neverRan(idle, evidence.runs) };
  if (claim.guardsFix && work.settings.proveTests)
    return { ...byDiff, ...(yield* judgeProof(claim, tests, evidence, work)) };

  const ran = tracked.filter(({ outcome }) => outcome === 'passed' || outcome === 'failed');
  if (ran.length === 0) return byDiff;
  const runs = [...new Set(ran.flatMap(({ cases }) => cases.map(({ run }) => run)))];
  const which = ran.length < tests.length ? `${ran.length} of them` : tests.length === 1 ? 'It' : 'They';
  return {
    ...byDiff,
    reason: `${byDiff.reason} ${which} ran in ${sourceNames(runs)}.`,
    evidence: [...byDiff.evidence, ...runEvidence(runs)],
  };
}
