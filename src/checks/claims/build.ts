import type { ClaimCheck } from '../check.js';
import { judgeCommand } from '../shared/runs/command-outcomes.js';

export const buildCheck: ClaimCheck<'build'> = {
  kind: 'build',
  about: 'A build that is said to succeed does so in the configured command or CI step.',
  judge: (claim) => judgeCommand(claim, { noun: 'build', setting: 'build-command' }),
};
