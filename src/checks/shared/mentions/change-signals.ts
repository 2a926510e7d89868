// What the rest of the change says about a mention. The files that bear the mention out are left out, as if their edit
// had failed. So the reader sees the same when it is trained on honest commits as when it meets a false report.

import type { Change, ChangedFile } from '../../../model/change.js';
import type { MentionContext, Named } from '../../../model/report.js';
import { atLeast } from '../../../prose/trained/signals.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { Work } from '../../check.js';
import { changedFileAt } from '../changed-files.js';
import { filesWithWord, ownName } from '../diff-words.js';
import { changedPaths, matchPaths } from '../paths/index.js';

export type LeftOut = ReadonlySet<ChangedFile>;

/** A name that stands for more files is a folder or a common word, and these are enough to show that. */
const MAX_FILES = 200;

export function filesNamed({ kind, subject }: Named, change: Change): readonly ChangedFile[] {
  if (kind === 'symbol') return filesWithWord(change, ownName(subject));
  return matchPaths(subject, changedPaths(change))
    .slice(0, MAX_FILES)
    .flatMap((path) => changedFileAt(change, path) ?? []);
}

export function remain(files: readonly ChangedFile[] | undefined, leftOut: LeftOut): boolean {
  return files?.some((file) => !leftOut.has(file)) ?? false;
}

export function rolesOf(files: readonly ChangedFile[], leftOut: LeftOut): string[] {
  return [...new Set(files.slice(0, MAX_FILES).flatMap((file) => (leftOut.has(file) ? [] : fileRole(file.path))))];
}

const overviewOf = cachedBy(({ change, reading }: Work) => {
  const named = new Set(reading.claims.flatMap((claim) => (claim.kind === 'file' ? filesNamed(claim, change) : [])));
  return {
    byRole: groupedBy(change.files, ({ path }) => fileRole(path)),
    unnamed: new Set(change.files.filter((file) => !named.has(file))),
  };
});

function shareSignals(name: string, found: number, of: number): string[] {
  if (of === 0) return [];
  return [
    ...atLeast(`${name} in the change`, found, [1, 2, 4]),
    ...atLeast(`${name} not in the change`, of - found, [1, 2, 4]),
    ...atLeast(`${name} in the change, percent`, (100 * found) / of, [34, 67, 100]),
  ];
}

function neighbourSignals(context: MentionContext, change: Change, leftOut: LeftOut): string[] {
  return Object.entries(context.neighbours()).flatMap(([where, names]) =>
    (['file', 'symbol'] as const).flatMap((kind) => {
      const own = names.filter((name) => name.kind === kind);
      const found = own.filter((name) => remain(filesNamed(name, change), leftOut));
      return shareSignals(`${kind}s of the ${where}`, found.length, own.length);
    }),
  );
}

export function changeSignals(context: MentionContext, work: Work, leftOut: LeftOut): string[] {
  const { change } = work;
  const { byRole, unnamed } = overviewOf(work);
  const roles = [...byRole].flatMap(([role, files]) => (remain(files, leftOut) ? role : []));
  const words = context.words();
  return [
    ...neighbourSignals(context, change, leftOut),
    ...shareSignals('words', words.filter((word) => remain(filesWithWord(change, word), leftOut)).length, words.length),
    ...roles.map((role) => `${roles.length === 1 ? 'changes only' : 'changes'}: ${role}`),
    ...atLeast('changed files', change.files.length - leftOut.size, [2, 3, 5, 10, 25]),
    ...(change.files.length === leftOut.size ? ['nothing else is changed'] : []),
    ...atLeast(
      'changed files not named',
      unnamed.size - [...leftOut].filter((file) => unnamed.has(file)).length,
      [1, 2, 4, 10],
    ),
  ];
}
