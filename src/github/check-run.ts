import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Annotation } from '../render/annotations.js';
import { apiFailure, statusOf } from './api-error.js';
import { CHECK_NAME } from './check-name.js';
import type { Api } from './pull-request.js';
import { writeOnce } from './write-once.js';

export const MAX_SUMMARY_BYTES = 65_000;
/** What one request takes. More would bury the diff, and the summary lists everything. */
const MAX_ANNOTATIONS = 50;

export interface CheckReport {
  /** Null while the result is not final. */
  conclusion: 'success' | 'failure' | 'neutral' | 'cancelled' | null;
  title: string;
  summary: string;
  annotations?: readonly Annotation[];
}

const postedSchema = z.object({
  id: z.int(),
  status: z.string().optional(),
  conclusion: z.string().nullish(),
  started_at: z.string().nullish(),
  completed_at: z.string().nullish(),
  external_id: z.string().nullish(),
  app: z.object({ slug: z.string().optional() }).nullish(),
});

export type PostedCheck = z.infer<typeof postedSchema>;

interface CheckFields {
  status: 'in_progress' | 'completed';
  conclusion?: NonNullable<CheckReport['conclusion']>;
  output: { title: string; summary: string; annotations: ApiAnnotation[] };
}

interface ApiAnnotation extends Pick<Annotation, 'path' | 'title' | 'message'> {
  start_line: number;
  end_line: number;
  annotation_level: Annotation['level'];
}

function fieldsOf({ conclusion, title, summary, annotations = [] }: CheckReport): CheckFields {
  const sent = annotations
    .slice(0, MAX_ANNOTATIONS)
    .map(({ line, level, ...rest }) => ({ ...rest, start_line: line, end_line: line, annotation_level: level }));
  const output = { title, summary, annotations: sent };
  return conclusion === null ? { status: 'in_progress', output } : { status: 'completed', conclusion, output };
}

async function posting(write: Promise<unknown>): Promise<PostedCheck> {
  try {
    return postedSchema.parse(await write);
  } catch (error) {
    throw apiFailure(error, 'post the check run', 'checks: write');
  }
}

/** Those of every run of claimcheck on the commit. */
export async function listChecks({ client, repository }: Api, commit: string): Promise<PostedCheck[]> {
  const query = { ...repository, ref: commit, check_name: CHECK_NAME, filter: 'all', per_page: 100 } as const;
  const listed = await client
    .paginate(client.rest.checks.listForRef, query)
    .catch((error: unknown) => (statusOf(error) === 404 ? [] : Promise.reject(error)));
  return z.array(postedSchema).parse(listed);
}

export function createCheck(api: Api, commit: string, report: CheckReport): Promise<PostedCheck> {
  const { client, repository } = api;
  const external_id = randomUUID();
  const fields = { ...repository, ...fieldsOf(report), name: CHECK_NAME, head_sha: commit, external_id };
  const create = async (): Promise<unknown> => (await client.rest.checks.create(fields)).data;
  const find = async (): Promise<unknown> =>
    (await listChecks(api, commit)).find((run) => run.external_id === external_id) ?? null;
  return posting(writeOnce(create, find));
}

export function updateCheck({ client, repository }: Api, id: number, report: CheckReport): Promise<PostedCheck> {
  const check = { ...repository, check_run_id: id };
  const update = async (): Promise<unknown> =>
    (await client.rest.checks.update({ ...check, ...fieldsOf(report) })).data;
  // An update appends its annotations, so one that has any must not take effect twice.
  const find = async (): Promise<unknown> => {
    if (!report.annotations?.length) return null;
    const found = postedSchema.parse((await client.rest.checks.get(check)).data);
    return found.status === 'completed' ? found : null;
  };
  return posting(writeOnce(update, find));
}
