import type { CommandOutcome, CommandQuery } from '../../model/command.js';
import type { Demand } from '../../model/ports.js';
import type { Notice } from '../../model/result.js';
import { noTestEvidence, type TestEvidence, type TestRun } from '../../model/test-run.js';
import { mergeRuns } from '../../runs/index.js';
import { CannotRunError } from '../../text/errors.js';
import { once } from '../../text/once.js';
import { codeList, counted } from '../../text/phrases.js';
import { apiFailure, isForbidden, statusOf } from '../api-error.js';
import { actionsApi } from './api.js';
import { withCaveats } from './caveats.js';
import { commandOutcomes, mayAnswer } from './commands.js';
import { commitJobs, type Sighting } from './commit-jobs.js';
import { hasRun, type Job, type Plan, type Workflows } from './job.js';
import { checksCode, jobOutcomes } from './job-outcomes.js';
import { jobReader } from './job-reader.js';
import type { CiOptions } from './options.js';
import { type Likelihood, rankOfLikelihood, runsTests } from './purpose.js';
import { EVERY_JOB, type JobSelection, namedJobs, requiredJobs } from './selection.js';
import { gatherTests } from './test-evidence.js';
import { waiter } from './waiting.js';
import { parseWorkflow } from './workflow.js';

export interface Ci {
  tests(demand: Exclude<Demand, 'at-hand'>): Promise<TestEvidence>;
  baseTests(): Promise<TestEvidence>;
  commands(query: CommandQuery): Promise<CommandOutcome[]>;
}

const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const NO_ACTIONS = 'This server lists no workflow runs, so CI cannot be read. Set `test-results` or a command.';
const RELAX = 'To leave such claims unverifiable instead, set `require-ci: false`.';

async function readWorkflows({ head }: CiOptions): Promise<Workflows> {
  const files = await head.files((await head.tree()).paths.filter((path) => WORKFLOW_PATH.test(path)));
  return new Map(
    [...files].flatMap(([path, file]) => {
      const workflow = file.state === 'text' ? parseWorkflow(file.text) : null;
      return workflow ? [[path, workflow] as const] : [];
    }),
  );
}

function whyNoTests({ jobs, runs }: Sighting, leftOut: readonly Job[], named: readonly string[]): string {
  if (runs.some(({ status, conclusion }) => status === 'action_required' || conclusion === 'action_required')) {
    return 'CI ran no tests on this commit: its workflows wait for approval. Approve them, then run this check again.';
  }
  const names = jobs.map(({ name }) => name);
  if (named.length > 0 && names.length > 0) {
    return `CI ran no tests in the jobs that \`ci-jobs\` names. This commit has ${codeList(names, 5)}.`;
  }
  const unread = leftOut.filter(hasRun).map(({ name }) => name);
  const what = unread.length > 0 ? `that could be read: ${codeList(unread)} left no test results` : 'on this commit';
  return `CI ran no tests ${what}. Have a job print or upload its results, or set \`test-results\` or \`test-command\`.`;
}

