import { z } from 'zod';
import { SEVERITIES } from '../model/review-history.js';
import { objectsIn } from './json-in-text.js';

export const MAX_WORDS = 900;

/** Takes `cannot_verify` for `CANNOT VERIFY`. */
export function spelled<const Word extends string>(words: readonly [Word, ...Word[]]): z.ZodType<Word> {
  const key = (word: string): string =>
    word
      .toUpperCase()
      .replace(/[\s_-]+/g, ' ')
      .trim();
  const respell = (value: unknown): unknown =>
    words.find((word) => typeof value === 'string' && key(word) === key(value)) ?? value;
  return z.preprocess(respell, z.enum(words));
}

export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => value ?? [], z.array(item));
}

const sentence = z.string().trim().min(1);
const remark = z.preprocess((value) => value ?? '', z.string().trim());
const citationSchema = z.object({ file: z.string(), line: z.int(), quote: z.string() });
export const groundsShape = { why: remark, citations: list(citationSchema) };

const answerSchema = z.object({
  hashMatches: z.boolean(),
  criteria: z.array(
    z
      .object({ id: z.string(), verdict: spelled(['PASS', 'FAIL', 'CANNOT VERIFY']), ...groundsShape })
      .refine(({ verdict, why }) => verdict !== 'CANNOT VERIFY' || why !== '', 'CANNOT VERIFY needs a "why"'),
  ),
  conditions: list(z.object({ id: z.string(), ...groundsShape })),
  earlier: list(
    z.object({ number: z.int(), status: spelled(['FIXED', 'PARTIALLY FIXED', 'NOT FIXED']), ...groundsShape }),
  ),
  findings: list(citationSchema.extend({ severity: spelled(SEVERITIES), problem: sentence, fix: sentence })),
  filesRead: list(z.string()),
  filesSkipped: list(z.object({ file: z.string(), reason: remark })),
  verdict: spelled(['DONE', 'NOT DONE']),
});

/** What a reviewer says, none of it checked yet. */
export type ReviewerAnswer = z.infer<typeof answerSchema>;
export type QuotedLine = z.infer<typeof citationSchema>;

function wordsIn({ criteria, conditions, earlier, findings, filesSkipped }: ReviewerAnswer): number {
  const texts = [
    ...[...criteria, ...conditions, ...earlier].map(({ why }) => why),
    ...findings.flatMap(({ problem, fix }) => [problem, fix]),
    ...filesSkipped.map(({ reason }) => reason),
  ];
  return texts.join(' ').match(/\S+/g)?.length ?? 0;
}

type Read<Answer> = { answer: Answer } | { faults: string[] };

/** The one object with these keys in a reply, or what is wrong with its form. */
export function readObject<Answer>(reply: string, keys: readonly string[], schema: z.ZodType<Answer>): Read<Answer> {
  const found = objectsIn(reply).filter((object) => keys.every((key) => key in object));
  const distinct = new Set(found.map((object) => JSON.stringify(object))).size;
  if (distinct === 0) return { faults: [`The reply holds no valid JSON object with "${keys.join('" and "')}".`] };
  // One of them may be quoted from the files under review, and nothing tells which.
  if (distinct > 1) return { faults: ['The reply holds more than one answer. Give exactly one.'] };
  const parsed = schema.safeParse(found[0]);
  if (parsed.success) return { answer: parsed.data };
  return { faults: parsed.error.issues.slice(0, 10).map(({ path, message }) => `${path.join('.')}: ${message}.`) };
}

export function readAnswer(reply: string): Read<ReviewerAnswer> {
  const read = readObject(reply, ['criteria', 'verdict'], answerSchema);
  const words = 'answer' in read ? wordsIn(read.answer) : 0;
  return words > MAX_WORDS ? { faults: [`The answer has ${words} words, and the limit is ${MAX_WORDS}.`] } : read;
}
