import type { FindingRule, Judgement, Observation } from '../checks/check.js';
import type { Claim } from '../model/claim.js';
import type { Finding, JudgedClaim, Result } from '../model/result.js';
import type { Settings } from '../model/settings.js';

/** Only a plain assertion can be contradicted, or one that the facts make certain. Any other becomes a suspect. */
export function tempered(claim: Claim, judgement: Judgement): Judgement {
  if (claim.firm || judgement.certain || judgement.verdict !== 'contradicted') return judgement;
  return { ...judgement, verdict: 'unverifiable', suspect: true };
}

function judgedClaim(claim: Claim, judgement: Judgement, settings: Settings): JudgedClaim {
  const { verdict, reason, evidence, correction, suspect = false, subject = claim.subject } = judgement;
  const isRefused = suspect ? settings.failOnSuspect : claim.firm && settings.failOnUnverifiable;
  const fails = verdict === 'contradicted' || (verdict === 'unverifiable' && isRefused);
  const blocking = fails && (settings.levels[claim.kind] ?? 'error') === 'error';
  const { kind, text, line, origin } = claim;
  return {
    kind,
    subject,
    text,
    line,
    origin,
    verdict,
    suspect,
    reason,
    evidence,
    blocking,
    ...(correction && { correction }),
  };
}

/** A claim that is made twice, as in the title and the body, is listed once. */
export function listClaims(
  judged: readonly { claim: Claim; judgement: Judgement }[],
  settings: Settings,
): JudgedClaim[] {
  const distinct = new Map<string, JudgedClaim>();
  for (const { claim, judgement } of judged) {
    const listed = judgedClaim(claim, judgement, settings);
    const key = JSON.stringify([listed.kind, listed.subject, listed.verdict, listed.reason, listed.blocking]);
    if (!distinct.has(key)) distinct.set(key, listed);
  }
  // Of several mentions of one name, the plainest speaks for all.
  const factOf = ({ kind, subject }: JudgedClaim): string => `${kind} ${subject}`;
  const listed = [...distinct.values()];
  const contradicted = new Set(listed.filter(({ verdict }) => verdict === 'contradicted').map(factOf));
  return listed.filter((claim) => !claim.suspect || !contradicted.has(factOf(claim)));
}

export function listFindings(rule: FindingRule, observations: readonly Observation[], settings: Settings): Finding[] {
  const configured = settings.levels[rule.id];
  const usual = configured ?? rule.level;
  if (configured === 'off' || usual === 'off') return [];
  return observations.map(({ level, ...rest }) => ({
    rule: rule.id,
    level: configured ?? level ?? usual,
    ...rest,
  }));
}

export function conclude(
  claims: readonly JudgedClaim[],
  findings: readonly Finding[],
  settings: Settings,
): Pick<Result, 'conclusion' | 'waiver'> {
  const isBlocked = claims.some((claim) => claim.blocking) || findings.some((finding) => finding.level === 'error');
  if (isBlocked && settings.reportOnly) return { conclusion: 'pass', waiver: { type: 'report-only' } };
  return { conclusion: isBlocked ? 'fail' : 'pass', waiver: null };
}
