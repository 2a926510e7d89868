import { existsSync } from 'node:fs';
import type { Work } from '../checks/check.js';
import { lockPath } from '../contract/lock-path.js';
import { DEFAULT_CONTRACT_PATH, TASK_CONTRACTS } from '../model/contract.js';
import type { History } from '../model/history.js';
import { type ContractStage, withoutContract } from './no-contract.js';
import type { GateRequest } from './request.js';

/** Runs on every verify, so it loads nothing, and asks git only what loading the settings has looked up. */
async function mayHaveContract({ comparison, settings }: GateRequest, { change }: Work): Promise<boolean> {
  const { contract, contractHash, issueContracts, requireContract } = settings;
  if (contract !== null || contractHash !== null || issueContracts || requireContract) return true;
  if (existsSync(lockPath(comparison.repository)) || change.files.some(({ path }) => path === DEFAULT_CONTRACT_PATH))
    return true;
  return [...(await comparison.baseTip.entries([DEFAULT_CONTRACT_PATH, TASK_CONTRACTS])).values()].some(Boolean);
}

/** Comes before any command is run. */
export async function openContract(request: GateRequest, work: Work, history: History): Promise<ContractStage> {
  const { settings, mayRunCommands } = request;
  if (mayRunCommands && settings.reviewerOidc.length > 0)
    (await import('../review/backends/federation.js')).refuseCommandsBesideToken(settings);
  return history.bound || (await mayHaveContract(request, work))
    ? (await import('./contract-stage.js')).contractStage(request, work, history)
    : withoutContract(request, [], []);
}
