import type { CriterionClaim } from './claim.js';
import type { CommandOutcome } from './command.js';
import type { Assessment, RoundRow } from './review-history.js';

export const DEFAULT_CONTRACT_PATH = 'CONTRACT.md';
/** The folder of the contracts that each bind one task. */
export const TASK_CONTRACTS = '.github/contracts';

export interface ContractItem {
  id: string;
  text: string;
  line: number;
}

export interface Criterion extends ContractItem {
  /** The command that decides it. */
  command: string | null;
}

/** What a contract's text says. */
export interface Terms {
  criteria: Criterion[];
  /** The conditions that mean not done. */
  conditions: ContractItem[];
  /** The paths, folders and globs that it names as the deliverable. */
  deliverable: string[];
}

/** What fixed the contract before the work began: the base branch, `contract-hash`, `contract lock`, or an issue. */
export type Lock = 'base' | 'hash' | 'local' | 'issue';

/** The contract of a task, as it was when it first bound a pull request. */
export interface BoundContract {
  path: string;
  hash: string;
}

/** The contract that governs the work: the locked text where that is at hand, whatever the change made of the file. */
export interface Contract extends Terms {
  /** `file` binds every change; `task` is a file that binds one task. */
  source: 'file' | 'task' | 'issue';
  /** For an issue, `#` and its number. */
  path: string;
  text: string;
  hash: string;
  lock: { by: Lock; hash: string } | null;
  /** The hash of the file as the change leaves it; null if it is gone. */
  fileHash: string | null;
  /** Only if the base branch or a local lock holds this very text. */
  mayRunCommands: boolean;
}

/** How a criterion's command ended, or why it was not started. */
export type CriterionRun = CommandOutcome | { status: 'not-run'; why: string };

export interface Script {
  path: string;
  text: string;
}

export type Parse = { state: 'parses' | 'unchecked' } | { state: 'fails'; line: number | null; message: string };

export interface ReviewSummary {
  /** The model, or the program of `reviewer-command`. */
  reviewer: string;
  approved: boolean;
  /** Why the work is approved, or is not. */
  reason: string;
  /** More work by the author cannot bring an approval. */
  needsPerson: boolean;
  /** The answer is that of an earlier run on the same work. */
  reused: boolean;
  control: 'passed' | 'failed' | 'not-run' | 'off';
  maxRounds: number;
  rounds: RoundRow[];
  /** The reviewer's checked answer on this work; null if there is none. */
  assessment: Assessment | null;
  /** Where each round's full answer is saved. */
  folder: string;
}

/** What only contract checks ask for. */
export interface ContractFacts {
  /** Null outside contract mode. */
  contract: { query: null; answer: Contract | null };
  /** How the change evades or tampers with the contracts in force. */
  breaches: { query: null; answer: readonly string[] };
  /** How the report marks each criterion. */
  marks: { query: null; answer: ReadonlyMap<string, CriterionClaim['mark']> };
  parses: { query: readonly Script[]; answer: readonly Parse[] };
  /** By criterion, for those that a command decides. */
  criterionRuns: { query: null; answer: ReadonlyMap<string, CriterionRun> };
  /** Null without a reviewer. */
  review: { query: null; answer: ReviewSummary | null };
}

/** What a result tells of the contract and its review. */
export interface ContractSummary {
  path: string;
  hash: string;
  /** Null if the contract is not locked, or is not the locked one. */
  lock: Lock | null;
  criteria: number;
  review: ReviewSummary | null;
}
