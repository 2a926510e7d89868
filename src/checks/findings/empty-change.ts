import type { FindingRule } from '../check.js';

export const emptyChange: FindingRule = {
  id: 'empty-change',
  level: 'error',
  about: 'The report describes work, and the diff is empty.',
  find({ change, reading }) {
    if (change.files.length > 0 || !reading.describesWork) return [];
    const message =
      'The report describes work, but no file differs from the base. Save and commit the work, or say that nothing was changed.';
    return [{ message, path: null, line: null }];
  },
};
