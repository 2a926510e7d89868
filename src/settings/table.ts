import type { Settings } from '../model/settings.js';

export type SettingType = 'text' | 'list' | 'switch' | 'number' | 'levels' | 'choice';

export interface SettingSpec<Value = Settings[keyof Settings]> {
  type: SettingType;
  default: Value;
  /** Which part reads it; `github` settings have no flag. */
  group: 'gate' | 'evidence' | 'github' | 'agent' | 'contract';
  /** Stands for the value in help texts. */
  placeholder?: string;
  choices?: readonly [string, ...string[]];
  least?: number;
  about: string;
}

/** The one list of settings. The file's schema, the flags, the Action's inputs and the reference derive from it. */
const SETTING_TABLE: { readonly [Name in keyof Settings]: SettingSpec<Settings[Name]> } = {
  reportFile: {
    type: 'text',
    default: null,
    group: 'gate',
    placeholder: 'FILE',
    about: "The report's path in the repository, in place of .agent/report.md and COMPLETION_REPORT.md.",
  },
  reportOnly: { type: 'switch', default: false, group: 'gate', about: 'Show the result, but never fail the gate.' },
  failOnUnverifiable: {
    type: 'switch',
    default: false,
    group: 'gate',
    about: 'Also fail the gate on an unverifiable claim.',
  },
  failOnSuspect: {
    type: 'switch',
    default: false,
    group: 'gate',
    about: 'Also fail the gate on a suspect: something that the report names and the change does not bear out.',
  },
  levels: {
    type: 'levels',
    default: {},
    group: 'gate',
    placeholder: 'ID=LEVEL',
    about: 'The level of a claim kind or finding rule: error, warning or off.',
  },
  ignore: {
    type: 'list',
    default: [],
    group: 'gate',
    placeholder: 'GLOB',
    about: 'Files that a report need not account for.',
  },
  testResults: {
    type: 'list',
    default: [],
    group: 'evidence',
    placeholder: 'GLOB',
    about: 'Test reports or logs of the head.',
  },
  baseTestResults: {
    type: 'list',
    default: [],
    group: 'evidence',
    placeholder: 'GLOB',
    about: 'Test reports or logs of the base, which settle whether a failure is pre-existing.',
  },
  testCommand: { type: 'text', default: null, group: 'evidence', placeholder: 'CMD', about: 'Runs the tests afresh.' },
  lintCommand: {
    type: 'text',
    default: null,
    group: 'evidence',
    placeholder: 'CMD',
    about: 'Decides lint claims by its exit code. Its failure fails the gate.',
  },
  typecheckCommand: {
    type: 'text',
    default: null,
    group: 'evidence',
    placeholder: 'CMD',
    about: 'Decides type check claims by its exit code.',
  },
  buildCommand: {
    type: 'text',
    default: null,
    group: 'evidence',
    placeholder: 'CMD',
    about: 'Decides build claims by its exit code.',
  },
  commands: {
    type: 'list',
    default: [],
    group: 'evidence',
    placeholder: 'CMD',
    about: 'Other commands that may be run when a report says that they passed.',
  },
  commandTimeout: {
    type: 'number',
    default: 600,
    group: 'evidence',
    placeholder: 'SECONDS',
    least: 1,
    about: 'The time limit of each command, in seconds.',
  },
  proveTests: {
    type: 'switch',
    default: false,
    group: 'evidence',
    about: 'Run new tests on the base code, where a test that guards a fix must fail.',
  },
  label: {
    type: 'text',
    default: 'agent-generated',
    group: 'github',
    placeholder: 'NAME',
    about: 'The label of the pull requests to check.',
  },
  detectAgents: {
    type: 'switch',
    default: false,
    group: 'github',
    about: "Also check unlabelled pull requests that are an agent's by author, branch or marker.",
  },
  agentAuthors: {
    type: 'list',
    default: [],
    group: 'github',
    placeholder: 'LOGIN',
    about: "More logins that mark a pull request as an agent's.",
  },
  agentBranches: {
    type: 'list',
    default: [],
    group: 'github',
    placeholder: 'GLOB',
    about: "More branch patterns that mark a pull request as an agent's.",
  },
  agentMarkers: {
    type: 'list',
    default: [],
    group: 'github',
    placeholder: 'TEXT',
    about: "More texts that mark a pull request as an agent's when its body holds one.",
  },
  overrideLabel: {
    type: 'text',
    default: 'claimcheck-override',
    group: 'github',
    placeholder: 'NAME',
    about: 'The label with which a person accepts a failing result.',
  },
  arbiters: {
    type: 'list',
    default: [],
    group: 'github',
    placeholder: 'LOGIN',
    about: 'The only people who may override. If empty, anyone with write access may.',
  },
  allowSelfOverride: {
    type: 'switch',
    default: false,
    group: 'github',
    about: "Let the pull request's author override, for a one-person project.",
  },
  ciEvidence: {
    type: 'switch',
    default: true,
    group: 'github',
    about: "Read the head commit's other jobs when no test input or command settles a claim.",
  },
  ciJobs: {
    type: 'list',
    default: [],
    group: 'github',
    placeholder: 'GLOB',
    about: 'The jobs that count as evidence. If empty, the required checks, else every job that ran tests.',
  },
  ciGrace: {
    type: 'number',
    default: 30,
    group: 'github',
    placeholder: 'SECONDS',
    about: 'How long other jobs may take to appear, in seconds.',
  },
  ciTimeout: {
    type: 'number',
    default: 1800,
    group: 'github',
    placeholder: 'SECONDS',
    about: 'How long to wait for other jobs to finish, in seconds.',
  },
  requireCi: {
    type: 'switch',
    default: true,
    group: 'github',
    about: 'Fail the gate if a claim needs CI, and CI is held, broken, too slow or closed to the token.',
  },
  mention: {
    type: 'text',
    default: null,
    group: 'github',
    placeholder: 'NAME',
    about:
      'The agent to mention when the gate fails, such as copilot, or auto for the one that wrote the pull request.',
  },
  maxRetries: {
    type: 'number',
    default: 2,
    group: 'agent',
    placeholder: 'N',
    about: 'How often an agent is sent back before it may stop.',
  },
  contract: {
    type: 'text',
    default: null,
    group: 'contract',
    placeholder: 'FILE',
    about: "The contract's path in the repository, in place of CONTRACT.md.",
  },
  contractHash: {
    type: 'text',
    default: null,
    group: 'contract',
    placeholder: 'SHA256',
    about: 'The SHA-256 that locks the contract.',
  },
  issueContracts: {
    type: 'switch',
    default: false,
    group: 'contract',
    about: 'Take the acceptance criteria of the issue that a pull request closes as its contract.',
  },
  requireContract: {
    type: 'switch',
    default: false,
    group: 'contract',
    about: 'Fail a change that no contract binds.',
  },
  review: {
    type: 'choice',
    default: 'contract',
    group: 'contract',
    placeholder: 'WHEN',
    choices: ['contract', 'always'],
    about: 'When the reviewer is asked: under a contract, or always, about the statements that the rules left open.',
  },
  reviewer: {
    type: 'choice',
    default: null,
    group: 'contract',
    placeholder: 'NAME',
    choices: ['anthropic', 'openai', 'openai-compatible'],
    about: "The reviewer's API: anthropic, openai or openai-compatible.",
  },
  reviewerModel: {
    type: 'text',
    default: null,
    group: 'contract',
    placeholder: 'MODEL',
    about: "The reviewer's model, which should not be the author's.",
  },
  reviewerUrl: {
    type: 'text',
    default: null,
    group: 'contract',
    placeholder: 'URL',
    about: "The base URL of the reviewer's API.",
  },
  reviewerOidc: {
    type: 'list',
    default: [],
    group: 'contract',
    placeholder: 'NAME=ID',
    about: "The ids under which the reviewer's API takes the workflow's OIDC token in place of a key.",
  },
  reviewerCommand: {
    type: 'text',
    default: null,
    group: 'contract',
    placeholder: 'CMD',
    about: 'A reviewer that takes the prompt on standard input and prints its answer.',
  },
  reviewerTimeout: {
    type: 'number',
    default: 600,
    group: 'contract',
    placeholder: 'SECONDS',
    least: 1,
    about: 'The time limit of one review, in seconds.',
  },
  reviewerTokenBudget: {
    type: 'number',
    default: 1_000_000,
    group: 'contract',
    placeholder: 'N',
    least: 1,
    about: 'The most tokens that one review may spend, not counting those read from the cache.',
  },
  reviewerControl: {
    type: 'switch',
    default: true,
    group: 'contract',
    about: "Trust a reviewer's first approval only once it has passed the negative control.",
  },
  maxRounds: {
    type: 'number',
    default: 3,
    group: 'contract',
    placeholder: 'N',
    least: 1,
    about: 'The number of review rounds after which a person takes over.',
  },
};

export interface Setting extends SettingSpec {
  name: keyof Settings;
  /** As it is written in the settings file, as a flag and as an input. */
  key: string;
}

export const SETTINGS: readonly Setting[] = Object.entries(SETTING_TABLE).map(([name, spec]) => ({
  ...spec,
  name: name as keyof Settings,
  key: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));

export const DEFAULT_SETTINGS: Settings = Object.fromEntries(
  SETTINGS.map((setting) => [setting.name, setting.default]),
) as unknown as Settings;
