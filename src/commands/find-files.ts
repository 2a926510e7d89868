import { type Dirent, readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';

export interface FoundFile {
  /** Absolute. */
  path: string;
  /** It was named itself, not by a wildcard or its folder. */
  isNamed: boolean;
}

const NEVER_RESULTS = new Set(['.git', 'node_modules']);

function statOf(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Links to folders are not followed, since they can loop. */
function* walk(folder: string, depth: number, prefix: string = ''): Generator<string> {
  for (const entry of depth > 0 ? entriesOf(folder) : []) {
    yield prefix + entry.name;
    if (entry.isDirectory() && !NEVER_RESULTS.has(entry.name)) {
      yield* walk(join(folder, entry.name), depth - 1, `${prefix}${entry.name}/`);
    }
  }
}

function filesAt(path: string): string[] {
  const paths = statOf(path)?.isDirectory() ? [...walk(path, Infinity)].map((inner) => join(path, inner)) : [path];
  return paths.filter((each) => statOf(each)?.isFile());
}

async function matchesIn(folder: string, pattern: string): Promise<FoundFile[]> {
  const literal = resolve(folder, pattern);
  if (statOf(literal)) return filesAt(literal).map((path) => ({ path, isNamed: path === literal }));
  // The folders that exist as written are taken literally, so that `run [2]/*.xml` finds its files.
  const parts = resolve(folder, pattern.replaceAll('\\', '/')).split(sep);
  const fixed = parts.findIndex((_, index) => index > 0 && !statOf(parts.slice(0, index + 1).join(sep)));
  const [base, glob] = [parts.slice(0, fixed).join(sep) + sep, parts.slice(fixed).join('/')];
  const { default: picomatch } = await import('picomatch');
  const isMatch = picomatch(glob, { dot: true });
  const found = [...walk(base, glob.includes('**') ? Infinity : parts.length - fixed)].filter((path) => isMatch(path));
  return [...new Set(found.flatMap((path) => filesAt(join(base, path))))].map((path) => ({ path, isNamed: false }));
}

/** The files that a path, folder or glob stands for, in the first of `folders` where it finds any. */
export async function findFiles(pattern: string, folders: readonly string[]): Promise<FoundFile[]> {
  for (const folder of new Set(folders)) {
    const files = await matchesIn(folder, pattern);
    if (files.length > 0) return files.sort((one, other) => (one.path < other.path ? -1 : 1));
  }
  return [];
}
