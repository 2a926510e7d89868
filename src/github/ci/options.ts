import type { Progress, RunSource } from '../../model/ports.js';
import type { Secrets, Settings } from '../../model/settings.js';
import type { Api, PullRequest } from '../pull-request.js';
import type { OwnJob, Plan } from './job.js';
import type { CommitFiles } from './workflow.js';

/** Something that CI has not settled. */
export interface CiGap {
  cause: string;
  /** A claim rests on it, so that `require-ci` fails the gate. */
  isNeeded: boolean;
  /** What will settle it by ending, if anything will. */
  awaited: readonly Plan[];
}

export interface CiOptions {
  /** Asked first. CI is read only for what it cannot settle. */
  local: RunSource;
  api: Api;
  pull: Pick<PullRequest, 'head' | 'baseBranch'>;
  /** The head's files are read for its workflows. */
  comparison: { head: CommitFiles; base: { id: string }; baseTip: { id: string } };
  /** Null outside a workflow, where nothing is waited for and missing evidence is no error. */
  self: OwnJob | null;

  settings: Settings;
  secrets: Secrets;
  progress: Progress;
  /** Awaited once, before the first pause. */
  onWait?: (() => Promise<void>) | undefined;
  onGap?: ((gap: CiGap) => void) | undefined;
  /** Set where CI's own events start claimcheck again, so that it does not wait. One of them may have started it. */
  byEvents?: { isAfterCi: boolean; endedRun: number | null } | undefined;
}
