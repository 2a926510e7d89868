import { type Comparison, comparisonOf } from '../../change/comparison.js';
import { runGit } from '../../change/git.js';
import { mergeBase } from '../../change/repository.js';
import { type Snapshot, snapshotOf } from '../../change/snapshot.js';
import type { Session, TurnState } from '../state/session.js';
import { emptyTree, type Position } from './position.js';
import { upstreamOf } from './upstream.js';

/** The changes that an agent's report may speak of. */
export interface Comparisons {
  /** All the work since the base branch, and the agent's commits on that branch itself. */
  whole: Comparison;
  turn: Comparison;
  /** From the session's start and from those of its earlier turns. */
  earlier: Comparison[];
  /** The base branch's tip now; the comparisons hold the one at the session's start. */
  currentTip: Snapshot;
}

/** The tree of each commit or tree that git still has. */
async function treesOf({ repository }: Position, ids: readonly string[]): Promise<Map<string, string>> {
  const input = ids.map((id) => `${id}^{tree}\n`).join('');
  const lines = (await runGit(repository.git, ['cat-file', '--batch-check=%(objectname)'], input)).split('\n');
  return new Map(
    ids.flatMap((id, index) => (/^[0-9a-f]+$/.test(lines[index] ?? '') ? [[id, lines[index] ?? '']] : [])),
  );
}

async function wholeBase({ repository, base, checkedOut, onBase }: Position, began: string | null): Promise<string> {
  if (onBase === null && base !== checkedOut) return base;
  if (began === null) return emptyTree(repository.git);
  return checkedOut === null ? base : ((await mergeBase(repository.git, base, began)) ?? began);
}

export async function comparisonsFor(position: Position, session: Session & { run: TurnState }): Promise<Comparisons> {
  const { repository, tree: head, headCommit, checkedOut } = position;
  const { beginning, earlierStarts, run } = session;
  const starts = [beginning.tree, ...earlierStarts, run.start.tree];
  const trees = await treesOf(position, [head, position.base, beginning.baseTip, beginning.commit ?? head, ...starts]);
  const baseTip = trees.has(beginning.baseTip) ? beginning.baseTip : position.baseTip;
  const from = (base: string): Comparison => comparisonOf(repository, { baseTip, base, head, headCommit, checkedOut });

  const isLost = beginning.commit !== null && !trees.has(beginning.commit);
  const whole = from(isLost ? position.base : await wholeBase(position, beginning.commit));
  const upstream = isLost ? null : await upstreamOf(position, beginning);
  const started = trees.get(run.start.tree);
  const turnTree = started && upstream ? await upstream.withOthersWork(started) : started;
  // After a pull, only the merge base tells the agent's work from what came in.
  const earlier = [...(position.onBase === 'local' ? [] : [position.base]), ...starts].flatMap(
    (id) => trees.get(id) ?? [],
  );
  const turn = turnTree === undefined || turnTree === trees.get(whole.base.id) ? whole : from(turnTree);
  if (upstream !== null) earlier.push(upstream.withoutOwnWork);
  const distinct = new Set(earlier.filter((tree) => tree !== turnTree && tree !== trees.get(whole.base.id)));
  const currentTip = baseTip === position.baseTip ? whole.baseTip : snapshotOf(repository, position.baseTip);
  return { whole, turn, earlier: [...distinct].map(from), currentTip };
}
