import type { Change } from '../model/change.js';
import type { Claim, ClaimKind, ClaimOf } from '../model/claim.js';
import type { Inquiry } from '../model/facts.js';
import type { RememberedClaim } from '../model/remembered-claim.js';
import type { Reading, ReportText } from '../model/report.js';
import type { Evidence, Finding, Level, Verdict } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import type { StatementReview } from '../model/statement-review.js';

/** What every check is given. Its parts keep their identity for a run, so indexes of them can be cached. */
export interface Work {
  /** Without the report file and the result files. */
  change: Change;
  texts: readonly ReportText[];
  reading: Reading;
  settings: Settings;
}

export interface Judgement {
  verdict: Verdict;
  /** See `suspect()`. */
  suspect?: boolean;
  /** What is really so; if unverifiable, also what would settle it. */
  reason: string;
  evidence: Evidence[];
  /** Replaces the claim's subject, as when a partial path is resolved. */
  subject?: string;
  /** The facts leave no doubt of what the words meant, so a contradiction stands even if the claim is not firm. */
  certain?: boolean;
  /** The author's sentence with the wrong name or number put right. */
  correction?: string;
}

export interface ClaimCheck<Kind extends ClaimKind = ClaimKind> {
  kind: Kind;
  /** One sentence for the reference. */
  about: string;
  /** Null if the facts show that the words were a mention, not a claim of this kind. */
  judge(claim: ClaimOf<Kind>, work: Work): Inquiry<Judgement | null>;
}

/** A second look at a claim that its check has judged. Null leaves the first judgement standing. */
export type Refinement<Kind extends ClaimKind = ClaimKind> = (
  claim: ClaimOf<Kind>,
  first: Judgement | null,
  work: Work,
) => Inquiry<Judgement | null>;

export type AnyClaimCheck = { [Kind in ClaimKind]: ClaimCheck<Kind> }[ClaimKind];

/** A claim that an earlier run on this work contradicted. */
export interface EarlierClaim {
  remembered: RememberedClaim;
  /** How it would be judged now, if that can be told. */
  judgement: Judgement | null;
}

export interface JudgedWork extends Work {
  judged: readonly { claim: Claim; judgement: Judgement }[];
  earlier: readonly EarlierClaim[];
  /** Only with `review: always`. */
  review?: StatementReview | undefined;
}

/** A finding before the gate gives it its rule's id and, unless it brings its own, its rule's level. */
export type Observation = Omit<Finding, 'rule' | 'level'> & { level?: Level };

export interface FindingRule {
  id: string;
  /** A rule that is `off` runs only where `levels` names it. */
  level: Level | 'off';
  /** One sentence for the reference. */
  about: string;
  /** A plain array will do for a rule that asks for no facts. */
  find(work: JudgedWork): Inquiry<Observation[]> | Observation[];
}

export function verified(reason: string, evidence: Evidence[]): Judgement {
  return { verdict: 'verified', reason, evidence };
}

export function contradicted(reason: string, evidence: Evidence[]): Judgement {
  return { verdict: 'contradicted', reason, evidence };
}

/** The facts speak against the words, but the words may not mean it. Shown as a question, and blocks only if set to. */
export function suspect(reason: string, evidence: Evidence[]): Judgement {
  return { verdict: 'unverifiable', suspect: true, reason, evidence };
}

export function unverifiable(reason: string, evidence: Evidence[] = []): Judgement {
  return { verdict: 'unverifiable', reason, evidence };
}
