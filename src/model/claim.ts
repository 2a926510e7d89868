import type { ReportOrigin } from './origin.js';

export const CLAIM_KINDS = [
  'file',
  'symbol',
  'dependency',
  'value',
  'number',
  'snippet',
  'scope',
  'documentation',
  'compatibility',
  'usage',
  'commit',
  'citation',
  'tests-pass',
  'test-count',
  'tests-added',
  'coverage',
  'pre-existing',
  'lint',
  'typecheck',
  'build',
  'command',
  'criterion',
] as const;

export type ClaimKind = (typeof CLAIM_KINDS)[number];

/** What only a run of something can settle. */
export const RUN_KINDS: readonly ClaimKind[] = [
  'tests-pass',
  'test-count',
  'pre-existing',
  'lint',
  'typecheck',
  'build',
  'command',
];

interface Said<Kind extends ClaimKind, Subject extends string | null = string> {
  kind: Kind;
  /** The path, symbol, package or command. */
  subject: Subject;
  /** The author's words. */
  text: string;
  line: number;
  origin: ReportOrigin;
  /** A plain assertion. Only the trained reader or the change's commits can get any other contradicted. */
  firm: boolean;
}

export interface FileClaim extends Said<'file'> {
  action: 'added' | 'changed' | 'deleted' | 'renamed';
  /** The old path of a rename; the subject is the new one. */
  from: string | null;
}

export interface SymbolClaim extends Said<'symbol'> {
  /** `changed`: the words say nothing of adding or removing it. */
  action: 'added' | 'removed' | 'renamed' | 'changed';
  /** The old name of a rename; the subject is the new one. */
  from: string | null;
  file: string | null;
  /** It is called a function or a type: "the `Backoff` class". */
  isDefinition: boolean;
  /** Its spelling or a noun beside it shows that it is code, which `http` and iMessage alone do not. */
  isCode: boolean;
}

export interface DependencyClaim extends Said<'dependency'> {
  action: 'added' | 'removed' | 'bumped';
  from: string | null;
  to: string | null;
  file: string | null;
}

export interface ValueClaim extends Said<'value'> {
  from: string | null;
  to: string;
  file: string | null;
}

/** A number that is stated, and not said to change. The subject is the name in code, if one is written. */
export interface NumberClaim extends Said<'number', string | null> {
  of: 'value' | 'tests' | 'files';
  /** As it is written, with its unit. */
  amount: string;
  /** The words beside it, which may say what it measures. */
  near: string;
  /** The files that its sentence names. */
  files: string[];
}

/** A piece of code that is quoted, and is more than a name. */
export type SnippetClaim = Said<'snippet'>;

/** Says that the changelog or the documentation was updated. */
export interface DocumentationClaim extends Said<'documentation', null> {
  of: 'changelog' | 'docs';
  /** The words are a template's, whose box the author ticked. */
  isTicked: boolean;
}

/** "No breaking changes". */
export type CompatibilityClaim = Said<'compatibility', null>;

/** "Checkout now uses `retry`". The subject is what is used. */
export interface UsageClaim extends Said<'usage'> {
  /** It is spelled as code, and is not just a word that may name a package. */
  isCode: boolean;
}

/** Says that the work is committed. The subject is the commit's id, if one is given. */
export type CommitClaim = Said<'commit', string | null>;

export interface CoverageClaim extends Said<'coverage', null> {
  /** As it is written, so that its decimals tell how exact it is. */
  percent: string;
  precision: 'exact' | 'at-least' | 'about';
  /** The figure may be that of one file or module, or of the new code. */
  isOfPart: boolean;
}

export type ScopeAssertion =
  | { type: 'nothing' }
  | { type: 'no-migration' }
  /** Without paths, "no other files": only those that the report names elsewhere. */
  | { type: 'only'; paths: string[]; ofCode?: boolean }
  | { type: 'untouched'; paths: string[] }
  | { type: 'only-kind'; of: 'docs' | 'tests' }
  | { type: 'untouched-kind'; of: 'source' | 'tests' }
  | { type: 'no-new-dependencies'; runtimeOnly?: boolean }
  | { type: 'file-count'; count: number };

export interface ScopeClaim extends Said<'scope', string | null> {
  assertion: ScopeAssertion;
}

/** The subject is the cited path. */
export interface CitationClaim extends Said<'citation'> {
  firstLine: number;
  lastLine: number;
}

/** Which tests a sentence speaks of. */
export type TestScope =
  | { type: 'suite' }
  /** Test files, folders or packages. */
  | { type: 'paths'; paths: string[] }
  /** Whatever a quoted command runs, which may be the whole suite. */
  | { type: 'command'; command: string }
  /** The tests that this change adds. */
  | { type: 'new' }
  /** The tests that were there before this change. */
  | { type: 'existing' }
  /** Every CI job or configured command, not only the tests: "CI is green", "all checks pass". */
  | { type: 'checks' }
  /** Some tests, named loosely ("the unit tests") or not at all ("12 passed"). */
  | { type: 'unknown'; words: string | null };

export interface TestsPassClaim extends Said<'tests-pass', string | null> {
  scope: TestScope;
}

export interface TestCountClaim extends Said<'test-count', string | null> {
  scope: TestScope;
  passed: number;
  /** Tests that the same sentence says were skipped. */
  skipped?: number;
  precision: 'exact' | 'at-least' | 'about';
}

export interface TestsAddedClaim extends Said<'tests-added', string | null> {
  count: number | null;
  files: string[];
  names: string[];
  /** The tests are said to reproduce the fault or to guard its fix. */
  guardsFix: boolean;
  /** The words are a template's, whose box the author ticked. */
  isTicked?: boolean;
}

export interface PreExistingClaim extends Said<'pre-existing', string | null> {
  count: number | null;
  /** The tests or test files that are named as failing already. */
  names: string[];
}

export type CommandRole = 'lint' | 'typecheck' | 'build' | 'command';

/** Says that a check succeeded. The subject is the quoted command or tool, which is matched and never run. */
export type CommandClaim<Role extends CommandRole = CommandRole> = Role extends CommandRole
  ? Said<Role, string | null>
  : never;

/** The subject is the criterion's id. */
export interface CriterionClaim extends Said<'criterion'> {
  mark: 'pass' | 'fail' | 'none';
  citations: { path: string; line: number }[];
}

export type Claim =
  | FileClaim
  | SymbolClaim
  | DependencyClaim
  | ValueClaim
  | NumberClaim
  | SnippetClaim
  | ScopeClaim
  | DocumentationClaim
  | CompatibilityClaim
  | UsageClaim
  | CommitClaim
  | CoverageClaim
  | CitationClaim
  | TestsPassClaim
  | TestCountClaim
  | TestsAddedClaim
  | PreExistingClaim
  | CommandClaim
  | CriterionClaim;

export type ClaimOf<Kind extends ClaimKind> = Extract<Claim, { kind: Kind }>;
