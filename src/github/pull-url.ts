import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import type { Api } from './pull-request.js';

/** Where a pull request's web address leads. */
export interface PullAddress {
  repository: Api['repository'];
  number: number;
  repositoryUrl: string;
  apiUrl: string;
  /** Whether the user has tied their token to this server. An address alone must not be enough to be sent it. */
  isTrusted: boolean;
}

const PULL_PATH = /^\/([\w.-]+)\/([\w.-]+)\/pull\/([1-9]\d{0,9})(?:$|[/.])/;
const PUBLIC_HOST = 'github.com';
const PUBLIC_API = 'https://api.github.com';
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

function usualApiUrl({ host, origin }: URL): string {
  return host === PUBLIC_HOST || host.endsWith('.ghe.com') ? `https://api.${host}` : `${origin}/api/v3`;
}

export function parsePullUrl(given: string, env: NodeJS.ProcessEnv): PullAddress {
  const written = given.trim().replace(/^(?!\w+:\/\/)/, 'https://');
  const url = URL.canParse(written) ? new URL(written.replace('://www.github.com/', '://github.com/')) : null;
  const [, owner, repo, number] = PULL_PATH.exec(url?.pathname ?? '') ?? [];
  if (url === null || !/^https?:$/.test(url.protocol) || !owner || !repo) {
    const example = code('https://github.com/OWNER/NAME/pull/12');
    throw new CannotRunError(`${code(given)} is not a pull request's address. Give one such as ${example}.`);
  }
  // A job on github.com always has this variable, and it says nothing about other servers.
  const named = env.GITHUB_API_URL === PUBLIC_API ? undefined : env.GITHUB_API_URL;
  return {
    repository: { owner, repo },
    number: Number(number),
    repositoryUrl: `${url.origin}/${owner}/${repo}`,
    apiUrl: named || usualApiUrl(url),
    isTrusted: Boolean(named) || [PUBLIC_HOST, env.GH_HOST].includes(url.host) || LOOPBACK.test(url.hostname),
  };
}
