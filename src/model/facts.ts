import type { Commit, CommitState, FileContent, SearchResult, Side, Tree } from './change.js';
import type { CommandOutcome, CommandQuery } from './command.js';
import type { ContractFacts } from './contract.js';
import type { Coverage } from './coverage.js';
import type { Demand } from './ports.js';
import type { Proof, ProofQuery } from './proof.js';
import type { TestEvidence } from './test-run.js';

/** All that a check can ask for, beyond the report and the diff. */
export interface Facts extends ContractFacts {
  files: { query: { side: Side; paths: readonly string[] }; answer: ReadonlyMap<string, FileContent> };
  tree: { query: Side; answer: Tree };
  /** Which of these paths the repository's ignore rules cover. */
  ignored: { query: readonly string[]; answer: ReadonlySet<string> };
  /** The change's own commits without merges, oldest first. Empty if there is only one, or they cannot be had. */
  commits: { query: null; answer: readonly Commit[] };
  /** Takes a commit's id, which may be abbreviated. */
  commitState: { query: string | null; answer: CommitState };
  /** Reads the whole tree, so ask only when the changed files leave a contradiction open. */
  search: { query: { side: Side; terms: readonly string[] }; answer: SearchResult };
  tests: { query: Demand; answer: TestEvidence };
  /** Those that lie in the checkout. Ask for `tests` first, since the test command may write them. */
  coverageReports: { query: null; answer: readonly Coverage[] };
  baseTests: { query: null; answer: TestEvidence };
  commands: { query: CommandQuery & { demand: Demand }; answer: readonly CommandOutcome[] };
  proof: { query: ProofQuery; answer: Proof };
}

export type FactName = keyof Facts;
export type Query<Name extends FactName> = Facts[Name]['query'];
export type Answer<Name extends FactName> = Facts[Name]['answer'];

export interface FactRequest {
  name: FactName;
  query: Query<FactName>;
}

/**
 * A pure computation that pauses to ask for facts. The gate advances all inquiries together and answers
 * like requests in one batch, so ask for many paths or terms at once, never one by one in a loop.
 */
export type Inquiry<Value> = Generator<FactRequest, Value, unknown>;

export function* ask<Name extends FactName>(name: Name, query: Query<Name>): Inquiry<Answer<Name>> {
  return (yield { name, query }) as Answer<Name>;
}

/** Answers a batch of like queries, in their order. */
export type FactProviders<Names extends FactName = FactName> = {
  [Name in Names]: (queries: Query<Name>[]) => Promise<Answer<Name>[]>;
};
