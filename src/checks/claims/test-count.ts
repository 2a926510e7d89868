import type { TestCountClaim } from '../../model/claim.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { hasCue } from '../../prose/languages/index.js';
import { sumTotals } from '../../runs/totals.js';
import { operandsOf, sameCommand, testSelections } from '../../shell/command-line.js';
import { cachedBy } from '../../text/cached-by.js';
import { groupedBy } from '../../text/grouped-by.js';
import { code, counted } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, unverifiable, verified, type Work } from '../check.js';
import { matchPaths } from '../shared/paths/index.js';
import { missingFrom } from '../shared/runs/missing-tests.js';
import { type Portion, portionOfCases } from '../shared/runs/portion.js';
import { narrowingCommand, selectsFiles } from '../shared/runs/reach.js';
import { runEvidence, sourceNames, whyIncomplete } from '../shared/runs/run-phrases.js';
import { reachOf } from '../shared/runs/scope.js';
import { type Survey, surveyOf } from '../shared/runs/survey.js';

/** How far "about 140" may be off. */
const LEEWAY = 0.1;

function fits({ passed, precision }: TestCountClaim, actual: number | null): boolean {
  if (actual === null) return false;
  if (precision === 'at-least') return actual >= passed;
  return Math.abs(actual - passed) <= (precision === 'about' ? Math.ceil(passed * LEEWAY) : 0);
}

const changedFileCounts = cachedBy(({ byPlace }: Survey) =>
  cachedBy(({ files }: Work['change']) =>
    files.flatMap(({ path }) => {
      const cases = byPlace.get(path);
      return cases ? [{ path, passed: portionOfCases(cases, 'exact', '').totals.passed }] : [];
    }),
  ),
);

/** A part of the evidence that has the claimed count: one runner's tests, one run's, or a changed file's. */
function partWithCount(claim: TestCountClaim, portion: Portion, survey: Survey, work: Work): string | null {
  const byRunner = [...groupedBy(portion.runs, ({ runner }) => runner)];
  const runner = byRunner.find(([, runs]) => fits(claim, sumTotals(runs).passed));
  if (runner && byRunner.length > 1) return `with ${runner[0]}`;
  if (portion.fit === 'exact') return null;
  const run = portion.runs.length > 1 && portion.runs.find(({ passed }) => fits(claim, passed));
  if (run) return `in ${code(run.source)}`;
  // A command says which tests it ran, so another file with as many is a coincidence.
  const mayBeMeant = (path: string): boolean =>
    claim.scope.type !== 'command' || operandsOf(claim.scope.command).some((word) => path.includes(word));
  const file = changedFileCounts(survey)(work.change).find(
    ({ path, passed }) => fits(claim, passed) && mayBeMeant(path),
  );
  return file ? `in ${code(file.path)}` : null;
}

/** "The run has 139 passing tests in `tests/api`, not 142 (3 skipped)." */
function whatPassed({ totals, label }: Portion, instead: string = ''): string {
  const skipped = totals.skipped ? ` (${totals.skipped} skipped)` : '';
  return `The run has ${counted(totals.passed ?? 0, 'passing test')}${label}${instead}${skipped}.`;
}

/** Why an honest count may differ from this one, if it may. */
function caveatOf({ passed, scope }: TestCountClaim, portion: Portion, survey: Survey, work: Work): string | null {
  if (survey.evidence.countCaveat !== null) return survey.evidence.countCaveat;
  if (passed < (portion.totals.passed ?? 0)) return null;
  if (portion.mayLackTests) return 'Nothing shows that the tests which the report names are among them.';
  const narrowing = narrowingCommand(portion.runs, survey.paths, work.settings);
  if (narrowing === null || (scope.type === 'command' && sameCommand(scope.command, narrowing))) return null;
  const inCommand = scope.type === 'command' ? testSelections(scope.command).flatMap(({ paths }) => paths) : [];
  const files = (scope.type === 'paths' ? scope.paths : inCommand).flatMap((path) => matchPaths(path, survey.paths));
  const isCovered =
    files.length > 0 && portion.runs.some((run) => selectsFiles(run, files, survey.paths, work.settings));
  return isCovered ? null : `${code(narrowing)} may run only a part of them.`;
}

