import type { Change, ChangedFile } from '../../../model/change.js';
import type { Claim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import type { MentionContext, Reading } from '../../../model/report.js';
import type { Classifier } from '../../../prose/trained/table.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { type Judgement, suspect, type Work } from '../../check.js';
import { changeSignals, type LeftOut } from './change-signals.js';

/** The trained reader of one kind of mention. */
export interface MentionReader<Mentioned extends Claim> {
  classifier: Classifier;
  /** From these scores on, a mention is surely a claim, and likely one. `docs/training.md` has how they were chosen. */
  sure(claim: Mentioned, signals: readonly string[]): number;
  likely: number;
  /** The changed files that bear it out. */
  filesOf(claim: Mentioned, change: Change): readonly ChangedFile[];
  /** What its spelling and the repository say of it. */
  signals(claim: Mentioned, work: Work, leftOut: LeftOut): string[];
  /** What only the whole tree can say of it. */
  tree?: {
    signals(claim: Mentioned, work: Work, leftOut: LeftOut): Inquiry<string[]>;
    /** Every answer that it can give. If none makes the mention a likely claim, the tree is not read. */
    answers?: readonly (readonly string[])[];
  };
}

export type Certainty = 'sure' | 'likely' | 'mention';

/** Of one name, and of a report. Those past the limits count only where they are plain, which keeps a huge report quick. */
const MAX_MENTIONS_OF_NAME = 10;
const MAX_MENTIONS = 2000;

function ownSignals<Mentioned extends Claim>(
  reader: MentionReader<Mentioned>,
  claim: Mentioned,
  context: MentionContext,
  work: Work,
): { signals: string[]; leftOut: LeftOut } {
  const leftOut = new Set(reader.filesOf(claim, work.change));
  return {
    signals: [...reader.signals(claim, work, leftOut), ...context.signals(), ...changeSignals(context, work, leftOut)],
    leftOut,
  };
}

export function* signalsOf<Mentioned extends Claim>(
  reader: MentionReader<Mentioned>,
  claim: Mentioned,
  context: MentionContext,
  work: Work,
): Inquiry<string[]> {
  const { signals, leftOut } = ownSignals(reader, claim, context, work);
  return reader.tree ? [...signals, ...(yield* reader.tree.signals(claim, work, leftOut))] : signals;
}

const scoredClaims = cachedBy(({ claims, contexts }: Reading): Set<Claim> => {
  const byName = groupedBy(
    claims.filter((claim) => contexts.has(claim)),
    ({ kind, subject, line }) => `${kind} ${subject ?? line}`,
  );
  return new Set([...byName.values()].flatMap((same) => same.slice(0, MAX_MENTIONS_OF_NAME)).slice(0, MAX_MENTIONS));
});

/** Without signals, only the grammar speaks. */
export function certaintyBy<Mentioned extends Claim>(
  reader: MentionReader<Mentioned>,
  signals: readonly string[] | null,
  claim: Mentioned,
  context: MentionContext,
): Certainty {
  if (context.isUndone) return 'mention';
  const score = signals === null ? 0 : reader.classifier.probability(signals);
  const isSure = context.isPlain || (score >= reader.sure(claim, signals ?? []) && !context.isHedged);
  return isSure ? 'sure' : claim.firm || score >= reader.likely ? 'likely' : 'mention';
}

/** How sure it is that the words claim an edit. A claim of an earlier run has no words around it any more. */
export function* certaintyOf<Mentioned extends Claim>(
  reader: MentionReader<Mentioned>,
  claim: Mentioned,
  work: Work,
): Inquiry<Certainty> {
  const context = work.reading.contexts.get(claim);
  if (context === undefined) return claim.firm ? 'sure' : 'mention';
  if (context.isPlain || context.isUndone || !scoredClaims(work.reading).has(claim))
    return certaintyBy(reader, null, claim, context);
  const { classifier, tree, likely } = reader;
  const { signals, leftOut } = ownSignals(reader, claim, context, work);
  if (!claim.firm && tree?.answers?.every((answer) => classifier.probability([...signals, ...answer]) < likely))
    return 'mention';
  const ofTree = tree ? yield* tree.signals(claim, work, leftOut) : [];
  return certaintyBy(reader, [...signals, ...ofTree], claim, context);
}

/** A contradiction stands only if the words surely claim the edit. Otherwise it is put as a question. */
export function heldTo(certainty: Certainty, judgement: Judgement | null): Judgement | null {
  if (judgement?.verdict !== 'contradicted') return judgement;
  return certainty === 'sure'
    ? { ...judgement, certain: true }
    : { ...judgement, ...suspect(judgement.reason, judgement.evidence) };
}
