import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Comparison } from '../change/comparison.js';
import { runGit } from '../change/git.js';
import type { TestCase, TestRun } from '../model/test-run.js';
import { groupedBy } from '../text/grouped-by.js';
import { once } from '../text/once.js';

export interface DatedResult {
  path: string;
  isInCheckout: boolean;
  runs: readonly TestRun[];
}

/** A formatter may follow the tests at once. */
const EDIT_SLACK_MS = 60 * 1000;
/** A commit, or a switch of branches for a run of the base, may follow them later without changing what they tested. */
const COMMIT_SLACK_MS = 60 * 60 * 1000;
const PROSE = /\.(?:md|mdx|rst|txt|adoc)$/i;

function withoutExtension(path: string): string {
  return path.replace(/\.\w+$/, '');
}

/** Whether a test lies in one of these files, going by its own file or else its class. */
function liesIn(paths: readonly string[]): (test: TestCase) => boolean {
  const byName = groupedBy(paths.map(withoutExtension), (stem) => posix.basename(stem));
  return ({ file, suite }) => {
    const parts = file === null ? (suite ?? '').replace(/\$.*/, '').split('.') : withoutExtension(file).split(/[\\/]/);
    // Python's classes follow their module in the name.
    return [parts, parts.slice(0, file === null ? -1 : 0)].some((own) => {
      const written = `/${own.join('/')}`;
      return byName.get(own.at(-1) ?? '')?.some((stem) => `/${stem}`.endsWith(written) || written.endsWith(`/${stem}`));
    });
  };
}

async function lastEdit({ repository, headCommit, change }: Comparison): Promise<number> {
  const { git, root } = repository;
  if (headCommit !== null || root === null)
    return 1000 * Number(await runGit(git, ['log', '-1', '--no-show-signature', '--format=%at', headCommit ?? 'HEAD']));
  const edited = (await change()).files.filter(({ path }) => !PROSE.test(path));
  return edited.reduce(
    (last, { path }) => Math.max(last, statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0),
    0,
  );
}

/** Tells why a result file is no evidence of this change, if it is left from before it. */
export function oldResults(
  comparison: Comparison,
  hasBaseRun: boolean,
): (file: DatedResult) => Promise<'old' | 'orphaned' | null> {
  const slack = comparison.headCommit === null && !hasBaseRun ? EDIT_SLACK_MS : COMMIT_SLACK_MS;
  const edited = once(() => lastEdit(comparison));
  const isInHead = once(async () => liesIn((await comparison.head.tree()).paths));
  const isRemoved = once(async () => {
    const { files } = await comparison.change();
    return liesIn(files.flatMap(({ status, path, oldPath }) => (status === 'deleted' ? [path] : (oldPath ?? []))));
  });
  return async ({ path, isInCheckout, runs }) => {
    const cases = runs.flatMap((run) => run.cases);
    if (cases.length > 0 && cases.every(await isRemoved()) && !cases.some(await isInHead())) return 'orphaned';
    const written = statSync(path).mtimeMs + slack;
    if (runs.length === 0 || written > Date.now() || written > (await edited())) return null;
    // The age of a file from elsewhere tells something only if its tests are this repository's.
    return isInCheckout || cases.some(await isInHead()) ? 'old' : null;
  };
}
