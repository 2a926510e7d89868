import type { TestScope, TestsPassClaim } from '../../model/claim.js';
import { ask, type Inquiry } from '../../model/facts.js';
import type { Evidence } from '../../model/result.js';
import { type ClaimCheck, contradicted, type Judgement, unverifiable, verified, type Work } from '../check.js';
import { sortFailures } from '../shared/runs/base-failures.js';
import { howItEnded, outcomeEvidence, whatSucceeded } from '../shared/runs/command-outcomes.js';
import { withLines } from '../shared/runs/failure-lines.js';
import { missingFrom } from '../shared/runs/missing-tests.js';
import type { Portion } from '../shared/runs/portion.js';
import {
  failureEvidence,
  failureSummary,
  isFailure,
  passSummary,
  runEvidence,
  sourceNames,
  whyIncomplete,
} from '../shared/runs/run-phrases.js';
import { reachOf } from '../shared/runs/scope.js';
import { type PlacedCase, surveyOf } from '../shared/runs/survey.js';

/** "All tests pass; two failures are pre-existing" means all but those two. */
function* isExcused(claim: TestsPassClaim, failures: readonly PlacedCase[], work: Work): Inquiry<boolean> {
  const excuses = work.reading.claims.filter(({ kind }) => kind === 'pre-existing');
  if (excuses.length === 0) return false;
  const base = yield* ask('baseTests', null);
  if (base.totals === null) return excuses.some(({ line, origin }) => line === claim.line && origin === claim.origin);
  return base.totals.outcome !== 'passed' && sortFailures(failures, yield* surveyOf(base), work).fresh.length === 0;
}

/** Where no failing test is named, only the command's own output tells what went wrong. */
function* namelessEvidence({ runs }: Portion, { settings }: Work): Inquiry<Evidence[]> {
  const quoted = settings.testCommand;
  const isOurs = quoted !== null && runs.some(({ command }) => command === quoted);
  const outcomes = isOurs ? yield* ask('commands', { role: 'command', quoted, demand: 'at-hand' }) : [];
  const failed = outcomes.filter(({ status }) => status === 'failed');
  return failed.length > 0 ? failed.map(outcomeEvidence) : failureEvidence([], runs);
}

function* judgeRed(claim: TestsPassClaim, portion: Portion, work: Work): Inquiry<Judgement> {
  const failures = yield* withLines(portion.certainFailures ?? portion.cases.filter(isFailure));
  const totals = portion.certainFailures ? { ...portion.totals, failed: failures.length } : portion.totals;
  const summary = failureSummary(totals, failures, portion.runs);
  const evidence =
    failures.length > 0 ? failureEvidence(failures, portion.runs) : yield* namelessEvidence(portion, work);
  if (portion.fit === 'wider' && !portion.certainFailures) {
    return unverifiable(`${summary}. The claim may mean other tests; name their file or command.`, evidence);
  }
  if (yield* isExcused(claim, failures, work)) {
    return unverifiable(
      `${summary}. The report calls failures pre-existing, so it may mean all other tests.`,
      evidence,
    );
  }
  return contradicted(`${summary}.`, evidence);
}

function* judgeTests(claim: TestsPassClaim, scope: TestScope, work: Work): Inquiry<Judgement> {
  const tests = yield* ask('tests', 'needed');
  if (tests.totals === null) return unverifiable(tests.absence ?? 'There is no test run.');
  const survey = yield* surveyOf(tests);
  const portion = yield* reachOf(scope, survey, work);
  if (portion.fit === 'none') return unverifiable(portion.why, runEvidence(tests.runs));

  const { totals, label, runs } = portion;
  const evidence = runEvidence(runs);
  switch (totals.outcome) {
    case 'failed':
      return yield* judgeRed(claim, portion, work);
    case 'incomplete':
      return unverifiable(whyIncomplete(runs), evidence);
    case 'empty': {
      const why = totals.skipped ? `all ${totals.skipped} were skipped` : 'check what the runner collects';
      return unverifiable(`No test${label} ran in ${sourceNames(runs)}: ${why}.`, evidence);
    }
    case 'passed': {
      const summary = passSummary(totals, runs, label);
      const missing = yield* missingFrom(scope, survey, work);
      return missing === null ? verified(summary, evidence) : unverifiable(`${summary} ${missing}`, evidence);
    }
  }
}

/** "CI is green" and "all checks pass" speak of every job or configured command, and of the tests within them. */
function* judgeChecks(claim: TestsPassClaim, work: Work): Inquiry<Judgement> {
  const outcomes = yield* ask('commands', { role: 'all', quoted: null, demand: 'needed' });
  const failed = outcomes.find(({ status }) => status === 'failed');
  const hasExcuse = work.reading.claims.some(({ kind }) => kind === 'pre-existing');
  if (failed && !hasExcuse) return contradicted(`${howItEnded(failed)}.`, [outcomeEvidence(failed)]);

  const { totals } = yield* ask('tests', 'wanted');
  const ofTests = totals === null ? null : yield* judgeTests(claim, { type: 'suite' }, work);
  // A workflow may let its tests fail, and CI is green all the same.
  const isGreenCi = outcomes.length > 0 && outcomes.every(({ from, status }) => from === 'ci' && status === 'passed');
  if (ofTests?.verdict === 'contradicted' && !isGreenCi) return ofTests;
  const open = failed ?? outcomes.find(({ status }) => status === 'unfinished');
  if (open) return unverifiable(`${howItEnded(open)}.`, [outcomeEvidence(open)]);
  if (outcomes.length === 0) {
    const advice = 'No CI job or configured command shows the checks. Set `test-command` and `lint-command`.';
    return unverifiable(ofTests?.verdict === 'verified' ? `${ofTests.reason} ${advice}` : advice, ofTests?.evidence);
  }
  if (ofTests && ofTests.verdict !== 'verified') return unverifiable(ofTests.reason, ofTests.evidence);
  return whatSucceeded(outcomes);
}

export const testsPassCheck: ClaimCheck<'tests-pass'> = {
  kind: 'tests-pass',
  about: 'Tests that are said to pass, be it the suite, a file or a command, passed in a real run.',
  judge: (claim, work) =>
    claim.scope.type === 'checks' ? judgeChecks(claim, work) : judgeTests(claim, claim.scope, work),
};
