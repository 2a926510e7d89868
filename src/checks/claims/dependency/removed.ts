import { isLockFile } from '../../../manifests/index.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable } from '../../check.js';
import { placeOfLine, takesEffect } from '../../shared/changed-lines.js';
import { importTest } from './imports.js';
import { isEdited, isGone } from './ledger.js';
import { editsFitting } from './names.js';
import { doubtFrom } from './shown.js';
import type { Unshown } from './unshown.js';

/** Whether code at the head may still import the package, so that only one use of it was meant. */
function* isStillImported(name: string): Inquiry<boolean> {
  const terms = [...new Set([name, name.replaceAll('-', '_')])];
  const { hits, overflowing, unread } = yield* ask('search', { side: 'head', terms });
  const importsIt = importTest(name);
  const imports = [...hits.values()].flat().some(({ path, text }) => fileRole(path) !== 'docs' && importsIt(text));
  return imports || overflowing.size > 0 || unread.length > 0;
}

export function* judgeRemoved(facts: Unshown): Inquiry<Judgement | null> {
  const { claim, ledger, lines, standing, namesManifest } = facts;
  const name = code(claim.subject);
  const removed = lines.filter(({ side, role }) => side === 'removed' && role !== 'docs');
  const setUp = lines.find((line) => takesEffect(line) && line.role !== 'source' && line.role !== 'lock');
  const entry = standing.find(({ path, use }) => !isLockFile(path) && use !== 'variable');
  if (entry === undefined) {
    if (setUp && ledger.manifests.includes(setUp.file.path)) return null;
    if (setUp)
      return unverifiable(`${code(setUp.file.path)} changes a line about ${name}, but it was no listed package.`, [
        placeOfLine(setUp),
      ]);
    const reason = `No manifest lists ${name}, before this change or after it.`;
    return removed.length > 0 ? null : unverifiable(reason);
  }
  if (isEdited(entry)) return doubtFrom(entry, ledger, 'It is still listed.');
  const relative = editsFitting(claim.subject, ledger).find((one) => isGone(one) && !isLockFile(one.path));
  const reason = `${name} is still in ${code(entry.path)}.`;
  const place = [ledger.placeOf(entry)];
  if (namesManifest) return contradicted(reason, place);
  if (relative) return doubtFrom(relative, ledger, reason);
  const isOneUse = setUp !== undefined || (removed.length > 0 && (yield* isStillImported(claim.subject)));
  return isOneUse ? unverifiable(`${reason} Only a use of it may be meant.`, place) : contradicted(reason, place);
}
