import type { PreExistingClaim } from '../../model/claim.js';
import { ask } from '../../model/facts.js';
import type { TestTotals } from '../../model/test-run.js';
import { cachedBy } from '../../text/cached-by.js';
import { codeList, counted } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, unverifiable, verified, type Work } from '../check.js';
import { sortFailures } from '../shared/runs/base-failures.js';
import { failureEvidence, isFailure, runEvidence, testNames } from '../shared/runs/run-phrases.js';
import { hasNamelessFailure, type PlacedCase, type Survey, surveyOf } from '../shared/runs/survey.js';
import { casesCalled, casesNamed } from '../shared/runs/test-names.js';

const fail = (count: number): string => (count === 1 ? 'fails' : 'fail');

/** The tests that the report names, in an excuse or elsewhere. Naming a file is not enough outside an excuse. */
const namedInReport = cachedBy((head: Survey) =>
  cachedBy(({ mentions, claims }: Work['reading']) => {
    const excused = claims.flatMap((claim) => (claim.kind === 'pre-existing' ? claim.names : []));
    const mentioned = mentions.flatMap((mention) => casesNamed(mention.split('::').at(-1) ?? '', head.failures));
    return new Set([...mentioned, ...excused.flatMap((name) => casesCalled(name, head))]);
  }),
);

/** An excuse stands for every failure, but for those that the report names apart from it. */
function excusedBy({ names }: PreExistingClaim, head: Survey, work: Work): PlacedCase[] {
  if (names.length === 0) return head.failures;
  const own = new Set(names.flatMap((name) => casesCalled(name, head)));
  const named = namedInReport(head)(work.reading);
  return head.failures.filter((test) => own.has(test) || !named.has(test));
}

/** The head shows no failure to excuse. The author may have met some on another machine, so nothing contradicts. */
function judgeByBaseAlone({ names, count }: PreExistingClaim, base: Survey, totals: TestTotals): Judgement {
  const evidence = runEvidence(base.evidence.runs);
  const unseen = names.filter((name) => !casesCalled(name, base).some(isFailure));
  if (totals.outcome !== 'failed')
    return unverifiable(
      'No test fails in the run of the base, and no run of the head shows a failure to excuse.',
      evidence,
    );
  if (unseen.length > 0) return unverifiable(`The run of the base shows no failure of ${codeList(unseen)}.`, evidence);
  if (names.length > 0) return verified(`${codeList(names)} ${fail(names.length)} on the base.`, evidence);
  const failing = `${counted(totals.failed ?? 0, 'test fails', 'tests fail')} on the base`;
  const caveat = count === totals.failed ? 'as many as the report says, but' : 'but';
  return unverifiable(
    `${totals.failed ? failing : 'The run of the base fails'}, ${caveat} no run of the head shows which failures are meant.`,
    evidence,
  );
}

/** Neither run names its failures, which leaves outcomes and counts. */
function judgeByTotals(head: Survey, here: TestTotals, base: Survey, there: TestTotals): Judgement {
  const evidence = [...failureEvidence([], head.evidence.runs), ...runEvidence(base.evidence.runs)];
  if (there.outcome === 'passed')
    return contradicted('The tests pass on the base, and fail with this change.', evidence);
  if (there.outcome === 'failed' && there.failed && there.passed && (here.failed ?? 0) > there.failed) {
    return contradicted(`${here.failed} tests fail with this change, but only ${there.failed} on the base.`, evidence);
  }
  return unverifiable(
    'The runs do not show whether the same tests fail on the base. Give whole reports that name the tests, such as JUnit XML.',
    evidence,
  );
}

function judgeExcuse(claim: PreExistingClaim, head: Survey, base: Survey, there: TestTotals, work: Work): Judgement {
  const here = head.evidence.totals;
  if (here?.outcome !== 'failed') return judgeByBaseAlone(claim, base, there);
  const excused = excusedBy(claim, head, work);
  if (head.failures.length > 0 && excused.length === 0) return judgeByBaseAlone(claim, base, there);
  const { old, altered, fresh, open } = sortFailures(excused, base, work);
  const onBase = runEvidence(base.evidence.runs);
  if (fresh.length > 0) {
    const rest = old.length > 0 ? ` Only ${testNames(old)} ${fail(old.length)} there too.` : '';
    const reason = `${testNames(fresh)} ${fail(fresh.length)} with this change, but not on the base.${rest}`;
    return contradicted(reason, [...failureEvidence(fresh, []), ...onBase]);
  }
  const doubt =
    base.evidence.failureCaveat ??
    (altered.length > 0 && `${testNames(altered)} ${fail(altered.length)} on the base too, but with another error.`);
  if (doubt) return unverifiable(doubt, [...failureEvidence([...altered, ...old], []), ...onBase]);
  if (open.length > 0 && base.cases.length > 0) {
    const reason = `The run of the base does not show how ${testNames(open)} fared there.`;
    return unverifiable(reason, [...failureEvidence(open, []), ...onBase]);
  }
  if (open.length > 0 || head.runs.some(hasNamelessFailure)) return judgeByTotals(head, here, base, there);
  return verified(`${testNames(old)} ${fail(old.length)} on the base too.`, [...onBase, ...failureEvidence(old, [])]);
}

export const preExistingCheck: ClaimCheck<'pre-existing'> = {
  kind: 'pre-existing',
  about: 'Failures that are excused as pre-existing also occur on the base.',
  *judge(claim, work) {
    const head = yield* ask('tests', 'needed');
    const base = yield* ask('baseTests', null);
    if (base.totals === null) return unverifiable(base.absence ?? 'There is no test run of the base.');
    return judgeExcuse(claim, yield* surveyOf(head), yield* surveyOf(base), base.totals, work);
  },
};
