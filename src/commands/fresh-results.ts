import { statSync } from 'node:fs';
import type { CommandOutcome } from '../model/command.js';
import type { TestRun } from '../model/test-run.js';
import type { Origin } from '../runs/index.js';
import { code } from '../text/phrases.js';
import { findFiles } from './find-files.js';
import { noMatch, pathInRepository, readResultFile, skipMessage } from './result-file.js';
import type { SourceContext } from './source-options.js';

export interface ResultPlace {
  root: string;
  /** Where relative globs are looked up, besides the root. */
  directory: string;
  /** Null in the user's checkout. */
  on: string | null;
}

/** Gives the runs in the result files that a command has written. */
type ResultReader = (outcome: CommandOutcome, originOf: (source: string) => Origin) => Promise<TestRun[]>;

async function stampsOf(pattern: string, folders: readonly string[]): Promise<[path: string, stamp: string][]> {
  const found = await Promise.all(folders.map((folder) => findFiles(pattern, [folder])));
  return found.flat().flatMap(({ path }): [string, string][] => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats ? [[path, [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()]] : [];
  });
}

/** Notes the result files as they are before a command, since only what it writes is evidence of its run. */
export async function watchResults(
  { root, directory, on }: ResultPlace,
  context: SourceContext,
): Promise<ResultReader> {
  const { settings, secrets, notify } = context;
  const folders = [...new Set([directory, root])];
  const look = (): Promise<[string, string][][]> =>
    Promise.all(settings.testResults.map((pattern) => stampsOf(pattern, folders)));
  const before = new Map((await look()).flat());

  return async (outcome, originOf) => {
    const after = await look();
    const unmatched = settings.testResults.find((_, index) => after[index]?.length === 0);
    // A command that failed may not have got as far as writing its report.
    if (unmatched !== undefined && on === null && outcome.status === 'passed') {
      throw noMatch('test-results', unmatched, folders, `Have ${code(outcome.name)} write it, or correct the path.`);
    }
    const runs: TestRun[][] = [];
    const skipped: Record<'stale' | 'foreign', string[]> = { stale: [], foreign: [] };
    for (const [path, stamp] of new Map(after.flat())) {
      const name = pathInRepository(path, root) ?? path;
      const own = stamp === before.get(path) ? null : await readResultFile(path, originOf(name), secrets);
      if (own?.length) runs.push(own);
      else skipped[own === null ? 'stale' : 'foreign'].push(name);
    }
    for (const why of ['stale', 'foreign'] as const) {
      if (on === null && skipped[why].length > 0)
        notify({ message: skipMessage(skipped[why], why), prominent: runs.length === 0 });
    }
    return runs.flat();
  };
}
