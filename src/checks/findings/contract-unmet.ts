import type { Contract, CriterionRun, ReviewSummary } from '../../model/contract.js';
import { ask, type Inquiry } from '../../model/facts.js';
import type { ReviewFinding } from '../../model/review-history.js';
import { code, shortened } from '../../text/phrases.js';
import type { FindingRule, Observation } from '../check.js';
import { placeInContract } from '../shared/contract-line.js';

const STATUS_PHRASES: Readonly<Record<ReviewFinding['status'], string>> = {
  new: '',
  fixed: ', fixed',
  'partially-fixed': ', partially fixed',
  'not-fixed': ', not fixed',
  unconfirmed: ', not shown to be fixed',
};

/** A command that failed contradicts its claim, and needs no finding besides. */
function whyUnmet(id: string, mark: string | undefined, run: CriterionRun | undefined): string | null {
  if (mark === 'fail') return 'The report marks it FAIL.';
  if (mark !== 'pass')
    return `The report leaves it out. Once it is met, add a line such as ${code(`- ${id} PASS path/to/file:12`)}.`;
  if (run?.status === 'unfinished') return 'Its command ran out of time. Raise `command-timeout` if it needs longer.';
  return run?.status === 'not-run' ? `Its command could not be run. ${run.why}` : null;
}

function fromReview(contract: Contract, { approved, reason, assessment }: ReviewSummary): Observation[] {
  if (approved) return [];
  const conditions = (assessment?.conditions ?? []).flatMap(({ id, text, why, places }) =>
    places
      .slice(0, 1)
      .map((place) => ({ message: `The reviewer finds that ${code(id)} applies: ${text} ${why}`.trim(), ...place })),
  );
  const findings = (assessment?.findings ?? [])
    .filter(({ status }) => status !== 'fixed')
    .map(({ number, severity, status, problem, fix, remark, path, line }): Observation => {
      const message = `Finding ${number} (${severity}${STATUS_PHRASES[status]}): ${[problem, remark].filter(Boolean).join(' ')} Fix: ${fix}`;
      return { message, path, line, ...(severity === 'minor' ? { level: 'warning' } : {}) };
    });
  return [{ message: reason, ...placeInContract(contract, null) }, ...conditions, ...findings];
}

export const contractUnmet: FindingRule = {
  id: 'contract-unmet',
  level: 'error',
  about:
    'A criterion is left out, marked FAIL or has a command that could not decide it, or the reviewer does not approve.',
  *find(): Inquiry<Observation[]> {
    const contract = yield* ask('contract', null);
    if (contract === null) return [];
    const runs = yield* ask('criterionRuns', null);
    const marks = yield* ask('marks', null);
    const unmet = contract.criteria.flatMap(({ id, text, line }) => {
      const why = whyUnmet(id, marks.get(id), runs.get(id));
      return why
        ? {
            message: `${code(id)} is not shown to be met: “${shortened(text, 160)}” ${why}`,
            ...placeInContract(contract, line),
          }
        : [];
    });
    const review = yield* ask('review', null);
    return [...unmet, ...(review ? fromReview(contract, review) : [])];
  },
};
