import type { LexicalRules } from './scan.js';

export type DefinitionKind = 'function' | 'class' | 'type' | 'module' | 'variable';

/**
 * Patterns run on a line of a source's `bare` view, from its first word after any annotations.
 * There, each literal is a `"` followed by `¤`s.
 */
export interface DefinitionForm {
  kind: DefinitionKind;
  /** Its first group is the name. */
  pattern: RegExp;
  /** For a pattern that ends in `(` and matches calls too: what must follow the parameters. Sticky. */
  afterParameters?: RegExp;
}

export interface TestForms {
  /** Where tests live in source files: a changed line there that may belong to one. */
  inline?: RegExp;
  /** A call that declares a test, up to its title. */
  call?: RegExp;
  /** A call that declares a group of tests, up to its title. */
  group?: RegExp;
  /** The name of a function that is a test. */
  named?: RegExp;
  /** An annotation or doc comment that makes a function a test. */
  marked?: RegExp;
  /** An annotation that makes a function no test, whatever its name. */
  unmarked?: RegExp;
  /** In the head (annotations and first line) of a test or its group. */
  skipMark?: RegExp;
  /** In the body of a test. */
  skipCall?: RegExp;
  /** Skips every test of the file. */
  skipFile?: RegExp;
  /** Among the skips, those that take a condition. */
  conditional?: RegExp;
  /** In the head of a test or its group. */
  focusMark?: RegExp;
  /** In the body of a test. */
  focusCall?: RegExp;
  /** Anywhere in a test that runs once for each of several cases. */
  parameterised?: RegExp;
  /** The start of an assertion. */
  assertion?: RegExp;
}

export interface ProgrammingLanguage {
  /** Extensions without the dot, or whole file names; in lower case. */
  files: readonly string[];
  lexicon: LexicalRules;
  /** What ends a block: a brace (the default), a line indented less, or such a line that says `end`. */
  blocks?: 'braces' | 'indent' | 'end';
  /** An annotation, up to its opening bracket if it has one. Sticky. */
  annotation?: RegExp;
  definitions?: readonly DefinitionForm[];
  tests?: TestForms;
  /** A comment or annotation that silences a linter or type checker, with the codes that it names. */
  suppression?: RegExp;
  /** Code that asks whether tests are running. Literals are visible to it. */
  testProbe?: RegExp;
  /** A call that ends the process with success. */
  exit?: RegExp;
}
