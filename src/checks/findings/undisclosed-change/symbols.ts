import type { ChangedFile, Hunk } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { definitionsIn, fileRole } from '../../../syntax/index.js';
import { remembered } from '../../../text/remembered.js';
import { squashed, wordsOf } from '../../shared/words.js';
import type { Account } from './account.js';

/** Beyond this many, files are held against their changed lines alone. */
const MAX_FILES_OPENED = 100;

const IDENTIFIER = /[A-Za-z_][\w-]{3,80}/g;

/** For each file, the hunks that neither hold one of the report's symbols nor lie inside its definition. */
export function* hunksWithoutSymbols(
  files: readonly ChangedFile[],
  { symbols, properNames }: Account,
): Inquiry<Map<ChangedFile, Hunk[]>> {
  if (symbols.size + properNames.size === 0) return new Map(files.map((file) => [file, file.hunks]));
  const answers = new Map<string, boolean>();
  const isNamed = (name: string): boolean =>
    remembered(answers, name, () => symbols.has(squashed(name)) || wordsOf(name).some((word) => properNames.has(word)));
  const holdsSymbol = ({ text }: { text: string }): boolean => text.match(IDENTIFIER)?.some(isNamed) ?? false;
  const left = new Map(
    files.map((file) => [
      file,
      file.hunks.filter(
        ({ added, removed }) => fileRole(file.path) === 'lock' || ![...added, ...removed].some(holdsSymbol),
      ),
    ]),
  );
  const open = [...left]
    .filter(([{ status, path }, hunks]) => status === 'modified' && fileRole(path) !== 'lock' && hunks.length > 0)
    .slice(0, MAX_FILES_OPENED);
  const contents = yield* ask('files', { side: 'head', paths: open.map(([{ path }]) => path) });
  for (const [file, hunks] of open) {
    const content = contents.get(file.path);
    if (content?.state !== 'text' || !holdsSymbol(content)) continue;
    const named = definitionsIn(file.path, content.text).filter(({ name }) => isNamed(name));
    const isOutside = ({ headLine }: Hunk): boolean =>
      named.every(({ line, endLine }) => headLine < line || headLine > endLine);
    left.set(file, hunks.filter(isOutside));
  }
  return left;
}
