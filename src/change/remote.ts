import { setTimeout as sleep } from 'node:timers/promises';
import { CannotRunError } from '../text/errors.js';
import { type ConfigEntry, configured, extended, type Git, gitFailure, tryGit } from './git.js';

export interface Remote {
  url: string;
  token: string | null;
}

const BACKOFF_MS = [500, 1500, 4000];
const REFUSED = /could not read Username|Authentication failed|error: 40[134]\b|repository .* not found/i;
const TOO_PLAIN = /unadvertised object|not our ref|does not support shallow/i;

/** The server hands out only the whole history of a ref, unlike GitHub. */
export class PlainServerError extends CannotRunError {}

/** Settings travel in the environment of the fetch alone, so that the token is in no argument and no file. */
function connected(git: Git, { url, token }: Remote): Git {
  const config: ConfigEntry[] = [
    ['remote.origin.url', url],
    // Given here and not stored, these keep every other command from fetching absent blobs one by one.
    ['remote.origin.promisor', 'true'],
    ['remote.origin.partialCloneFilter', 'blob:none'],
    ['fetch.negotiationAlgorithm', 'noop'],
    ['credential.helper', ''],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
  ];
  if (token !== null && /^https?:/.test(url)) {
    const header = `http.${new URL(url).origin}/.extraHeader`;
    // The empty value drops headers that are configured already; GitHub refuses a second Authorization.
    config.push([header, ''], [header, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`]);
  }
  return extended(configured(git, config), { env: { GIT_ALLOW_PROTOCOL: 'https:http:ssh:file', GIT_ASKPASS: '' } });
}

/** Fetches these object ids or refspecs in one request, and no blob that is not named. */
export async function fetchObjects(
  git: Git,
  remote: Remote,
  wanted: readonly string[],
  options: readonly string[] = [],
): Promise<void> {
  const args = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--filter=blob:none', ...options];
  for (let attempt = 0; ; attempt += 1) {
    const exit = await tryGit(connected(git, remote), [...args, '--stdin', 'origin'], `${wanted.join('\n')}\n`);
    if (exit.code === 0) return;
    if (REFUSED.test(exit.stderr)) {
      throw new CannotRunError(`Cannot fetch from ${remote.url}: the token needs the permission \`contents: read\`.`);
    }
    if (TOO_PLAIN.test(exit.stderr)) throw new PlainServerError(gitFailure('fetch', exit).message);
    const backoff = BACKOFF_MS[attempt];
    if (backoff === undefined) throw gitFailure('fetch', exit);
    await sleep(backoff);
  }
}
