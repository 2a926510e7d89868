import { isUtf8 } from 'node:buffer';
import { sha256 } from '../state/digest.js';
import { decodeText, isBinary } from '../text/decode-text.js';
import { MAX_TEXT_BYTES } from '../text/limits.js';

/** One version of the contract's file. */
export interface ContractDocument {
  /** With LF line ends. */
  text: string;
  hash: string;
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Null for a binary or oversized file. The hash is of the bytes with LF line ends, so it equals `sha256sum`'s. */
export function documentOf(bytes: Buffer): ContractDocument | null {
  // A stray NUL must not switch a contract off.
  if (bytes.length > MAX_TEXT_BYTES || (isBinary(bytes) && !isUtf8(bytes))) return null;
  const text = withLineFeeds(decodeText(bytes));
  // UTF-16 has no single-byte line ends to convert, so its text is hashed as UTF-8.
  const hashed =
    bytes.includes(0) && !isBinary(bytes) ? text : Buffer.from(withLineFeeds(bytes.toString('latin1')), 'latin1');
  return { text, hash: sha256(hashed) };
}
