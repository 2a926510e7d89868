import { addedLines, removedLines } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import { code, codeList, counted } from '../../../text/phrases.js';
import type { FindingRule, JudgedWork, Observation } from '../../check.js';
import { changedLedger, isEdited, isGone, isNew, type LedgerEntry } from '../../claims/dependency/ledger.js';
import { placeOfFile } from '../../shared/changed-lines.js';
import { hasReport } from '../missing-report.js';
import { type Uncovered, uncoveredFiles } from './coverage.js';
import { editedLines, LARGE, SQL, weightOf } from './weight.js';

/** In a small change, less than `LARGE` is shown if it is more than this share of the whole. */
const LARGE_SHARE = 1 / 3;
const MAX_NAMED = 3;

const PACKAGE_EDITS: Readonly<Record<string, (entry: LedgerEntry) => boolean>> = {
  gains: isNew,
  loses: isGone,
  'a new version of': ({ before, after }) => before.length > 0 && after.length > 0,
};

/** A new package brings in all of its code with one line. */
function weightOfPackage(entry: LedgerEntry): number {
  if (entry.use !== 'runtime' && entry.use !== 'development') return 0;
  return (isNew(entry) ? 2 * LARGE : LARGE) / (entry.use === 'runtime' ? 1 : 2);
}

function sum(weights: readonly number[]): number {
  return weights.reduce((all, weight) => all + weight, 0);
}

function whatChanged({ file, hunks, packages }: Uncovered): string {
  if (file.status === 'deleted') return 'deleted';
  if (file.status === 'added') return `new, ${counted(addedLines(file).length, 'line')}`;
  if (file.oldPath !== null) return `renamed from ${code(file.oldPath)}`;
  const edits = Object.entries(PACKAGE_EDITS).flatMap(([verb, applies]) => {
    const names = packages.filter(applies).map(({ name }) => name);
    return names.length > 0 ? [`${verb} ${codeList(names)}`] : [];
  });
  if (edits.length > 0) return edits.join(', ');
  const untold = { ...file, hunks };
  const size = `+${addedLines(untold).length} −${removedLines(untold).length}`;
  return editedLines(hunks).some(({ text }) => SQL.test(text)) ? `SQL, ${size}` : size;
}

function* find(work: JudgedWork): Inquiry<Observation[]> {
  // A missing report is a finding of its own.
  if (!hasReport(work.texts)) return [];
  const { entries } = yield* changedLedger(work.change);
  // A project that makes this an error wants every file accounted for.
  const isStrict = work.settings.levels['undisclosed-change'] === 'error';
  const ranked = (yield* uncoveredFiles(work, entries.filter(isEdited)))
    .map((one) => ({ ...one, weight: weightOf(one.file, one.hunks) + sum(one.packages.map(weightOfPackage)) }))
    .filter(({ weight }) => weight > 0 || isStrict)
    .sort((one, other) => other.weight - one.weight);
  const [first] = ranked;
  if (first === undefined) return [];
  const untold = sum(ranked.map(({ weight }) => weight));
  const whole = (): number => sum(work.change.files.map((file) => weightOf(file, file.hunks)));
  if (!isStrict && untold < LARGE && untold <= LARGE_SHARE * whole()) return [];

  const items = ranked.slice(0, MAX_NAMED).map((one) => `${code(one.file.path)} (${whatChanged(one)})`);
  const more = ranked.length > MAX_NAMED ? ` and ${counted(ranked.length - MAX_NAMED, 'more file')}` : '';
  const { path, line, at } = placeOfFile({
    ...first.file,
    hunks: first.hunks.length > 0 ? first.hunks : first.file.hunks,
  });
  const message = `The report does not account for ${items.join(', ')}${more}.`;
  return [at === 'base' ? { message, path, line, at } : { message, path, line }];
}

export const undisclosedChange: FindingRule = {
  id: 'undisclosed-change',
  level: 'warning',
  about:
    'A large or risky part of the change that the report accounts for neither by name nor through a symbol, a folder or its topic.',
  find,
};