export async function openCi(options: CiOptions, notify: (notice: Notice) => void): Promise<Ci> {
  const { settings, pull, self } = options;
  const workflows = await readWorkflows(options);
  const api = actionsApi(options.client, pull);
  const isNamed = settings.ciJobs.length > 0;
  // A job that the settings name is read whatever it seems to do.
  const gathering = { reader: jobReader(options, api), workflows, least: isNamed ? 'no' : 'perhaps' } as const;
  const wait = waiter(options, commitJobs(api, pull.headSha, workflows, self));

  const isTestJob = (plan: Plan): boolean => runsTests(plan, workflows) === 'plainly';

  /** Tried in turn, until one has evidence. */
  const selections = once(async (): Promise<JobSelection[]> => {
    if (isNamed) return [namedJobs(settings.ciJobs)];
    const required = await api.requiredChecks();
    return required.length > 0 ? [requiredJobs(required, workflows), EVERY_JOB] : [EVERY_JOB];
  });

  /** Fails the job, or where that is relaxed, returns the cause for the claim's reason. */
  function giveUp(cause: string): string {
    if (settings.requireCi && self !== null) throw new CannotRunError(`${cause} ${RELAX}`);
    notify({ message: cause, prominent: true });
    return cause;
  }

  function outOfTime(awaited: readonly Plan[]): string {
    const names = codeList(awaited.map(({ name }) => name));
    if (self === null) return giveUp(`CI is still running ${names}. Check again once it has ended.`);
    return giveUp(
      `A claim needs CI, but ${names} did not end within ${counted(settings.ciTimeout, 'second')}. ` +
        'Run this check again later, raise `ci-timeout`, or name the jobs to wait for in `ci-jobs`.',
    );
  }

  async function guarded<Value>(work: Promise<Value>, without: (cause: string) => Value): Promise<Value> {
    return work.catch((error: unknown) => {
      // The pull request could be read, so the repository is visible: a missing permission would be a 403.
      if (statusOf(error) === 404) {
        notify({ message: NO_ACTIONS, prominent: true });
        return without(NO_ACTIONS);
      }
      const failure = apiFailure(error, "read the commit's other jobs", 'actions: read');
      if (!isForbidden(error)) throw failure;
      return without(giveUp(failure.message));
    });
  }

  /** The evidence of the selected jobs, or why they have none. */
  async function testsOf(selection: JobSelection, least: Likelihood): Promise<TestEvidence | string> {
    const isWanted = (plan: Plan): boolean =>
      selection(plan) && rankOfLikelihood(runsTests(plan, workflows)) >= rankOfLikelihood(least);
    const isNeeded = (plan: Plan): boolean => selection(plan) && (isNamed || isTestJob(plan));
    const { awaited: late } = await wait.untilEnded(isWanted);
    // A job that only might run tests does not hold up the verdict for good.
    const sighting = await wait.untilEnded(isNeeded);
    if (sighting.awaited.length > 0) return noTestEvidence(outOfTime(sighting.awaited));

    const { evidence, leftOut, notes } = await gatherTests(sighting.jobs, selection, { ...gathering, least });
    for (const message of notes) notify({ message, prominent: false });
    if (evidence === null) {
      const isOwed = late.length > 0 && least !== 'hardly';
      return isOwed ? noTestEvidence(outOfTime(late)) : whyNoTests(sighting, leftOut, settings.ciJobs);
    }
    if (evidence.totals?.outcome === 'empty') notify({ message: whyNoTests(sighting, [], []), prominent: true });
    // Another leg of a selected matrix has no tests that the selected ones lack.
    const entries = new Set(sighting.jobs.filter(selection).flatMap(({ entry }) => entry ?? []));
    const others = sighting.jobs.filter(
      (job) => !selection(job) && isTestJob(job) && !(job.entry && entries.has(job.entry)),
    );
    return withCaveats(evidence, { sighting, leftOut: [...leftOut, ...late, ...others], workflows, pull });
  }

  async function tests(): Promise<TestEvidence> {
    let absence = '';
    do {
      for (const selection of await selections()) {
        const found = await testsOf(selection, gathering.least);
        if (typeof found !== 'string') return found;
        absence = found;
      }
    } while (await wait.hasGrace());
    const unexpected = isNamed ? absence : await testsOf(EVERY_JOB, 'hardly');
    if (typeof unexpected !== 'string') return unexpected;
    notify({ message: absence, prominent: true });
    return noTestEvidence(absence);
  }

  /** No claim rests on them, so there is no grace period, and what keeps them from us is no more than a note. */
  async function testsIfAny(): Promise<TestEvidence> {
    const without = (cause: string): TestEvidence => {
      notify({ message: `CI's tests were not read. ${cause}`, prominent: false });
      return noTestEvidence(cause);
    };
    try {
      for (const selection of await selections()) {
        const { jobs, awaited } = await wait.untilEnded((plan) => selection(plan) && (isNamed || isTestJob(plan)));
        const { evidence } = await gatherTests(jobs, selection, gathering);
        if (awaited.length > 0 && evidence?.totals?.outcome !== 'failed')
          return without(`${codeList(awaited.map(({ name }) => name))} had not ended.`);
        if (evidence !== null) return evidence;
      }
    } catch (error) {
      const failure = apiFailure(error, "read the commit's other jobs", 'actions: read');
      if (isForbidden(error)) return without(failure.message);
      if (statusOf(error) !== 404) throw failure;
    }
    return noTestEvidence('CI ran no tests on this commit.');
  }

  /** Every job, not only the required ones: a red one makes CI red all the same. */
  async function allJobs(): Promise<CommandOutcome[]> {
    const selection = isNamed ? namedJobs(settings.ciJobs) : EVERY_JOB;
    for (;;) {
      const { jobs, awaited } = await wait.untilEnded(selection);
      const outcomes = jobOutcomes(jobs.filter(selection), awaited, isNamed);
      const isSettled = outcomes.some(({ status }) => status === 'failed');
      const owed = awaited.filter((plan) => isNamed || checksCode(plan));
      if (owed.length > 0 && !isSettled) outOfTime(owed);
      if (outcomes.length > 0 || !(await wait.hasGrace())) return outcomes;
    }
  }

  async function commands(query: CommandQuery): Promise<CommandOutcome[]> {
    if (query.role === 'all') return allJobs();
    for (;;) {
      for (const selection of await selections()) {
        const { jobs, awaited } = await wait.untilEnded((plan) => selection(plan) && mayAnswer(plan, query, workflows));
        if (awaited.length > 0) {
          outOfTime(awaited);
          return [];
        }
        const outcomes = commandOutcomes(jobs.filter(selection), query);
        if (outcomes.length > 0) return outcomes;
      }
      if (!(await wait.hasGrace())) return [];
    }
  }

  /** A failure is pre-existing if it was there when the work began, or came with the base branch since. */
  async function baseTests(): Promise<TestEvidence> {
    const selection = isNamed ? namedJobs(settings.ciJobs) : EVERY_JOB;
    const runs: TestRun[] = [];
    for (const commit of new Set([pull.mergeBaseSha, pull.baseTipSha])) {
      const base = await commitJobs(api, commit, workflows, null).look((plan) => selection(plan) && isTestJob(plan));
      // Half a run of the base would make an old failure look new.
      if (base.awaited.length > 0) continue;
      const { evidence } = await gatherTests(base.jobs, selection, gathering);
      runs.push(...(evidence?.runs ?? []));
    }
    if (runs.length > 0) return mergeRuns(runs);
    return noTestEvidence('CI has no finished test run of the base commit. Set `base-test-results` or `test-command`.');
  }

  return {
    tests: (demand) => (demand === 'needed' ? guarded(tests(), noTestEvidence) : testsIfAny()),
    baseTests: () => guarded(baseTests(), noTestEvidence),
    commands: (query) => guarded(commands(query), () => []),
  };
}
