import { z } from 'zod';
import { CLAIM_KINDS } from '../model/claim.js';
import { contractSummarySchema } from '../model/contract-schema.js';
import type { Result } from '../model/result.js';
import { statementReviewSchema } from '../model/statement-review.js';

const count = z.int().nonnegative();

const evidence = z.object({
  path: z.string().describe('A file of the repository; for a run, its result file, command or CI job.'),
  line: count.nullable(),
  at: z.enum(['head', 'base', 'run']).optional().describe('Where the path opens; the head if left out.'),
  url: z.string().optional(),
  excerpt: z.string().optional().describe('A short quote from a log.'),
});

const origin = z.enum(['report-file', 'title', 'body', 'message', 'text']);

const claim = z.object({
  kind: z.enum(CLAIM_KINDS),
  subject: z.string().nullable().describe('The path, symbol, package, command or criterion.'),
  text: z.string().describe("The author's words."),
  line: count.describe('In the text that `origin` names.'),
  origin,
  verdict: z.enum(['verified', 'contradicted', 'unverifiable']),
  suspect: z.boolean().describe('Only on an unverifiable claim: not borne out, but the wording leaves doubt.'),
  reason: z.string(),
  evidence: z.array(evidence),
  correction: z.string().optional().describe("The author's sentence with the wrong name or number put right."),
  blocking: z.boolean().describe('Whether it fails the gate, given the settings.'),
});

const signals = z.array(z.object({ signal: z.string(), weight: z.number() }));

const explainedResult = z.object({
  word: z.string(),
  reading: z.string(),
  isRead: z.boolean(),
  score: z.number(),
  signals,
});

const explainedClaim = z.object({
  kind: z.enum(CLAIM_KINDS),
  subject: z.string().nullable(),
  action: z.string().nullable(),
  certainty: z.enum(['sure', 'likely', 'mention']),
  score: z.number().nullable().describe('From 0 to 1; null for a kind that is read by its wording alone.'),
  signals,
});

const finding = z.object({
  rule: z.string(),
  level: z.enum(['error', 'warning']),
  message: z.string(),
  path: z.string().nullable(),
  line: count.nullable(),
  at: z.literal('base').optional().describe("Set where the path and line are the base's."),
});

const tests = z.object({
  outcome: z.enum(['passed', 'failed', 'empty', 'incomplete']),
  passed: count.nullable(),
  failed: count.nullable(),
  skipped: count.nullable(),
});

const waiver = z.union([
  z.object({ type: z.literal('report-only') }),
  z.object({ type: z.literal('override'), by: z.string(), at: z.string() }),
]);

/** What `--format json` prints. `schemas/result.json` is generated from it. */
export const resultSchema: z.ZodType<Result> = z.object({
  schema: z.literal(1),
  conclusion: z.enum(['pass', 'fail']),
  claims: z.array(claim),
  unchecked: z
    .array(z.object({ text: z.string(), line: count, origin }))
    .describe('Statements, or their parts, that no claim covers.'),
  findings: z.array(finding),
  tests: tests.nullable().describe('Null without test evidence. A count is null where the evidence lacks it.'),
  notices: z.array(z.object({ message: z.string(), prominent: z.boolean() })),
  change: z.object({
    base: z.string().describe('The merge base.'),
    head: z.string().nullable().describe('Null for the working tree.'),
    files: count,
  }),
  waiver: waiver.nullable().describe('Why the conclusion is `pass` although something blocks.'),
  contract: contractSummarySchema.nullable(),
  review: statementReviewSchema
    .optional()
    .describe("Only with `review: always`: a model's judgement of what the rules left open."),
  explanation: z
    .array(
      z.object({
        text: z.string(),
        line: count,
        origin,
        read: z.array(explainedClaim),
        results: z.array(explainedResult),
      }),
    )
    .optional()
    .describe('Only with `--explain`: each statement, and what was read out of it.'),
});
