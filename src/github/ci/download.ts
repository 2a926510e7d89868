import { CannotRunError, messageOf } from '../../text/errors.js';
import { statusOf } from '../api-error.js';
import { proxiedFetch } from '../proxy.js';
import type { Api } from '../pull-request.js';
import { BACKOFF_MS, retrying, silentPause } from '../retry.js';

type Body = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const TIME_LIMIT_MS = 5 * 60_000;

/** Never there, or no longer kept. */
function isGone(status: number | null): boolean {
  return status === 404 || status === 410;
}

async function open({ client, repository }: Api, path: string, what: string): Promise<Body | null> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const answer = await client
    .request(`GET /repos/{owner}/{repo}/${path}`, {
      ...repository,
      request: { redirect: 'manual', parseSuccessResponseBody: false, signal },
    })
    .catch((error: unknown) => {
      if (isGone(statusOf(error))) return null;
      throw error;
    });
  if (answer === null) return null;
  const { location } = answer.headers;
  if (location === undefined) return answer.data ?? [];
  // The address is signed and belongs to a storage service, which must not see the token.
  const stored = await retrying(proxiedFetch, silentPause)(new URL(location, answer.url), { signal });
  if (stored.ok) return stored.body ?? [];
  if (isGone(stored.status)) return null;
  throw new CannotRunError(`Cannot download ${what}: GitHub's storage answered ${stored.status}. Run it again.`);
}

/** Streams a log or an artifact into `read`, from the start again if it breaks off. Null if GitHub does not have it. */
export async function download<Value>(
  api: Api,
  path: string,
  what: string,
  read: (body: Body) => Promise<Value>,
): Promise<Value | null> {
  for (let attempt = 0; ; attempt += 1) {
    const body = await open(api, path, what);
    if (body === null) return null;
    try {
      return await read(body);
    } catch (error) {
      if (error instanceof CannotRunError) throw error;
      const pause = BACKOFF_MS[attempt];
      if (pause === undefined) throw new CannotRunError(`Cannot download ${what}: ${messageOf(error)}. Run it again.`);
      await silentPause(pause, 'a download that broke off');
    }
  }
}
