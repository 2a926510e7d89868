import { z } from 'zod';
import type { ReviewRow, StoredRow } from '../../model/statement-review.js';
import { shortened, squeezed } from '../../text/phrases.js';
import { groundsShape, list, readObject, spelled } from '../answer.js';
import { crossCheck, MAX_PLACES, MAX_SENTENCE } from '../citations.js';
import { type Checked, converse, type Session } from '../conversation.js';
import { withId } from '../questions.js';
import { type Seen, tidyPath } from '../tools.js';
import { instructions } from './instructions.js';
import { type Item, idOf, type Matter, writePrompt } from './prompt.js';
import { BEFORE, DIFF_PATH } from './shown-change.js';

const VERDICTS = { SUPPORTED: 'supported', REFUTED: 'refuted', 'CANNOT VERIFY': 'cannot-verify' } as const;

const opinionSchema = z.object({
  ...groundsShape,
  verdict: spelled(['SUPPORTED', 'REFUTED', 'CANNOT VERIFY']),
  local: z.boolean().catch(false),
});
const answerSchema = z.object({
  statements: z.array(opinionSchema.extend({ id: z.string() })),
  demands: list(opinionSchema.extend({ issue: z.int(), quote: z.string() })),
});

type Answer = z.infer<typeof answerSchema>;
type Opinion = z.infer<typeof opinionSchema>;

/** One look's verdict, whose citations hold. */
export type Ruling = Omit<StoredRow, 'followUp' | 'basis'>;

interface Rulings extends Checked {
  rulings: Ruling[];
}

/** A model that quotes Markdown tends to drop its marks. */
function wordsOf(text: string): string {
  return squeezed(text.toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, ''));
}

function gapsIn({ statements, demands }: Answer, { items, unlisted }: Matter): string[] {
  const isQuoted = ({ issue, quote }: Answer['demands'][number]): boolean =>
    wordsOf(quote) !== '' &&
    unlisted.some(
      ({ number, title, body }) => number === issue && wordsOf(`${title} ${body}`).includes(wordsOf(quote)),
    );
  return [
    ...items
      .map((_, index) => idOf(index))
      .filter((id) => withId(statements, id).length !== 1)
      .map((id) => `"statements" needs exactly one entry for ${id}.`),
    ...demands
      .filter((demand) => !isQuoted(demand))
      .map(({ issue, quote }) => `Issue ${issue} does not say "${shortened(quote, 100)}". Copy its words exactly.`),
  ];
}

function evidenceAt({ path, line }: { path: string; line: number }): ReviewRow['evidence'][number] {
  return path.startsWith(BEFORE) ? { path: path.slice(BEFORE.length), line, at: 'base' } : { path, line, at: 'head' };
}

async function rule(matter: Matter, answer: Answer, seen: Seen | null, mask: Session['mask']): Promise<Rulings> {
  const { change, items, printed, reportPaths } = matter;
  const cited = [...answer.statements, ...answer.demands].flatMap(({ citations }) => citations);
  const files = await change.view.files(cited.map(({ file }) => tidyPath(file)));
  const inPrompt = printed.flatMap(({ path, oldPath }) => [path, BEFORE + (oldPath ?? path)]);
  const check = crossCheck({ files, opened: new Set([...(seen ?? files).keys(), ...inPrompt]) });

  function ruling(name: string, { text, issue }: Item, { verdict, why, citations, local }: Opinion): Ruling {
    const open: Ruling = {
      text,
      issue,
      verdict: 'cannot-verify',
      why: shortened(mask(why), MAX_SENTENCE),
      evidence: [],
      isLocal: false,
    };
    if (verdict === 'CANNOT VERIFY') return open;
    const places = check.places(`${name} ${verdict}`, citations, [DIFF_PATH, ...reportPaths]).map(evidenceAt);
    if (places.length === 0 || places.length < citations.length)
      return { ...open, why: `Its ${verdict} rests on a citation that is missing or does not hold.` };
    const isLocal = local && places.length <= MAX_PLACES;
    return { ...open, verdict: VERDICTS[verdict], evidence: places.slice(0, MAX_PLACES), isLocal };
  }

  const rulings = [
    ...items.flatMap((item, index) =>
      withId(answer.statements, idOf(index)).map((one) => ruling(idOf(index), item, one)),
    ),
    ...answer.demands.map((demand) => {
      const text = shortened(squeezed(demand.quote), MAX_SENTENCE);
      return ruling(`The demand "${shortened(text, 60)}"`, { text, issue: demand.issue }, demand);
    }),
  ];
  return { rulings, objections: check.objections, rejected: check.rejected };
}

/** One fresh conversation. Gives a ruling on each item in turn, and then on each demand that the reviewer lists. */
export async function look(
  session: Session,
  which: 'first' | 'second',
  matter: Matter,
): Promise<Ruling[] | { failure: string }> {
  const outcome = await converse<Rulings>(session, {
    instructions: instructions(which, session.reviewer.hasTools),
    prompt: writePrompt(matter),
    view: matter.change.view,
    async check(reply, seen) {
      const hasIssues = matter.unlisted.length > 0;
      const read = readObject(reply, hasIssues ? ['statements', 'demands'] : ['statements'], answerSchema);
      if ('faults' in read) return read;
      const answer = hasIssues ? read.answer : { ...read.answer, demands: [] };
      const faults = gapsIn(answer, matter);
      return faults.length > 0 ? { faults } : rule(matter, answer, seen, session.mask);
    },
  });
  return 'failure' in outcome ? outcome : outcome.assessed.rulings;
}
