import type { Change, ChangedFile } from '../../../model/change.js';
import type { FileClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { atLeast } from '../../../prose/trained/signals.js';
import { classifier } from '../../../prose/trained/table.js';
import table from '../../../prose/trained/tables/file.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { folderOf, nameOf, tidied, withoutExtension } from '../../../text/paths.js';
import type { Work } from '../../check.js';
import { changedFileAt } from '../../shared/changed-files.js';
import { filesWithWord, wordKey } from '../../shared/diff-words.js';
import { filesNamed, type LeftOut, remain, rolesOf } from '../../shared/mentions/change-signals.js';
import type { MentionReader } from '../../shared/mentions/score.js';
import { changedPaths, findPaths, type PathMatch } from '../../shared/paths/index.js';

/** Documents that are spoken of without their extension. */
const BY_STEM = /^(?:README|CHANGELOG|LICENSE)$/;

export function findFile(written: string, paths: readonly string[]): PathMatch | null {
  const spellings = BY_STEM.test(written) ? [written, `${written}.md`, `${written}*`] : [written];
  return spellings.reduce<PathMatch | null>((found, spelling) => found ?? findPaths(spelling, paths), null);
}

/** The same for a source file and its tests. */
function stemOf(path: string): string {
  return wordKey(
    nameOf(path)
      .replace(/(?<=.)\..*/, '')
      .replace(/^test_|_test$|_spec$|Tests?$/, ''),
  );
}

const relatives = cachedBy(({ files }: Change) => ({
  folder: groupedBy(files, ({ path }) => folderOf(path)),
  stem: groupedBy(files, ({ path }) => stemOf(path)),
  name: groupedBy(files, ({ path }) => nameOf(path)),
  role: groupedBy(files, ({ path }): string => fileRole(path)),
}));

function spellingSignals(path: string): string[] {
  const name = nameOf(path);
  return [
    `name: ${name.toLowerCase()}`,
    `extension: ${name.slice(withoutExtension(name).length).toLowerCase()}`,
    `role: ${fileRole(path)}`,
    `starts with: ${/^[\w-]/.test(path) ? (path.includes('/') ? `${path.split('/')[0]}/` : 'name') : path[0]}`,
    ...atLeast('folders', path.split('/').length - 1, [1, 2, 3]),
    ...atLeast('name length', withoutExtension(name).length, [3, 6, 10, 16]),
    ...(/[*?{[<…]|\.{3}/.test(path) ? ['a pattern'] : []),
    ...(path.includes(' ') ? ['has a space'] : []),
  ];
}

/** In "`README.md`: list `cart.py`" it is the page that changed, and its new lines show it. */
function neighbourSignals(claim: FileClaim, naming: readonly ChangedFile[], { change, reading }: Work): string[] {
  const { sentence = [], above = [] } = reading.contexts.get(claim)?.neighbours() ?? {};
  const files = [...sentence, ...above].flatMap((name) => (name.kind === 'file' ? filesNamed(name, change) : []));
  return files
    .filter((file) => naming.includes(file))
    .map(({ path }) => `a neighbour's changed lines name it: ${fileRole(path)}`);
}

function* treeSignals(claim: FileClaim, work: Work, leftOut: LeftOut): Inquiry<string[]> {
  const [{ subject }, { change }] = [claim, work];
  const written = tidied(subject);
  const { paths } = yield* ask('tree', 'base');
  const existing = findFile(subject, paths);
  const path = existing?.paths.length === 1 && existing.tier !== 'folder' ? (existing.paths[0] ?? written) : written;
  const name = nameOf(written);
  const withStem = filesWithWord(change, withoutExtension(name).split('.')[0] ?? '');
  const withExtension = new Set(filesWithWord(change, name.slice(name.lastIndexOf('.') + 1)).slice(0, 500));
  const naming = withStem.slice(0, 500).filter((file) => withExtension.has(file) && !leftOut.has(file));
  const keys = { folder: folderOf(path), stem: stemOf(path), name, role: fileRole(path) };
  const state = existing ? 'exists' : 'is missing';
  return [
    `in the tree: ${existing?.tier ?? 'no'}`,
    `${state}: ${fileRole(path)} ${written.includes('/') ? 'path' : 'name'}`,
    ...(existing && existing.tier !== 'folder' ? atLeast('namesakes', existing.paths.length, [2, 4]) : []),
    ...(!existing && written.includes('/')
      ? [`folder in the tree: ${findPaths(folderOf(written), paths) !== null}`]
      : []),
    ...rolesOf(withStem, leftOut).map((role) => `${state}, its stem is in changed: ${role}`),
    ...neighbourSignals(claim, naming, work),
    ...rolesOf(naming, leftOut).map((role) => `${state}, its name is in changed: ${role}`),
    ...(['folder', 'stem', 'name', 'role'] as const).flatMap((same) =>
      remain(relatives(change)[same].get(keys[same]), leftOut) ? `a changed file has its ${same}` : [],
    ),
  ];
}

export const fileReader: MentionReader<FileClaim> = {
  classifier: classifier(table),
  sure: ({ firm }) => (firm ? 0.8 : 0.95),
  likely: 0.6,
  filesOf: ({ subject }, change) =>
    (findFile(subject, changedPaths(change))?.paths ?? []).flatMap((path) => changedFileAt(change, path) ?? []),
  signals: ({ subject }) => spellingSignals(tidied(subject)),
  tree: { signals: treeSignals },
};
