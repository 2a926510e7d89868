import type { JudgedClaim } from '../model/result.js';

/** "All 142 tests pass" makes two claims about one run. With one verdict, a reader is shown them as one. */
export function bySentence(claims: readonly JudgedClaim[]): JudgedClaim[] {
  const shown: JudgedClaim[] = [];
  for (const claim of claims) {
    const last = shown.at(-1);
    const kinds = [last?.kind, claim.kind];
    const isSameSentence =
      last?.text === claim.text && last.verdict === claim.verdict && last.blocking === claim.blocking;
    if (!isSameSentence || !kinds.includes('tests-pass') || !kinds.includes('test-count')) {
      shown.push(claim);
      continue;
    }
    const reason = [...new Set([last.reason, claim.reason])].join(' ');
    shown[shown.length - 1] = { ...last, reason, evidence: [...last.evidence, ...claim.evidence] };
  }
  return shown;
}
