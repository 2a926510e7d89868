import type { CommandOutcome, CommandQuery } from './command.js';
import type { History } from './history.js';
import type { Proof, ProofQuery } from './proof.js';
import type { Notice } from './result.js';
import type { TestEvidence } from './test-run.js';

/**
 * `needed`: a claim rests on it, so wait for CI if that is where it comes from.
 * `wanted`: a finding rests on it, so wait for CI too, but do without it if it cannot be had.
 * `at-hand`: read given files and run configured commands, but wait for nothing.
 */
export type Demand = 'needed' | 'wanted' | 'at-hand';

/** Where test runs and command outcomes come from. Each method does its work once, however often it is called. */
export interface RunSource {
  tests(demand: Demand): Promise<TestEvidence>;
  baseTests(): Promise<TestEvidence>;
  /** Empty if nothing matches. */
  commands(query: CommandQuery, demand: Demand): Promise<readonly CommandOutcome[]>;
  prove(query: ProofQuery): Promise<Proof>;
  /** The result files that lie in the repository, relative to its root; they are never undisclosed changes. */
  resultFiles(): Promise<readonly string[]>;
  /** What a reader should know of the evidence gathered so far. */
  notices(): Notice[];
}

export interface HistoryStore {
  load(): Promise<History>;
  save(history: History): Promise<void>;
}

/** Shows a sign of life while `work` runs. */
export type Progress = <Value>(activity: string, work: () => Promise<Value>) => Promise<Value>;
