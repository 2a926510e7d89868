import type { SymbolClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, verified, type Work } from '../../check.js';
import { changedFileAt, evidenceOf } from '../../shared/changed-files.js';
import { isPartOfChangedWord, linesWithWord, type Occurrence, wordKey } from '../../shared/diff-words.js';
import { findPaths } from '../../shared/paths/index.js';
import { searchFor } from './search.js';
import { bestLine, evidenceAt, fileNamedAfter, isProse, ownName, type Trace, traceOf } from './trace.js';

function foundAt({ subject }: SymbolClaim, line: Occurrence, how: string = 'is in'): Judgement {
  return verified(`${code(subject)} ${how} the new lines of ${code(line.file.path)}.`, [evidenceAt(line)]);
}

/** The name is in the diff, but the file that the report gives for it does not hold it at all. */
function* judgeFile(
  { file, subject, standing }: SymbolClaim,
  { head }: Trace,
  found: Occurrence,
): Inquiry<Judgement | null> {
  // An option "in `tool.toml`" is one that users may put there.
  if (file === null || standing === 'modifier' || !['source', 'test'].includes(fileRole(file))) return null;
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
function* judgeRemark(claim: SymbolClaim, remark: Occurrence): Inquiry<Judgement> {
  const { subject, standing } = claim;
  // Directives such as `@ts-ignore` live in comments.
  if (!/^[\w$.]+$/.test(subject)) return foundAt(claim, remark);
  const mayBeRemark = standing === 'modifier' || (isProse(remark) && standing !== 'definition');
  const found = yield* searchFor(subject);
  if (mayBeRemark && found?.inCode.length !== 0) return foundAt(claim, remark);
  const where = `${isProse(remark) ? 'the text' : 'a comment'} of ${code(remark.file.path)}`;
  if (mayBeRemark || found?.inCode.length !== 0)
    return unverifiable(`The new lines have ${code(subject)} only in ${where}.`, [evidenceAt(remark)]);
  return contradicted(`${code(subject)} appears only in ${where}, and not in code.`, [evidenceAt(remark)]);
}

/** The report of an upgrade often lists what is new in the dependency. */
const upgradeIn = cachedBy(({ change, reading }: Work): 'none' | 'alone' | 'with-code' => {
  const isSaid = reading.claims.some((claim) => claim.kind === 'dependency' && claim.action === 'bumped' && claim.firm);
  const roles = new Set(change.files.map(({ path }) => fileRole(path)));
  if (!isSaid || !(roles.has('lock') || roles.has('manifest') || roles.has('ci'))) return 'none';
  return roles.has('source') ? 'with-code' : 'alone';
});

function* judgeAbsent(
  { subject, standing, text }: SymbolClaim,
  { base }: Trace,
  work: Work,
): Inquiry<Judgement | null> {
  const { change } = work;
  const name = code(subject);
  const isPlain = standing !== 'modifier';
  const open = (reason: string): Judgement | null => (isPlain ? unverifiable(reason) : null);
  if (base.all.length > 0 && !isPlain) return null;
  // A plain word that only describes the addition is as often a term of art as a name: "`memcpy` handling".
  if (!isPlain && /^[a-z\d]+$/.test(subject) && !text.includes(`${subject}(`)) return null;
  if (base.all.length === 0 && isPartOfChangedWord(change, ownName(subject)))
    return open(`The changed lines have ${name} only as a part of a longer name.`);
  // Libraries put a variable's name together from the program's prefix and an option.
  const option = /^[A-Z]+_([A-Z]+_[A-Z_]+)$/.exec(subject)?.[1];
  if (option && linesWithWord(change, option).length > 0)
    return open(`The changed lines have ${name} only without its prefix.`);
  if (change.files.some(({ content }) => content === 'submodule'))
    return open(`${name} is in no changed line, but it may be in a changed submodule.`);

  const upgrade = upgradeIn(work);
  if (upgrade === 'alone' || (upgrade === 'with-code' && !isPlain))
    return open(`${name} is in no changed line, but it may be what an upgraded dependency brings.`);

  const found = yield* searchFor(subject);
  if (!found) return open(`${name} is in no changed line, and not all of the repository could be searched.`);
  const [use] = found.inCode;
  if (!use && (isPlain || !found.isAnywhere)) {
    return contradicted(
      `${name} is in no new line, and nowhere in the code.`,
      change.files.slice(0, 1).map(evidenceOf),
    );
  }
  if (!use || !isPlain) return null;
  const evidence = [{ path: use.path, line: use.line }];
  // Unless it is called a function or a type, a name that exists can be "added" to a list, a call or a page.
  return standing !== 'definition' || found.inCode.some(({ path }) => changedFileAt(change, path))
    ? unverifiable(`${name} was there before, and is in no new line.`, evidence)
    : contradicted(`${name} is in no changed file. It was already in ${code(use.path)}.`, evidence);
}

export function* judgeAdded(claim: SymbolClaim, work: Work): Inquiry<Judgement | null> {
  const trace = yield* traceOf(claim.subject, work.change);
  const best = bestLine(trace.head);
  const found = best && !isProse(best) ? best : undefined;
  const isDefined = trace.head.defined.length > trace.base.defined.length;
  const how = isDefined ? 'is defined in' : 'is in';
  if (claim.standing === 'mention') return found && (isDefined || trace.isNew) ? foundAt(claim, found, how) : null;
  if (found) return (yield* judgeFile(claim, trace, found)) ?? foundAt(claim, found, how);

  const file = fileNamedAfter(claim.subject, work.change);
  if (file && file.status !== 'deleted') return verified(`${code(file.path)} is ${file.status}.`, [evidenceOf(file)]);
  const [remark] = trace.head.all;
  return yield* remark ? judgeRemark(claim, remark) : judgeAbsent(claim, trace, work);
}
