import { shortened } from '../text/phrases.js';
import { apiFailure } from './api-error.js';
import { STATUS_NAME } from './check-name.js';
import type { Api } from './pull-request.js';
import { writeOnce } from './write-once.js';

export interface StatusReport {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  url: string | null;
}

const MAX_DESCRIPTION = 140;

export async function postStatus({ client, repository }: Api, sha: string, report: StatusReport): Promise<void> {
  // GitHub shows it as plain text, and refuses characters of four bytes, which a job's name may hold.
  const plain = report.description.replace(/[`\u{10000}-\u{10FFFF}]/gu, '').replace(/\s+/g, ' ');
  const fields = { state: report.state, description: shortened(plain, MAX_DESCRIPTION), target_url: report.url };
  const post = (): Promise<unknown> =>
    client.rest.repos.createCommitStatus({ ...repository, sha, context: STATUS_NAME, ...fields });
  try {
    // Only the newest status counts, so a repeat does no harm.
    await writeOnce(post, async () => null);
  } catch (error) {
    throw apiFailure(error, 'post the commit status', 'statuses: write');
  }
}

export async function isStatusPending({ client, repository }: Api, ref: string): Promise<boolean> {
  const newestFirst = await client.paginate(client.rest.repos.listCommitStatusesForRef, {
    ...repository,
    ref,
    per_page: 100,
  });
  return newestFirst.find(({ context }) => context === STATUS_NAME)?.state === 'pending';
}
