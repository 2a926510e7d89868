import { type Git, records, runGit } from '../change/git.js';

const FIRST_PAGE = 500;
const LARGEST_PAGE = 20_000;
// In this order the commits that a merge brings in stand between it and its first parent.
const LOG = [
  'log',
  '-z',
  '--topo-order',
  '--no-show-signature',
  '--encoding=UTF-8',
  '--format=%H%n%P%n%cI%n%an <%ae>%n%B',
];
const PULL_REQUEST = /^(?:Merge pull request |Merged (?:in|PR) |.*\(#\d+\)$)/;
/** Such a merge brings a branch up to date, and is nobody's piece of work. */
const UPDATE = /^Merge (?:remote-tracking branch|branch '(?:main|master|develop|trunk)'|branch '[^']*' of )/;

export interface LoggedCommit {
  id: string;
  /** None for the first commit, and at the edge of a shallow clone. */
  parents: string[];
  date: string;
  author: string;
  subject: string;
  message: string;
}

/** A piece of work: a commit by itself, or a merge with the commits that it brought in, newest first. */
export interface MergedWork extends LoggedCommit {
  merged: LoggedCommit[];
}

/** In pages, because a long history is slow to list and the newest part mostly suffices. */
async function* logOf(git: Git, tip: string): AsyncGenerator<LoggedCommit> {
  for (let size = FIRST_PAGE, skip = 0; ; skip += size, size = Math.min(2 * size, LARGEST_PAGE)) {
    const page = records(await runGit(git, [...LOG, `--skip=${skip}`, `--max-count=${size}`, tip, '--']));
    for (const record of page) {
      const [id = '', parents = '', date = '', author = '', ...lines] = record.split('\n');
      yield {
        id,
        parents: parents.match(/\w+/g) ?? [],
        date,
        author,
        subject: lines[0] ?? '',
        message: lines.join('\n'),
      };
    }
    if (page.length < size) return;
  }
}

/** Those of `commits`, which stand children first, that `tip` has in its history. */
function ancestry(tip: string | undefined, commits: readonly LoggedCommit[], parentsFollowed: number): LoggedCommit[] {
  const wanted = new Set([tip]);
  return commits.filter(({ id, parents }) => {
    if (wanted.has(id)) for (const parent of parents.slice(0, parentsFollowed)) wanted.add(parent);
    return wanted.has(id);
  });
}

/** A release merges a branch on which pull requests were merged, and those are the pieces of work. */
function isOnePiece(merge: LoggedCommit, merged: readonly LoggedCommit[]): boolean {
  const own = ancestry(merge.parents[1], merged, 1);
  const pulls = own.filter(({ subject }) => PULL_REQUEST.test(subject));
  // The commits of one pull request may all end in the number of its issue.
  const numbers = new Set(pulls.map(({ subject }) => /#\d+/.exec(subject)?.[0]));
  const isRelease =
    2 * pulls.length > own.length && (numbers.size > 1 || pulls.some(({ parents }) => parents.length > 1));
  return merged.length > 0 && !isRelease && !UPDATE.test(merge.subject);
}

function* piecesIn(commits: readonly LoggedCommit[]): Generator<MergedWork> {
  const taken = new Set<LoggedCommit>();
  for (const commit of commits) {
    const [first, second] = commit.parents;
    if (taken.has(commit)) continue;
    if (second === undefined) {
      yield { ...commit, merged: [] };
      continue;
    }
    const earlier = new Set(ancestry(first, commits, Infinity));
    const merged = ancestry(second, commits, Infinity).filter((one) => !earlier.has(one));
    if (!isOnePiece(commit, merged)) continue;
    for (const one of merged) taken.add(one);
    yield { ...commit, merged };
  }
}

/** The pieces of work in a history, newest first. */
export async function* mergedWork(git: Git, tip: string): AsyncGenerator<MergedWork> {
  let held: LoggedCommit[] = [];
  for await (const commit of logOf(git, tip)) {
    if (commit.id === held[0]?.parents[0]) {
      yield* piecesIn(held);
      held = [];
    }
    held.push(commit);
  }
  yield* piecesIn(held);
}
