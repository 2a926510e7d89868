import type { Work } from '../checks/check.js';
import { lockBreach } from '../contract/breach.js';
import { runCriteria } from '../contract/criterion-runs.js';
import { readMarks } from '../contract/marks.js';
import { resolveContract } from '../contract/resolve.js';
import { parseScripts } from '../contract/scripts/index.js';
import type { CriterionClaim } from '../model/claim.js';
import type { ContractFacts, ContractSummary, CriterionRun, Parse, Script } from '../model/contract.js';
import type { FactProviders } from '../model/facts.js';
import type { Notice } from '../model/result.js';
import type { ReviewHistory } from '../model/review-history.js';
import { reviewerOf } from '../review/backends/index.js';
import { once } from '../text/once.js';
import { codeList } from '../text/phrases.js';
import type { Reviewed } from './contract-review.js';
import { inTurn } from './providers.js';
import type { GateRequest } from './request.js';

/** The contract's part in one run of the gate. */
export interface ContractStage {
  claims: readonly CriterionClaim[];
  /** Cheapest first. */
  providers: FactProviders<keyof ContractFacts>;
  close(): { summary: ContractSummary | null; review: ReviewHistory | null; notices: Notice[] };
}

function uncheckedNotices(paths: ReadonlySet<string>): Notice[] {
  if (paths.size === 0) return [];
  const message = `The syntax of ${codeList([...paths])} was not checked: it is a template, or no fitting interpreter is installed.`;
  return [{ message, prominent: false }];
}

/** Null if what looked like a contract is none. */
export async function contractStage(
  request: GateRequest,
  work: Work,
  stored: ReviewHistory | null,
): Promise<ContractStage | null> {
  const contract = await resolveContract(request);
  if (contract === null) return null;
  const reviewer = reviewerOf(request.settings, request.secrets, request.mayRunCommands);
  const marks = readMarks(contract.criteria, request.texts);
  const markOf = new Map(marks.claims.map(({ subject, mark }) => [subject, mark]));

  const criterionRuns = once(async (): Promise<ReadonlyMap<string, CriterionRun>> => {
    const decided = contract.criteria.filter(({ id, command }) => command !== null && markOf.get(id) === 'pass');
    return contract.isOnBase && decided.length > 0 ? runCriteria(decided, request) : new Map();
  });

  const unchecked = new Set<string>();
  async function parses(scripts: readonly Script[]): Promise<Parse[]> {
    const parsed = await parseScripts(scripts);
    for (const [index, { path }] of scripts.entries()) if (parsed[index]?.state === 'unchecked') unchecked.add(path);
    return parsed;
  }

  let reviewed: Reviewed | null = null;
  const review = once(async (): Promise<Reviewed | null> => {
    if (reviewer === null) return null;
    const { reviewWork } = await import('./contract-review.js');
    reviewed = await reviewWork({
      request,
      change: work.change,
      contract,
      marks,
      runs: await criterionRuns(),
      reviewer,
      stored,
    });
    return reviewed;
  });

  return {
    claims: marks.claims,
    providers: {
      contract: inTurn(async () => contract),
      marks: inTurn(async () => markOf),
      parses: inTurn(parses),
      criterionRuns: inTurn(criterionRuns),
      review: inTurn(async () => (await review())?.summary ?? null),
    },
    close() {
      const { path, hash, criteria } = contract;
      const lock = lockBreach(contract) === null ? (contract.lock?.by ?? null) : null;
      return {
        summary: { path, hash, lock, criteria: criteria.length, review: reviewed?.summary ?? null },
        review: reviewed?.history ?? stored,
        notices: [...(reviewed?.notices ?? []), ...uncheckedNotices(unchecked)],
      };
    },
  };
}
