import { isUtf8 } from 'node:buffer';
import { decodeText } from '../text/decode-text.js';

/** A file's text, and the way back to bytes in the form that it was saved in. */
export interface SavedText {
  /** Without a byte order mark, but with its own line ends. */
  text: string;
  encode(text: string): Buffer;
}

const BOM = '\uFEFF';

const UTF_16: readonly ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
];

export function savedText(bytes: Buffer): SavedText {
  const text = decodeText(bytes);
  const encoders = [...(isUtf8(bytes) ? [(all: string): Buffer => Buffer.from(all)] : []), ...UTF_16];
  const forms = encoders.flatMap((encode) => [encode, (all: string): Buffer => encode(BOM + all)]);
  const encode = forms.find((form) => form(text).equals(bytes));
  // Latin-1 carries the bytes of any other encoding through unchanged.
  return encode ? { text, encode } : { text: bytes.toString('latin1'), encode: (all) => Buffer.from(all, 'latin1') };
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** `text`, an empty line, and `lines`, by default with the line ends that it has. */
export function appended(text: string, lines: readonly string[], end: string = lineEndOf(text)): string {
  const gap = text === '' || text.endsWith(end + end) ? '' : /[\r\n]$/.test(text) ? end : end + end;
  return text + gap + lines.join(end) + end;
}
