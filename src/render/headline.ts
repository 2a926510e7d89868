import type { Evidence, Finding, JudgedClaim, Result } from '../model/result.js';
import type { TestTotals } from '../model/test-run.js';
import { counted } from '../text/phrases.js';
import { suspectsOf } from './facts.js';
import { isModelRow, leftUnchecked, reviewPhrases } from './review.js';

export interface Tally {
  verified: number;
  contradicted: number;
  unverifiable: number;
  /** Those of the unverifiable claims that the facts speak against. */
  suspects: number;
  unchecked: number;
  errors: number;
  warnings: number;
}

export function tally({ claims, unchecked, findings }: Result): Tally {
  const judged = (verdict: JudgedClaim['verdict']): number => claims.filter((c) => c.verdict === verdict).length;
  const errors = findings.filter(({ level }) => level === 'error').length;
  return {
    verified: judged('verified'),
    contradicted: judged('contradicted'),
    unverifiable: judged('unverifiable'),
    suspects: claims.filter(({ suspect }) => suspect).length,
    unchecked: unchecked.length,
    errors,
    warnings: findings.length - errors,
  };
}

/** `good` only if all that was said is verified, so that neither an empty report nor a long one gets a clean bill. */
export function toneOf(result: Result): 'bad' | 'doubtful' | 'partial' | 'good' {
  if (result.conclusion === 'fail') return 'bad';
  const { verified, contradicted, unverifiable, suspects, unchecked, errors } = tally(result);
  const hasRemark = result.waiver !== null || result.notices.some(({ prominent }) => prominent);
  if (verified === 0 || contradicted + suspects + errors > 0 || hasRemark || result.findings.some(isModelRow))
    return 'doubtful';
  return unverifiable + unchecked > 0 ? 'partial' : 'good';
}

function claimsPhrase({ verified, contradicted, unverifiable, suspects, unchecked }: Tally): string {
  const total = verified + contradicted + unverifiable;
  if (total === 0) return 'No checkable claim found';
  if (contradicted > 0) return `${contradicted} of ${counted(total, 'claim')} contradicted`;
  if (unverifiable === 0) return `${total > 1 && unchecked === 0 ? 'All ' : ''}${counted(total, 'claim')} verified`;
  const others = unverifiable > suspects ? `, ${unverifiable - suspects} unverifiable` : '';
  return `${verified} of ${counted(total, 'claim')} verified${others}`;
}

/** The verdict in one line of plain text, made of our words and numbers alone. */
export function headline(result: Result): string {
  const counts = tally({ ...result, findings: result.findings.filter((finding) => !isModelRow(finding)) });
  const parts = [claimsPhrase(counts)];
  for (const [{ title }, { length }] of suspectsOf(result.claims)) {
    parts.push(`${length} ${title.toLowerCase().replace(',', '')}`);
  }
  parts.push(...reviewPhrases(result));
  const unchecked = leftUnchecked(result).length;
  if (unchecked > 0) parts.push(`${counted(unchecked, 'statement')} not checked`);
  if (counts.errors > 0) parts.push(counted(counts.errors, 'error'));
  if (counts.warnings > 0) parts.push(counted(counts.warnings, 'warning'));
  if (result.waiver === null) return parts.join(', ');
  return `${parts.join(', ')} (${result.waiver.type === 'override' ? 'overridden' : 'report only'})`;
}

export function testsPhrase({ outcome, passed, failed, skipped }: TestTotals): string {
  const counts = Object.entries({ passed, failed, skipped })
    .filter(([name, count]) => count !== null && (count > 0 || name === 'passed'))
    .map(([name, count]) => `${count} ${name}`);
  if (outcome === 'empty') return 'none ran';
  const remark = { passed: 'the run passed', failed: 'the run failed', incomplete: 'the run is incomplete' }[outcome];
  const isPlain = (outcome === 'passed' && passed !== null) || (outcome === 'failed' && Boolean(failed));
  return (isPlain ? counts : [...counts, remark]).join(', ');
}

export function placeName({ path, line }: Pick<Evidence, 'path' | 'line'>): string {
  return line === null ? path : `${path}:${line}`;
}

export function evidenceOf({ path, line, at }: Finding): Evidence[] {
  return path === null ? [] : [{ path, line, at: at ?? 'head' }];
}

/** The first few places, each once. */
export function firstPlaces(evidence: readonly Evidence[]): Evidence[] {
  const distinct = new Map<string, Evidence>();
  for (const item of evidence) if (!distinct.has(placeName(item))) distinct.set(placeName(item), item);
  return [...distinct.values()].slice(0, 3);
}

/** The claims that a reader must see: contradictions, and whatever else fails the gate. */
export function isProblem(claim: JudgedClaim): boolean {
  return claim.verdict === 'contradicted' || claim.blocking;
}
