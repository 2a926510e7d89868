import type { Work } from '../checks/check.js';
import { lockBreach } from '../contract/breach.js';
import { chooseContract } from '../contract/choose.js';
import { runCriteria } from '../contract/criterion-runs.js';
import { readMarks } from '../contract/marks.js';
import { parseScripts } from '../contract/scripts/index.js';
import type { CriterionRun, Parse, Script } from '../model/contract.js';
import type { History } from '../model/history.js';
import type { Notice } from '../model/result.js';
import { isFederated } from '../review/backends/federation.js';
import { reviewerOf } from '../review/backends/index.js';
import { once } from '../text/once.js';
import { codeList } from '../text/phrases.js';
import type { Reviewed } from './contract-review.js';
import { type ContractStage, withoutContract } from './no-contract.js';
import { inTurn } from './providers.js';
import type { GateRequest } from './request.js';

function whyForbidden({ mayRunCommands, settings }: GateRequest): string | null {
  if (!mayRunCommands) return 'No code of the pull request may run here.';
  return isFederated(settings) ? 'With `reviewer-oidc`, no code of the pull request may run in this job.' : null;
}

function uncheckedNotices(paths: ReadonlySet<string>): Notice[] {
  if (paths.size === 0) return [];
  const message = `The syntax of ${codeList([...paths])} was not checked: it is a template, or no fitting interpreter is installed.`;
  return [{ message, prominent: false }];
}

export async function contractStage(request: GateRequest, work: Work, history: History): Promise<ContractStage> {
  const { contract, breaches, notices, bound } = await chooseContract({
    ...request,
    change: work.change,
    bound: history.bound,
  });
  if (contract === null) return withoutContract(request, breaches, notices);
  const stored = history.review;
  const reviewer = reviewerOf(request.settings, request.secrets, request.mayRunCommands);
  const marks = readMarks(contract.criteria, request.texts);
  const markOf = new Map(marks.claims.map(({ subject, mark }) => [subject, mark]));

  const criterionRuns = once(async (): Promise<ReadonlyMap<string, CriterionRun>> => {
    const decided = contract.criteria.filter(({ id, command }) => command !== null && markOf.get(id) === 'pass');
    return contract.mayRunCommands && decided.length > 0
      ? runCriteria(decided, { ...request, forbidden: whyForbidden(request) })
      : new Map();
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
      breaches,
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
      breaches: inTurn(async () => breaches),
      marks: inTurn(async () => markOf),
      parses: inTurn(parses),
      criterionRuns: inTurn(criterionRuns),
      review: inTurn(async () => (await review())?.summary ?? null),
    },
    close() {
      const { path, hash, criteria } = contract;
      const lock = lockBreach(contract) === null && breaches.length === 0 ? (contract.lock?.by ?? null) : null;
      return {
        summary: { path, hash, lock, criteria: criteria.length, review: reviewed?.summary ?? null },
        remembered: { review: reviewed?.history ?? stored, ...(bound && { bound }) },
        notices: [...notices, ...(reviewed?.notices ?? []), ...uncheckedNotices(unchecked)],
      };
    },
  };
}
