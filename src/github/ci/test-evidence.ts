import type { TestEvidence, TestRun } from '../../model/test-run.js';
import { NO_RUNNER } from '../../runs/reading.js';
import { rolesOf } from '../../shell/command-line.js';
import { code, codeList } from '../../text/phrases.js';
import { hasRun, isOptional, isRed, type Job, type Workflows } from './job.js';
import type { JobReader, Upload } from './job-reader.js';
import { isBad, type JobLeg, runsOfJob, unseenIn } from './job-runs.js';
import { mergeLegs } from './merge-legs.js';
import { withoutOptional } from './optional.js';
import { isTestJob, type Likelihood, rankOfLikelihood, runsTests, stepsOf } from './purpose.js';
import type { JobSelection } from './selection.js';

export interface Gathering {
  reader: JobReader;
  workflows: Workflows;
  /** Jobs that are less likely than this to run tests are not read. */
  least: Likelihood;
}

export interface Gathered {
  evidence: TestEvidence | null;
  /** Test jobs that were skipped, have not ended or could not be read. */
  leftOut: Job[];
  notes: string[];
}

const MAX_LOGS = 100;
const AT_ONCE = 4;

async function readLegs(jobs: readonly Job[], { reader, workflows }: Gathering, notes: string[]): Promise<JobLeg[]> {
  async function readLeg(job: Job): Promise<JobLeg> {
    const isExpected = isTestJob(job, workflows);
    const logged = await reader.log(job);
    if (logged === null && isExpected) notes.push(`GitHub no longer has the log of ${code(job.name)}.`);
    return { job, name: job.name, runs: runsOfJob(job, logged ?? [], isExpected) };
  }
  const legs: JobLeg[] = [];
  for (let start = 0; start < jobs.length; start += AT_ONCE) {
    legs.push(...(await Promise.all(jobs.slice(start, start + AT_ONCE).map(readLeg))));
  }
  return legs;
}

/** It ran a test command whose output is in no format that we read. */
function isUnreadable({ job, runs }: JobLeg): boolean {
  const ranTests = stepsOf(job).some(
    ({ run, conclusion }) => conclusion === 'success' && rolesOf(run ?? '').includes('test'),
  );
  return runs.length === 0 && ranTests;
}

/**
 * An artifact may be left from an earlier attempt, or come from a job that does not count. So a failure in it is
 * believed only if a counted job that may have uploaded it is red, or if no other source is possible.
 */
function isBelieved({ runs, uploaders }: Upload, counted: readonly Job[]): boolean {
  if (!runs?.some(isBad)) return true;
  const isOnlySource = uploaders.every((job) => counted.includes(job) && (job.run.run_attempt ?? 1) === 1);
  return isOnlySource || uploaders.some((job) => counted.includes(job) && isRed(job));
}

async function readUploads(counted: readonly Job[], all: readonly Job[], reader: JobReader): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const runId of new Set(counted.map(({ run }) => run.id))) {
    const inRun = (jobs: readonly Job[]): Job[] => jobs.filter(({ run }) => run.id === runId);
    uploads.push(...(await reader.uploads(inRun(counted), inRun(all))));
  }
  return uploads.filter((upload) => isBelieved(upload, counted));
}

function mayBeFrom(uploads: readonly Upload[], job: Job): boolean {
  return uploads.some(({ uploaders }) => uploaders.includes(job));
}

function printedRuns({ runs }: JobLeg): TestRun[] {
  return runs.filter(({ runner }) => runner !== NO_RUNNER);
}

/** The test runs in the logs and artifacts of the selected jobs. */
export async function gatherTests(
  all: readonly Job[],
  selection: JobSelection,
  gathering: Gathering,
): Promise<Gathered> {
  const notes: string[] = [];
  const selected = all.filter(selection);
  const likelihood = (job: Job): number => rankOfLikelihood(runsTests(job, gathering.workflows));
  const isLikely = (job: Job): boolean => likelihood(job) >= rankOfLikelihood(gathering.least);
  const isGreen = (job: Job): boolean => job.conclusion === 'success';
  // Red jobs come first, so that the limit never hides a failure behind a hundred green legs.
  const jobs = selected
    .filter((job) => hasRun(job) && (job.definition === null || isLikely(job)))
    .toSorted((one, other) => Number(isGreen(one)) - Number(isGreen(other)) || likelihood(other) - likelihood(one));
  const unread = jobs.slice(MAX_LOGS);
  if (unread.length > 0) notes.push(`Only the logs of ${MAX_LOGS} of ${jobs.length} jobs were read.`);

  const read = await readLegs(jobs.slice(0, MAX_LOGS), gathering, notes);
  const unseen = unread
    .filter((job) => !isGreen(job))
    .map((job) => ({ job, name: job.name, runs: unseenIn(job, 'The job did not succeed, and its log was not read') }));
  const legs = withoutOptional([...read, ...unseen], all, notes);
  const mayUpload = ({ job, runs }: JobLeg): boolean => runs.length > 0 || (isLikely(job) && !isOptional(job));
  const uploaders = legs.filter(mayUpload).map(({ job }) => job);
  const uploads = await readUploads(uploaders, all, gathering.reader);
  const reports = uploads.flatMap(({ runs, ...upload }) => (runs?.length ? { ...upload, runs } : []));
  const lost = uploads.filter(({ runs }) => runs === null);
  if (lost.length > 0) notes.push(`Of the artifacts, ${codeList(lost.map(({ name }) => name))} could not be read.`);
  // A green job whose runner is quiet has shown its tests by uploading their report.
  const shown = legs.map((leg) =>
    isGreen(leg.job) && mayBeFrom(reports, leg.job) ? { ...leg, runs: printedRuns(leg) } : leg,
  );

  const notRun = selected.filter((job) => !hasRun(job) && isTestJob(job, gathering.workflows));
  const isMissed = (leg: JobLeg): boolean =>
    (reports.length === 0 && isUnreadable(leg)) ||
    (printedRuns(leg).length === 0 && mayUpload(leg) && mayBeFrom(lost, leg.job));
  const unreadable = read.filter(isMissed).map(({ job }) => job);
  return { evidence: mergeLegs(shown, reports), leftOut: [...notRun, ...unread, ...unreadable], notes };
}
