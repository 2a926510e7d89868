import type { Comparison } from '../change/comparison.js';
import { gitIn, records, runGit } from '../change/git.js';
import { withoutFilters } from '../change/working-tree.js';
import { CannotRunError } from '../text/errors.js';
import { code, codeList } from '../text/phrases.js';
import type { SourceContext } from './source-options.js';

/** The folder in which commands test the head. */
export interface CommandFolder {
  root: string;
  /** Why a count of its tests may differ from the head's. */
  countCaveat: string | null;
}

const MAY_HOLD_TESTS = /test|spec|\.rs$/i;
const PROSE_OR_RESULTS = /\.(md|markdown|log|trx)$|(junit|results?|report)[^/]*\.(xml|json|txt)$/i;

async function mergeCaveat({ repository, base, baseTip }: Comparison): Promise<string | null> {
  if (base.id === baseTip.id) return null;
  const listing = await runGit(repository.git, [
    'diff-tree',
    '-r',
    '-z',
    '--name-only',
    '--no-renames',
    base.id,
    baseTip.id,
  ]);
  return records(listing).some((path) => MAY_HOLD_TESTS.test(path))
    ? 'The tests ran on the merge with the base branch, whose own tests have changed since this work began.'
    : null;
}

async function uncommittedFiles(root: string): Promise<string[]> {
  const flags = ['--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules=dirty'];
  const listing = await runGit(await withoutFilters(gitIn(root)), ['status', ...flags]);
  return records(listing).map((record) => record.slice('XY '.length));
}

/** Refuses a working tree that holds other code than the head, since a command would speak for that code. */
export async function openCheckout({ comparison, checkoutIsMerge }: SourceContext): Promise<CommandFolder> {
  const { headCommit, checkedOut } = comparison;
  const { root } = comparison.repository;
  const head = code(headCommit?.slice(0, 12) ?? 'HEAD');
  if (root === null || (headCommit !== null && headCommit !== checkedOut && !checkoutIsMerge)) {
    throw new CannotRunError(
      `A configured command needs the head ${head} checked out. Check it out, or give test results in place of commands.`,
    );
  }
  if (headCommit !== null && checkoutIsMerge === undefined) {
    const edited = (await uncommittedFiles(root)).filter((path) => !PROSE_OR_RESULTS.test(path));
    if (edited.length > 0) {
      throw new CannotRunError(
        `A configured command needs the head ${head} as it was committed, but the working tree has edits to ${codeList(edited)}. Commit them, or leave out --head.`,
      );
    }
  }
  return { root, countCaveat: checkoutIsMerge ? await mergeCaveat(comparison) : null };
}
