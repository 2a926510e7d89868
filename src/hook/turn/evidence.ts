import { join } from 'node:path';
import { ignoredFileTimes } from '../../change/file-times.js';
import { type LocalSourceOptions, localSource } from '../../commands/local-source.js';
import { reportPaths } from '../../gate/report-file.js';
import type { RunSource } from '../../model/ports.js';
import { VERSION } from '../../model/project.js';
import { noTestEvidence } from '../../model/test-run.js';
import { digestOf } from '../../state/digest.js';
import { withLock } from '../../state/file-lock.js';
import { keptRuns } from '../state/kept-runs.js';
import { stateFolder } from '../state/state-folder.js';

/** All that a command's outcome is known to rest on. */
async function evidenceKey({ comparison, settings }: LocalSourceOptions): Promise<string> {
  const reports = reportPaths(settings);
  const ignored = (await ignoredFileTimes(comparison.repository.git)).filter(
    ([path]) => !reports.some((report) => report.startsWith(path)),
  );
  return digestOf(VERSION, comparison.head.id, comparison.base.id, settings, ignored);
}

/** Hands `use` the local evidence. Commands run for one agent at a time, and not again on the same content. */
export function withEvidence<Value>(
  options: LocalSourceOptions,
  use: (runs: RunSource) => Promise<Value>,
): Promise<Value> {
  const { testCommand, lintCommand, typecheckCommand, buildCommand, commands } = options.settings;
  const source = localSource(options);
  const hasCommands = [testCommand, lintCommand, typecheckCommand, buildCommand, ...commands].some(Boolean);
  if (!hasCommands || options.forbidden !== undefined) return use(source);
  const folder = stateFolder(options.comparison.repository.gitDirectory);
  return withLock(join(folder, 'runs.lock'), async () => {
    const kept = keptRuns(source, join(folder, 'runs.json'), await evidenceKey(options), testCommand !== null);
    const value = await use(kept.runs);
    // The commands themselves write caches, so the key is taken anew.
    if (kept.hasRun()) kept.save(await evidenceKey(options));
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
