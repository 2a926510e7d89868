import type { Claim } from './claim.js';
import type { Disclosure } from './disclosure.js';
import type { ReportOrigin } from './origin.js';

export type { ReportOrigin };

export interface ReportText {
  origin: ReportOrigin;
  /** Relative to the repository's root, if the text is a file in it. */
  path: string | null;
  text: string;
}

/** One of the author's own sentences about this change, as plain text with code spans kept. */
export interface Statement {
  text: string;
  line: number;
  origin: ReportOrigin;
}

/** A file or a symbol, as the report spells it. */
export interface Named {
  kind: 'file' | 'symbol';
  subject: string;
}

/** What the trained reader needs to tell whether a mention is a claim. Each part is worked out when it is asked for. */
export interface MentionContext {
  /** It reports an edit and no more, as in "Fixed `x.py`". */
  isPlain: boolean;
  /** It stands in a plan, a condition, a question or a denial, so it is at most a suspect. */
  isHedged: boolean;
  /** The report tells of it as taken back, left alone, or kept out of the change. */
  isUndone: boolean;
  signals(): string[];
  /** The other names around it, by where they stand. */
  neighbours(): Readonly<Record<string, readonly Named[]>>;
  /** The words of its sentence that may well be in the code too. */
  words(): string[];
}

export interface WeighedSignal {
  signal: string;
  /** How much lower the log-odds would be without it. */
  weight: number;
}

/** How a word of success or failure was read. */
export interface ExplainedResult {
  word: string;
  /** The reading of it that scored highest. It counts only if `isRead`. */
  reading: string;
  isRead: boolean;
  score: number;
  signals: WeighedSignal[];
}

/** All that was read out of a report. */
export interface Reading {
  claims: Claim[];
  /** For each claim of a file, a symbol or new tests. Those that are not firm may be mere mentions. */
  contexts: ReadonlyMap<Claim, MentionContext>;
  statements: Statement[];
  /** For the statement at this index. */
  explainResults(index: number): ExplainedResult[];
  /** Read on first use, since only a finding needs them. */
  readonly disclosures: Disclosure[];
  /** Every path and code name in the statements, claimed or merely mentioned. */
  mentions: string[];
  /** The author says that something was changed, checkably or not. */
  describesWork: boolean;
  tests: {
    /** Tests are spoken of in any way: a result, "not run", new tests or a listed test command. */
    mentioned: boolean;
    admitsFailure: boolean;
    admitsNotRun: boolean;
  };
}
