import { setTimeout as sleep } from 'node:timers/promises';
import { once } from '../../text/once.js';
import { codeList } from '../../text/phrases.js';
import type { CommitJobs, Sighting } from './commit-jobs.js';
import type { Plan } from './job.js';
import type { CiOptions } from './options.js';

/** One clock for all claims, so that their waits do not add up. */
export interface Waiter {
  /** Waits until no wanted job is underway, or time is up. Then `awaited` holds those that still are. */
  untilEnded(isWanted: (plan: Plan) => boolean): Promise<Sighting>;
  /** Pauses and returns true if jobs may still appear. */
  hasGrace(): Promise<boolean>;
}

// Half an hour takes about 35 polls of two requests each, of the 1,000 an hour that a repository has.
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const GROWTH = 1.6;

export function waiter({ settings, self, progress, onWait }: CiOptions, commit: CommitJobs): Waiter {
  const start = Date.now();
  const deadline = start + (self === null ? 0 : settings.ciTimeout * 1000);
  const graceEnd = Math.min(deadline, start + settings.ciGrace * 1000);
  const announce = once(async (): Promise<void> => onWait?.());
  let next = FIRST_PAUSE_MS;

  async function pause(until: number): Promise<void> {
    await announce();
    await sleep(Math.max(0, Math.min(next, until - Date.now())));
    commit.refresh();
    next = Math.min(next * GROWTH, LONGEST_PAUSE_MS);
  }

  return {
    async untilEnded(isWanted) {
      let sighting = await commit.look(isWanted);
      if (sighting.awaited.length === 0 || Date.now() >= deadline) return sighting;
      await progress(`Waiting for ${codeList(sighting.awaited.map(({ name }) => name))}`, async () => {
        while (sighting.awaited.length > 0 && Date.now() < deadline) {
          await pause(deadline);
          sighting = await commit.look(isWanted);
        }
      });
      return sighting;
    },
    async hasGrace() {
      if (Date.now() >= graceEnd) return false;
      await pause(graceEnd);
      return true;
    },
  };
}
