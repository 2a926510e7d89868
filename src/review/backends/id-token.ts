import { z } from 'zod';
import { untilDeadline } from './chat.js';
import type { Federation } from './federation.js';
import { modelFetch } from './fetch.js';

/** The workflow's OIDC token. `@actions/core` would print it in a masking command, into a CLI's output too. */
export async function idToken({ audience = '' }: Federation, deadline: number): Promise<string> {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: address = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } = process.env;
  const url = new URL(address);
  url.searchParams.set('audience', audience);
  const { signal } = untilDeadline(deadline);
  const response = await modelFetch(url, { headers: { authorization: `Bearer ${bearer}` }, signal });
  if (!response.ok) throw new Error(`GitHub gave no OIDC token: status ${response.status}.`);
  return z.object({ value: z.string() }).parse(await response.json()).value;
}
