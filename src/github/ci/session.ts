import type { Notice } from '../../model/result.js';
import { once } from '../../text/once.js';
import { counted } from '../../text/phrases.js';
import { type ActionsApi, actionsApi } from './api.js';
import { commitJobs, type Sighting } from './commit-jobs.js';
import { namesOf, type Plan, type Workflows } from './job.js';
import type { CiOptions } from './options.js';
import { EVERY_JOB, type JobSelection, namedJobs, requiredJobs } from './selection.js';
import { isAwaitable } from './service-evidence.js';
import { type ServiceCheck, serviceChecks } from './services.js';
import { type Stall, whyStalled } from './stalls.js';
import { waiter } from './waiting.js';
import { readWorkflows } from './workflow.js';

/** The head's CI, as all claims of one run see it. The last three methods return the cause, for a claim's reason. */
export interface CiSession {
  options: CiOptions;
  api: ActionsApi;
  workflows: Workflows;
  /** The jobs that `ci-jobs` names, if it is set. */
  named: JobSelection | null;
  /** Tried in turn, until one has evidence. */
  selections(): Promise<JobSelection[]>;
  /** Once the wanted jobs have ended, or time is up. */
  jobs(isWanted: JobSelection): Promise<Sighting>;
  /** Likewise the wanted checks of other services, of which only the binding ones are waited for. */
  services(isWanted: (check: ServiceCheck) => boolean): Promise<{ checks: ServiceCheck[]; awaited: ServiceCheck[] }>;
  /** Pauses and returns true if no other service is known to be the CI, and jobs may still appear. */
  hasGrace(): Promise<boolean>;
  /** What the token was not allowed to read of other services. */
  unread(): string | null;
  notify(notice: Notice): void;
  giveUp(cause: string): string;
  outOfTime(awaited: readonly Plan[]): string;
  stalled(stalls: readonly Stall[], isNeeded: boolean): string;
}

export async function openSession(options: CiOptions, notify: CiSession['notify']): Promise<CiSession> {
  const { settings, pull, self, byEvents, onGap } = options;
  const workflows = await readWorkflows(options.comparison.head);
  const api = actionsApi(options.api);
  const named = settings.ciJobs.length > 0 ? namedJobs(settings.ciJobs) : null;
  const required = once(() => api.requiredChecks(pull.baseBranch));
  const commit = commitJobs(api, pull.head, workflows, self);
  const actionsJobs = async (): Promise<Sighting['jobs']> => (await commit.look(() => false)).jobs;
  const others = serviceChecks({ api, commit: pull.head, workflows, required, named, actionsJobs });
  const wait = waiter(options, () => {
    commit.refresh();
    others.refresh();
  });

  function giveUp(cause: string, awaited: readonly Plan[] = []): string {
    onGap?.({ cause, isNeeded: true, awaited });
    notify({ message: cause, prominent: true });
    return cause;
  }

  return {
    options,
    api,
    workflows,
    named,
    notify,
    giveUp,
    unread: others.unread,
    async selections() {
      if (named) return [named];
      const checks = await required();
      return checks.length > 0 ? [requiredJobs(checks, workflows), EVERY_JOB] : [EVERY_JOB];
    },
    jobs: (isWanted) => wait.until(() => commit.look(isWanted)),
    services: (isWanted) =>
      wait.until(async () => {
        const checks = (await others.look()).filter(isWanted);
        const message = others.unread();
        if (message !== null) notify({ message, prominent: false });
        return { checks, awaited: checks.filter(isAwaitable) };
      }),
    hasGrace: async () => !(await others.look()).some(({ runsTests }) => runsTests === 'plainly') && wait.hasGrace(),
    outOfTime(awaited) {
      const names = namesOf(awaited);
      if (byEvents) return `CI is still running ${names}.`;
      if (self === null) return giveUp(`CI is still running ${names}. Check again once it has ended.`);
      return giveUp(
        `A claim needs CI, but ${names} did not end within ${counted(settings.ciTimeout, 'second')}. ` +
          'Run this check again later, raise `ci-timeout`, or name the jobs to wait for in `ci-jobs`.',
      );
    },
    stalled(stalls, isNeeded) {
      const cause = whyStalled(stalls) + (byEvents ? '' : ' Then run this check again.');
      // A deployment review may never be given, so only a claim waits for one.
      const willEnd = ({ reason }: Stall): boolean => reason === 'approval' || (isNeeded && reason === 'environment');
      const awaited = settings.requireCi && stalls.every(willEnd) ? stalls : [];
      if (isNeeded) return giveUp(cause, awaited);
      onGap?.({ cause, isNeeded, awaited });
      return cause;
    },
  };
}
