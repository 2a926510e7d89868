import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import { emptyHistory, type History } from '../model/history.js';
import { historySchema } from '../model/history-schema.js';
import { CannotRunError } from '../text/errors.js';

/** What our review carries from run to run, in a comment that GitHub does not show. */
export interface ReviewRecord {
  history: History;
  /** Fingerprints of what failed the last result, which is what an override would accept. */
  shown: string[];
  /** The last result in one line, and the check run that went with it. */
  headline: string | null;
  checkRun: number | null;
  withdrawn: boolean;
  /** Whether people last heard of a failure, and how often a comment has had to tell them. */
  isRed: boolean;
  alerts: number;
}

const VERSION = 1;
const STORED = /<!-- claimcheck record v(\d+) ([\w+/=]*) -->\s*$/;
/** Leaves the visible comment at least a third of a review's size. */
const MAX_RECORD_BYTES = 40_000;
const MAX_INFLATED_BYTES = 4 * 1024 * 1024;
const LIST_LENGTHS = [Infinity, 2000, 1000, 100, 10, 0];

const recordSchema = z.object({
  history: historySchema,
  shown: z.array(z.string()),
  headline: z.string().nullable(),
  checkRun: z.int().nullable(),
  withdrawn: z.boolean(),
  isRed: z.boolean().optional(),
  alerts: z.int().default(0),
});

/** The first records did not store it. */
function wasRed({ shown, headline }: z.infer<typeof recordSchema>): boolean {
  return shown.length > 0 && !/\((?:overridden|report only)\)$/.test(headline ?? '');
}

const newerHistorySchema = z.object({ history: z.object({ version: z.number().gt(emptyHistory().version) }) });

export function emptyRecord(): ReviewRecord {
  return {
    history: emptyHistory(),
    shown: [],
    headline: null,
    checkRun: null,
    withdrawn: false,
    isRed: false,
    alerts: 0,
  };
}

/** What is cut from the fingerprints cannot be overridden, so a cut never lets anything pass. */
function cut({ history, shown, ...rest }: ReviewRecord, most: number): ReviewRecord {
  const override = history.override && { ...history.override, covers: history.override.covers.slice(0, most) };
  const { override: _, contradicted, statements, ...whole } = history;
  // A model's rows are judged again if they are lost, so they go first. Refutations stay, to be marked FIXED later.
  const rows = statements?.rows.filter(({ verdict }) => verdict === 'refuted').slice(0, most) ?? [];
  const judged = statements && { statements: most === Infinity ? statements : { ...statements, rows } };
  // `shown` and `covers` mostly repeat each other, which compresses to nothing only while they stand side by side.
  return {
    ...rest,
    shown: shown.slice(0, most),
    history: { override, ...whole, ...judged, contradicted: contradicted.slice(0, most) },
  };
}

export function encodeRecord(record: ReviewRecord): string {
  let packed = '';
  for (const most of LIST_LENGTHS) {
    packed = deflateRawSync(JSON.stringify(cut(record, most))).toString('base64');
    if (packed.length <= MAX_RECORD_BYTES) break;
  }
  return `<!-- claimcheck record v${VERSION} ${packed} -->`;
}

function unpack(packed: string): unknown {
  try {
    return JSON.parse(
      inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_INFLATED_BYTES }).toString(),
    );
  } catch {
    return null;
  }
}

/** Null if the record is missing or damaged. One from a newer claimcheck is refused, so that it is not overwritten. */
export function decodeRecord(reviewBody: string): ReviewRecord | null {
  const [, version, packed = ''] = STORED.exec(reviewBody) ?? [];
  const stored = unpack(packed);
  if (Number(version) > VERSION || newerHistorySchema.safeParse(stored).success) {
    throw new CannotRunError('Our review was written by a newer claimcheck. Upgrade claimcheck.');
  }
  const { data } = recordSchema.safeParse(stored);
  return data ? { ...data, isRed: data.isRed ?? wasRed(data) } : null;
}
