import type { DependencyClaim, ValueClaim } from '../../model/claim.js';
import type { Reading } from '../../model/report.js';
import { cachedBy } from '../../text/cached-by.js';
import { type Judgement, unverifiable, type Work } from '../check.js';
import { squashed } from './words.js';

type ShiftClaim = DependencyClaim | ValueClaim;

const outcomesBySubject = cachedBy(({ claims }: Reading) => {
  const outcomes = new Map<string, Set<string>>();
  for (const claim of claims) {
    if (claim.kind !== 'dependency' && claim.kind !== 'value') continue;
    const outcome = claim.kind === 'dependency' && claim.action === 'removed' ? 'removed' : (claim.to ?? 'present');
    const key = squashed(claim.subject);
    outcomes.set(key, (outcomes.get(key) ?? new Set<string>()).add(outcome));
  }
  return outcomes;
});

/** A report that takes one thing to two states tells of steps on the way, and the diff shows only where they end. */
export function allowingForSteps(judgement: Judgement | null, claim: ShiftClaim, { reading }: Work): Judgement | null {
  if (judgement?.verdict !== 'contradicted') return judgement;
  const outcomes = [...(outcomesBySubject(reading).get(squashed(claim.subject)) ?? [])];
  const hasSteps = outcomes.includes('removed')
    ? outcomes.length > 1
    : outcomes.filter((one) => one !== 'present').length > 1;
  return hasSteps
    ? unverifiable(`${judgement.reason} The report tells of several steps for it.`, judgement.evidence)
    : judgement;
}
