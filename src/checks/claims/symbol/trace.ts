import type { Change, ChangedFile, FileContent, Side } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Evidence } from '../../../model/result.js';
import { type Definition, definitionsIn, fileRole, withoutComments } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { once } from '../../../text/once.js';
import { linesWithWord, type Occurrence, ownName, wordKey, wordKeys } from '../../shared/diff-words.js';
import { nameOf } from '../../shared/paths/index.js';

/** The changed lines of one side that hold a name. */
interface Lines {
  all: Occurrence[];
  /** Outside comments. */
  inCode: Occurrence[];
  defined: Occurrence[];
}

/** What the diff does with a name. */
export interface Trace extends Record<Side, Lines> {
  /** None of the files that now hold it did before. */
  isNew: boolean;
  /** A definition that is still in a file from which the name was removed. */
  survivor: Evidence | null;
}

interface Outline {
  code(): string[];
  words(): Set<string>;
  definitions(): Map<string, Definition[]>;
}

/** A common word is traced through this many lines, which keeps many claims on a large diff linear. */
const MAX_LINES = 200;
const MAX_FILES = 20;

const outlines = cachedBy((_: FileContent) => new Map<string, Outline>());

function outlineOf(path: string, content: FileContent | undefined): Outline | null {
  if (content?.state !== 'text') return null;
  const outline = outlines(content).get(path) ?? {
    code: once(() => withoutComments(path, content.text)),
    words: once(() => new Set(content.text.split('\n').flatMap((line) => [...wordKeys(line)]))),
    definitions: once(() => {
      const byName = new Map<string, Definition[]>();
      for (const one of definitionsIn(path, content.text))
        byName.set(wordKey(one.name), [...(byName.get(wordKey(one.name)) ?? []).slice(0, MAX_FILES), one]);
      return byName;
    }),
  };
  outlines(content).set(path, outline);
  return outline;
}

function pathOn(side: Side, file: ChangedFile): string {
  return side === 'base' ? (file.oldPath ?? file.path) : file.path;
}

function rank({ file }: Occurrence): number {
  const role = fileRole(file.path);
  return role === 'source' ? 0 : role === 'docs' || role === 'generated' || role === 'lock' ? 2 : 1;
}

/** Whether the line has all parts of a name such as `Cart.total`, and not only the last. */
export function holdsWhole(name: string, { text }: Occurrence): boolean {
  const keys = wordKeys(text);
  return (name.match(/[\w$-]+/g) ?? []).every((part) => keys.has(wordKey(part)));
}

/** The last part of a route is a common word, so it counts only in a path or at the start of a string. */
function mayBeRoute(name: string, { text }: Occurrence): boolean {
  return ['/', '"', "'", '`'].some((before) => text.toLowerCase().includes(before + ownName(name).toLowerCase()));
}

export function* traceOf(name: string, change: Change): Inquiry<Trace> {
  const key = wordKey(ownName(name));
  const holding = linesWithWord(change, key).slice(0, 20 * MAX_LINES);
  const ranked = (side: Occurrence['side']): Occurrence[] =>
    holding
      .filter((line) => line.side === side && (!name.startsWith('/') || mayBeRoute(name, line)))
      .map((line) => ({ line, rank: rank(line) + (line.text.includes(name) ? 0 : 0.5) }))
      .sort((one, other) => one.rank - other.rank)
      .slice(0, MAX_LINES)
      .map(({ line }) => line);
  const lines = { base: ranked('removed'), head: ranked('added') };
  const files = [...new Set([...lines.head, ...lines.base].map(({ file }) => file))].slice(0, 2 * MAX_FILES);
  const read = (side: Side): Inquiry<ReadonlyMap<string, FileContent>> =>
    ask('files', { side, paths: files.map((file) => pathOn(side, file)) });
  const contents = files.length === 0 ? null : { head: yield* read('head'), base: yield* read('base') };
  const outline = (side: Side, file: ChangedFile): Outline | null =>
    outlineOf(pathOn(side, file), contents?.[side].get(pathOn(side, file)));

  // The `total` of a file that never speaks of `Cart` is not `Cart.total`.
  const owner = /([A-Z][a-z]\w*)(?:\.|::|#)[\w?!]+$/.exec(name)?.[1];
  const mayBeOwners = (side: Side, { file }: Occurrence): boolean =>
    owner === undefined ||
    wordKey(file.path).includes(wordKey(owner)) ||
    (outline(side, file)?.words().has(wordKey(owner)) ?? true);

  const sideOf = (side: Side): Lines => {
    const all = lines[side].filter((line) => mayBeOwners(side, line));
    const inCode = all.filter(({ file, line, text }) =>
      wordKeys(outline(side, file)?.code()[line - 1] ?? text).has(key),
    );
    const defined = inCode.filter(({ file, line }) =>
      outline(side, file)
        ?.definitions()
        .get(key)
        ?.some((one) => one.line === line),
    );
    return { all, inCode, defined };
  };
  const [base, head] = [sideOf('base'), sideOf('head')];
  const survivors = base.inCode.flatMap(({ file }) => {
    const definition = outline('head', file)
      ?.definitions()
      .get(key)
      ?.find(({ kind }) => kind !== 'variable');
    return definition ? [{ path: file.path, line: definition.line }] : [];
  });
  const isNew = base.all.length === 0 && head.inCode.every(({ file }) => !outline('base', file)?.words().has(key));
  return { base, head, isNew, survivor: survivors[0] ?? null };
}

const filesByStem = cachedBy(({ files }: Change): Map<string, ChangedFile> => {
  const stems = (file: ChangedFile): string[] => [
    nameOf(file.path).replace(/(?<=.)\..*/, ''),
    ...(file.status === 'modified' ? [] : file.path.split('/').slice(-2, -1)),
  ];
  return new Map(files.flatMap((file) => stems(file).map((stem) => [wordKey(stem), file] as const)));
});

/** A component, a module or a route may have its name only in its path. */
export function fileNamedAfter(name: string, change: Change): ChangedFile | undefined {
  // A file of a type that we do not know reads like a qualified name.
  const [stem = ''] = name.split('.');
  const own = filesByStem(change).get(wordKey(stem));
  return own && nameOf(own.path) === name ? own : filesByStem(change).get(wordKey(ownName(name)));
}

export function isProse({ file }: Occurrence): boolean {
  return fileRole(file.path) === 'docs';
}

/** A definition, else the line of code that ranks first. */
export function bestLine({ defined, inCode }: Lines): Occurrence | undefined {
  return defined[0] ?? inCode[0];
}

export function evidenceAt({ file, line, side }: Occurrence): Evidence {
  return side === 'added' ? { path: file.path, line } : { path: file.oldPath ?? file.path, line, at: 'base' };
}
