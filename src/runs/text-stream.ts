import { isBinary } from '../text/decode-text.js';
import { refuseLargeResult } from './limits.js';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Small enough for the young generation of the heap, so that a piece is freed as soon as it is read. */
const PIECE_BYTES = 32 * 1024;
const HEAD_BYTES = 8000;
const DECLARED_LATIN = /^<\?xml[^>]{0,40}encoding=["'](?:iso-8859-1|windows-1252|latin-?1)["']/i;

function encodingOf(head: Buffer): string {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const zero = head.subarray(0, HEAD_BYTES).indexOf(0);
  if (zero >= 0 && !isBinary(head)) return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
  return DECLARED_LATIN.test(head.toString('latin1', 0, 100)) ? 'windows-1252' : 'utf-8';
}

/** The same bytes in small pieces, of which the first is long enough to tell the encoding and the format. */
async function* pieces(chunks: Chunks, source: string): AsyncGenerator<Uint8Array> {
  let head: Buffer | null = Buffer.alloc(0);
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    refuseLargeResult(size, source);
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      const piece = chunk.subarray(start, start + PIECE_BYTES);
      if (head === null) {
        yield piece;
        continue;
      }
      head = Buffer.concat([head, piece]);
      if (head.length < HEAD_BYTES) continue;
      yield head;
      head = null;
    }
  }
  if (head !== null) yield head;
}

export async function* decodeChunks(chunks: Chunks, source: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of pieces(chunks, source)) {
    decoder ??= new TextDecoder(encodingOf(Buffer.from(piece)));
    yield decoder.decode(piece, { stream: true });
  }
}
