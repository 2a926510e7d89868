import type { Change, FileContent } from '../../../model/change.js';
import type { ValueClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { withoutComments } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { remembered } from '../../../text/remembered.js';
import { type ChangedLine, linesNaming, takesEffect } from '../../shared/changed-lines.js';
import { matchPaths } from '../../shared/paths/index.js';
import { nameTest } from '../../shared/words.js';
import { keyOf } from './assignment.js';
import { holdsValue, mayHold } from './quantity.js';

/** How far below its name a value may stand, as under a key or in a wrapped call. */
const REACH = 6;
const MAX_LINES = 100;
const QUOTED_ARGUMENT = /^(name ?[:=] ?)?["'][\w.-]+["'],$/;

export interface ValueEdit {
  line: ChangedLine;
  /** The added line without its comment. */
  code: string;
}

const visibleLines = cachedBy((_: FileContent): { lines?: string[] } => ({}));

/** The lines of a file without its comments; none if it cannot be read. */
export function codeOf(path: string, content: FileContent | undefined): readonly string[] {
  if (content?.state !== 'text') return [];
  const known = visibleLines(content);
  known.lines ??= withoutComments(path, content.text);
  return known.lines;
}

export function isIn({ file }: Pick<ValueClaim, 'file'>, path: string): boolean {
  return file !== null && matchPaths(file, [path]).length > 0;
}

/** The lines above that a value may belong to: those that it is indented under, and a quoted name among arguments. */
function ownersOf(lines: readonly string[], line: number): string[] {
  let depth = (lines[line - 1] ?? '').search(/\S/);
  const above = lines.slice(Math.max(line - 1 - REACH, 0), line - 1).reverse();
  return above.filter((text) => {
    const indent = text.search(/\S/);
    if (indent < 0 || indent > depth || (indent === depth && !QUOTED_ARGUMENT.test(text.trim()))) return false;
    depth = indent;
    return true;
  });
}

function findReplacements(from: string, to: string, change: Change): ChangedLine[] {
  const candidates = linesNaming(/\d+/.exec(from)?.[0] ?? from, change);
  const removed = candidates.filter(({ side, text }) => side === 'removed' && holdsValue(text, from));
  const byHunk = new Map(removed.map((line) => [line.hunk, line]));
  return [...byHunk].flatMap(([hunk, line]) =>
    hunk.added
      .filter(({ text }) => mayHold(text, to))
      .map((added): ChangedLine => ({ ...line, ...added, side: 'added' })),
  );
}

const knownReplacements = cachedBy((_: Change) => new Map<string, ChangedLine[]>());

/** The added lines that may hold the new value and stand where the old one was removed. */
export function replacements({ from, to }: ValueClaim, change: Change): readonly ChangedLine[] {
  if (from === null) return [];
  return remembered(knownReplacements(change), `${from}\n${to}`, () =>
    findReplacements(from, to, change).slice(0, MAX_LINES),
  );
}

/** The added lines of code that bear the name, or that replace the old value just below it. */
export function* valueEdits(claim: ValueClaim, change: Change): Inquiry<ValueEdit[]> {
  const key = keyOf(claim.subject);
  const holdsName = nameTest(key);
  const named = linesNaming(key, change).filter(({ side }) => side === 'added');
  const isOnOneLine = named.some((line) => takesEffect(line) && holdsValue(line.text, claim.to));
  const replacing = isOnOneLine ? [] : replacements(claim, change).filter(({ text }) => !holdsName(text));
  const counts = ({ role, file }: ChangedLine): boolean =>
    (role !== 'docs' && role !== 'lock') || isIn(claim, file.path);
  const lines = [...named, ...replacing].filter(counts);
  const contents = yield* ask('files', { side: 'head', paths: [...new Set(lines.map(({ file }) => file.path))] });
  return lines.flatMap((line) => {
    const all = codeOf(line.file.path, contents.get(line.file.path));
    const code = all[line.line - 1] ?? '';

    const isBelowName = (): boolean => holdsValue(code, claim.to) && ownersOf(all, line.line).some(holdsName);
    return holdsName(code) || isBelowName() ? [{ line, code }] : [];
  });
}
