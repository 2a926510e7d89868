import { type CheckReport, createCheck, type PostedCheck, updateCheck } from '../github/check-run.js';
import { type KeyedComments, keyedComments } from '../github/comments.js';
import { ACTIONS_LOGIN, ownLogin } from '../github/identity.js';
import { isBot } from '../github/labelling.js';
import { ownReview, type ReviewDraft, type ReviewStanding } from '../github/review.js';
import { afterRival, hasRival } from '../github/rivals.js';
import { messageOf } from '../text/errors.js';
import { once } from '../text/once.js';
import { warn } from './log.js';
import type { ActionRun } from './run.js';

/** The places on a pull request where a run shows its result. A failure to write there is only a warning. */
export interface Board {
  number: number;
  /** Comments on a failure, unless a comment with this key is there. */
  alert(key: string, text: string): Promise<void>;
  /** The keys of comments on failures, once another run that may be posting `key` has, if there is room for it. */
  keysOnceSettled(comments: KeyedComments, key: string, most: number): Promise<string[]>;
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

export function boardOf(run: Omit<ActionRun, 'overrides'>, { number, commit }: BoardPlace): Board {
  const { api, event, secrets } = run;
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

  const toldLogin = once(() => ownLogin(api.client, secrets.githubToken));

  /** A check run names the App that posted it. */
  const loginByCheck = once(async (): Promise<string> => {
    if (check === null) await writeCheck(STARTED);
    return check?.app?.slug ? `${check.app.slug}[bot]` : ACTIONS_LOGIN;
  });

  const review = ownReview(api, number, async (authors) => {
    const mayBeOurApp = authors.some((login) => isBot({ login }) && login !== ACTIONS_LOGIN);
    return (await toldLogin()) ?? (mayBeOurApp ? loginByCheck() : ACTIONS_LOGIN);
  });

  const isRivalled = (ofFailure: boolean): Promise<boolean> =>
    hasRival({ api, commit, runId: event.job.runId, check }, ofFailure);

  /** Opening a pull request with a label starts two runs at once. */
  async function afterRivals(standing: ReviewStanding): Promise<ReviewStanding> {
    const isPosted = ({ ids }: ReviewStanding): boolean => ids.length > 0;
    if (isPosted(standing) || event.isReadOnly) return standing;
    if (await isRivalled(false)) return afterRival(review.read, isPosted);
    // A younger run that saw no check of ours has not waited for us.
    return check === null ? review.read() : standing;
  }

  async function keysOnceSettled(comments: KeyedComments, key: string, most: number): Promise<string[]> {
    const isSettled = (keys: string[]): boolean => keys.includes(key) || keys.length >= most;
    const keys = await comments.keys();
    return isSettled(keys) || !(await isRivalled(true)) ? keys : afterRival(comments.keys, isSettled);
  }

  return {
    number,
    keysOnceSettled,
    async alert(key, text) {
      await attempt(async () => {
        const alerts = keyedComments(api, number, 'alert', (await toldLogin()) ?? (await loginByCheck()));
        if (!(await keysOnceSettled(alerts, key, Infinity)).includes(key)) await alerts.post(key, text);
      });
    },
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
