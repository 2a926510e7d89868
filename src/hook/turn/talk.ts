import type { Reading } from '../../model/report.js';
import { readReport } from '../../prose/index.js';
import { MAX_TEXT_BYTES } from '../../text/limits.js';

const CONTRACT_HASH = /\b[0-9a-f]{64}\b/i;

/** What a message says, if it is mere conversation and reports no work. */
export function conversationIn(message: string): Reading | null {
  if (CONTRACT_HASH.test(message) || message.length > MAX_TEXT_BYTES) return null;
  const reading = readReport([{ origin: 'message', path: null, text: message }]);
  return reading.describesWork ? null : reading;
}

/** Like an answer to a question. */
export function claimsNothing(message: string): boolean {
  return conversationIn(message)?.claims.some(({ firm }) => firm) === false;
}
