import type { ClaimCheck } from '../check.js';
import { judgeCommand } from '../shared/runs/command-outcomes.js';

export const typecheckCheck: ClaimCheck<'typecheck'> = {
  kind: 'typecheck',
  about: 'A type check that is said to pass does so in the configured command or CI step.',
  judge: (claim) => judgeCommand(claim, { noun: 'type check', setting: 'typecheck-command' }),
};
