import { posix } from 'node:path';
import type { FileContent, Side, Tree } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { tidied } from '../../../text/paths.js';
import { findPaths } from './match.js';

const MAX_SYMLINK_HOPS = 8;
const MAX_NAMESAKES = 50;

export interface Citation {
  path: string;
  firstLine: number;
  lastLine: number;
}

/** `path` is the file in the repository where one was found, else the path as it was written. */
export type Opening =
  | { state: 'open'; path: string; lines: string[] }
  | { state: 'past-end'; path: string; lineCount: number }
  /** `unreadable` is binary, too large, absent from the clone or inside a submodule. */
  | { state: 'missing' | 'outside' | 'ambiguous' | 'unreadable'; path: string };

function leavesRoot(path: string): boolean {
  return path === '..' || path.startsWith('../');
}

function firstPrefixIn(special: ReadonlySet<string>, path: string): string | undefined {
  if (special.size === 0) return undefined;
  const segments = path.split('/');
  return segments.map((_, end) => segments.slice(0, end + 1).join('/')).find((prefix) => special.has(prefix));
}

function candidatesFor(written: string, tree: Tree): string[] {
  const path = posix.normalize(tidied(written));
  if (leavesRoot(path) || firstPrefixIn(tree.symlinks, path) || firstPrefixIn(tree.submodules, path)) return [path];
  const match = findPaths(path, tree.paths);
  return match === null || match.tier === 'folder' ? [] : match.paths.slice(0, MAX_NAMESAKES + 1);
}

/** Where each path leads once symlinks are followed, one hop for all at a time. `..` stands for any place outside. */
function* destinations(paths: readonly string[], tree: Tree, side: Side): Inquiry<Map<string, string>> {
  const reached = new Map(paths.map((path) => [path, path]));
  for (let hop = 0; hop < MAX_SYMLINK_HOPS; hop += 1) {
    const steps = [...reached].flatMap(([start, path]) => {
      const link = firstPrefixIn(tree.symlinks, path);
      return link === undefined ? [] : [{ start, link, rest: path.slice(link.length) }];
    });
    if (steps.length === 0) break;
    const links = yield* ask('files', { side, paths: steps.map(({ link }) => link) });
    for (const { start, link, rest } of steps) {
      const content = links.get(link);
      if (content?.state !== 'symlink') continue;
      const target = tidied(content.target);
      reached.set(start, /^([a-z]:)?(\/|$)/i.test(target) ? '..' : posix.join(posix.dirname(link), target, `.${rest}`));
    }
  }
  return reached;
}

const splitFiles = new WeakMap<FileContent, string[]>();

function linesOf(content: FileContent & { state: 'text' }): string[] {
  const lines =
    splitFiles.get(content) ?? (content.text === '' ? [] : content.text.replace(/\r?\n$/, '').split(/\r?\n/));
  splitFiles.set(content, lines);
  return lines;
}

function opening({ firstLine, lastLine }: Citation, path: string, content: FileContent | undefined): Opening {
  if (content === undefined || content.state === 'absent' || content.state === 'folder')
    return { state: 'missing', path };
  if (content.state !== 'text') return { state: 'unreadable', path };
  const lines = linesOf(content);
  if (firstLine < 1 || Math.max(firstLine, lastLine) > lines.length)
    return { state: 'past-end', path, lineCount: lines.length };
  return { state: 'open', path, lines: lines.slice(firstLine - 1, Math.max(firstLine, lastLine)) };
}

/** Of several files that bear the written name, the one meant is the only one in which the lines exist. */
function chosen({ path }: Citation, openings: readonly Opening[]): Opening {
  const possible = openings.filter(({ state }) => state === 'open' || state === 'unreadable');
  if (possible.length > 1 || openings.length > MAX_NAMESAKES) return { state: 'ambiguous', path };
  return possible[0] ?? openings[0] ?? { state: 'missing', path };
}

/** Opens each `path:line` in git's tree, which neither `..` nor a symlink can lead out of. */
export function* openCitations(citations: readonly Citation[], side: Side = 'head'): Inquiry<Opening[]> {
  const tree = yield* ask('tree', side);
  const candidates = citations.map(({ path }) => candidatesFor(path, tree));
  const reached = yield* destinations(candidates.flat(), tree, side);
  const files = yield* ask('files', { side, paths: [...reached.values()].filter((path) => !leavesRoot(path)) });
  return citations.map((citation, index) => {
    const openings = (candidates[index] ?? []).map((candidate): Opening => {
      const path = reached.get(candidate) ?? candidate;
      if (leavesRoot(path)) return { state: 'outside', path: citation.path };
      return firstPrefixIn(tree.submodules, path)
        ? { state: 'unreadable', path }
        : opening(citation, path, files.get(path));
    });
    return chosen(citation, openings);
  });
}

export function* openCitation(citation: Citation, side: Side = 'head'): Inquiry<Opening> {
  const [opened] = yield* openCitations([citation], side);
  return opened ?? { state: 'missing', path: citation.path };
}
