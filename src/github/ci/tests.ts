import { noTestEvidence, type TestEvidence, type TestRun } from '../../model/test-run.js';
import { mergeRuns } from '../../runs/index.js';
import { withOrigin } from '../../runs/origin.js';
import { unseenRun } from '../../runs/reading.js';
import { codeList } from '../../text/phrases.js';
import { leavingOut, withCaveats } from './caveats.js';
import { commitJobs, type Sighting } from './commit-jobs.js';
import { hasRun, isOptional, isRed, type Job, namesOf, type Workflows } from './job.js';
import { jobReader } from './job-reader.js';
import { unseenIn } from './job-runs.js';
import { isTestJob, type Likelihood, rankOfLikelihood, runsTests } from './purpose.js';
import { EVERY_JOB, type JobSelection } from './selection.js';
import { isUnsuccessful, mayHoldTests, unseenRunsOf, withUnseen } from './service-evidence.js';
import type { CiSession } from './session.js';
import { gatherTests } from './test-evidence.js';

export interface CiTests {
  needed(): Promise<TestEvidence>;
  /** No claim rests on them, so there is no grace period, and what keeps them from us is no more than a note. */
  wanted(): Promise<TestEvidence>;
  ofBase(): Promise<TestEvidence>;
}

function whyNoTests(jobs: readonly Job[], leftOut: readonly Job[], named: readonly string[]): string {
  const names = jobs.map(({ name }) => name);
  if (named.length > 0 && names.length > 0) {
    return `CI ran no tests in the jobs that \`ci-jobs\` names. This commit has ${codeList(names, 5)}.`;
  }
  const unread = leftOut.filter(hasRun);
  const what = unread.length > 0 ? `that could be read: ${namesOf(unread)} left no test results` : 'on this commit';
  return `CI ran no tests ${what}. Have a job print or upload its results, or set \`test-results\` or \`test-command\`.`;
}

/** The test jobs that do not count. Another leg of a selected matrix has no tests that the selected ones lack. */
function unselectedTestJobs({ jobs }: Sighting, selection: JobSelection, workflows: Workflows): Job[] {
  const entries = new Set(jobs.filter(selection).flatMap(({ entry }) => entry ?? []));
  return jobs.filter((job) => !selection(job) && isTestJob(job, workflows) && !(job.entry && entries.has(job.entry)));
}

/** Tests that contradict nothing, but beside which green ones do not show that the tests pass. */
function doubtfulRuns(stalls: Sighting['stalls'], unrequired: readonly Job[]): TestRun[] {
  return [
    ...stalls
      .filter(({ reason }) => reason === 'invalid')
      .map(({ name }) => withOrigin(unseenRun('Its workflow is invalid, so it never started'), { source: name })),
    ...unrequired
      .filter((job) => isRed(job) && !isOptional(job))
      .flatMap((job) => unseenIn(job, 'The job failed, but the branch does not require it')),
  ];
}

export function withoutTests({ notify }: CiSession, cause: string): TestEvidence {
  notify({ message: `CI's tests were not read. ${cause}`, prominent: false });
  return noTestEvidence(cause);
}

/** Holds what GitHub Actions has shown, or why it has shown nothing, beside the checks of other services. */
async function withServices(session: CiSession, own: TestEvidence | string): Promise<TestEvidence> {
  const { checks, awaited } = await session.services((check) => check.runsTests !== 'no');
  const owed = awaited.filter(mayHoldTests);
  const open = checks.filter((check) => mayHoldTests(check) || awaited.includes(check));
  const doubts = open.filter(({ conclusion }) => conclusion !== 'success');
  const red = doubts.filter(isUnsuccessful);
  const message = `${namesOf(red)} did not succeed, so the tests are not known to pass.`;
  if (red.some(({ isBinding }) => isBinding)) session.giveUp(message);
  else if (red.length > 0) session.notify({ message, prominent: true });
  if (owed.length > 0) session.outOfTime(owed);

  if (typeof own !== 'string') return doubts.length > 0 ? withUnseen(own, unseenRunsOf(doubts)) : leavingOut(own, open);
  if (open.length > 0) return withUnseen(null, unseenRunsOf(doubts.length > 0 ? doubts : open));
  const absence = `${own} ${session.unread() ?? ''}`.trim();
  session.notify({ message: absence, prominent: true });
  return noTestEvidence(absence);
}

