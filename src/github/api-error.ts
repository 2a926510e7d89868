import { z } from 'zod';
import { CannotRunError, messageOf } from '../text/errors.js';
import { code, shortened, squeezed } from '../text/phrases.js';

/** The HTTP status of a failed request. Octokit gives a lost connection 500. */
export function statusOf(thrown: unknown): number | null {
  return thrown instanceof Error && 'status' in thrown && typeof thrown.status === 'number' ? thrown.status : null;
}

function isRateLimit(thrown: unknown): boolean {
  return statusOf(thrown) === 429 || (statusOf(thrown) === 403 && /rate limit/i.test(messageOf(thrown)));
}

/** The token lacks a permission. */
export function isForbidden(thrown: unknown): boolean {
  return statusOf(thrown) === 403 && !isRateLimit(thrown);
}

/** The thing does not exist, or not for this token. */
export function isOutOfReach(thrown: unknown): boolean {
  return isForbidden(thrown) || statusOf(thrown) === 404;
}

function causeOf(thrown: unknown, permission: string): string {
  const status = statusOf(thrown);
  const said = shortened(squeezed(messageOf(thrown)), 300);
  if (isRateLimit(thrown)) return "GitHub's rate limit is used up. Run it again later.";
  if (status === 401) return 'GitHub does not accept the token. Give a valid one.';
  if (status === 403) {
    if (/authenticate via a GitHub App/i.test(said)) return "a personal token cannot do that. Use the workflow's own.";
    // Single sign-on and address lists also answer 403, and only GitHub's own words tell those apart.
    const more = /not accessible by/i.test(said) ? '' : ` GitHub said: ${said}`;
    return `the token lacks the permission ${code(permission)}. Grant it, unless this is a fork's run.${more}`;
  }
  if (status === 404) return `GitHub did not find it. If it is private, the token needs ${code(permission)}.`;
  if (thrown instanceof z.ZodError) return "the answer is not what GitHub's API gives. Check the API's address.";
  const isAnswer = thrown instanceof Error && 'response' in thrown && thrown.response !== undefined;
  return `${isAnswer ? `GitHub answered ${status}` : 'GitHub could not be reached'} (${said}). Run it again.`;
}

/** `doing` completes "Cannot ...", and `permission` is what the request needs, such as `checks: write`. */
export function apiFailure(thrown: unknown, doing: string, permission: string): CannotRunError {
  if (thrown instanceof CannotRunError) return thrown;
  return new CannotRunError(`Cannot ${doing}: ${causeOf(thrown, permission)}`, { cause: thrown });
}
