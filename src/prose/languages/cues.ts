// Words that single rules look for. They are patterns, so that one covers every form of a word.

/** Tried on one word or phrase of a sentence. */
type WordCue =
  /** A verb that says no more than that something was changed. */
  | 'touch'
  /** Such a verb, where it may be said of only some of the files. */
  | 'touch-some'
  | 'update'
  /** Said of an edit, tells that it was not made. */
  | 'forgone'
  | 'install'
  /** Gives a package another version. */
  | 'upgrade'
  | 'pin'
  /** Looks the same as a report and as an order. */
  | 'set'
  | 'for-a-while'
  /** Of the words for the reader, one that asks something of them. */
  | 'request'
  | 'outside'
  | 'other'
  /** Keeps a statement from holding for everything. */
  | 'otherwise'
  /** Beside "no new dependencies", brings in one after all. */
  | 'exception'
  | 'there-is'

  /** A file as such, and not a module or a page. */
  | 'file'
  /** Source code as a whole. */
  | 'code'
  /** Documentation that may stand in a source file. */
  | 'remark'
  /** A noun that a bare name may follow: "function slugify". */
  | 'introducer'
  /** Stands before the number of a line. */
  | 'line'
  /** Beside it a place is what a program reads or prints, and no evidence. */
  | 'output'
  /** In an excuse that names the failure itself: "already failing". */
  | 'failing'
  /** All of a project's checks at once: "the gate". */
  | 'checks'
  /** Before "tests", points at some of them. */
  | 'some'
  | 'dependency'
  /** A word for a dependency that may as well be one of the project's own. */
  | 'own-package'
  | 'third-party'
  /** Where packages come from: "npm", "NuGet". */
  | 'registry'
  /** A manifest's list of packages: `devDependencies`. */
  | 'manifest-list'
  /** A package with its version, a constant with its value, and the name of a GitHub Action. */
  | 'pinned'
  | 'assigned'
  | 'action'
  /** "Docs-only". */
  | 'only-kind'
  /** The number of another pull request. */
  | 'other-change'
  /** "The fix", as a subject. */
  | 'fix'
  /** Says that a thing is kept out of the commit. */
  | 'uncommitted'
  /** Chinese or Japanese, where the next word may follow without any link. */
  | 'unspaced'
  /** Of a dependency, as against one for development. */
  | 'runtime'
  /** What a dependency is like, as against what it is called. */
  | 'quality'
  /** The ending of a word for several dependencies. */
  | 'packages'
  /** Adds nothing to "no new dependencies". */
  | 'idle'
  /** Belongs to the number before it. */
  | 'unit'
  /** Measures the code, and is no value in it. */
  | 'measure'
  /** Stands for the value of the name before it. */
  | 'value-of'
  /** Beside a name, leaves its value the thing spoken of. */
  | 'of-the-name'
  /** Narrows "the tests" to no part of them. */
  | 'whole-project';

/** Tried on the letters after a number. */
type TimeUnit = 'milliseconds' | 'seconds' | 'minutes' | 'hours' | 'days';

/** Anywhere in a text, tells of a whole kind of file. */
type FilesCue =
  | 'of-docs'
  /** In a title: the change is to the project's pages. */
  | 'of-pages'
  | 'of-ci'
  | 'of-tests'
  | 'of-dependencies'
  | 'of-lock-files'
  | 'of-generated'
  | 'of-assets'
  /** Names a kind and tells of no edit to it: "did not change CI", "CI is green", "dependency injection". */
  | 'no-edit';

/** Anywhere in a text, tells which tests are meant. */
type TestsCue = 'test' | 'older' | 'switched-off' | 'unit-tests';

/** Kinds of test that projects commonly run apart from the rest. Tried without accents, as paths are spelled. */
export type SeparateKind = 'end-to-end' | 'integration' | 'smoke' | 'performance' | 'manual';

/** Tried on a test's name, in words. */
type TestNameCue =
  /** It is only to see the code run. */
  'only-runs';

/** Tried on a contract's headings. */
type ContractHeading = 'not-done' | 'criteria' | 'deliverable' | 'checklist';

export type Cue = WordCue | TimeUnit | FilesCue | TestsCue | SeparateKind | TestNameCue | ContractHeading;
