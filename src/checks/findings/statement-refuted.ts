import type { FindingRule } from '../check.js';
import { failedClosed, refutations } from '../shared/review-rows.js';

export const statementRefuted: FindingRule = {
  id: 'statement-refuted',
  level: 'warning',
  about: 'With `review: always`, a model refutes a statement that the rules left open, and a second look agrees.',
  find({ review, settings }) {
    if (review === undefined) return [];
    const statements = review.rows.filter(({ issue }) => issue === null);
    const found = refutations(statements, () => "In a model's judgement this is false");
    const blocks = settings.levels['statement-refuted'] === 'error';
    return blocks && review.failure !== null ? [...found, failedClosed(review.failure)] : found;
  },
};
