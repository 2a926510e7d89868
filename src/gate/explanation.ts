import { explain } from '../checks/shared/mentions/explain.js';
import { sentenceOf } from '../checks/shared/sentences.js';
import type { ExplainedStatement } from '../model/result.js';
import { groupedBy } from '../text/grouped-by.js';
import { pursue } from './pursue.js';
import type { View } from './views.js';

/** Weighing a claim's signals takes a few milliseconds, so a huge report is explained only in part. */
const MAX_CLAIMS = 500;

/** Each statement, with what was read out of it. */
export async function explainReading({ work, providers }: View): Promise<ExplainedStatement[]> {
  const { reading } = work;
  const claims = reading.claims.slice(0, MAX_CLAIMS);
  const explained = await pursue(claims.map((claim) => explain(claim, work))).finish(providers);
  const bySentence = groupedBy([...claims.entries()], ([, claim]) => `${claim.origin} ${sentenceOf(claim, reading)}`);
  return reading.statements.map(({ text, line, origin }, at) => ({
    text,
    line,
    origin,
    read: (bySentence.get(`${origin} ${text}`) ?? []).flatMap(([index]) => explained[index] ?? []),
    results: at < MAX_CLAIMS ? reading.explainResults(at) : [],
  }));
}
