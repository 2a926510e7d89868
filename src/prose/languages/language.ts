import type { Cue } from './cues.js';

/**
 * What a verb says of its object.
 * - `offer` may add it ("expose", "support"), and `work` leaves it alone ("use", "handle"); both edit their place.
 * - `adjust` gives it another value or version.
 * - `undo` may net to nothing within the change, and `observe` is no edit at all.
 */
export type Action =
  | 'add'
  | 'offer'
  | 'remove'
  | 'rename'
  | 'move'
  | 'extract'
  | 'replace'
  | 'change'
  | 'adjust'
  | 'work'
  | 'undo'
  | 'keep'
  | 'observe';

/** `base` is the imperative or infinitive; `past` covers participles. */
export type VerbForm = 'base' | 'present' | 'past' | 'gerund' | 'negative';

/** Marks the role of the phrase that follows it. */
type Preposition = 'in' | 'to' | 'from' | 'with' | 'of' | 'for' | 'by' | 'like' | 'object';

/** Marks the role of the phrase before it. */
type Postposition =
  'in-after' | 'to-after' | 'from-after' | 'of-after' | 'for-after' | 'like-after' | 'object-after' | 'subject-after';

type FunctionWord =
  | 'determiner'
  | 'indefinite'
  /** The author or the change, as a subject. */
  | 'self'
  /** "It": the subject of the sentence before. */
  | 'pronoun'
  | 'reader'
  | 'adverb'
  | 'now'
  | 'be'
  /** The past of "be". */
  | 'was'
  | 'perfect'
  | 'and'
  | 'or'
  | 'but'
  | 'not'
  | 'none'
  | 'modal'
  | 'condition'
  | 'condition-after'
  | 'subordinator'
  | 'history'
  /** Says that the thing is outside this change: "not committed", "in a separate PR". */
  | 'elsewhere'
  /** A `like` that names what was there before. */
  | 'instead'
  | 'example'
  /** Points at the list below. */
  | 'following'
  /** Makes a template's box true of any change: "where applicable". */
  | 'proviso'
  | 'unable'
  | 'also'
  | 'seems'
  | 'so-that'
  /** A `condition` that tells only the order of events: "after". */
  | 'sequence'
  /** Of a change, that it comes with something: "includes". */
  | 'includes'
  /** A `to` that names what a thing is merged into, or becomes. */
  | 'into'
  | 'still'
  /** Makes a statement the finding of a review: "correctly". */
  | 'rightly'
  | 'and-so-on'
  /** Does nothing but keep a longer word whole. */
  | 'plain';

type Modifier =
  'new' | 'all' | 'whole' | 'existing' | 'only' | 'unchanged' | 'transient' | 'derived' | 'about' | 'at-least';

type Noun =
  | 'file'
  | 'folder'
  /** A function or a type, which has a definition. */
  | 'definition'
  /** Anything else with a name in code: a field, a flag, a route. */
  | 'symbol'
  /** What files are listed in, or names are used in, without being changed themselves. */
  | 'container'
  /** One use of a thing, as against the thing: an import, a call. */
  | 'use'
  /** What leads to a file, and leaves it alone: a link. */
  | 'pointer'
  | 'repository'
  /** After "test", what serves tests without being one: a script, a runner. */
  | 'gear'
  /** Tests that need not be in the repository: manual ones, smoke tests. */
  | 'informal'
  /** What a test is said to do. */
  | 'covers'
  | 'ci'
  | 'edit'
  | 'source'
  | 'docs'
  /** Documentation that stands in the code that it is about: a comment. */
  | 'remark'
  /** An edit that is made to see a test fail, and taken back: a mutation. */
  | 'trial'
  | 'dependency'
  | 'version'
  | 'classifier'
  | 'test'
  | 'suite'
  | 'case'
  | 'coverage'
  | 'regression'
  | 'lint'
  | 'typecheck'
  | 'build';

/** What some verbs say besides their action. */
type Shade =
  /** Says where a thing is, and not that it is new: "defines". */
  | 'defines'
  | 'documents'
  | 'gains'
  /** Names a model, which is left alone: "match". */
  | 'imitates'
  | 'mends'
  /** What a program does to its files: "writes". */
  | 'writes';

type ResultSense =
  | 'pass'
  /** A good outcome for a check, but no pass by itself: "clean", "OK". */
  | 'clean'
  | 'fail'
  | 'problem'
  | 'skipped'
  | 'run'
  | 'not-run'
  | 'except'
  | 'pre-existing'
  | 'unrelated'
  | 'ran'
  | 'tested'
  /** "Without the fix": where a new test is meant to fail. */
  | 'unfixed'
  /** Says by itself that something passed: "compiles". */
  | 'works'
  /** After "passes", shows that something is handed on. */
  | 'onward'
  /** A word for passing that also means "by way of". */
  | 'by-way-of'
  | 'base'
  /** Makes an outcome a wish or an instruction: "ensure", "make sure". */
  | 'ensure';

/** What a heading or a lead-in says of the text below it. */
export type Topic = 'changes' | 'testing' | 'background' | 'reference' | 'notes' | 'foreign';

export type Sense = Preposition | Postposition | FunctionWord | Modifier | Noun | Shade | ResultSense;

/** Phrases in lower case, with commas between them. */
type Phrases = string;

/** One language. A phrase may stand under several senses. */
export interface Language {
  /** Where this matches a passage, the table goes before English. */
  signs: RegExp;
  /** Without its signs, longer phrases that start with such a word are still understood. */
  standby: RegExp | null;
  /** Whether a verb can be told from a noun only by what stands before it. */
  verbs: 'after-subject' | 'anywhere' | 'last';
  /** Where the head of a noun phrase stands: "the `parse` function" or "hàm `parse`". */
  head: 'first' | 'last';
  actions: Record<Action, Phrases>;
  inflect(verb: string): [phrase: string, form: VerbForm][];
  words: Partial<Record<Sense, Phrases>>;
  /** The words of headings. */
  topics: Record<Topic, Phrases>;
  /** The number words, from one up; alternatives have a slash between them. */
  numbers: Phrases;
  /** Letter case is ignored, and a pattern's own flags with it. */
  cues: Partial<Record<Cue, RegExp>>;
}
