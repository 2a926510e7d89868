import type { ChangedFile } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { JudgedWork } from '../../check.js';
import { isNew, type LedgerEntry } from '../../claims/dependency/ledger.js';
import { claimedPackages } from '../../claims/dependency/names.js';
import { roleOf } from '../../shared/changed-lines.js';
import { globFilter, nameOf } from '../../shared/paths/index.js';
import { type Account, accountOf } from './account.js';
import { filesWithSymbols } from './symbols.js';
import { tellingWords } from './telling-words.js';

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
  const bySymbol = yield* filesWithSymbols(
    open.filter((file) => roleOf(file) !== 'lock'),
    account,
  );
  const left = new Set(open.filter((file) => !bySymbol.has(file)));
  const follows = followsCovered(
    work.change.files.filter((file) => !left.has(file)),
    work,
  );

  const [edited, stowed] = [packages, stowaways(packages, account, work)].map((entries) =>
    groupedBy(entries, ({ path }) => [path]),
  );
  return files.flatMap((file) => {
    if (left.has(file) && !follows(file)) return [{ file, packages: edited?.get(file.path) ?? [] }];
    const unnamed = file.status === 'modified' ? stowed?.get(file.path) : undefined;
    return unnamed ? [{ file, packages: unnamed }] : [];
  });
}
