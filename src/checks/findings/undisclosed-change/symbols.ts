import type { ChangedFile } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { definitionsIn } from '../../../syntax/index.js';
import { remembered } from '../../../text/remembered.js';
import { squashed, wordsOf } from '../../shared/words.js';
import type { Account } from './account.js';

/** Beyond this many, files are held against their changed lines alone. */
const MAX_FILES_OPENED = 100;

const IDENTIFIER = /[A-Za-z_][\w-]{3,80}/g;

function editsLineWith(file: ChangedFile, isNamed: (name: string) => boolean): boolean {
  const holdsSymbol = ({ text }: { text: string }): boolean => text.match(IDENTIFIER)?.some(isNamed) ?? false;
  return file.hunks.some(({ added, removed }) => added.some(holdsSymbol) || removed.some(holdsSymbol));
}

/** The files in which a changed line holds one of the symbols, or lies inside its definition. */
export function* filesWithSymbols(
  files: readonly ChangedFile[],
  { symbols, properNames }: Account,
): Inquiry<Set<ChangedFile>> {
  if (symbols.size + properNames.size === 0) return new Set();
  const answers = new Map<string, boolean>();
  const isNamed = (name: string): boolean =>
    remembered(answers, name, () => symbols.has(squashed(name)) || wordsOf(name).some((word) => properNames.has(word)));
  const found = new Set(files.filter((file) => editsLineWith(file, isNamed)));
  const rest = files.filter((file) => !found.has(file) && file.status === 'modified').slice(0, MAX_FILES_OPENED);
  const contents = yield* ask('files', { side: 'head', paths: rest.map(({ path }) => path) });
  for (const file of rest) {
    const content = contents.get(file.path);
    if (content?.state !== 'text' || !content.text.match(IDENTIFIER)?.some(isNamed)) continue;
    const named = definitionsIn(file.path, content.text).filter(({ name }) => isNamed(name));
    if (named.some(({ line, endLine }) => file.hunks.some(({ headLine }) => headLine >= line && headLine <= endLine)))
      found.add(file);
  }
  return found;
}
