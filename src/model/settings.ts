import type { Level } from './result.js';

/** Each key is written in kebab case as a setting, a flag and an Action input; `settings/table.ts` describes it. */
export interface Settings {
  reportFile: string | null;
  reportOnly: boolean;
  failOnUnverifiable: boolean;
  failOnSuspect: boolean;
  levels: Readonly<Record<string, Level | 'off'>>;
  ignore: readonly string[];

  testResults: readonly string[];
  baseTestResults: readonly string[];
  testCommand: string | null;
  lintCommand: string | null;
  typecheckCommand: string | null;
  buildCommand: string | null;
  commands: readonly string[];
  /** Seconds. */
  commandTimeout: number;
  proveTests: boolean;

  label: string;
  detectAgents: boolean;
  agentAuthors: readonly string[];
  agentBranches: readonly string[];
  agentMarkers: readonly string[];
  overrideLabel: string;
  arbiters: readonly string[];
  allowSelfOverride: boolean;

  ciEvidence: boolean;
  ciJobs: readonly string[];
  /** Seconds. */
  ciGrace: number;
  /** Seconds. */
  ciTimeout: number;
  requireCi: boolean;
  mention: string | null;

  maxRetries: number;

  contract: string | null;
  contractHash: string | null;
  issueContracts: boolean;
  requireContract: boolean;
  review: 'contract' | 'always';
  reviewer: 'anthropic' | 'openai' | 'openai-compatible' | null;
  reviewerModel: string | null;
  reviewerUrl: string | null;
  reviewerOidc: readonly string[];
  reviewerCommand: string | null;
  /** Seconds. */
  reviewerTimeout: number;
  reviewerTokenBudget: number;
  reviewerControl: boolean;
  maxRounds: number;
}

/** Given as Action inputs or in the environment, never in the settings file. */
export interface Secrets {
  githubToken: string | null;
  reviewerApiKey: string | null;
  /** Signs stored approvals. */
  signingKey: string | null;
}

export const SETTINGS_PATH = '.github/claimcheck.yml';
export const SETTINGS_PATHS: readonly string[] = [SETTINGS_PATH, '.github/claimcheck.yaml'];
export const DEFAULT_REPORT_FILES = ['.agent/report.md', 'COMPLETION_REPORT.md'] as const;
