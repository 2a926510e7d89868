import { posix } from 'node:path';
import { isRepositoryPath, type Snapshot } from '../../change/snapshot.js';
import { DEFAULT_CONTRACT_PATH, TASK_CONTRACTS } from '../../model/contract.js';
import type { Settings } from '../../model/settings.js';
import type { Comparisons } from './comparisons.js';

/**
 * The tip of the base branch that locks the contract. A person commits the next task's contract between two turns, so
 * the present tip counts if the turn found its contract in place. Else the agent may have put it there.
 */
export async function contractTip({ whole, turn, currentTip }: Comparisons, settings: Settings): Promise<Snapshot> {
  const path = posix.normalize((settings.contract ?? DEFAULT_CONTRACT_PATH).replaceAll('\\', '/'));
  if (whole.baseTip.id === currentTip.id || !isRepositoryPath(path)) return whole.baseTip;
  const [pinned, atTurnStart, now] = await Promise.all(
    [whole.baseTip, turn.base, currentTip].map(async (snapshot) => {
      const entries = await snapshot.entries([path, TASK_CONTRACTS]);
      return `${entries.get(path)?.id} ${entries.get(TASK_CONTRACTS)?.id}`;
    }),
  );
  return now !== pinned && now === atTurnStart ? currentTip : whole.baseTip;
}
