import type { Settings } from '../model/settings.js';

export interface Setting {
  name: keyof Settings;
  /** As it is written in the settings file, as a flag and as an input. */
  key: string;
  type: 'text' | 'list' | 'switch' | 'number' | 'levels' | 'choice';
  default: Settings[keyof Settings];
  /** Which part reads it; `github` settings have no flag. */
  group: 'gate' | 'evidence' | 'github' | 'agent' | 'contract';
  /** Stands for a flag's value in help texts. */
  placeholder?: string;
  choices?: readonly [string, ...string[]];
  least?: number;
  about: string;
}

/** The default of a setting that names none. */
const UNSET = { text: null, list: [], switch: false, number: null, levels: {}, choice: null };

/** A setting that cannot be unset must name its default. */
type Entry<Value> = Omit<Setting, 'name' | 'key' | 'default' | 'group'> &
  ([Value] extends [string | number] ? { default: Value } : { default?: Value });

function inGroup<Name extends keyof Settings>(
  group: Setting['group'],
  entries: { [Own in Name]: Entry<Settings[Own]> },
): Record<Name, Setting> {
  const settings = Object.entries<Entry<unknown>>(entries).map(([name, entry]) => {
    const key = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return [name, { name, key, group, default: UNSET[entry.type], ...entry }];
  });
  return Object.fromEntries(settings);
}

