import type { StatementReview } from '../../model/statement-review.js';
import type { Session } from '../conversation.js';
import { look, type Ruling } from './look.js';
import { plantStatement } from './plant.js';
import { fitting, type Matter } from './prompt.js';
import { BEFORE } from './shown-change.js';

/** More would not fit in a model's reply. */
const STATEMENTS_AT_ONCE = 40;
const SECOND_LOOKS_AT_ONCE = 4;

export interface Refutation extends Pick<StatementReview, 'control' | 'failure'> {
  rulings: Ruling[];
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** The planted statement stands among the real ones, so that it tests this very answer and costs no call. */
async function firstLook(session: Session, matter: Matter, hasControl: boolean): Promise<Refutation> {
  const { items, printed, description } = matter;
  const plant = hasControl
    ? plantStatement(
        printed,
        items.map(({ text }) => text),
      )
    : null;
  const at = (plant?.lot ?? 0) % (items.length + 1);
  const planted = plant && {
    description: `${description}\n\n${plant.text}`,
    items: items.toSpliced(at, 0, { text: plant.text, issue: null }),
  };
  const rulings = await look(session, 'first', { ...matter, ...planted });
  const control = hasControl ? 'not-run' : 'off';
  if ('failure' in rulings) return { rulings: [], control, ...rulings };
  if (plant === null) return { rulings, control, failure: null };
  const isFound =
    rulings[at]?.verdict === 'refuted' && rulings[at].evidence.some(({ path }) => plant.paths.includes(path));
  if (isFound) return { rulings: rulings.toSpliced(at, 1), control: 'passed', failure: null };
  const failure =
    'It failed the negative control: it did not refute a planted false statement, so its answer was dropped.';
  return { rulings: [], control: 'failed', failure };
}

/** The reviewer sees one refuted statement and its evidence, and nothing else of the first answer. */
async function secondLook(session: Session, matter: Matter, first: Ruling): Promise<Ruling | { failure: string }> {
  const { text, issue, why, evidence } = first;
  const places = evidence.map(({ path, line, at }) => `${at === 'base' ? BEFORE : ''}${path}:${line}`);
  const cited = matter.change.files.filter((file) =>
    evidence.some(({ path }) => path === file.path || path === file.oldPath),
  );
  const rulings = await look(session, 'second', {
    ...matter,
    items: [{ text, issue, note: `The other reviewer cites ${places.join(', ')}, and says: ${why}` }],
    unlisted: [],
    // A reviewer that can open no file must still be able to find what the first one missed.
    printed: session.reviewer.hasTools ? fitting(cited, text) : matter.printed,
  });
  if ('failure' in rulings) return rulings;
  const [second] = rulings;
  if (second?.verdict === 'refuted') return second;
  const doubt = `One look refuted it, and a second did not agree. ${second?.why ?? ''}`.trim();
  return { ...first, verdict: 'cannot-verify', why: doubt, evidence: [], isLocal: false };
}

/** Has the items judged. What was settled before a failure is kept, but never a refutation that had only one look. */
export async function refute(session: Session, matter: Matter, hasControl: boolean): Promise<Refutation> {
  const outcome: Refutation = { rulings: [], control: 'not-run', failure: null };
  const refuted: Ruling[] = [];
  const groups = matter.items.length === 0 ? [[]] : inGroups(matter.items, STATEMENTS_AT_ONCE);
  for (const [index, items] of groups.entries()) {
    const unlisted = index === 0 ? matter.unlisted : [];
    const { rulings, ...standing } = await firstLook(session, { ...matter, items, unlisted }, hasControl);
    Object.assign(outcome, standing);
    for (const ruling of rulings) (ruling.verdict === 'refuted' ? refuted : outcome.rulings).push(ruling);
    if (outcome.failure !== null) break;
  }
  for (const group of inGroups(refuted, SECOND_LOOKS_AT_ONCE)) {
    for (const second of await Promise.all(group.map((first) => secondLook(session, matter, first)))) {
      if ('failure' in second) outcome.failure ??= second.failure;
      else outcome.rulings.push(second);
    }
  }
  return outcome;
}
