import type { FindingRule } from '../check.js';
import { failedClosed, refutations } from '../shared/review-rows.js';

export const issueUnmet: FindingRule = {
  id: 'issue-unmet',
  level: 'warning',
  about: 'With `review: always`, a model finds a demand of the closed issue unmet, and a second look agrees.',
  find({ review, settings }) {
    if (review === undefined || review.issues?.length === 0) return [];
    const demands = review.rows.filter(({ issue }) => issue !== null);
    const found = refutations(
      demands,
      ({ issue }) => `In a model's judgement this demand of issue ${issue} is not met`,
    );
    const failure = review.issues === null ? 'The issues that the change closes could not be read.' : review.failure;
    const blocks = settings.levels['issue-unmet'] === 'error';
    return blocks && failure !== null ? [...found, failedClosed(failure)] : found;
  },
};
