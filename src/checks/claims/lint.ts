import type { ClaimCheck } from '../check.js';
import { judgeCommand } from '../shared/runs/command-outcomes.js';

export const lintCheck: ClaimCheck<'lint'> = {
  kind: 'lint',
  about: 'Lint that is said to pass does so in the configured command or CI step.',
  judge: (claim) => judgeCommand(claim, { noun: 'lint', setting: 'lint-command' }),
};
