import { z } from 'zod';
import type { History } from './history.js';
import { overrideSchema } from './override.js';
import { rememberedClaimSchema } from './remembered-claim.js';
import { reviewHistorySchema } from './review-history.js';
import { statementHistorySchema } from './statement-review.js';

export const historySchema: z.ZodType<History> = z.object({
  version: z.literal(1),
  retries: z.int().nonnegative(),
  contradicted: z.array(rememberedClaimSchema),
  review: reviewHistorySchema.nullable(),
  bound: z.object({ path: z.string(), hash: z.string() }).optional(),
  statements: statementHistorySchema.optional(),
  override: overrideSchema.nullable(),
});
