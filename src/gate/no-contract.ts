import type { CriterionClaim } from '../model/claim.js';
import type { ContractFacts, ContractSummary } from '../model/contract.js';
import type { FactProviders } from '../model/facts.js';
import type { History } from '../model/history.js';
import type { Notice } from '../model/result.js';
import type { GateRequest } from './request.js';

/** The contract's part in one run of the gate. */
export interface ContractStage {
  claims: readonly CriterionClaim[];
  /** Cheapest first. */
  providers: FactProviders<keyof ContractFacts>;
  close(): { summary: ContractSummary | null; remembered: Partial<History>; notices: Notice[] };
}

function always<Answer>(answer: Answer): (queries: unknown[]) => Promise<Answer[]> {
  return async (queries) => queries.map(() => answer);
}

export function withoutContract(
  { settings }: GateRequest,
  breaches: readonly string[],
  notices: readonly Notice[],
): ContractStage {
  const isIdle = settings.review === 'contract' && (settings.reviewer !== null || settings.reviewerCommand !== null);
  const idle = isIdle
    ? [{ message: 'No locked contract was found, so the reviewer was not asked.', prominent: false }]
    : [];
  return {
    claims: [],
    providers: {
      contract: always(null),
      breaches: always(breaches),
      marks: always(new Map()),
      parses: always([]),
      criterionRuns: always(new Map()),
      review: always(null),
    },
    close: () => ({ summary: null, remembered: {}, notices: [...notices, ...idle] }),
  };
}