/** Null if the runs have a count, and it is not the claimed one. */
function judgeEqual(claim: TestCountClaim, portion: Portion): Judgement | null {
  const { totals, runs, otherCounts } = portion;
  const evidence = runEvidence(runs);
  const where = sourceNames(runs);
  if (runs.some(({ outcome }) => outcome === 'incomplete')) return unverifiable(whyIncomplete(runs), evidence);
  if (totals.passed === null) {
    return unverifiable(
      `${where} gives no count of the passing tests${portion.label}. Give a report that lists them, such as JUnit XML.`,
      evidence,
    );
  }
  if (totals.outcome === 'empty' && !totals.skipped) return unverifiable(`No test ran in ${where}.`, evidence);

  const actual = whatPassed(portion);
  if (fits(claim, totals.passed)) return verified(actual, evidence);
  const other = otherCounts.find((count) => fits(claim, count));
  if (other !== undefined)
    return verified(`${actual} Counted another way, or in a repeat of the run, it has ${other}.`, evidence);
  // Tests that the author's machine skips may run on another, and the other way round.
  const total = totals.passed + (totals.skipped ?? 0);
  if (!claim.skipped || total !== claim.passed + claim.skipped) return null;
  const sum = `the report's ${claim.passed} passed and ${claim.skipped} skipped`;
  return totals.passed > claim.passed
    ? verified(whatPassed(portion, `, which takes in ${sum}`), evidence)
    : unverifiable(`${actual} That is as many in all as ${sum}, but more were skipped.`, evidence);
}

function* judgeUnequal(claim: TestCountClaim, portion: Portion, survey: Survey, work: Work): Inquiry<Judgement> {
  const { otherCounts } = portion;
  const passed = portion.totals.passed ?? 0;
  const [actual, evidence] = [whatPassed(portion), runEvidence(portion.runs)];
  const part = partWithCount(claim, portion, survey, work);
  if (part !== null) {
    const reason = `${counted(claim.passed, 'test')} passed ${part}, of ${passed} in all.`;
    return portion.fit === 'wider' ? verified(reason, evidence) : unverifiable(reason, evidence);
  }
  const bound = portion.isOpenEnded ? (survey.evidence.totals?.passed ?? Infinity) : passed;
  if ((portion.fit === 'wider' || portion.isOpenEnded) && claim.passed <= Math.max(bound, ...otherCounts)) {
    return unverifiable(`${actual} The count may be of some of them; name their file or command.`, evidence);
  }
  const missing = claim.passed > passed ? yield* missingFrom(claim.scope, survey, work, 'older') : null;
  const caveat = missing ?? caveatOf(claim, portion, survey, work);
  if (caveat !== null) return unverifiable(`${actual} ${caveat}`, evidence);
  return contradicted(whatPassed(portion, `, not ${claim.passed}`), evidence);
}

export const testCountCheck: ClaimCheck<'test-count'> = {
  kind: 'test-count',
  about: 'The number of tests said to pass equals what passed; a count of no known scope must not exceed it.',
  *judge(claim, work) {
    const tests = yield* ask('tests', 'needed');
    if (tests.totals === null) return unverifiable(tests.absence ?? 'There is no test run.');
    const survey = yield* surveyOf(tests);
    const isOfOlder = claim.scope.type === 'suite' && hasCue(claim.text, 'older');
    const portion = yield* reachOf(isOfOlder ? { type: 'existing' } : claim.scope, survey, work);
    if (portion.fit === 'none') return unverifiable(portion.why, runEvidence(tests.runs));
    return judgeEqual(claim, portion) ?? (yield* judgeUnequal(claim, portion, survey, work));
  },
};
