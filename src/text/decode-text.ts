// The one place where bytes become text. `TextDecoder` does the decoding. The encoding is taken from what the bytes
// prove, never from statistics, which a report of one sentence is too short for.

import { isUtf8 } from 'node:buffer';

/** So much of a file's start tells its encoding, and whether it is text. */
export const SNIFFED_BYTES = 8000;

const DECLARED_LATIN = /^<\?xml[^>]{0,40}encoding=["'](?:iso-8859-1|windows-1252|latin-?1)["']/i;

/** A byte that Windows-1252 lacks, or a word without an ASCII letter, which no language that it serves has. */
const NOT_WESTERN = /[\x81\x8D\x8F\x90\x9D]|([\x80-\x9F\xA1-\xFF])(?!\1)[\x80-\x9F\xA1-\xFF]{3}/;

function asLatin1(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.subarray(0, SNIFFED_BYTES).includes(0)) return null;
  // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair += 1) {
    const [first, second] = [bytes[2 * pair], bytes[2 * pair + 1]];
    if (first === 0 && second === 0) return null;
    if (second === 0) little += 1;
    if (first === 0) big += 1;
  }
  if (little > pairs / 4 && big <= little / 8) return 'utf-16le';
  return big > pairs / 4 && little <= big / 8 ? 'utf-16be' : null;
}

export function isBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) && utf16Order(bytes) === null;
}

/** A log that was cut in the middle of a character is still UTF-8. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  if (isUtf8(bytes)) return true;
  const wide = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, '');
  return wide.replaceAll('\uFFFD', '').length >= wide.length * 0.75;
}

function encodingOf(bytes: Uint8Array): string {
  return utf16Order(bytes) ?? (isMostlyUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which lacks the quotes and dashes.
  return new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
}

/** Whether `decodeText` would garble the words, as it does those of GBK, Shift-JIS or Windows-1251. */
export function hasOtherEncoding(bytes: Uint8Array): boolean {
  return encodingOf(bytes) === 'windows-1252' && NOT_WESTERN.test(asLatin1(bytes));
}

/** Git's output, whose lines and names come from many files, each in an encoding of its own. */
export function decodeLines(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return asLatin1(bytes).replace(/[^\0\n]+/g, (line) =>
    /[\x80-\xFF]/.test(line) ? decodeText(Buffer.from(line, 'latin1')) : line,
  );
}

/** Decodes a stream piece by piece. One stray byte in its `head` says nothing of the rest, so only a declaration counts. */
export function streamDecoder(head: Uint8Array): (piece: Uint8Array) => string {
  const isLatin = DECLARED_LATIN.test(asLatin1(head.subarray(0, 100)));
  const decoder = new TextDecoder(utf16Order(head) ?? (isLatin ? 'windows-1252' : 'utf-8'));
  return (piece) => decoder.decode(piece, { stream: true });
}

/** A file's text, and the way back to bytes in the form that it was saved in. */
export interface SavedText {
  /** Without a byte order mark, but with its own line ends. */
  text: string;
  encode(text: string): Buffer;
}

/** For a file that is to be edited. Latin-1 carries the bytes of any other encoding through unchanged. */
export function savedText(bytes: Buffer): SavedText {
  const order = bytes.length % 2 === 0 ? utf16Order(bytes) : null;
  const encoding = order !== null ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  const ordered = (buffer: Buffer): Buffer => (order === 'utf-16be' ? Buffer.from(buffer).swap16() : buffer);
  const whole = ordered(bytes).toString(encoding);
  const mark = whole.startsWith('\uFEFF') ? '\uFEFF' : '';
  return { text: whole.slice(mark.length), encode: (text) => ordered(Buffer.from(mark + text, encoding)) };
}
