import { CLAIM_KINDS, type Claim } from '../model/claim.js';
import type { Inquiry } from '../model/facts.js';
import { type ClaimCheck, type Judgement, unverifiable, type Work } from './check.js';
import { CLAIM_CHECKS } from './claims/index.js';
import { FINDING_RULES } from './findings/index.js';

export { CLAIM_CHECKS, FINDING_RULES };

/** Everything that can be given a level. */
export const CHECK_IDS: readonly string[] = [...CLAIM_KINDS, ...FINDING_RULES.map((rule) => rule.id)];

export function* judge(claim: Claim, work: Work): Inquiry<Judgement | null> {
  const check = CLAIM_CHECKS.find(({ kind }) => kind === claim.kind) as ClaimCheck | undefined;
  return check ? yield* check.judge(claim, work) : unverifiable('No check is registered for this kind of claim.');
}