/** The one list of settings. The file's schema, the flags, the Action's inputs and the reference derive from it. */
const TABLE: Record<keyof Settings, Setting> = {
  ...inGroup('gate', {
    reportFile: {
      type: 'text',
      placeholder: 'FILE',
      about: "The report's path in the repository, in place of .agent/report.md and COMPLETION_REPORT.md.",
    },
    reportOnly: { type: 'switch', about: 'Show the result, but never fail the gate.' },
    failOnUnverifiable: { type: 'switch', about: 'Also fail the gate on an unverifiable claim.' },
    failOnSuspect: {
      type: 'switch',
      about: 'Also fail the gate on a suspect: something that the report names and the change does not bear out.',
    },
    levels: {
      type: 'levels',
      placeholder: 'ID=LEVEL',
      about: 'The level of a claim kind or finding rule: error, warning or off.',
    },
    ignore: { type: 'list', placeholder: 'GLOB', about: 'Files that a report need not account for.' },
  }),
  ...inGroup('evidence', {
    testResults: { type: 'list', placeholder: 'GLOB', about: 'Test reports or logs of the head.' },
    baseTestResults: {
      type: 'list',
      placeholder: 'GLOB',
      about: 'Test reports or logs of the base, which settle whether a failure is pre-existing.',
    },
    testCommand: { type: 'text', placeholder: 'CMD', about: 'Runs the tests afresh.' },
    lintCommand: {
      type: 'text',
      placeholder: 'CMD',
      about: 'Decides lint claims by its exit code. Its failure fails the gate.',
    },
    typecheckCommand: { type: 'text', placeholder: 'CMD', about: 'Decides type check claims by its exit code.' },
    buildCommand: { type: 'text', placeholder: 'CMD', about: 'Decides build claims by its exit code.' },
    commands: {
      type: 'list',
      placeholder: 'CMD',
      about: 'Other commands that may be run when a report says that they passed.',
    },
    commandTimeout: {
      type: 'number',
      default: 600,
      placeholder: 'SECONDS',
      least: 1,
      about: 'The time limit of each command, in seconds.',
    },
    proveTests: { type: 'switch', about: 'Run new tests on the base code, where a test that guards a fix must fail.' },
  }),
  ...inGroup('github', {
    label: { type: 'text', default: 'agent-generated', about: 'The label of the pull requests to check.' },
    detectAgents: {
      type: 'switch',
      about: "Also check unlabelled pull requests that are an agent's by author, branch or marker.",
    },
    agentAuthors: { type: 'list', about: "More logins that mark a pull request as an agent's." },
    agentBranches: { type: 'list', about: "More branch patterns that mark a pull request as an agent's." },
    agentMarkers: { type: 'list', about: "More texts that mark a pull request as an agent's when its body holds one." },
    overrideLabel: {
      type: 'text',
      default: 'claimcheck-override',
      about: 'The label with which a person accepts a failing result.',
    },
    arbiters: { type: 'list', about: 'The only people who may override. If empty, anyone with write access may.' },
    allowSelfOverride: { type: 'switch', about: "Let the pull request's author override, for a one-person project." },
    ciEvidence: {
      type: 'switch',
      default: true,
      about: "Read the head commit's other jobs when no test input or command settles a claim.",
    },
    ciJobs: {
      type: 'list',
      about: 'The jobs that count as evidence. If empty, the required checks, else every job that ran tests.',
    },
    ciGrace: { type: 'number', default: 30, about: 'How long other jobs may take to appear, in seconds.' },
    ciTimeout: { type: 'number', default: 1800, about: 'How long to wait for other jobs to finish, in seconds.' },
    requireCi: {
      type: 'switch',
      default: true,
      about: 'Fail the gate if a claim needs CI, and CI is held, broken, too slow or closed to the token.',
    },
    mention: {
      type: 'text',
      about:
        'The agent to mention when the gate fails, such as copilot, or auto for the one that wrote the pull request.',
    },
  }),
  ...inGroup('agent', {
    maxRetries: {
      type: 'number',
      default: 2,
      placeholder: 'N',
      about: 'How often an agent is sent back before it may stop.',
    },
  }),
  ...inGroup('contract', {
    contract: {
      type: 'text',
      placeholder: 'FILE',
      about: "The contract's path in the repository, in place of CONTRACT.md.",
    },
    contractHash: { type: 'text', placeholder: 'SHA256', about: 'The SHA-256 that locks the contract.' },
    issueContracts: {
      type: 'switch',
      about: 'Take the acceptance criteria of the issue that a pull request closes as its contract.',
    },
    requireContract: { type: 'switch', about: 'Fail a change that no contract binds.' },
    review: {
      type: 'choice',
      default: 'contract',
      placeholder: 'WHEN',
      choices: ['contract', 'always'],
      about: 'When the reviewer is asked: under a contract, or always, about the statements that the rules left open.',
    },
    reviewer: {
      type: 'choice',
      placeholder: 'NAME',
      choices: ['anthropic', 'openai', 'openai-compatible'],
      about: "The reviewer's API: anthropic, openai or openai-compatible.",
    },
    reviewerModel: {
      type: 'text',
      placeholder: 'MODEL',
      about: "The reviewer's model, which should not be the author's.",
    },
    reviewerUrl: { type: 'text', placeholder: 'URL', about: "The base URL of the reviewer's API." },
    reviewerOidc: {
      type: 'list',
      placeholder: 'NAME=ID',
      about: "The ids under which the reviewer's API takes the workflow's OIDC token in place of a key.",
    },
    reviewerCommand: {
      type: 'text',
      placeholder: 'CMD',
      about: 'A reviewer that takes the prompt on standard input and prints its answer.',
    },
    reviewerTimeout: {
      type: 'number',
      default: 600,
      placeholder: 'SECONDS',
      least: 1,
      about: 'The time limit of one review, in seconds.',
    },
    reviewerTokenBudget: {
      type: 'number',
      default: 1_000_000,
      placeholder: 'N',
      least: 1,
      about: 'The most tokens that one review may spend, not counting those read from the cache.',
    },
    reviewerControl: {
      type: 'switch',
      default: true,
      about: "Trust a reviewer's first approval only once it has passed the negative control.",
    },
    maxRounds: {
      type: 'number',
      default: 3,
      placeholder: 'N',
      least: 1,
      about: 'The number of review rounds after which a person takes over.',
    },
  }),
};

export const SETTINGS: readonly Setting[] = Object.values(TABLE);

export const DEFAULT_SETTINGS: Settings = Object.fromEntries(
  SETTINGS.map((setting) => [setting.name, setting.default]),
) as unknown as Settings;
