// Names that changed lines hold.

import type { SymbolClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, verified } from '../../check.js';
import { type Occurrence, ownName, wordKey, wordKeys } from '../../shared/diff-words.js';
import { findPaths } from '../../shared/paths/index.js';
import { usesOf } from './search.js';
import { bestLine, evidenceAt, holdsWhole, isProse, type Trace } from './trace.js';

/** The name, with the line's own spelling if that is another. */
function asSpelled(subject: string, { text }: Occurrence): string {
  const words = text.includes(subject) ? [] : (text.match(/[\w$]+(?:-[\w$]+)*/g) ?? []);
  const spelling = words.find((word) => wordKeys(word).has(wordKey(ownName(subject))));
  return spelling === undefined ? code(subject) : `${code(subject)}, written ${code(spelling)},`;
}

function foundAt({ subject }: SymbolClaim, line: Occurrence, how: string = 'is in'): Judgement {
  return verified(`${asSpelled(subject, line)} ${how} the new lines of ${code(line.file.path)}.`, [evidenceAt(line)]);
}

/** The name is in the diff, but the file that the report gives for it does not hold it at all. */
function* judgeFile(
  { file, subject, firm }: SymbolClaim,
  { head }: Trace,
  found: Occurrence,
): Inquiry<Judgement | null> {
  // An option "in `tool.toml`" is one that users may put there.
  if (file === null || !firm || !['source', 'test'].includes(fileRole(file))) return null;
  if (
    findPaths(
      file,
      head.all.map((line) => line.file.path),
    )
  )
    return null;
  const paths = findPaths(file, (yield* ask('tree', 'head')).paths)?.paths ?? [];
  if (paths.length !== 1) return null;
  const [content] = (yield* ask('files', { side: 'head', paths })).values();
  if (content?.state !== 'text' || wordKey(content.text).includes(wordKey(ownName(subject)))) return null;
  return contradicted(`${code(subject)} is added to ${code(found.file.path)}, and is not in ${code(file)}.`, [
    evidenceAt(found),
  ]);
}

/** The new lines have the name only in a comment or in documentation. */
function* judgeRemark(claim: SymbolClaim, remark: Occurrence, isPlain: boolean): Inquiry<Judgement | null> {
  const { subject, firm, isDefinition } = claim;
  if (!firm && !isDefinition) return null;
  // Directives such as `@ts-ignore` live in comments.
  if (!/^[\w$.]+$/.test(subject)) return foundAt(claim, remark);
  const mayBeRemark = isProse(remark) && !isDefinition;
  const isInCode = (yield* usesOf(subject))?.length !== 0;
  if (mayBeRemark && isInCode) return foundAt(claim, remark);
  const where = `${isProse(remark) ? 'the text' : 'a comment'} of ${code(remark.file.path)}`;
  return mayBeRemark || isInCode || !(isPlain || isDefinition)
    ? unverifiable(`The new lines have ${code(subject)} only in ${where}.`, [evidenceAt(remark)])
    : contradicted(`${code(subject)} appears only in ${where}, and not in code.`, [evidenceAt(remark)]);
}

export function* judgeAdded(claim: SymbolClaim, trace: Trace, isPlain: boolean): Inquiry<Judgement | null> {
  const { head, base, isNew } = trace;
  const best = bestLine(head);
  const isSaid = claim.action !== 'changed';
  if (best === undefined || isProse(best))
    return isSaid && head.all[0] ? yield* judgeRemark(claim, head.all[0], isPlain) : null;
  const isDefined = head.defined.length > base.defined.length;
  const isTelling = claim.isCode && (isSaid || isNew) && holdsWhole(claim.subject, best);
  if (!isDefined && !claim.firm && !isTelling) return null;
  return (yield* judgeFile(claim, trace, best)) ?? foundAt(claim, best, isDefined ? 'is defined in' : 'is in');
}

export function judgeRemoved(
  { subject, action, firm, isDefinition, isCode }: SymbolClaim,
  { base, head, survivor }: Trace,
): Judgement | null {
  const line = bestLine(base) ?? (firm ? base.all[0] : undefined);
  if (line === undefined) {
    // A migration removes a column by adding a line.
    const [added] = firm ? head.inCode : [];
    return added
      ? unverifiable(`${code(subject)} is in no removed line, but new lines of ${code(added.file.path)} name it.`)
      : null;
  }
  const isUndefined = base.defined.length > head.defined.length;
  if (firm && isDefinition && survivor && !isUndefined)
    return contradicted(`${code(subject)} is still defined in ${code(survivor.path)}.`, [survivor]);
  const isFewer = action === 'removed' ? base.inCode.length > head.inCode.length : head.inCode.length === 0;
  const isShown = firm || isUndefined || (isCode && isFewer && holdsWhole(subject, line));
  return isShown
    ? verified(`${asSpelled(subject, line)} is in the lines removed from ${code(line.file.path)}.`, [evidenceAt(line)])
    : null;
}
