import type { ClaimKind } from './claim.js';
import type { ContractSummary } from './contract.js';
import type { ExplainedResult, ReportOrigin, WeighedSignal } from './report.js';
import type { StatementReview } from './statement-review.js';
import type { TestTotals } from './test-run.js';

export type Verdict = 'verified' | 'contradicted' | 'unverifiable';
export type Level = 'error' | 'warning';

export interface Evidence {
  /** A file of the repository, or for a run its result file, command or CI job. */
  path: string;
  line: number | null;
  /** Where `path` opens; the head if left out. */
  at?: 'head' | 'base' | 'run';
  url?: string;
  /** A short quote from a log. */
  excerpt?: string;
}

export interface JudgedClaim {
  kind: ClaimKind;
  subject: string | null;
  text: string;
  line: number;
  origin: ReportOrigin;
  verdict: Verdict;
  /** Only on an unverifiable claim: it is not borne out, but the wording leaves doubt that it was claimed. */
  suspect: boolean;
  reason: string;
  evidence: Evidence[];
  /** The author's sentence with the wrong name or number put right, where that takes no judgement. */
  correction?: string;
  /** Whether it fails the gate, given the settings. */
  blocking: boolean;
}

/** A statement, or a part of one, that no claim covers. */
export interface Unchecked {
  text: string;
  line: number;
  origin: ReportOrigin;
}

export interface ExplainedClaim {
  kind: ClaimKind;
  subject: string | null;
  action: string | null;
  /** What it would be if the change did not bear it out: contradicted, a suspect, or nothing. */
  certainty: 'sure' | 'likely' | 'mention';
  /** From 0 to 1; null for a kind that is read by its wording alone. */
  score: number | null;
  /** Those that weighed most, each with what it added to the log-odds. */
  signals: WeighedSignal[];
}

export interface ExplainedStatement extends Unchecked {
  read: ExplainedClaim[];
  results: ExplainedResult[];
}

/** The finding that a claim needed CI in vain. Any override covers it, as it tells nothing new of the change. */
export const CI_RULE = 'ci-required';

export interface Finding {
  rule: string;
  level: Level;
  message: string;
  path: string | null;
  line: number | null;
  /** Set where `path` and `line` are the base's, as for a deleted test. */
  at?: 'base';
}

/** Something to know about the run itself. A prominent notice stands at the top of the comment. */
export interface Notice {
  message: string;
  prominent: boolean;
}

export interface Result {
  schema: 1;
  conclusion: 'pass' | 'fail';
  claims: JudgedClaim[];
  unchecked: Unchecked[];
  findings: Finding[];
  tests: TestTotals | null;
  notices: Notice[];
  /** `base` is the merge base; `head` is null for the working tree. */
  change: { base: string; head: string | null; files: number };
  /** Why the conclusion is `pass` although something blocks. */
  waiver: { type: 'report-only' } | { type: 'override'; by: string; at: string } | null;
  contract: ContractSummary | null;
  /** Only with `review: always`. */
  review?: StatementReview;
  /** Only with `--explain`. */
  explanation?: ExplainedStatement[];
}
