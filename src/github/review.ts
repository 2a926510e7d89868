import { z } from 'zod';
import { apiFailure, isOutOfReach } from './api-error.js';
import { type Api, sameName } from './pull-request.js';
import { decodeRecord, emptyRecord, encodeRecord, type ReviewRecord } from './record.js';
import { writeOnce } from './write-once.js';

const MARKER = '<!-- claimcheck -->';
const MAX_REVIEW_BYTES = 65_000;
const SUPERSEDED = 'Two runs of claimcheck posted at the same time. The result is in its other review.';

const reviewsSchema = z.array(
  z.object({ id: z.int(), body: z.string().nullish(), user: z.object({ login: z.string() }).nullish() }),
);

/** Our review as it stood when it was read. */
export interface ReviewStanding {
  /** Oldest first. There is more than one only if two runs raced to post the first. */
  ids: number[];
  record: ReviewRecord;
  isDamaged: boolean;
}

/** Whether a result or a fault of ours is on show. */
export function isShowing(standing: ReviewStanding | null): boolean {
  return standing !== null && standing.ids.length > 0 && !standing.record.withdrawn;
}

export interface ReviewDraft {
  commit: string;
  record: ReviewRecord;
  render(maxBytes: number): string;
}

export interface OwnReview {
  read(): Promise<ReviewStanding>;
  write(over: ReviewStanding, draft: ReviewDraft): Promise<void>;
}

/** Tells who we are, given the authors of the reviews that bear our marker. */
export type OwnLogin = (authors: readonly string[]) => Promise<string>;

/** The one review that we keep on a pull request. `login` is asked only if that matters. */
export function ownReview({ client, repository }: Api, number: number, login: OwnLogin): OwnReview {
  const pull = { ...repository, pull_number: number };

  async function listMarked(): Promise<z.infer<typeof reviewsSchema>> {
    try {
      const all = await client.paginate(client.rest.pulls.listReviews, { ...pull, per_page: 100 });
      return reviewsSchema.parse(all).filter(({ body }) => body?.startsWith(MARKER));
    } catch (error) {
      // A token that cannot see reviews has written none, and its attempt to write one will name the permission.
      if (isOutOfReach(error)) return [];
      throw apiFailure(error, 'read our earlier review', 'pull-requests: read');
    }
  }

  async function read(): Promise<ReviewStanding> {
    const marked = await listMarked();
    // Anyone can paste the marker, so the author decides.
    const author = marked.length > 0 ? await login(marked.flatMap(({ user }) => user?.login ?? [])) : '';
    const own = marked.filter(({ user }) => sameName(user?.login, author));
    const record = own[0] ? decodeRecord(own[0].body ?? '') : emptyRecord();
    return { ids: own.map(({ id }) => id), record: record ?? emptyRecord(), isDamaged: record === null };
  }

  async function write(
    { ids: [id, ...extra] }: ReviewStanding,
    { commit, record, render }: ReviewDraft,
  ): Promise<void> {
    const stored = encodeRecord(record);
    const body = `${MARKER}\n${render(MAX_REVIEW_BYTES - stored.length)}\n${stored}`;
    const update = (review_id: number, text: string): Promise<unknown> =>
      client.rest.pulls.updateReview({ ...pull, review_id, body: text });
    const create = (): Promise<unknown> =>
      client.rest.pulls.createReview({ ...pull, commit_id: commit, event: 'COMMENT', body });
    const updateIfPosted = async (): Promise<unknown> => {
      const [posted] = (await read()).ids;
      return posted === undefined ? null : update(posted, body);
    };
    try {
      await (id === undefined ? writeOnce(create, updateIfPosted) : update(id, body));
      for (const duplicate of extra) await update(duplicate, SUPERSEDED);
    } catch (error) {
      throw apiFailure(error, 'post the review', 'pull-requests: write');
    }
  }

  return { read, write };
}
