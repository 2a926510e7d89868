import type { TestsAddedClaim } from '../../../model/claim.js';
import { SPEAKS_OF_NEW } from '../../../prose/trained/context.js';
import { classifier } from '../../../prose/trained/table.js';
import table from '../../../prose/trained/tables/tests-added.js';
import { filesWithWord } from '../../shared/diff-words.js';
import { rolesOf } from '../../shared/mentions/change-signals.js';
import type { MentionReader } from '../../shared/mentions/score.js';
import { filesWithTests } from './test-growth.js';

export const testsAddedReader: MentionReader<TestsAddedClaim> = {
  classifier: classifier(table),
  sure: ({ firm }, signals) => (firm ? 0.7 : signals.includes(SPEAKS_OF_NEW) ? 0.93 : 0.97),
  likely: 0.8,
  filesOf: (_, change) => filesWithTests(change),
  signals({ count, names }, { change }, leftOut) {
    const speaking = ['test', 'tests'].flatMap((word) => filesWithWord(change, word));
    return [
      ...rolesOf(speaking, leftOut).map((role) => `tests are spoken of in changed: ${role}`),
      ...(count === null ? [] : ['grammar: counted']),
      ...(names.length > 0 ? ["a test's name"] : []),
    ];
  },
};
