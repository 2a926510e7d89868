import { addedLines, type Change, type ChangedFile, type FileContent, removedLines } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { code } from '../../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, suspect, type Work } from '../../check.js';
import { linesWithWord } from '../../shared/diff-words.js';
import { sentencesWith } from '../../shared/sentences.js';
import { isProductCode } from '../scope/kinds.js';
import { type PublicName, publicNamesIn } from './public-names.js';

const INTERNAL = /(?:^|\/)(?:internal|private|_(?!_init__)[^/]*)(?:\/|$)/;
/** The file through which a package is used, with the folder of the package. */
const ENTRY = /^(?<folder>(?:.*\/)??)(?:(?:src\/|lib\/)?index\.[cm]?[jt]s|src\/lib\.rs|(?:src\/)?\w+\/__init__\.py)$/;
const MANIFESTS = ['package.json', 'Cargo.toml', 'pyproject.toml', 'setup.py'];
const UNPUBLISHED = /"private": ?true|^publish ?= ?false/m;
const EXPORTS_ALL = /^export \*|import \*$|^\s*\.\.\./m;
const MAX_FILES = 300;
const MAX_NAMES = 200;

interface Removed extends PublicName {
  file: ChangedFile;
}

function textOf(content: FileContent | undefined): string {
  return content?.state === 'text' ? content.text : '';
}

/** Code that moves, or a route that gets a prefix, has its last word in some new line. */
function isWrittenAgain({ name, what, file }: Removed, change: Change): boolean {
  const word = name.match(/(?<![:{<\w-])\w[\w-]*|(?<=^--)[\w-]+/g)?.at(-1) ?? name;
  // JavaScript can keep a function, and stop exporting it.
  const needsExport = what === 'export' && /\.[cm]?[jt]sx?$/.test(file.path);
  return linesWithWord(change, word).some(
    (line) =>
      line.side === 'added' &&
      isProductCode(line.file) &&
      (!needsExport || line.file !== file || line.text.includes('export')),
  );
}

function* removedNames(change: Change): Inquiry<Removed[]> {
  const files = change.files
    .filter((file) => isProductCode(file) && !INTERNAL.test(file.path) && removedLines(file).length > 0)
    .slice(0, MAX_FILES);
  const base = yield* ask('files', { side: 'base', paths: files.map(({ path, oldPath }) => oldPath ?? path) });
  const head = yield* ask('files', { side: 'head', paths: files.map(({ path }) => path) });
  return files.flatMap((file) => {
    const now = textOf(head.get(file.path));
    if (
      EXPORTS_ALL.test(
        addedLines(file)
          .map(({ text }) => text)
          .join('\n'),
      )
    )
      return [];
    const kept = new Set(publicNamesIn(file.path, now).map(({ name }) => name));
    return publicNamesIn(file.path, textOf(base.get(file.oldPath ?? file.path)))
      .filter(({ name }) => !kept.has(name))
      .map((name) => ({ ...name, file }))
      .filter((one) => !isWrittenAgain(one, change));
  });
}

/** Any module exports to its neighbours. Only the entry of a published package surely exports to users. */
function* isSurelyPublic({ what, file }: Removed): Inquiry<boolean> {
  if (what !== 'export') return true;
  const folder = ENTRY.exec(file.path)?.groups?.folder;
  if (folder === undefined) return false;
  const manifests = yield* ask('files', { side: 'head', paths: MANIFESTS.map((name) => folder + name) });
  const texts = [...manifests.values()].map(textOf).filter(Boolean);
  return texts.length > 0 && !texts.some((text) => UNPUBLISHED.test(text));
}

function* judge(_: unknown, { change, reading }: Work): Inquiry<Judgement | null> {
  const gone = (yield* removedNames(change)).slice(0, MAX_NAMES);
  const sure: Removed[] = [];
  for (const one of gone) if (yield* isSurelyPublic(one)) sure.push(one);
  // An author who names what was removed has weighed it, and the reader can too.
  const isUntold = ({ name }: PublicName): boolean => sentencesWith(name, reading).length === 0;
  const untold = sure.find(isUntold);
  const shown = untold ?? sure[0] ?? gone.find(isUntold);
  if (shown === undefined) return null;
  const path = shown.file.oldPath ?? shown.file.path;
  const line = removedLines(shown.file).find(({ text }) => text.includes(shown.name))?.line ?? null;
  const reason = `The ${shown.what} ${code(shown.name)} is removed from ${code(path)}.`;
  return {
    ...(untold ? contradicted : suspect)(reason, [{ path, line, at: 'base' }]),
    subject: shown.name,
  };
}

export const compatibilityCheck: ClaimCheck<'compatibility'> = {
  kind: 'compatibility',
  about: 'A change that is said to break nothing removes no public export, flag or route.',
  judge,
};
