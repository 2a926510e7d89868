import type { ChangedFile, Hunk } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { JudgedWork } from '../../check.js';
import { isNew, type LedgerEntry } from '../../claims/dependency/ledger.js';
import { claimedPackages } from '../../claims/dependency/names.js';
import { roleOf } from '../../shared/changed-lines.js';
import { globFilter, nameOf } from '../../shared/paths/index.js';
import { type Account, accountOf } from './account.js';
import { hunksWithoutSymbols } from './symbols.js';
import { tellingWords } from './telling-words.js';
import { editedLines, LARGE, SQL, weightOf } from './weight.js';

const UNNAMED_SHARE = 0.75;
const CHANGELOG = /^(changelog|changes|history|news)(\.\w+)?$/i;

/** A report that tells of work and names no file can only mean the one file, or the one source file, that changed. */
function impliedFile({ change: { files }, reading }: JudgedWork): ChangedFile | undefined {
  if (!reading.describesWork || reading.claims.some(({ kind, firm }) => kind === 'file' && firm)) return undefined;
  const meant = files.filter(
    (file) => roleOf(file) === 'source' || (files.length === 1 && ['docs', 'test'].includes(roleOf(file))),
  );
  return meant.length === 1 ? meant[0] : undefined;
}

function isTold(file: ChangedFile, account: Account): boolean {
  const role = roleOf(file);
  if (account.names(file) || account.speaksOf(role)) return true;
  // An entry in the changelog tells of the change, and is no more work to be told of.
  if (role === 'docs' && file.status === 'modified' && CHANGELOG.test(nameOf(file.path))) return true;
  return role !== 'manifest' && role !== 'lock' && account.describes(file);
}

/** The words that a file's name shares with the report do not tell that its queries were rewritten. */
function untoldQueries(file: ChangedFile, account: Account): Hunk[] {
  if (roleOf(file) !== 'source' || account.namesPath(file.path)) return [];
  const rewrites = file.hunks.filter((hunk) => hunk.removed.some(({ text }) => SQL.test(text.slice(0, 300))));
  const queries = rewrites.filter((hunk) => editedLines([hunk]).some(({ text }) => SQL.test(text)));
  return queries.length === 0 || account.speaksOfQueries() ? [] : queries;
}

/** A lock file follows its manifest, a test its code, and a generated file its source. */
function followsCovered(covered: readonly ChangedFile[], { reading }: JudgedWork): (file: ChangedFile) => boolean {
  const roles = new Set(covered.map(roleOf));
  const subjects = new Set(covered.map(({ path }) => tellingWords(path).join()));
  return (file) => {
    if (roleOf(file) === 'lock') return roles.has('manifest');
    if (roleOf(file) === 'generated') return roles.has('source');
    const isKeptTest = roleOf(file) === 'test' && file.status !== 'deleted';
    return isKeptTest && reading.tests.mentioned && subjects.has(tellingWords(file.path).join());
  };
}

/** The new packages that ride along with one that the report names, in a manifest that it does not name. */
function stowaways(packages: readonly LedgerEntry[], account: Account, { reading }: JudgedWork): LedgerEntry[] {
  const isClaimed = claimedPackages(reading);
  if (!packages.some(isClaimed)) return [];
  const isUntold = (entry: LedgerEntry): boolean =>
    !account.namesPath(entry.path) && !account.namesPackage(entry.name) && !isClaimed(entry);
  return packages.filter((entry) => isNew(entry) && entry.use === 'runtime' && isUntold(entry));
}

export interface Uncovered {
  file: ChangedFile;
  hunks: Hunk[];
  /** The edits to its packages that a warning should name. */
  packages: LedgerEntry[];
}

/** The changed files that the report does not account for. `packages` are the edited entries of manifests. */
export function* uncoveredFiles(work: JudgedWork, packages: readonly LedgerEntry[]): Inquiry<Uncovered[]> {
  const account = accountOf(work);
  const isIgnored = globFilter(work.settings.ignore);
  const files = work.change.files.filter(({ path }) => !isIgnored(path));
  const implied = impliedFile(work);
  const byPackage = new Set(packages.filter(({ name }) => account.namesPackage(name)).map(({ path }) => path));
  const open = files.filter((file) => file !== implied && !byPackage.has(file.path) && !isTold(file, account));
  const unnamed = yield* hunksWithoutSymbols(open, account);
  // A symbol accounts for the edits around it, but not for most of a large rewrite.
  const isLeft = (file: ChangedFile, hunks: Hunk[]): boolean =>
    hunks.length === file.hunks.length ||
    weightOf(file, hunks) > Math.max(2 * LARGE, UNNAMED_SHARE * weightOf(file, file.hunks));
  const left = new Map([...unnamed].filter(([file, hunks]) => isLeft(file, hunks)));
  const follows = followsCovered(
    work.change.files.filter((file) => !left.has(file)),
    work,
  );

  const [edited, stowed] = [packages, stowaways(packages, account, work)].map((entries) =>
    groupedBy(entries, ({ path }) => [path]),
  );
  return files.flatMap((file) => {
    const hunks = left.get(file);
    if (hunks && !follows(file)) return [{ file, hunks, packages: edited?.get(file.path) ?? [] }];
    const stowedHere = file.status === 'modified' ? stowed?.get(file.path) : undefined;
    if (stowedHere) return [{ file, hunks: [], packages: stowedHere }];
    const queries = untoldQueries(file, account);
    return queries.length > 0 && file !== implied ? [{ file, hunks: queries, packages: [] }] : [];
  });
}
