import type { CommandOutcome } from '../../../src/model/command.js';

/** A name, the command that the claim quotes, how the configured commands ended, and the verdict. */
export type CommandCase = [string, string | null, Partial<CommandOutcome>[], string];

export const failed = (name: string, excerpt: string | null = null) =>
  ({ name, status: 'failed', exitCode: 1, excerpt }) as const;
