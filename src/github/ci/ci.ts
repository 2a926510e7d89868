import type { CommandOutcome, CommandQuery } from '../../model/command.js';
import type { Demand } from '../../model/ports.js';
import type { Notice } from '../../model/result.js';
import { noTestEvidence, type TestEvidence } from '../../model/test-run.js';
import { apiFailure, isForbidden, statusOf } from '../api-error.js';
import { commandOutcomes, mayAnswer } from './commands.js';
import type { Plan } from './job.js';
import { checksCode, jobOutcomes, unfinished } from './job-outcomes.js';
import type { CiOptions } from './options.js';
import { EVERY_JOB } from './selection.js';
import { answers, outcomeOf } from './service-evidence.js';
import { type CiSession, openSession } from './session.js';
import { ciTests, withoutTests } from './tests.js';

export interface Ci {
  tests(demand: Exclude<Demand, 'at-hand'>): Promise<TestEvidence>;
  baseTests(): Promise<TestEvidence>;
  commands(query: CommandQuery): Promise<CommandOutcome[]>;
}

const NO_ACTIONS = 'This server lists no workflow runs, so CI cannot be read. Set `test-results` or a command.';

/** Every job, not only the required ones: a red one makes CI red all the same. */
async function allJobs(session: CiSession): Promise<CommandOutcome[]> {
  const selection = session.named ?? EVERY_JOB;
  const isNamed = session.named !== null;
  const isOwed = (plan: Plan): boolean => isNamed || checksCode(plan);
  const { jobs, awaited, stalls } = await session.jobs(selection);
  const outcomes = jobOutcomes(jobs.filter(selection), awaited, isNamed);
  const owed = stalls.filter((stall) => stall.reason !== 'environment' && isOwed(stall));
  if (!outcomes.some(({ status }) => status === 'failed')) {
    if (awaited.some(isOwed)) session.outOfTime(awaited.filter(isOwed));
    if (owed.length > 0) session.stalled(owed, true);
  }
  return [...outcomes, ...stalls.map((stall) => unfinished(stall, 'has not started'))];
}

async function matchingSteps(session: CiSession, query: CommandQuery): Promise<CommandOutcome[]> {
  for (const selection of await session.selections()) {
    const { jobs, awaited, stalls } = await session.jobs(
      (plan) => selection(plan) && mayAnswer(plan, query, session.workflows),
    );
    if (awaited.length > 0) {
      session.outOfTime(awaited);
      return awaited.map((plan) => unfinished(plan, 'has not ended'));
    }
    const outcomes = commandOutcomes(jobs.filter(selection), query);
    const owed = stalls.filter(({ reason }) => outcomes.length === 0 || reason === 'approval');
    if (owed.length > 0) session.stalled(owed, true);
    const all = [...outcomes, ...owed.map((stall) => unfinished(stall, 'has not started'))];
    if (all.length > 0) return all;
  }
  return [];
}

async function commands(session: CiSession, query: CommandQuery): Promise<CommandOutcome[]> {
  for (;;) {
    const own = await (query.role === 'all' ? allJobs(session) : matchingSteps(session, query));
    if (own.some(({ status }) => status === 'failed')) return own;
    const { checks, awaited } = await session.services((check) => answers(check, query));
    const outcomes = [...own, ...checks.map((check) => outcomeOf(check, query))];
    const owed = awaited.filter(({ runsTests }) => query.role !== 'all' || runsTests === 'plainly');
    if (owed.length > 0 && !outcomes.some(({ status }) => status === 'failed')) session.outOfTime(owed);
    // A bot's green check, which comes at once, is no sign that CI has begun.
    const hasCi = own.length > 0 || checks.some(({ runsTests }) => query.role !== 'all' || runsTests === 'plainly');
    if (hasCi) return outcomes;
    if (!(await session.hasGrace())) return outcomes.filter(({ status }) => status !== 'passed');
  }
}

export async function openCi(options: CiOptions, notify: (notice: Notice) => void): Promise<Ci> {
  const session = await openSession(options, notify);
  const tests = ciTests(session);

  /** Why CI is out of this token's reach. Any other error is a fault. */
  function causeOf(error: unknown): string {
    // The pull request could be read, so the repository is visible: a missing permission would be a 403.
    if (statusOf(error) === 404) return NO_ACTIONS;
    const failure = apiFailure(error, "read the commit's other jobs", 'actions: read');
    if (isForbidden(error)) return failure.message;
    throw failure;
  }

  function needing<Value>(work: Promise<Value>, without: (cause: string) => Value): Promise<Value> {
    return work.catch((error: unknown) => {
      const cause = causeOf(error);
      if (cause === NO_ACTIONS) notify({ message: cause, prominent: true });
      else session.giveUp(cause);
      return without(cause);
    });
  }

  function doWithout(error: unknown): TestEvidence {
    const cause = causeOf(error);
    return cause === NO_ACTIONS ? noTestEvidence(cause) : withoutTests(session, cause);
  }

  return {
    tests: (demand) =>
      demand === 'needed' ? needing(tests.needed(), noTestEvidence) : tests.wanted().catch(doWithout),
    baseTests: () => needing(tests.ofBase(), noTestEvidence),
    commands: (query) => needing(commands(session, query), () => []),
  };
}
