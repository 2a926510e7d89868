import type { ReviewRow } from '../../model/statement-review.js';
import type { Observation } from '../check.js';

/** A refutation that stands, at the first line that it cites. */
export function refutations(rows: readonly ReviewRow[], lead: (row: ReviewRow) => string): Observation[] {
  return rows
    .filter(({ verdict, followUp }) => verdict === 'refuted' && followUp !== 'withdrawn')
    .map((row) => {
      const [place] = row.evidence;
      const message = `${lead(row)}: “${row.text}” ${row.why}`.trim();
      return {
        message,
        path: place?.path ?? null,
        line: place?.line ?? null,
        ...(place?.at === 'base' && { at: 'base' }),
      };
    });
}

/** Where a review's rows block, a review that is missing must block too. */
export function failedClosed(why: string): Observation {
  return { message: `The model's review is set to block, and is incomplete. ${why}`, path: null, line: null };
}
