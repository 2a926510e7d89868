import { setTimeout as sleep } from 'node:timers/promises';
import { listChecks, type PostedCheck } from './check-run.js';
import { actionsApi } from './ci/api.js';
import type { Api } from './pull-request.js';

// GitHub has no lock, and a review cannot be deleted. So of the runs that would post the same thing at the same time,
// the oldest does, and the others look out for its post.

/** Together ample for another run to get from its check run to its post. */
const PAUSES_MS = [250, 500, 1000, 2000, 4000, 7000];
const RECENT_MS = 30_000;

export interface Contender {
  api: Api;
  commit: string;
  runId: number;
  /** Null if it could not be posted. */
  check: PostedCheck | null;
}

function timeOf({ completed_at, started_at }: PostedCheck): number {
  return Date.parse(completed_at ?? started_at ?? '');
}

/** Whether an older run may be about to post. With `ofFailure`, only one that failed since the last pass counts. */
export async function hasRival({ api, commit, runId, check }: Contender, ofFailure: boolean): Promise<boolean> {
  if (check === null) {
    const runs = await actionsApi(api)
      .runs(commit)
      .catch(() => []);
    const own = runs.find(({ id }) => id === runId);
    return runs.some(({ id, path, status }) => id < runId && path === own?.path && status === 'in_progress');
  }
  const older = (await listChecks(api, commit).catch(() => []))
    .filter((other) => other.id < check.id && !(timeOf(check) - timeOf(other) > RECENT_MS))
    .sort((one, other) => one.id - other.id);
  return ofFailure ? older.at(-1)?.conclusion === 'failure' : older.length > 0;
}

/** Reads until the rival's post is there, or it is plain that none will come. */
export async function afterRival<Seen>(read: () => Promise<Seen>, isPosted: (seen: Seen) => boolean): Promise<Seen> {
  for (const pause of PAUSES_MS) {
    const seen = await read();
    if (isPosted(seen)) return seen;
    await sleep(pause);
  }
  return read();
}
