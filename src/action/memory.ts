import type { ReviewStanding } from '../github/review.js';
import type { History } from '../model/history.js';
import type { HistoryStore } from '../model/ports.js';
import { once } from '../text/once.js';
import type { Board } from './board.js';
import { warn } from './log.js';

/** The history of our review. What the gate saves is held here, and stored when the review is next written. */
export interface Memory extends HistoryStore {
  /** The history to write over `standing`. Its override is the review's, which another run may have set since. */
  over(standing: ReviewStanding): History;
}

export function memoryOf(board: Board): Memory {
  let saved: History | null = null;
  const stored = once(async (): Promise<History> => {
    const { record, isDamaged } = await board.readReview();
    if (isDamaged) warn('The history in our review was edited or damaged, so it starts afresh.');
    return record.history;
  });
  return {
    load: async () => saved ?? stored(),
    async save(history) {
      saved = history;
    },
    over: ({ record: { history } }) => ({ ...(saved ?? history), override: history.override }),
  };
}
