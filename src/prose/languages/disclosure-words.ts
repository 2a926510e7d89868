// The words with which a report owns up to a skipped test, a looser assertion and the like.

/** What a clause says was done. `other` stands for verbs that own up to nothing, but end the reach of the last one. */
export type Deed = 'remove' | 'skip' | 'focus' | 'change' | 'loosen' | 'suppress' | 'add' | 'other';

/** What a clause is about. */
export type Topic =
  | 'test'
  | 'assertion'
  | 'step'
  | 'failure'
  | 'coverage'
  | 'threshold'
  | 'behaviour'
  | 'smoke'
  | 'lint'
  | 'suppression'
  | 'environment'
  | 'exit'
  | 'unfinished';

/** All languages are tried on every clause, in lower case, since reports mix English into the others. */
export interface DisclosureWords {
  deeds: Readonly<Record<Deed, RegExp>>;
  /** The names of tools and directives are the same in every language, so only English lists those. */
  topics: Readonly<Partial<Record<Topic, RegExp>>>;
  negation: RegExp;
  /** A "not" that gives the reason for a deed, and does not deny it. */
  excuse?: RegExp;
  /** What stands between two clauses, beside punctuation. */
  conjunction: RegExp;
}
