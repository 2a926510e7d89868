import type { Result } from '../model/result.js';
import { isIncompleteReview } from '../render/review.js';
import type { Reply } from './agents/protocol.js';
import { caveatsOn, feedbackFor, handOver, remarksOn } from './messages.js';

/** How one stop of the agent fared. */
export interface Checked {
  result: Result;
  maxRetries: number;
  reportFile: string;
  hasMessage: boolean;
}

/** The agent cannot mend a reviewer that is down or has no key. */
function failsOnlyForReviewer({ claims, findings }: Result): boolean {
  return (
    !claims.some(({ blocking }) => blocking) &&
    findings.every((one) => one.level !== 'error' || isIncompleteReview(one))
  );
}

/** Sends the agent back, unless it passes or has had its `retries`. */
export function replyTo({ result, maxRetries, reportFile, hasMessage }: Checked, retries: number): Reply {
  if (result.conclusion === 'pass') return { feedback: null, notice: remarksOn(result) };
  const review = result.contract?.review;
  if (review?.needsPerson) return { feedback: null, notice: handOver(result, retries, review.reason) };
  if (retries >= maxRetries || failsOnlyForReviewer(result))
    return { feedback: null, notice: handOver(result, retries, null) };
  return {
    feedback: feedbackFor(result, { number: retries + 1, of: maxRetries, reportFile, hasMessage }),
    notice: caveatsOn(result),
  };
}
