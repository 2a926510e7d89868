import type { ClaimCheck } from '../check.js';
import { judgeCommand } from '../shared/runs/command-outcomes.js';

export const commandCheck: ClaimCheck<'command'> = {
  kind: 'command',
  about:
    'A quoted command that is said to succeed does so, if it is configured or a CI step. It is never run otherwise.',
  judge: (claim) => judgeCommand(claim, { noun: 'such', setting: 'commands' }),
};
