import { statSync } from 'node:fs';
import type { CommandOutcome } from '../model/command.js';
import type { TestRun } from '../model/test-run.js';
import type { Origin } from '../runs/index.js';
import { code } from '../text/phrases.js';
import { findFiles } from './find-files.js';
import { noMatch, pathInRepository, readResultFile, runsIn, skipMessage } from './result-file.js';
import type { SourceContext } from './source-options.js';

export interface ResultPlace {
  root: string;
  /** Where relative globs are looked up, besides the root. */
  directory: string;
  /** Null in the user's checkout. */
  on: string | null;
}

interface Written {
  fresh: string[];
  stale: string[];
  /** A pattern that matches no file. */
  unmatched: string | undefined;
}

async function stampsOf(pattern: string, folders: readonly string[]): Promise<[path: string, stamp: string][]> {
  const found = await Promise.all(folders.map((folder) => findFiles(pattern, [folder])));
  return found.flat().flatMap(({ path }): [string, string][] => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats ? [[path, [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()]] : [];
  });
}

/** Notes files as they are before a command, since only what it writes is evidence of its run. */
export async function watchFiles(
  patterns: readonly string[],
  folders: readonly string[],
): Promise<() => Promise<Written>> {
  const look = (): Promise<[string, string][][]> => Promise.all(patterns.map((pattern) => stampsOf(pattern, folders)));
  const before = new Map((await look()).flat());
  return async () => {
    const after = await look();
    const written: Written = {
      fresh: [],
      stale: [],
      unmatched: patterns.find((_, index) => after[index]?.length === 0),
    };
    for (const [path, stamp] of new Map(after.flat()))
      written[stamp === before.get(path) ? 'stale' : 'fresh'].push(path);
    return written;
  };
}

/** Gives the runs in those of the `test-results` files that a command has written. */
type ResultReader = (outcome: CommandOutcome, originOf: (source: string) => Origin) => Promise<TestRun[]>;

export async function watchResults(
  { root, directory, on }: ResultPlace,
  context: SourceContext,
): Promise<ResultReader> {
  const { settings, secrets, notify } = context;
  const folders = [...new Set([directory, root])];
  const written = await watchFiles(settings.testResults, folders);
  const nameOf = (path: string): string => pathInRepository(path, root) ?? path;

  return async (outcome, originOf) => {
    const { fresh, stale, unmatched } = await written();
    // A command that failed may not have got as far as writing its report.
    if (unmatched !== undefined && on === null && outcome.status === 'passed') {
      throw noMatch('test-results', unmatched, folders, `Have ${code(outcome.name)} write it, or correct the path.`);
    }
    const files = [];
    for (const path of fresh) {
      const origin = originOf(nameOf(path));
      files.push({ path, origin, isNamed: false, runs: await readResultFile(path, origin, secrets) });
    }
    const { runs, foreign } = runsIn(files);
    const skipped = { stale: stale.map(nameOf), foreign: foreign.map(({ path }) => nameOf(path)) };
    for (const why of ['stale', 'foreign'] as const) {
      if (on === null && skipped[why].length > 0)
        notify({ message: skipMessage(skipped[why], why), prominent: runs.length === 0 });
    }
    return runs;
  };
}
