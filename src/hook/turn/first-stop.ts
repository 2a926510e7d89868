import { treeAsOf } from '../../change/file-times.js';
import { runGit } from '../../change/git.js';
import { beforeCommitsSince, branchMoves } from '../../change/reflog.js';
import { mergeBase } from '../../change/repository.js';
import { KEPT_STARTS, type LastStop, type Mark, newSession, type Session } from '../state/session.js';
import { emptyTree, type Position } from './position.js';
import { endOfSetUp } from './set-up-commits.js';

const HOUR_MS = 60 * 60 * 1000;
/** Commits as recent as this may be the agent's. */
const RECENT_COMMITS_MS = 4 * HOUR_MS;
/** A report is written at the end of the work, so an older one is of another task. */
const RECENT_REPORT_MS = HOUR_MS;

/** The base branch's tip before the agent's own commits, which began at `commit`, could move it. */
async function tipBefore(position: Position, commit: string | null): Promise<string> {
  const { repository, baseTip, checkedOut, onBase } = position;
  if (onBase === null || commit === null || commit === checkedOut) return baseTip;
  return (await mergeBase(repository.git, baseTip, commit)) === commit ? commit : baseTip;
}

async function oldestReportTime({ repository }: Position, commit: string | null): Promise<number> {
  const format = ['-1', '--no-show-signature', '--format=%ct'];
  const committed = commit === null ? 0 : Number(await runGit(repository.git, ['log', ...format, commit, '--'])) * 1000;
  return Math.max(Date.now() - RECENT_REPORT_MS, committed <= Date.now() ? committed : 0);
}

function turnStart({ tree }: Position, own: Mark, last: LastStop | null): Mark {
  if (last === null) return own;
  if (!last.isOpen) return last.mark;
  // Another agent was sent back here. Its work is not settled, but once that has changed, its report is old.
  return last.mark.tree === tree ? own : { ...own, at: Math.max(own.at, last.mark.at) };
}

/**
 * The session of an agent that is first heard of when it stops. What was there before it is told from the time
 * at which it `began`, from the last stop in this worktree, and from the branch's reflog, as far as each is known.
 */
export async function inferSession(position: Position, began: number | null, last: LastStop | null): Promise<Session> {
  const { git } = position.repository;
  const moves = await branchMoves(git, position.branch);
  const commitAt = (time: number): string | null => beforeCommitsSince(moves, time) ?? position.checkedOut;
  const recently = Date.now() - RECENT_COMMITS_MS;
  const commit = commitAt(began ?? recently);
  const committed = commit ?? (await emptyTree(git));
  const tree = began === null ? committed : await treeAsOf(git, committed, position.tree, began);
  // A resumed conversation may have a new transcript, and still speak of the commits before it.
  const earliest = commitAt(Math.min(began ?? recently, recently));
  const beginning = { commit: earliest, baseTip: await tipBefore(position, commit), tree, at: began ?? recently };

  // Where nothing tells when the session began, any of the recent commits may be the person's last one.
  const count = began === null ? moves.findIndex((move) => move.commit === commit) : 0;
  const recent = moves.filter((_, index) => index < count).map((move) => move.commit);
  const own = {
    tree: (await endOfSetUp(position.repository, committed, recent)) ?? tree,
    at: began ?? (await oldestReportTime(position, earliest)),
  };
  const isLastEarlier = began !== null && last !== null && last.mark.at < began;
  const session = newSession(beginning, turnStart(position, own, isLastEarlier ? null : last));
  return position.onBase === 'local' ? { ...session, earlierStarts: recent.slice(0, KEPT_STARTS) } : session;
}
