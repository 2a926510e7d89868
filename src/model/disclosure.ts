/** What a part of a statement says was done. `other` stands for verbs that own up to nothing, but end the reach of the last one. */
export type Deed = 'remove' | 'skip' | 'focus' | 'change' | 'loosen' | 'suppress' | 'add' | 'other';

/** What a part of a statement is about. */
export type DisclosedTopic =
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

export interface DisclosedWords {
  /** In lower case. */
  text: string;
  topics: DisclosedTopic[];
}

/** A part of a statement, with which a report may own up to a skipped test, a looser assertion and the like. */
export interface Disclosure {
  /** Its first verb; without one, that of the part before. */
  deed: Deed | null;
  whole: DisclosedWords;
  /** Without the reason for the deed, and without its place. */
  object: DisclosedWords;
  /** It names particular tests or test files, and so discloses nothing of others. */
  isParticular: boolean;
  /** It takes an earlier commit back, in the words that git gives to that. */
  reverts: boolean;
}
