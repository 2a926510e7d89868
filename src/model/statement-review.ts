import { z } from 'zod';

const count = z.int().nonnegative();

const rowSchema = z.object({
  text: z.string().describe("The author's statement, or the words of the issue's demand."),
  issue: z.int().nullable().describe('The issue that makes the demand; null for a statement.'),
  verdict: z.enum(['supported', 'refuted', 'cannot-verify']).describe('A refuted demand is one that is not met.'),
  why: z.string(),
  evidence: z.array(z.object({ path: z.string(), line: z.int().positive(), at: z.enum(['head', 'base']) })),
  followUp: z
    .enum(['fixed', 'not-fixed', 'unconfirmed', 'withdrawn'])
    .nullable()
    .describe('What became of it, if it was refuted on earlier work.'),
});

const costSchema = z.object({
  seconds: z.number().nonnegative(),
  tokens: count.nullable(),
  cachedTokens: count.nullable(),
});

export const statementReviewSchema = costSchema.extend({
  reviewer: z.string(),
  rows: z.array(rowSchema),
  reused: count.describe('How many rows are those of an earlier run, since nothing that they rest on has changed.'),
  control: z.enum(['passed', 'failed', 'not-run', 'off']),
  failure: z.string().nullable().describe('Why the review is incomplete.'),
  issues: z.array(z.int()).nullable().describe('The issues that the change closes; null if they could not be read.'),
});

const storedRowSchema = rowSchema.extend({
  /** Whether it rests on the cited files alone, and not on the whole change. */
  isLocal: z.boolean(),
  /** A digest of what it rests on. */
  basis: z.string(),
});

export const statementHistorySchema = z.object({
  version: z.literal(1),
  rows: z.array(storedRowSchema),
  /** The issues whose demands are among the rows, each with a digest of its text. */
  issues: z.array(z.object({ number: z.int(), digest: z.string() })),
  signature: z.string().nullable(),
});

/** A model's judgement of one statement, or of one demand of an issue. */
export type ReviewRow = z.infer<typeof rowSchema>;
export type StoredRow = z.infer<typeof storedRowSchema>;
export type StatementReview = z.infer<typeof statementReviewSchema>;
export type StatementHistory = z.infer<typeof statementHistorySchema>;
