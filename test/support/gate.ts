import { compare } from '../../src/change/comparison.js';
import { openRepository } from '../../src/change/repository.js';
import { runGate } from '../../src/gate/gate.js';
import type { HistoryStore, RunSource } from '../../src/model/ports.js';
import type { ReportOrigin } from '../../src/model/report.js';
import type { Result } from '../../src/model/result.js';
import type { Settings } from '../../src/model/settings.js';
import { noTestEvidence } from '../../src/model/test-run.js';
import { DEFAULT_SETTINGS } from '../../src/settings/table.js';
import { createRepository, type Files } from './repository.js';

export interface Scenario {
  base?: Files;
  /** Written over the base. */
  head?: Files;
  report: string;
  origin?: ReportOrigin;
  settings?: Partial<Settings>;
  runs?: Partial<RunSource>;
  history?: HistoryStore;
}

export const NO_SECRETS = { githubToken: null, reviewerApiKey: null, signingKey: null };

export const NO_RUNS: RunSource = {
  tests: async () => noTestEvidence('No test run was given.'),
  baseTests: async () => noTestEvidence('No run of the base was given.'),
  commands: async () => [],
  prove: async () => ({ state: 'off' }),
  resultFiles: async () => [],
  notices: () => [],
};

/** Runs the gate from source, on a real repository. */
export async function gate({ base, head = {}, report, origin = 'body', ...rest }: Scenario): Promise<Result> {
  const repository = createRepository(base);
  repository.commit(head);
  return runGate({
    comparison: await compare(await openRepository(repository.root), { base: 'main', head: 'work' }),
    settings: { ...DEFAULT_SETTINGS, ...rest.settings },
    secrets: NO_SECRETS,
    texts: [{ origin, path: null, text: report }],
    runs: { ...NO_RUNS, ...rest.runs },
    mayRunCommands: true,
    history: rest.history,
    progress: (_, work) => work(),
  });
}
