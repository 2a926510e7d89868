import type { SymbolClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { code } from '../../../text/phrases.js';
import { type ClaimCheck, type Judgement, verified, type Work } from '../../check.js';
import { evidenceOf } from '../../shared/changed-files.js';
import { type Certainty, certaintyOf } from '../../shared/mentions/score.js';
import { judgeAbsent } from './absent.js';
import { judgeAdded, judgeRemoved } from './changed.js';
import { symbolReader } from './reader.js';
import { fileNamedAfter, traceOf } from './trace.js';

/** A component, a module or a route may have its name only in its path. */
function judgeByPath({ subject, action }: SymbolClaim, { change }: Work): Judgement | null {
  const file = fileNamedAfter(subject, change);
  const fits = action === 'removed' ? file?.status === 'deleted' : action !== 'changed' && file?.status !== 'deleted';
  return file && fits ? verified(`${code(file.path)} is ${file.status}.`, [evidenceOf(file)]) : null;
}

function* judgeName(claim: SymbolClaim, work: Work, certainty: () => Inquiry<Certainty>): Inquiry<Judgement | null> {
  if (symbolReader.filesOf(claim, work.change).length === 0) return yield* judgeAbsent(claim, yield* certainty(), work);
  const trace = yield* traceOf(claim.subject, work.change);
  const isPlain = work.reading.contexts.get(claim)?.isPlain ?? true;
  const added = claim.action === 'removed' && claim.firm ? null : yield* judgeAdded(claim, trace, isPlain);
  const removed = claim.action === 'removed' || !claim.firm ? judgeRemoved(claim, trace) : null;
  const byLines = claim.action === 'removed' ? (removed ?? (trace.isNew ? added : null)) : (added ?? removed);
  return byLines?.verdict === 'verified' ? byLines : (judgeByPath(claim, work) ?? byLines);
}

function* judge(claim: SymbolClaim, work: Work): Inquiry<Judgement | null> {
  const certainty = (): Inquiry<Certainty> => certaintyOf(symbolReader, claim, work);
  const judgement = yield* judgeName(claim, work, certainty);
  if (claim.from === null || !claim.firm || judgement?.verdict !== 'verified') return judgement;
  // An old name may stay on as an alias, so it is enough that its lines were touched.
  const old = yield* judgeName(
    { ...claim, subject: claim.from, action: 'removed', isDefinition: false },
    work,
    certainty,
  );
  return old?.verdict === 'contradicted' ? old : judgement;
}

export const symbolCheck: ClaimCheck<'symbol'> = {
  kind: 'symbol',
  about:
    'A function, class, constant, flag, route or variable that is said to be added, removed or renamed is so in code.',
  judge,
};
