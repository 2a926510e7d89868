import type { SymbolClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import type { ClaimCheck, Judgement, Work } from '../../check.js';
import { judgeAdded } from './added.js';
import { judgeRemoved } from './removed.js';

function* judge(claim: SymbolClaim, work: Work): Inquiry<Judgement | null> {
  if (claim.action === 'removed') return yield* judgeRemoved(claim, work);
  const added = yield* judgeAdded(claim, work);
  if (claim.from === null || added?.verdict !== 'verified') return added;
  // An old name may stay on as an alias, so it is enough that its lines were touched.
  const removed = yield* judgeRemoved(
    { ...claim, subject: claim.from, standing: claim.standing === 'definition' ? 'object' : claim.standing },
    work,
  );
  return removed?.verdict === 'contradicted' ? removed : added;
}

export const symbolCheck: ClaimCheck<'symbol'> = {
  kind: 'symbol',
  about:
    'A function, class, constant, flag, route or variable that is said to be added, removed or renamed is so in code.',
  judge,
};
