import { setTimeout as sleep } from 'node:timers/promises';
import { type CheckReport, createCheck, listChecks, type PostedCheck, updateCheck } from '../github/check-run.js';
import { ACTIONS_LOGIN, ownLogin } from '../github/identity.js';
import { isBot } from '../github/labelling.js';
import type { Api } from '../github/pull-request.js';
import { ownReview, type ReviewDraft, type ReviewStanding } from '../github/review.js';
import { messageOf } from '../text/errors.js';
import { once } from '../text/once.js';
import { warn } from './log.js';

/** The two places on a pull request where a run shows its result. A failure to write there is only a warning. */
export interface Board {
  readReview(): Promise<ReviewStanding>;
  writeReview(over: ReviewStanding, draft: ReviewDraft): Promise<void>;
  /** Posts this run's check, or updates it. Gives its id, or null if it could not be written. */
  writeCheck(report: CheckReport): Promise<number | null>;
  /** Ends this run's check if it was left in progress. */
  closeCheck(report: CheckReport): Promise<void>;
  rewriteEarlierCheck(id: number, report: CheckReport): Promise<void>;
  /** Null, after a warning, if `work` fails. */
  attempt<Value>(work: () => Promise<Value>): Promise<Value | null>;
}

export interface BoardPlace {
  number: number;
  /** Where the check run goes. */
  commit: string;
}

const STARTED: CheckReport = { conclusion: null, title: 'Checking the report', summary: 'No result yet.' };

/** Ample for another run to get from its check run to its review. */
const RIVAL_MS = 3000;

export function boardOf(api: Api, token: string, { number, commit }: BoardPlace): Board {
  const warned = new Set<string>();
  let check: PostedCheck | null = null;
  let isCheckOpen = false;

  async function attempt<Value>(work: () => Promise<Value>): Promise<Value | null> {
    try {
      return await work();
    } catch (error) {
      const message = `${messageOf(error)} The verdict stands; see the job summary.`;
      if (!warned.has(message)) warn(message);
      warned.add(message);
      return null;
    }
  }

  async function writeCheck(report: CheckReport): Promise<number | null> {
    const posted = await attempt(() => (check ? updateCheck(api, check.id, report) : createCheck(api, commit, report)));
    if (posted === null) return null;
    check = posted;
    isCheckOpen = report.conclusion === null;
    return posted.id;
  }

  const toldLogin = once(() => ownLogin(api.client, token));

  /** A check run names the App that posted it. */
  const loginByCheck = once(async (): Promise<string> => {
    if (check === null) await writeCheck(STARTED);
    return check?.app?.slug ? `${check.app.slug}[bot]` : ACTIONS_LOGIN;
  });

  const review = ownReview(api, number, async (authors) => {
    const mayBeOurApp = authors.some((login) => isBot({ login }) && login !== ACTIONS_LOGIN);
    return (await toldLogin()) ?? (mayBeOurApp ? loginByCheck() : ACTIONS_LOGIN);
  });

  /**
   * Opening a pull request with a label starts two runs at once, and a review cannot be deleted. Each run posts its
   * check first, so the one whose check is not the oldest lets the other post the review.
   */
  async function afterRivals(standing: ReviewStanding): Promise<ReviewStanding> {
    const own = check;
    if (standing.ids.length > 0 || own === null) return standing;
    const checks = await listChecks(api, commit).catch(() => []);
    if (!checks.some(({ id }) => id < own.id)) return standing;
    await sleep(RIVAL_MS);
    return review.read();
  }

  return {
    attempt,
    writeCheck,
    readReview: review.read,
    async writeReview(over, draft) {
      await attempt(async () => review.write(await afterRivals(over), draft));
    },
    async closeCheck(report) {
      if (isCheckOpen) await writeCheck(report);
    },
    async rewriteEarlierCheck(id, report) {
      await attempt(() => updateCheck(api, id, report));
    },
  };
}
