import type { Claim, NumberClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import type { Reading } from '../../../model/report.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { type ClaimCheck, type Judgement, suspect, type Work } from '../../check.js';
import { isPastLimit } from '../../shared/sentences.js';
import { judgeFileCount } from '../scope/file-count.js';
import { withHistory } from './files.js';
import { judgeTestCount } from './tests.js';
import { judgeValue } from './value.js';

const claimsByLine = cachedBy(({ claims }: Reading) => groupedBy(claims, ({ origin, line }) => `${origin} ${line}`));

/** "Raised `LIMIT` to 5" and "3 files changed" are claims of other kinds, whose checks judge the number. */
function isJudgedAs(other: Claim, { amount, of }: NumberClaim): boolean {
  if (other.kind === 'scope') return of === 'files' && other.assertion.type === 'file-count';
  return other.kind === 'value' && other.text.includes(amount);
}

function* judgeFiles(claim: NumberClaim, work: Work): Inquiry<Judgement | null> {
  const count = Number(claim.amount.replaceAll(',', ''));
  const first = judgeFileCount(count, work);
  if (first.verdict !== 'contradicted') return first.verdict === 'verified' ? first : null;
  // In the middle of a sentence the count may be of one part of the work.
  return yield* withHistory(count, claim, suspect(first.reason, first.evidence), work);
}

export const numberCheck: ClaimCheck<'number'> = {
  kind: 'number',
  about:
    'A stated default, limit or timeout is what the change defines, and a count of tests or files is not out of date.',
  *judge(claim, work) {
    if (isPastLimit(claim, work.reading)) return null;
    const beside = claimsByLine(work.reading).get(`${claim.origin} ${claim.line}`) ?? [];
    const rivals = beside.filter((other) => isJudgedAs(other, claim));
    if (rivals.some(({ firm, kind }) => firm || kind === 'scope')) return null;
    const judgement = yield* { value: judgeValue, tests: judgeTestCount, files: judgeFiles }[claim.of](claim, work);
    // A loose claim of a value gets its own tick, but is never contradicted.
    return judgement?.verdict === 'verified' && rivals.length > 0 ? null : judgement;
  },
};
