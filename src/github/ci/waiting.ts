import { setTimeout as sleep } from 'node:timers/promises';
import { once } from '../../text/once.js';
import { namesOf, type Plan } from './job.js';
import type { CiOptions } from './options.js';

/** One clock for all claims, so that their waits do not add up. */
export interface Waiter {
  /** Looks until nothing is awaited, or time is up. Then `awaited` holds what still is. */
  until<Seen extends { awaited: readonly Plan[] }>(look: () => Promise<Seen>): Promise<Seen>;
  /** Pauses and returns true if jobs may still appear. */
  hasGrace(): Promise<boolean>;
}

// Half an hour takes about 35 polls of two requests each, of the 1,000 an hour that a repository has.
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
const GROWTH = 1.6;
/** Where events finish the check, this is only for GitHub's lists to catch up with the event. */
const BRIEF_MS = 10_000;

export function waiter({ settings, self, byEvents, progress, onWait, onGap }: CiOptions, refresh: () => void): Waiter {
  const start = Date.now();
  const deadline = start + (self === null ? 0 : Math.min(settings.ciTimeout * 1000, byEvents ? BRIEF_MS : Infinity));
  const graceEnd = byEvents?.isAfterCi ? start : Math.min(deadline, start + settings.ciGrace * 1000);
  const announce = once(async (): Promise<void> => onWait?.());
  let next = FIRST_PAUSE_MS;

  async function pause(until: number): Promise<void> {
    await announce();
    await sleep(Math.max(0, Math.min(next, until - Date.now())));
    refresh();
    next = Math.min(next * GROWTH, LONGEST_PAUSE_MS);
  }

  function keepsWaiting(awaited: readonly Plan[]): boolean {
    return Date.now() < deadline && awaited.some(({ run }) => !byEvents || run.id === byEvents.endedRun);
  }

  return {
    async until(look) {
      let seen = await look();
      if (keepsWaiting(seen.awaited)) {
        await progress(`Waiting for ${namesOf(seen.awaited)}`, async () => {
          do {
            await pause(deadline);
            seen = await look();
          } while (keepsWaiting(seen.awaited));
        });
      }
      if (seen.awaited.length > 0)
        onGap?.({ cause: `Waiting for ${namesOf(seen.awaited)}.`, isNeeded: false, awaited: seen.awaited });
      return seen;
    },
    async hasGrace() {
      if (Date.now() >= graceEnd) return false;
      await pause(graceEnd);
      return true;
    },
  };
}
