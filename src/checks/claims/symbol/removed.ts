import type { SymbolClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { definitionsIn } from '../../../syntax/index.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../../shared/changed-files.js';
import { isPartOfChangedWord, type Occurrence } from '../../shared/diff-words.js';
import { findPaths } from '../../shared/paths/index.js';
import { searchFor } from './search.js';
import { bestLine, evidenceAt, fileNamedAfter, ownName, type Trace, traceOf } from './trace.js';

type Removal = Pick<SymbolClaim, 'subject' | 'standing' | 'file'>;

function judgeTouched({ subject, standing }: Removal, trace: Trace, line: Occurrence): Judgement | null {
  const { base, head, survivor } = trace;
  const isFewer = base.inCode.length > head.inCode.length || base.defined.length > head.defined.length;
  if (standing === 'mention' && (!isFewer || head.inCode.length > 0)) return null;
  if (standing === 'definition' && survivor && base.defined.length <= head.defined.length) {
    return contradicted(`${code(subject)} is still defined in ${code(survivor.path)}.`, [survivor]);
  }
  return verified(`${code(subject)} is in the lines removed from ${code(line.file.path)}.`, [evidenceAt(line)]);
}

function* judgeUntouched(
  { subject, standing, file }: Removal,
  { head }: Trace,
  { change }: Work,
): Inquiry<Judgement | null> {
  const name = code(subject);
  const isPlain = standing !== 'modifier';
  const open = (reason: string): Judgement | null => (isPlain ? unverifiable(reason) : null);
  // A migration removes a column by adding a line.
  const [line] = head.inCode;
  if (line) return open(`${name} is in no removed line, but new lines of ${code(line.file.path)} name it.`);
  if (!isPlain && (fileNamedAfter(subject, change) || isPartOfChangedWord(change, ownName(subject)))) return null;

  const found = yield* searchFor(subject);
  const uses = found?.inCode ?? [];
  const named =
    file === null
      ? undefined
      : findPaths(
          file,
          uses.map(({ path }) => path),
        )?.paths[0];
  // An ordinary word is all over the code, so only its definition shows that the thing remains.
  const defined = uses.find(({ path, text }) => definitionsIn(path, text).some((one) => one.name === ownName(subject)));
  const isOrdinary = /^\.?[a-z]+$/.test(subject);
  const use = uses.find(({ path }) => path === named) ?? defined ?? (isOrdinary ? undefined : uses[0]);
  if (!use && uses.length > 0) return open(`${name} is in no removed line, and no definition of it was found.`);
  if (!use)
    return open(`${name} is in the code neither before nor after this change. It may have come and gone within it.`);
  // "Removed the `retry` timeout" may be an edit within `retry`.
  if (!isPlain && (found?.isCut || uses.some(({ path }) => changedFileAt(change, path)))) return null;
  return contradicted(`${name} is in no removed line, and is still in ${code(use.path)}.`, [
    { path: use.path, line: use.line },
  ]);
}

export function* judgeRemoved(claim: Removal, work: Work): Inquiry<Judgement | null> {
  const trace = yield* traceOf(claim.subject, work.change);
  const line = bestLine(trace.base) ?? trace.base.all[0];
  if (line) return judgeTouched(claim, trace, line);
  const file = fileNamedAfter(claim.subject, work.change);
  if (file?.status === 'deleted') return verified(`${code(file.path)} is deleted.`, [evidenceOf(file)]);
  return claim.standing === 'mention' ? null : yield* judgeUntouched(claim, trace, work);
}
