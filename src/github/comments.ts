import { z } from 'zod';
import { apiFailure } from './api-error.js';
import { type Api, sameName } from './pull-request.js';
import { writeOnce } from './write-once.js';

/** Our comments of one kind on a pull request. Each has a key, in a marker that GitHub does not show. */
export interface KeyedComments {
  keys(): Promise<string[]>;
  post(key: string, text: string): Promise<void>;
}

const commentsSchema = z.array(
  z.object({ body: z.string().nullish(), user: z.object({ login: z.string() }).nullish() }),
);

/** Unlike an edit of the review, a new comment notifies people. Anyone can paste a marker, so `login` must match. */
export function keyedComments({ client, repository }: Api, number: number, kind: string, login: string): KeyedComments {
  const issue = { ...repository, issue_number: number };
  const marker = new RegExp(`<!-- claimcheck ${kind} (\\w+) -->\\s*$`);

  async function keys(): Promise<string[]> {
    try {
      const all = await client.paginate(client.rest.issues.listComments, { ...issue, per_page: 100 });
      const own = commentsSchema.parse(all).filter(({ user }) => sameName(user?.login, login));
      return own.flatMap(({ body }) => marker.exec(body ?? '')?.[1] ?? []);
    } catch (error) {
      throw apiFailure(error, 'read our earlier comments', 'pull-requests: read');
    }
  }

  async function post(key: string, text: string): Promise<void> {
    const body = `${text}\n\n<!-- claimcheck ${kind} ${key} -->`;
    try {
      await writeOnce<unknown>(
        () => client.rest.issues.createComment({ ...issue, body }),
        async () => (await keys()).includes(key) || null,
      );
    } catch (error) {
      throw apiFailure(error, 'post a comment', 'pull-requests: write');
    }
  }

  return { keys, post };
}
