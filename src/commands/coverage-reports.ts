import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { Comparison } from '../change/comparison.js';
import { snapshotOf } from '../change/snapshot.js';
import type { Coverage } from '../model/coverage.js';
import { coverageInReport } from '../runs/coverage.js';
import { MAX_FILE_BYTES } from '../text/limits.js';

/** Where the usual tools write their reports unless told otherwise. */
const USUAL_PATHS = [
  'coverage.xml',
  'coverage.json',
  'coverage.lcov',
  'lcov.info',
  'cobertura.xml',
  'coverage/coverage-summary.json',
  'coverage/lcov.info',
  'coverage/cobertura-coverage.xml',
];
/** Files that are written together differ by this much in their times. */
const SLACK_MS = 2000;

/** The coverage reports in the checkout. One that is older than an edit, or is committed, shows no run of this change. */
export async function coverageReports(comparison: Comparison): Promise<Coverage[]> {
  const { repository, headCommit, checkedOut, base } = comparison;
  const { root } = repository;
  if (root === null || (headCommit !== null && headCommit !== checkedOut)) return [];
  const statOf = (path: string): Stats | undefined => {
    try {
      return lstatSync(join(root, path));
    } catch {
      return undefined;
    }
  };
  const found = USUAL_PATHS.filter((path) => statOf(path)?.isFile() && (statOf(path)?.size ?? 0) <= MAX_FILE_BYTES);
  if (found.length === 0) return [];
  const timeOf = (path: string): number => statOf(path)?.mtimeMs ?? 0;
  const { files } = await comparison.change();
  const lastEdit = files.reduce((last, { path }) => (found.includes(path) ? last : Math.max(last, timeOf(path))), 0);
  const tracked = await (checkedOut === null ? base : snapshotOf(repository, checkedOut)).entries(found);
  return found.flatMap((source) => {
    const figures = coverageInReport(readFileSync(join(root, source), 'utf8'));
    const isCurrent = !tracked.get(source) && timeOf(source) + SLACK_MS >= lastEdit;
    return figures ? [{ ...figures, source, isCurrent }] : [];
  });
}
