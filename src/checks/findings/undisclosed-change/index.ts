import { addedLines, type ChangedFile, removedLines } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import type { FileRole } from '../../../syntax/index.js';
import { code, codeList, counted } from '../../../text/phrases.js';
import type { FindingRule, JudgedWork, Observation } from '../../check.js';
import { changedLedger, isEdited, isGone, isNew, type LedgerEntry } from '../../claims/dependency/ledger.js';
import { placeOfFile, roleOf } from '../../shared/changed-lines.js';
import { hasReport } from '../missing-report.js';
import { type Uncovered, uncoveredFiles } from './coverage.js';

/** These change what is installed, or how the project is built and checked. */
const SET_UP_ROLES: readonly FileRole[] = ['manifest', 'lock', 'ci', 'config'];
const WARNING_ORDER: readonly FileRole[] = [...SET_UP_ROLES, 'source', 'test', 'docs', 'generated', 'asset'];
const MAX_SET_UP_WARNINGS = 20;
const MAX_OTHER_WARNINGS = 10;

const PACKAGE_EDITS: Readonly<Record<string, (entry: LedgerEntry) => boolean>> = {
  gains: isNew,
  loses: isGone,
  'has a new version for': ({ before, after }) => before.length > 0 && after.length > 0,
};

function sizeOf(file: ChangedFile): number {
  return file.hunks.reduce((sum, { added, removed }) => sum + added.length + removed.length, 0);
}

function byWeight({ file: one }: Uncovered, { file: other }: Uncovered): number {
  return WARNING_ORDER.indexOf(roleOf(one)) - WARNING_ORDER.indexOf(roleOf(other)) || sizeOf(other) - sizeOf(one);
}

function whatChanged({ file, packages }: Uncovered): string {
  if (file.status === 'deleted') return 'is deleted';
  if (file.status === 'added') return 'is new';
  if (file.oldPath !== null) return `is renamed from ${code(file.oldPath)}`;
  const edits = Object.entries(PACKAGE_EDITS).flatMap(([verb, applies]) => {
    const names = packages.filter(applies).map(({ name }) => name);
    return names.length > 0 ? [`${verb} ${codeList(names)}`] : [];
  });
  if (edits.length > 0) return edits.join(' and ');
  return sizeOf(file) > 0 ? `is changed (+${addedLines(file).length} −${removedLines(file).length})` : 'is changed';
}

function warningOf(uncovered: Uncovered): Observation {
  const { path, line, at } = placeOfFile(uncovered.file);
  const message = `${code(path)} ${whatChanged(uncovered)}, and the report does not account for it.`;
  return at === 'base' ? { message, path, line, at } : { message, path, line };
}

function* find(work: JudgedWork): Inquiry<Observation[]> {
  // A missing report is a finding of its own, which a warning for every file would bury.
  if (!hasReport(work.texts)) return [];
  const { entries } = yield* changedLedger(work.change);
  const uncovered = (yield* uncoveredFiles(work, entries.filter(isEdited))).sort(byWeight);
  const isSetUp = ({ file }: Uncovered): boolean => SET_UP_ROLES.includes(roleOf(file));
  const shown = new Set([
    ...uncovered.filter(isSetUp).slice(0, MAX_SET_UP_WARNINGS),
    ...uncovered.filter((one) => !isSetUp(one)).slice(0, MAX_OTHER_WARNINGS),
  ]);
  const warnings = [...shown].map(warningOf);
  const rest = uncovered.filter((one) => !shown.has(one)).map(({ file }) => file.path);
  if (rest.length === 0) return warnings;
  const message = `The report does not account for ${counted(rest.length, 'more file')}: ${codeList(rest)}.`;
  return [...warnings, { message, path: null, line: null }];
}

export const undisclosedChange: FindingRule = {
  id: 'undisclosed-change',
  level: 'warning',
  about: 'A changed file that the report accounts for neither by name nor through a symbol, a folder or its topic.',
  find,
};
