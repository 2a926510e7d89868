// The words with which a report owns up to a skipped test, a looser assertion and the like.
import type { Deed, Topic } from '../../model/disclosure.js';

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
