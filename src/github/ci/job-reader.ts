import { setTimeout as sleep } from 'node:timers/promises';
import type { TestRun } from '../../model/test-run.js';
import { readRuns } from '../../runs/index.js';
import { maskSecrets } from '../../text/mask-secrets.js';
import { code } from '../../text/phrases.js';
import { remembered } from '../../text/remembered.js';
import type { ActionsApi, ApiArtifact } from './api.js';
import { likelyReports, possibleUploaders, readArtifact } from './artifacts.js';
import { download } from './download.js';
import type { Job } from './job.js';
import { originOf } from './job-runs.js';
import type { CiOptions } from './options.js';

export interface Upload {
  name: string;
  /** Null if it was not read. */
  runs: TestRun[] | null;
  /** The jobs that may have uploaded it. */
  uploaders: Job[];
}

/** Downloads each log and artifact at most once. */
export interface JobReader {
  /** Null if GitHub does not have the log. */
  log(job: Job): Promise<TestRun[] | null>;
  /** The test reports that `wanted` may have uploaded, all of which belong to one run of `all`. */
  uploads(wanted: readonly Job[], all: readonly Job[]): Promise<Upload[]>;
}

/** A log can lag a moment behind its job. */
const LOG_DELAY_MS = 3000;
const FRESH_MS = 60_000;
const MAX_ARTIFACTS = 30;

export function jobReader(options: CiOptions, api: ActionsApi): JobReader {
  const read = new Map<string, Promise<TestRun[] | null>>();

  /** GitHub masks the secrets in a log, but not those in an artifact. */
  function masked(runs: TestRun[] | null): TestRun[] | null {
    for (const test of runs?.flatMap((run) => run.cases) ?? []) {
      if (test.status !== 'failed') continue;
      test.name = maskSecrets(test.name, options.secrets);
      test.message &&= maskSecrets(test.message, options.secrets);
    }
    return runs;
  }

  async function readLog(job: Job): Promise<TestRun[] | null> {
    const attempt = (): Promise<TestRun[] | null> =>
      download(options.api, `actions/jobs/${job.id}/logs`, `the log of ${code(job.name)}`, (body) =>
        readRuns(body, originOf(job)),
      );
    const runs = await attempt();
    const age = Date.now() - Date.parse(job.completed_at ?? '');
    return runs === null && age < FRESH_MS ? sleep(LOG_DELAY_MS).then(attempt) : runs;
  }

  function readUpload(artifact: ApiArtifact, { html_url: url }: Job): Promise<TestRun[] | null> {
    const origin = { source: artifact.name, url: url?.replace(/\/job\/\d+$/, '') };
    return remembered(read, `artifact ${artifact.id}`, () => readArtifact(options.api, artifact, origin).then(masked));
  }

  return {
    log: (job) => remembered(read, `log ${job.id}`, () => readLog(job).then(masked)),
    async uploads(wanted, all) {
      const [first] = wanted;
      const uploads: Upload[] = [];
      for (const artifact of first ? likelyReports(await api.artifacts(first.run.id)) : []) {
        const uploaders = possibleUploaders(artifact, all);
        const uploader = uploaders.find((job) => wanted.includes(job));
        if (uploader === undefined) continue;
        const runs = uploads.length < MAX_ARTIFACTS ? await readUpload(artifact, uploader) : null;
        uploads.push({ name: artifact.name, runs, uploaders });
      }
      return uploads;
    },
  };
}
