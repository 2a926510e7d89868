import type { ScopeClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import type { ClaimCheck, Judgement, Work } from '../../check.js';
import { withHistory } from '../number/files.js';
import { judgeFileCount } from './file-count.js';
import { judgeOnlyDocs, judgeOnlyTests, judgeSourceUntouched, judgeTestsUntouched } from './kinds.js';
import { judgeNoMigration } from './no-migration.js';
import { judgeNoNewDependencies } from './no-new-dependencies.js';
import { judgeNothing, judgeOnly, judgeUntouched } from './paths.js';

function* judge(claim: ScopeClaim, work: Work): Inquiry<Judgement | null> {
  const { assertion } = claim;
  switch (assertion.type) {
    case 'nothing':
      return judgeNothing(work);
    case 'no-migration':
      return judgeNoMigration(work);
    case 'only':
      return yield* judgeOnly(assertion.paths, assertion.ofCode === true, work);
    case 'untouched':
      return yield* judgeUntouched(assertion.paths, work);
    case 'only-kind':
      return yield* (assertion.of === 'docs' ? judgeOnlyDocs : judgeOnlyTests)(work);
    case 'untouched-kind':
      return yield* (assertion.of === 'source' ? judgeSourceUntouched : judgeTestsUntouched)(work);
    case 'no-new-dependencies':
      return yield* judgeNoNewDependencies(assertion.runtimeOnly === true, work);
    case 'file-count':
      return yield* withHistory(assertion.count, claim, judgeFileCount(assertion.count, work), work);
  }
}

export const scopeCheck: ClaimCheck<'scope'> = {
  kind: 'scope',
  about:
    'A stated limit of the change holds: only these files, not those, documentation only, no new dependencies, so many files.',
  judge,
};
