import type { Claim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import type { ExplainedClaim } from '../../../model/result.js';
import type { Work } from '../../check.js';
import { fileReader } from '../../claims/file/reader.js';
import { symbolReader } from '../../claims/symbol/reader.js';
import { testsAddedReader } from '../../claims/tests-added/reader.js';
import { certaintyBy, type MentionReader, signalsOf } from './score.js';

const SHOWN_SIGNALS = 5;

const MENTION_READERS = { file: fileReader, symbol: symbolReader, 'tests-added': testsAddedReader };

/** How a claim was read. Its score is the one that it has, or would have, if the change does not bear it out. */
export function* explain(claim: Claim, work: Work): Inquiry<ExplainedClaim> {
  const { kind, subject } = claim;
  const read = { kind, subject, action: 'action' in claim ? claim.action : null };
  const context = work.reading.contexts.get(claim);
  if (context === undefined) return { ...read, certainty: claim.firm ? 'sure' : 'likely', score: null, signals: [] };
  const reader = MENTION_READERS[kind as keyof typeof MENTION_READERS] as MentionReader<Claim>;
  const signals = yield* signalsOf(reader, claim, context, work);
  const score = reader.classifier.probability(signals);
  return {
    ...read,
    certainty: certaintyBy(reader, signals, claim, context),
    score: Number(score.toFixed(3)),
    signals: reader.classifier.heaviest(signals, SHOWN_SIGNALS),
  };
}
