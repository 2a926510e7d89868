import { SNIFFED_BYTES, streamDecoder } from '../text/decode-text.js';
import { refuseLargeResult } from './limits.js';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Small enough for the young generation of the heap, so that a piece is freed as soon as it is read. */
const PIECE_BYTES = 32 * 1024;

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
      if (head.length < SNIFFED_BYTES) continue;
      yield head;
      head = null;
    }
  }
  if (head !== null) yield head;
}

export async function* decodeChunks(chunks: Chunks, source: string): AsyncGenerator<string> {
  let decode: ((piece: Uint8Array) => string) | undefined;
  for await (const piece of pieces(chunks, source)) {
    decode ??= streamDecoder(piece);
    yield decode(piece);
  }
}
