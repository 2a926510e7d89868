import { realpathSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeScratch, removeScratch } from '../change/scratch.js';
import { noTestEvidence, type TestEvidence } from '../model/test-run.js';
import { messageOf } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { runConfigured } from './configured-command.js';
import { importEnvironment } from './import-paths.js';
import { lendInstalledFiles } from './installed-files.js';
import type { SourceContext } from './source-options.js';
import { runTests, type TestJob } from './test-command.js';
import { type WorktreeContent, writeWorktree } from './worktree.js';

export interface ScratchRun extends WorktreeContent {
  command: string;
  userRoot: string;
  /** Names the code, as "the base". */
  on: string;
  /** Files of the worktree that are made unloadable. */
  broken?: readonly string[];
}

const INSTALLS_INTO_ENVIRONMENT =
  /\b(pip3?|poetry|pdm|pipenv|composer) (install|sync)\b|\buv sync\b|setup\.py (develop|install)/;
const UNLOADABLE = ')]} this file must not load {[(\n';

function makeUnloadable(path: string): void {
  // Through a link, the write could land outside the worktree.
  const isOwnFile = statSync(path, { throwIfNoEntry: false })?.isFile() && realpathSync.native(path) === path;
  if (isOwnFile) writeFileSync(path, UNLOADABLE);
}

/** Has `start` run the command in a scratch worktree, after the build command if there is one. Else says why not. */
export async function inScratch<Value extends object>(
  run: ScratchRun,
  context: SourceContext,
  start: (job: TestJob) => Promise<Value>,
): Promise<Value | string> {
  const { command, userRoot, on } = run;
  const { buildCommand } = context.settings;
  const installing = [command, buildCommand].find((line) => line !== null && INSTALLS_INTO_ENVIRONMENT.test(line));
  if (installing) {
    return `${code(installing)} installs packages, so a run on ${on} would alter your environment. Install them in a step of their own.`;
  }
  const folder = makeScratch();
  try {
    const root = await writeWorktree(folder, context.comparison.repository, run);
    const roots = { user: userRoot, scratch: root };
    for (const path of run.broken ?? []) makeUnloadable(join(root, path));
    await lendInstalledFiles(roots, (await run.commit.tree()).submodules);
    const place = { root, on, env: importEnvironment(folder, roots) };
    const moved = (line: string): string => line.replace(pathPattern(userRoot), () => root);
    // A failed build need not end it: the tests may not depend on it, and if they do, they will say so.
    if (buildCommand !== null)
      await runConfigured({ ...place, command: buildCommand, line: moved(buildCommand) }, context);
    return await start({ ...place, command, line: moved(command), directory: root });
  } catch (error) {
    return `A scratch worktree for ${on} could not be set up: ${messageOf(error)}`;
  } finally {
    removeScratch(folder);
  }
}

export async function runInScratch(run: ScratchRun, context: SourceContext): Promise<TestEvidence> {
  const ran = await inScratch(run, context, (job) => runTests(job, context));
  return typeof ran === 'string' ? noTestEvidence(ran) : ran.evidence;
}

function pathPattern(path: string): RegExp {
  return new RegExp(`(?<![\\w./-])${path.replace(/[^\w]/g, '\\$&')}(?![\\w.-])`, 'g');
}

/** What has to be laid over the base to make it the head. */
export async function changedPaths({ comparison }: SourceContext): Promise<string[]> {
  return (await comparison.change()).files.flatMap(({ path, oldPath }) =>
    oldPath === null ? [path] : [oldPath, path],
  );
}
