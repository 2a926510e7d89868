import { z } from 'zod';

const count = z.int().nonnegative();
const placeSchema = z.object({ path: z.string(), line: z.int().positive() });
const groundsShape = { why: z.string(), places: z.array(placeSchema) };

export const SEVERITIES = ['blocker', 'major', 'minor'] as const;

const findingSchema = placeSchema.extend({
  /** Stays the same from round to round. */
  number: z.int().positive(),
  severity: z.enum(SEVERITIES),
  status: z.enum(['new', 'fixed', 'partially-fixed', 'not-fixed', 'unconfirmed']),
  problem: z.string(),
  fix: z.string(),
  /** What this round says of an earlier finding. */
  remark: z.string().nullable(),
});

/** A reviewer's answer after its citations and its coverage were checked. Long lists of files are cut. */
export const assessmentSchema = z.object({
  verdict: z.enum(['done', 'not-done', 'cannot-verify']),
  criteria: z.array(z.object({ id: z.string(), verdict: z.enum(['pass', 'fail', 'cannot-verify']), ...groundsShape })),
  /** The not-done conditions that apply. One without a place could not be confirmed. */
  conditions: z.array(z.object({ id: z.string(), text: z.string(), ...groundsShape })),
  findings: z.array(findingSchema),
  hashMatches: z.boolean(),
  files: z.object({
    selfReported: z.boolean(),
    read: z.array(z.string()),
    readCount: count,
    skipped: z.array(z.object({ path: z.string(), reason: z.string() })),
    skippedCount: count,
    /** Files of the deliverable that were neither read nor skipped with a reason. */
    unread: z.array(z.string()),
    unreadCount: count,
  }),
});

export const roundRowSchema = z.object({
  round: z.int().positive(),
  /** `no-answer` spends no round, and the next attempt takes its place. */
  verdict: z.enum(['done', 'not-done', 'cannot-verify', 'no-answer']),
  findings: z.object({ new: count, fixed: count, partiallyFixed: count, notFixed: count }),
  rejectedCitations: count,
  seconds: z.number().nonnegative(),
  /** Null where the reviewer does not tell. */
  tokens: count.nullable(),
  cachedTokens: count.nullable(),
});

const controlSchema = z.object({ reviewer: z.string(), passed: z.boolean(), signature: z.string().nullable() });

export const reviewHistorySchema = z.object({
  version: z.literal(1),
  /** The hash of the contract. Another contract starts again at round 1. */
  contract: z.string(),
  rounds: z.array(roundRowSchema),
  /** The latest answer. `subject` is a digest of the change, the contract, the report and the reviewer. */
  latest: z.object({ subject: z.string(), assessment: assessmentSchema, signature: z.string().nullable() }).nullable(),
  /** How reviewers fared in the negative control. */
  controls: z.array(controlSchema),
});

export type CitedLine = z.infer<typeof placeSchema>;
export type ReviewFinding = z.infer<typeof findingSchema>;
export type Assessment = z.infer<typeof assessmentSchema>;
export type RoundRow = z.infer<typeof roundRowSchema>;
export type ReviewHistory = z.infer<typeof reviewHistorySchema>;