export function ciTests(session: CiSession): CiTests {
  const { options, api, workflows, named, notify } = session;
  const { settings } = options;
  const baseCommits = new Set([options.comparison.base.id, options.comparison.baseTip.id]);
  // A job that the settings name is read whatever it seems to do.
  const gathering = { reader: jobReader(options, api), workflows, least: named ? 'no' : 'perhaps' } as const;
  const neededOf =
    (selection: JobSelection): JobSelection =>
    (plan) =>
      selection(plan) && (named !== null || isTestJob(plan, workflows));

  /** The evidence of the selected jobs, or why they have none. */
  async function testsOf(selection: JobSelection, least: Likelihood): Promise<TestEvidence | string> {
    const { awaited: late, stalls } = await session.jobs(
      (plan) => selection(plan) && rankOfLikelihood(runsTests(plan, workflows)) >= rankOfLikelihood(least),
    );
    // A job that only might run tests does not hold up the verdict for good.
    const sighting = await session.jobs(neededOf(selection));
    if (sighting.awaited.length > 0) return noTestEvidence(session.outOfTime(sighting.awaited));

    const { evidence, leftOut, notes } = await gatherTests(sighting.jobs, selection, { ...gathering, least });
    for (const message of notes) notify({ message, prominent: false });
    const outcome = evidence?.totals?.outcome;
    const owed = stalls.filter(({ reason }) => !evidence || reason === 'approval' || reason === 'startup');
    if (owed.length > 0 && outcome !== 'failed' && least !== 'hardly')
      return noTestEvidence(session.stalled(owed, true));
    if (evidence === null) {
      const isOwed = late.length > 0 && least !== 'hardly';
      return isOwed ? noTestEvidence(session.outOfTime(late)) : whyNoTests(sighting.jobs, leftOut, settings.ciJobs);
    }
    if (outcome === 'empty') notify({ message: whyNoTests(sighting.jobs, [], []), prominent: true });
    const others = unselectedTestJobs(sighting, selection, workflows);
    const doubts = doubtfulRuns(stalls, named ? [] : others);
    if (doubts.length > 0 && outcome === 'passed') return withUnseen(evidence, doubts);
    const hasBaseMoved = baseCommits.size > 1;
    return withCaveats(evidence, { sighting, leftOut: [...leftOut, ...late, ...others], workflows, hasBaseMoved });
  }

  async function testsOfActions(): Promise<TestEvidence | string> {
    let absence = '';
    do {
      for (const selection of await session.selections()) {
        const found = await testsOf(selection, gathering.least);
        if (typeof found !== 'string') return found;
        absence = found;
      }
    } while (await session.hasGrace());
    const unexpected = named ? absence : await testsOf(EVERY_JOB, 'hardly');
    return typeof unexpected === 'string' ? absence : unexpected;
  }

  return {
    async needed() {
      const own = await testsOfActions();
      return typeof own === 'string' || own.totals?.outcome === 'passed' ? withServices(session, own) : own;
    },
    async wanted() {
      for (const selection of await session.selections()) {
        const { jobs, awaited, stalls } = await session.jobs(neededOf(selection));
        const { evidence } = await gatherTests(jobs, selection, gathering);
        if (evidence?.totals?.outcome === 'failed') return evidence;
        if (awaited.length > 0) return withoutTests(session, `${namesOf(awaited)} had not ended.`);
        const isOwed = stalls.some(({ reason }) => !evidence || reason === 'approval');
        if (isOwed) return withoutTests(session, session.stalled(stalls, false));
        if (evidence !== null) return evidence;
      }
      return noTestEvidence('CI ran no tests on this commit.');
    },
    /** A failure is pre-existing if it was there when the work began, or came with the base branch since. */
    async ofBase() {
      const selection = named ?? EVERY_JOB;
      const runs: TestRun[] = [];
      for (const commit of baseCommits) {
        const base = await commitJobs(api, commit, workflows, null).look(
          (plan) => selection(plan) && isTestJob(plan, workflows),
        );
        // Half a run of the base would make an old failure look new.
        if (base.awaited.length > 0) continue;
        const { evidence } = await gatherTests(base.jobs, selection, gathering);
        runs.push(...(evidence?.runs ?? []));
      }
      if (runs.length > 0) return mergeRuns(runs);
      return noTestEvidence(
        'CI has no finished test run of the base commit. Set `base-test-results` or `test-command`.',
      );
    },
  };
}
