import { detached } from '../case-list.js';
import { MAX_LINE_LENGTH, refuseDeepNesting } from '../limits.js';

export type Fields = Record<string, unknown>;

export interface ScanOptions {
  source: string;
  /** The values of all other keys are passed over. */
  keys: ReadonlySet<string>;
  /** Takes each object of an array, with the array's key. Such objects are not kept. */
  onItem(list: string, item: Fields): void;
}

export interface JsonScanner {
  /** What has been kept of the outermost object. */
  root: Fields;
  /** Null until the document ends or breaks off, then the text that follows. */
  write(text: string): string | null;
  isWhole(): boolean;
}

interface Frame {
  /** Null while it is passed over. */
  value: Fields | unknown[] | null;
  isArray: boolean;
  /** In an object the key being read, in an array the array's own. */
  key: string | null;
}

const MAX_KEPT_ELEMENTS = 50;
const TOKEN = /[\s,:]*(?:([{}[\]"])|([\w.+-]+)|$)/y;
const STRING_STOP = /["\\]/g;
const LITERAL = /^(?:true|false|null|-?\d[\d.eE+-]*)$/;

function decodeString(raw: string): string {
  if (!raw.includes('\\')) return detached(raw);
  // The limit on length may have cut an escape in two.
  for (const whole of [raw, raw.slice(0, raw.lastIndexOf('\\'))]) {
    try {
      return detached(JSON.parse(`"${whole}"`));
    } catch {}
  }
  return detached(raw);
}

function decodeLiteral(word: string): unknown {
  if (word === 'null') return null;
  return word === 'true' || word === 'false' ? word === 'true' : Number(word);
}

/**
 * Reads a JSON object of any size in bounded memory, and tells where the log after it begins. `@streamparser/json`
 * holds each string whole, and `stream-json` does not tell where a document ends.
 */
export function scanJson({ source, keys, onItem }: ScanOptions): JsonScanner {
  const root: Fields = {};
  const frames: Frame[] = [];
  let isWhole = false;
  /** The raw start of the string being read. */
  let string: string | null = null;
  /** The end of the last piece, if a word or an escape may go on in the next. */
  let carried = '';

  function wants(frame: Frame): boolean {
    return frame.value !== null && (frame.isArray || keys.has(frame.key ?? ''));
  }

  function store(decode: () => unknown): void {
    const frame = frames.at(-1);
    if (frame === undefined) return;
    if (Array.isArray(frame.value)) {
      if (frame.value.length < MAX_KEPT_ELEMENTS) frame.value.push(decode());
    } else if (frame.value !== null && wants(frame)) {
      frame.value[frame.key ?? ''] = decode();
    }
    if (!frame.isArray) frame.key = null;
  }

  function open(isArray: boolean): void {
    const parent = frames.at(-1);
    const fresh = isArray ? [] : {};
    const value = parent === undefined ? root : wants(parent) ? fresh : null;
    frames.push({ value, isArray, key: isArray ? (parent?.key ?? null) : null });
    refuseDeepNesting(frames.length, source);
  }

  function close(): void {
    const closed = frames.pop();
    const parent = frames.at(-1);
    if (parent === undefined) isWhole = true;
    else if (!parent.isArray || closed?.isArray) store(() => closed?.value);
    else if (closed?.value) onItem(parent.key ?? '', closed.value as Fields);
  }

  function closeString(raw: string): void {
    const frame = frames.at(-1);
    if (frame && !frame.isArray && frame.key === null) frame.key = raw;
    else store(() => decodeString(raw));
  }

  /** Reads on in a string, and returns where it stopped. */
  function readString(text: string, start: number, soFar: string): number {
    STRING_STOP.lastIndex = start;
    let stop = STRING_STOP.exec(text);
    while (stop?.[0] === '\\' && stop.index + 1 < text.length) {
      STRING_STOP.lastIndex = stop.index + 2;
      stop = STRING_STOP.exec(text);
    }
    const end = stop?.index ?? text.length;
    const raw = soFar + text.slice(start, Math.min(end, start + MAX_LINE_LENGTH - soFar.length));
    string = stop?.[0] === '"' ? null : raw;
    if (string === null) closeString(raw);
    else carried = text.slice(end);
    return end + 1;
  }

  function write(piece: string): string | null {
    const text = carried + piece;
    carried = '';
    let at = 0;
    while (at < text.length && !isWhole) {
      if (string !== null) {
        at = readString(text, at, string);
        continue;
      }
      TOKEN.lastIndex = at;
      const [token, mark, word] = TOKEN.exec(text) ?? [];
      if (token === undefined) return text.slice(at);
      const end = at + token.length;
      if (word !== undefined && end === text.length && word.length < MAX_LINE_LENGTH) carried = word;
      else if (word !== undefined && !LITERAL.test(word)) return text.slice(at);
      else if (word !== undefined) store(() => decodeLiteral(word));
      else if (mark === '"') string = '';
      else if (mark === '{' || mark === '[') open(mark === '[');
      else if (mark !== undefined) close();
      at = end;
    }
    return isWhole ? text.slice(at) : null;
  }

  return { root, write, isWhole: () => isWhole };
}
