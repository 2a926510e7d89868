import type { BoundContract } from './contract.js';
import type { Override } from './override.js';
import type { RememberedClaim } from './remembered-claim.js';
import type { ReviewHistory } from './review-history.js';
import type { StatementHistory } from './statement-review.js';

/** What one piece of work carries from run to run. */
export interface History {
  version: 1;
  /** How often the agent has been sent back. */
  retries: number;
  /** Claims that were contradicted and have not come true since. */
  contradicted: RememberedClaim[];
  review: ReviewHistory | null;
  bound?: BoundContract | undefined;
  statements?: StatementHistory | undefined;
  override: Override | null;
}

export function emptyHistory(): History {
  return { version: 1, retries: 0, contradicted: [], review: null, override: null };
}
