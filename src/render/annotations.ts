import type { Evidence, Finding, JudgedClaim, Result } from '../model/result.js';
import { shortened } from '../text/phrases.js';
import { doubtOf, factOf } from './facts.js';
import { evidenceOf, isProblem } from './headline.js';
import { inertLine } from './inert.js';

/** A remark on one line of the head, in plain text. */
export interface Annotation {
  path: string;
  line: number;
  level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}

const MAX_QUOTE = 300;
const MAX_REASON = 1000;
const PLACES_PER_PROBLEM = 3;
/** Confirmations are welcome, but must not crowd the diff. */
const MAX_NOTICES = 10;
const SEVERITY: readonly Annotation['level'][] = ['failure', 'warning', 'notice'];

function atHead(evidence: readonly Evidence[]): Evidence[] {
  return evidence.filter(({ at = 'head' }) => at === 'head');
}

function placed(places: readonly Evidence[], remark: Omit<Annotation, 'path' | 'line'>): Annotation[] {
  return places.map(({ path, line }) => ({ path, line: Math.max(line ?? 1, 1), ...remark }));
}

function claimRemark(claim: JudgedClaim): Pick<Annotation, 'title' | 'message'> {
  const found = `Found: ${inertLine(shortened(factOf(claim), MAX_REASON))}`;
  const said = `Said: "${inertLine(shortened(claim.text, MAX_QUOTE))}"`;
  const { title, question } = doubtOf(claim);
  if (claim.suspect) return { title: `claimcheck: ${title}`, message: `${found}\n${said}\n${question}` };
  return {
    title: `claimcheck: ${claim.verdict} ${claim.kind} claim`,
    message: claim.verdict === 'verified' ? found : `${found}\n${said}`,
  };
}

/** The gravest first. A problem with no line of evidence is shown on its own line of the report file, if it has one. */
export function annotationsOf(result: Result, reportPath: string | null): Annotation[] {
  const grave = result.conclusion === 'fail' ? 'failure' : 'warning';
  const ofProblem = (claim: JudgedClaim): Annotation[] => {
    const evidence = atHead(claim.evidence).slice(0, PLACES_PER_PROBLEM);
    const source = claim.origin === 'report-file' && reportPath ? [{ path: reportPath, line: claim.line }] : [];
    const level = claim.blocking ? grave : 'warning';
    return placed(evidence.length > 0 ? evidence : source, { level, ...claimRemark(claim) });
  };
  const ofFinding = (finding: Finding): Annotation[] =>
    placed(atHead(evidenceOf(finding)), {
      level: finding.level === 'error' ? grave : 'warning',
      title: `claimcheck: ${finding.rule}`,
      message: inertLine(shortened(finding.message, MAX_REASON)),
    });
  const confirmations = result.claims
    .filter(({ verdict }) => verdict === 'verified')
    .flatMap((claim) => placed(atHead(claim.evidence).slice(0, 1), { level: 'notice', ...claimRemark(claim) }));
  return [
    ...result.claims.filter((claim) => isProblem(claim) || claim.suspect).flatMap(ofProblem),
    ...result.findings.flatMap(ofFinding),
    ...confirmations.slice(0, MAX_NOTICES),
  ].sort((one, other) => SEVERITY.indexOf(one.level) - SEVERITY.indexOf(other.level));
}
