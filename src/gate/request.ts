import type { Comparison } from '../change/comparison.js';
import type { Judgement } from '../checks/check.js';
import type { Claim } from '../model/claim.js';
import type { HistoryStore, Progress, RunSource } from '../model/ports.js';
import type { ReportText } from '../model/report.js';
import type { Result } from '../model/result.js';
import type { Secrets, Settings } from '../model/settings.js';
import type { Task } from '../model/task.js';
import type { View } from './views.js';

/** Weighs a judgement again, with evidence that only the entry has, such as an agent's transcript. */
export type Reconsider = (claim: Claim, judgement: Judgement, view: View) => Promise<Judgement>;

export interface GateRequest {
  comparison: Comparison;
  /** The same head from other starts that the report may speak of, such as that of an agent's last turn. */
  otherBases?: readonly Comparison[] | undefined;
  settings: Settings;
  secrets: Secrets;
  texts: readonly ReportText[];
  /** Only a pull request has one. */
  task?: Task | undefined;
  runs: RunSource;
  reconsider?: Reconsider | undefined;
  /** False where the change's code must never run, as under `pull_request_target`. */
  mayRunCommands: boolean;
  /** Without a store, nothing is remembered between runs. */
  history?: HistoryStore | undefined;
  /** Where the reviewer's full answers go. With it the rounds are kept in `history`, else in the git directory. */
  reviewFolder?: string | undefined;
  progress: Progress;
  /** Adds to the result how each statement was read. */
  explain?: boolean | undefined;
  /** Told once, before the first test run or command is sought, what the diff alone has settled. */
  onInterim?: ((interim: Result) => void) | undefined;
}
