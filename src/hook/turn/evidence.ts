import { join, resolve, sep } from 'node:path';
import { ignoredFiles, walk } from '../../change/file-times.js';
import { submodulesOf } from '../../change/working-tree.js';
import { hasCommands, type LocalSourceOptions, localSource } from '../../commands/local-source.js';
import { reportPaths } from '../../gate/report-file.js';
import type { RunSource } from '../../model/ports.js';
import { VERSION } from '../../model/project.js';
import { noTestEvidence } from '../../model/test-run.js';
import { digestOf } from '../../state/digest.js';
import { withLock } from '../../state/file-lock.js';

import { keptRuns } from '../state/kept-runs.js';
import { stateFolder } from '../state/state-folder.js';

interface Basis {
  /** Covers the tree, the settings, and which files and folders are ignored. */
  key: string;
  /** Whether a file that no tree shows, be it deep in an ignored folder or a submodule, has changed since then. */
  hasChangedSince(time: number): boolean;
}

/** All that a command's outcome is known to rest on. */
async function basisOf({ comparison, settings }: LocalSourceOptions): Promise<Basis> {
  const { git } = comparison.repository;
  const reports = reportPaths(settings).map((path) => join(git.directory, path, sep));
  const matters = (file: string): boolean => !reports.some((report) => report.startsWith(file + sep));
  const paths = (await Promise.all([ignoredFiles(git), submodulesOf(git)])).flat();
  const unseen = paths.map((path) => resolve(git.directory, path));
  return {
    key: digestOf(VERSION, comparison.head.id, comparison.base.id, settings, unseen.filter(matters)),
    hasChangedSince: (time) =>
      unseen.some((top) => {
        for (const [file, { ctimeMs }] of walk(top)) if (ctimeMs > time && matters(file)) return true;
        return false;
      }),
  };
}

/** Hands `use` the local evidence. Commands run for one agent at a time, and not again on the same content. */
export function withEvidence<Value>(
  options: LocalSourceOptions,
  use: (runs: RunSource) => Promise<Value>,
): Promise<Value> {
  const source = localSource(options);
  if (!hasCommands(options.settings) || options.forbidden !== undefined) return use(source);
  const folder = stateFolder(options.comparison.repository.gitDirectory);
  return withLock(join(folder, 'runs.lock'), async () => {
    const file = join(folder, 'runs.json');
    const { key, hasChangedSince } = await basisOf(options);
    const kept = keptRuns(source, file, key, options.settings.testCommand !== null, hasChangedSince);
    const value = await use(kept.runs);
    // The commands themselves write caches, so the key is taken anew.
    if (kept.hasRun()) kept.save((await basisOf(options)).key);
    return value;
  });
}

/** For a turn that changed nothing: tests that failed before it are its affair only if it speaks of them. */
export function onlyWhenClaimed(runs: RunSource): RunSource {
  const unasked = noTestEvidence('This turn changed nothing, so the tests were not run.');
  let isClaimed = false;
  return {
    ...runs,
    async tests(demand) {
      isClaimed ||= demand === 'needed';
      return isClaimed ? runs.tests(demand) : unasked;
    },
    commands: async (query, demand) => (demand === 'needed' ? runs.commands(query, demand) : []),
  };
}
