import { fromBufferPromise } from 'yauzl';
import type { TestRun } from '../../model/test-run.js';
import { type Origin, readRuns, refuseLargeResult } from '../../runs/index.js';
import { withOrigin } from '../../runs/origin.js';
import { unseenRun } from '../../runs/reading.js';
import { code } from '../../text/phrases.js';
import type { Api } from '../pull-request.js';
import type { ApiArtifact } from './api.js';
import { download } from './download.js';
import { isFinished, type Job } from './job.js';

const MAX_ARTIFACT_BYTES = 64 * 1024 * 1024;
const MAX_ENTRIES = 20_000;

const REPORT_NAME = /test|junit|xunit|nunit|trx|result|report|spec|surefire|e2e/i;
const OTHER_NAME = /lint|sarif|checkstyle|audit|scan|security|bench|claimcheck/i;
const REPORT_FILE = /\.(?:xml|trx|json|jsonl|ndjson|tap)$/i;
const SAMPLE_FOLDER = /(?:^|\/)(?:node_modules|_*fixtures?_*|testdata|resources|samples?)\//i;

/** The clocks of a runner and of GitHub differ a little. */
const SLACK_MS = 2000;

function wasRunningAt(job: Job, time: string | null | undefined): boolean {
  const [start, moment, end] = [job.started_at, time, job.completed_at].map((text) => Date.parse(text ?? ''));
  return !(Number(moment) < Number(start) - SLACK_MS || Number(moment) > Number(end) + SLACK_MS);
}

/** The API does not say which job uploaded an artifact, so it can be any that was running at that moment. */
export function possibleUploaders(artifact: ApiArtifact, jobs: readonly Job[]): Job[] {
  return jobs.filter(
    (job) => job.conclusion !== 'skipped' && (!isFinished(job) || wasRunningAt(job, artifact.created_at)),
  );
}

/** The newest artifact of each name that suggests test reports. */
export function likelyReports(artifacts: readonly ApiArtifact[]): ApiArtifact[] {
  const newest = new Map(artifacts.toSorted((one, other) => one.id - other.id).map((one) => [one.name, one]));
  return [...newest.values()].filter(({ name }) => REPORT_NAME.test(name) && !OTHER_NAME.test(name));
}

async function readArchive(bytes: Buffer, origin: Origin): Promise<TestRun[] | null> {
  const archive = await fromBufferPromise(bytes);
  const runs: TestRun[] = [];
  let unpacked = 0;
  let hasEmptyReport = false;
  if (archive.entryCount > MAX_ENTRIES) return null;
  for await (const entry of archive.eachEntry()) {
    if (!REPORT_FILE.test(entry.fileName) || SAMPLE_FOLDER.test(entry.fileName)) continue;
    // yauzl holds each entry to its stated size, so this bounds what a small archive can unpack to.
    unpacked += entry.uncompressedSize;
    refuseLargeResult(unpacked, origin.source);
    runs.push(...(await readRuns(await archive.openReadStreamPromise(entry), origin)));
    hasEmptyReport ||= entry.uncompressedSize === 0;
  }
  const isCrashed = hasEmptyReport && runs.length > 0;
  return isCrashed
    ? [...runs, withOrigin(unseenRun('One of its reports is empty, as when a runner crashes'), origin)]
    : runs;
}

async function collect(body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Buffer | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_ARTIFACT_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Null if it is gone, too large or damaged. Nothing of it is written to disk. */
export async function readArtifact(api: Api, artifact: ApiArtifact, origin: Origin): Promise<TestRun[] | null> {
  const { id, name, expired, size_in_bytes: size } = artifact;
  if (expired || (size ?? 0) > MAX_ARTIFACT_BYTES) return null;
  const bytes = await download(api, `actions/artifacts/${id}/zip`, `the artifact ${code(name)}`, collect);
  if (bytes === null) return null;
  // A single file can be uploaded without an archive.
  const isArchive = bytes.subarray(0, 2).toString() === 'PK';
  return (isArchive ? readArchive(bytes, origin) : readRuns([bytes], origin)).catch(() => null);
}
