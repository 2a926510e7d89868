import { existsSync } from 'node:fs';
import type { Work } from '../checks/check.js';
import { lockPath } from '../contract/lock-path.js';
import { DEFAULT_CONTRACT_PATH } from '../model/contract.js';
import type { ReviewHistory } from '../model/review-history.js';
import type { ContractStage } from './contract-stage.js';
import type { GateRequest } from './request.js';

/** Runs on every verify, so it loads nothing, and asks git only what loading the settings has looked up. */
async function mayHaveContract({ comparison, settings }: GateRequest, { change }: Work): Promise<boolean> {
  const { contract, contractHash } = settings;
  if (contract !== null || contractHash !== null || existsSync(lockPath(comparison.repository))) return true;
  if (change.files.some(({ path }) => path === DEFAULT_CONTRACT_PATH)) return true;
  return Boolean((await comparison.baseTip.entries([DEFAULT_CONTRACT_PATH])).get(DEFAULT_CONTRACT_PATH));
}

function withoutContract({ settings }: GateRequest, review: ReviewHistory | null): ContractStage {
  const always =
    <Answer>(answer: Answer) =>
    async (queries: unknown[]): Promise<Answer[]> =>
      queries.map(() => answer);
  const hasReviewer = settings.reviewer !== null || settings.reviewerCommand !== null;
  const notices = hasReviewer
    ? [{ message: 'No locked contract was found, so the reviewer was not asked.', prominent: false }]
    : [];
  return {
    claims: [],
    providers: {
      contract: always(null),
      marks: always(new Map()),
      parses: always([]),
      criterionRuns: always(new Map()),
      review: always(null),
    },
    close: () => ({ summary: null, review, notices }),
  };
}

export async function openContract(
  request: GateRequest,
  work: Work,
  review: ReviewHistory | null,
): Promise<ContractStage> {
  const stage = (await mayHaveContract(request, work))
    ? await (await import('./contract-stage.js')).contractStage(request, work, review)
    : null;
  return stage ?? withoutContract(request, review);
}
