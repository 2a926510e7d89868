import { isStatusPending, postStatus, type StatusReport } from '../github/status.js';
import { CI_RULE } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import { headline } from '../render/headline.js';
import type { Verdict } from './ci-gaps.js';
import { say } from './log.js';
import type { ActionRun } from './run.js';

export type Status = Omit<StatusReport, 'url'>;

type Poster = Pick<ActionRun, 'api' | 'event' | 'usesStatus'>;

export function statusOfVerdict({ result, waitingFor }: Verdict, { reportOnly }: Settings): Status {
  if (waitingFor !== null) return { state: reportOnly ? 'success' : 'pending', description: waitingFor };
  const ofCi = result.findings.find(({ rule }) => rule === CI_RULE)?.message;
  return { state: result.conclusion === 'fail' ? 'failure' : 'success', description: ofCi ?? headline(result) };
}

/** Does nothing unless a commit status is the check. Throws if it cannot be posted, since then no result counts. */
export async function showStatus({ api, event, usesStatus }: Poster, commit: string, status: Status): Promise<void> {
  if (!usesStatus) return;
  try {
    await postStatus(api, commit, { ...status, url: event.links.runUrl });
  } catch (error) {
    if (!event.isReadOnly) throw error;
    say("This run's token is read-only, so the commit status is left to the workflow that follows it.");
  }
}

/** For a fault before the pull request is known. This may be CI's last event, and the status would stay pending. */
export async function endPendingStatus(run: Poster, cause: string): Promise<void> {
  const { head } = run.event;
  if (run.usesStatus && head !== null && (await isStatusPending(run.api, head))) {
    await showStatus(run, head, { state: 'error', description: cause });
  }
}
