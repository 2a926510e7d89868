import { CLAIM_KINDS, type Claim } from '../model/claim.js';
import type { Inquiry } from '../model/facts.js';
import { type ClaimCheck, type Judgement, type Refinement, unverifiable, type Work } from './check.js';
import { CLAIM_CHECKS } from './claims/index.js';
import { FINDING_RULES } from './findings/index.js';
import { REFINEMENTS } from './refinements.js';

export { CLAIM_CHECKS, FINDING_RULES };

/** Everything that can be given a level. */
export const CHECK_IDS: readonly string[] = [...CLAIM_KINDS, ...FINDING_RULES.map((rule) => rule.id)];

export function* judge(claim: Claim, work: Work): Inquiry<Judgement | null> {
  const check = CLAIM_CHECKS.find(({ kind }) => kind === claim.kind) as ClaimCheck | undefined;
  if (!check) return unverifiable('No check is registered for this kind of claim.');
  const first = yield* check.judge(claim, work);
  for (const refine of (REFINEMENTS[claim.kind] ?? []) as readonly Refinement[]) {
    const second = yield* refine(claim, first, work);
    if (second !== null) return second;
  }
  return first;
}
