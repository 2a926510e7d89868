import { z } from 'zod';
import type { ContractSummary } from './contract.js';
import { assessmentSchema, roundRowSchema } from './review-history.js';

export const contractSummarySchema: z.ZodType<ContractSummary> = z.object({
  path: z.string(),
  hash: z.string(),
  lock: z.enum(['base', 'hash', 'local', 'issue']).nullable(),
  criteria: z.int().nonnegative(),
  review: z
    .object({
      reviewer: z.string(),
      approved: z.boolean(),
      reason: z.string(),
      needsPerson: z.boolean(),
      reused: z.boolean(),
      control: z.enum(['passed', 'failed', 'not-run', 'off']),
      maxRounds: z.int().positive(),
      rounds: z.array(roundRowSchema),
      assessment: assessmentSchema.nullable(),
      folder: z.string(),
    })
    .nullable(),
});
