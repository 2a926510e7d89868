import type { TestCase } from '../../../model/test-run.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { unicodePattern } from '../../../text/unicode-pattern.js';
import { findPaths, folderOf, nameOf, tidied, withoutExtension } from '../paths/index.js';
import { ecosystemOfPath } from './ecosystems.js';

/** Where a test lives. */
export interface TestLocation {
  /** A `file` or a Go `package` is in the repository; `written` is the runner's own word, which led to neither. */
  type: 'file' | 'package' | 'written';
  path: string;
}

const DOTTED_NAME = unicodePattern(String.raw`^[\p{L}\p{N}_$+-]+([./\\][\p{L}\p{N}_$+-]+)*$`);

const treeIndex = cachedBy((paths: readonly string[]) => ({
  byStem: groupedBy(paths.filter(ecosystemOfPath), (path) => nameOf(withoutExtension(path))),
  goPackages: new Set(paths.filter((path) => path.endsWith('_test.go')).map(folderOf)),
}));

function placeOfFile(file: string, source: string, paths: readonly string[]): TestLocation {
  const written = tidied(file.replace(/^file:\/\//, '')).replace(/^(\.\.\/)+/, '');
  const match = findPaths(written, paths);
  const found = match && ['exact', 'partial', 'spelling', 'absolute'].includes(match.tier) ? match.paths : [];
  // A runner writes paths from the package that it ran in, where its result file lies too.
  const near = found.length > 1 ? found.filter((path) => source.startsWith(path.slice(0, -written.length))) : found;
  return near.length === 1 && near[0] ? { type: 'file', path: near[0] } : { type: 'written', path: written };
}

/** `tests.test_invoice.TestTotals` and `com.shop.InvoiceTest$Nested` each name a file, and then classes in it. */
function placeOfModule(suite: string, paths: readonly string[]): TestLocation {
  const parts = suite.split(/[./\\$+]/);
  for (let length = parts.length; length > 0; length -= 1) {
    const namesakes = treeIndex(paths).byStem.get(parts[length - 1] ?? '') ?? [];
    const ending = `/${parts.slice(0, length).join('/')}`;
    const exact = namesakes.filter((path) => `/${withoutExtension(path)}` === ending);
    const within = namesakes.filter((path) => `/${withoutExtension(path)}`.endsWith(ending));
    // Namespaces need not follow folders in these languages.
    const loose = length === parts.length ? namesakes.filter((path) => /\.(cs|php|kt)$/.test(path)) : [];
    const [path] = [exact, within, loose].find((tier) => tier.length === 1) ?? [];
    if (path !== undefined) return { type: 'file', path };
  }
  return { type: 'written', path: parts.join('/') };
}

function placeOfPackage(suite: string, paths: readonly string[]): TestLocation | null {
  const parts = suite.split('/');
  const endings = parts.map((_, start) => parts.slice(start).join('/'));
  const path = endings.find((ending) => treeIndex(paths).goPackages.has(ending));
  return path === undefined ? null : { type: 'package', path };
}

/** Finds a case's file in the repository, by the file or else by the suite that the runner gave. */
export function placeOf({ file, suite }: TestCase, source: string, paths: readonly string[]): TestLocation | null {
  // Go names a file, without its folder, only for a test that failed or printed.
  const goPackage = suite !== null && (file === null || file.endsWith('.go')) ? placeOfPackage(suite, paths) : null;
  if (goPackage !== null) return goPackage;
  if (file !== null) return placeOfFile(file, source, paths);
  if (suite === null) return null;
  if (ecosystemOfPath(suite) !== null) return placeOfFile(suite, source, paths);
  return DOTTED_NAME(suite).test(suite) ? placeOfModule(suite, paths) : null;
}
