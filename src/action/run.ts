import type { Api } from '../github/pull-request.js';
import type { Settings } from '../model/settings.js';
import type { RunEvent } from './event.js';
import type { ActionSecrets } from './inputs.js';

/** What one run of the Action is given. */
export interface ActionRun {
  event: RunEvent;
  api: Api;
  secrets: ActionSecrets;
  /** A commit status is the check, and CI's events finish it. Otherwise the job is, and waits. */
  usesStatus: boolean;
  /** The settings among the inputs. */
  overrides: Partial<Settings>;
}
