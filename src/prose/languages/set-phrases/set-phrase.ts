// Set phrases that are looked for in a whole sentence. Letter case is ignored.

/** A statement that most descriptions make in much the same words. */
type Stock =
  | 'changelog-updated'
  | 'docs-updated'
  | 'no-breaking-change'
  | 'nothing-changed'
  | 'no-migration'
  | 'committed'
  /** Ends where the name of the thing that is used begins. */
  | 'now-uses'
  /** Begins where that name ends. */
  | 'now-uses-after'
  /** Ends where the percentage begins. */
  | 'coverage-is';

/** What stands around a number. */
type OfNumber =
  /** All that lies between a name and its value. */
  | 'has-value'
  | 'default'
  | 'limit'
  /** Before a number: it is not the present one, or not exact. */
  | 'other-number'
  | 'about'
  | 'at-least'
  /** These three begin where the number ends. */
  | 'unit'
  | 'tests'
  | 'files-changed'
  | 'new';

/** What a sentence says of a name or a file. */
type Stance =
  /** An edit was taken back, or belongs to an earlier state of the work. */
  | 'undone'
  | 'removed'
  /** It is what was there before, or what was not chosen. */
  | 'former'
  /** It is read, followed or left alone. */
  | 'left-alone'
  /** It refers to another pull request or an issue. */
  | 'other-work'
  | 'denied'
  /** Makes the words true of any change: "if applicable". */
  | 'proviso'
  /** Narrows a statement to a part of the work. */
  | 'narrowed'
  /** Ties a figure to some of the code. */
  | 'part'
  | 'everywhere'
  | 'fixed'
  | 'fault'
  | 'database'
  | 'implemented'
  | 'uncommitted'
  /** What an edit to comments or layout can put right. */
  | 'cosmetic'
  | 'unfinished';

export type SetPhrase = Stock | OfNumber | Stance;

export type SetPhrases = Readonly<Partial<Record<SetPhrase, RegExp>>>;
