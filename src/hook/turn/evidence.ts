import { join, resolve, sep } from 'node:path';
import { ignoredFiles, walk } from '../../change/file-times.js';
import { submodulesOf } from '../../change/working-tree.js';
import { type LocalSourceOptions, localSource } from '../../commands/local-source.js';
import { reportPaths } from '../../gate/report-file.js';
import type { RunSource } from '../../model/ports.js';
import { VERSION } from '../../model/project.js';
import { noTestEvidence } from '../../model/test-run.js';
import { digestOf } from '../../state/digest.js';
import { withLock } from '../../state/file-lock.js';
import { once } from '../../text/once.js';
import { code } from '../../text/phrases.js';
import { keptRuns } from '../state/kept-runs.js';
import { stateFolder } from '../state/state-folder.js';
import type { ReadTurn } from './read-turn.js';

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
  const { testCommand, lintCommand, typecheckCommand, buildCommand, commands } = options.settings;
  const source = localSource(options);
  const hasCommands = [testCommand, lintCommand, typecheckCommand, buildCommand, ...commands].some(Boolean);
  if (!hasCommands || options.forbidden !== undefined) return use(source);
  const folder = stateFolder(options.comparison.repository.gitDirectory);
  return withLock(join(folder, 'runs.lock'), async () => {
    const file = join(folder, 'runs.json');
    const { key, hasChangedSince } = await basisOf(options);
    const kept = keptRuns(source, file, key, testCommand !== null, hasChangedSince);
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

/** The last paragraph asks the person something. */
const ASKS =
  /(?:[?？]|\b(?:let me know|tell me) (?:which|whether|what|how)\b|\bplease (?:confirm|choose|clarify)\b)[^\n]*(?:\n\s*(?:[-*]|\w[.)]) .*)*\s*$/i;
const TAIL_LENGTH = 2000;

/** Leaves out of the findings what failed in the same way before the turn, where the agent has a reason to stop. */
export function withoutOldFailures(runs: RunSource, turn: ReadTurn, options: LocalSourceOptions): RunSource {
  const { testCommand, lintCommand } = turn.settings;
  const asks = ASKS.test(turn.message?.slice(-TAIL_LENGTH) ?? '');
  const speaksOfLint = turn.texts.some(({ text }) => /lint|\b(?:ruff|clippy|rubocop|biome|flake8|vet)\b/i.test(text));
  const context = { ...options, notify: () => undefined };
  const excused = new Set<string>();
  let isClaimed = false;

  const areTestsOld = once(async () => {
    const now = await runs.tests('at-hand');
    if (!asks || isClaimed || testCommand === null || now.totals?.outcome !== 'failed') return false;
    const isOld = await (await import('./old-failures.js')).failedBefore(now, testCommand, turn, context);
    if (isOld) excused.add(testCommand);
    return isOld;
  });
  const isLintOld = once(async () => {
    if (!(asks || speaksOfLint) || lintCommand === null) return false;
    const isOld = await (await import('./old-failures.js')).wasAsRed(lintCommand, turn, context);
    if (isOld) excused.add(lintCommand);
    return isOld;
  });
  return {
    ...runs,
    async tests(demand) {
      isClaimed ||= demand === 'needed';
      const evidence = await runs.tests(demand);
      return !isClaimed && (await areTestsOld()) ? noTestEvidence('The same tests failed before this turn.') : evidence;
    },
    async commands(query, demand) {
      const outcomes = await runs.commands(query, demand);
      if (demand === 'needed' || !outcomes.some(({ status }) => status === 'failed')) return outcomes;
      const isOld = query.role === 'lint' ? await isLintOld() : excused.has(query.quoted ?? '');
      return isOld ? [] : outcomes;
    },
    notices: () => [
      ...runs.notices(),
      ...[...excused].map((command) => ({
        message: `${code(command)} fails, as it did before this turn.`,
        prominent: true,
      })),
    ],
  };
}
