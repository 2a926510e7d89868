import { branchOf, shortName } from '../../change/branch.js';
import { type Comparison, compare } from '../../change/comparison.js';
import { defaultBranch, openRepository, resolveCommits } from '../../change/repository.js';
import { type ContractVersions, findVersions } from '../../contract/versions.js';
import { DEFAULT_CONTRACT_PATH } from '../../model/contract.js';
import { loadSettings } from '../../settings/index.js';
import { CannotRunError } from '../../text/errors.js';
import { CHANGE_FLAGS } from '../change-flags.js';
import type { CommandLine } from '../flags.js';
import type { Flag } from '../usage.js';

export type TargetFlag = 'repo' | 'base' | 'contract';

export const TARGET_FLAGS: Readonly<Record<TargetFlag, Flag>> = {
  repo: CHANGE_FLAGS.repo,
  base: CHANGE_FLAGS.base,
  contract: {
    placeholder: 'FILE',
    about: `The contract (default: the one in the settings, else ${DEFAULT_CONTRACT_PATH}).`,
  },
};

/** The file that `lock` and `unlock` act on. */
export interface Target extends ContractVersions {
  comparison: Comparison;
  /** Whether a flag or argument named the file. */
  isGiven: boolean;
  pinnedHash: string | null;
  /** Null on the base branch, or on none. */
  workBranch: string | null;
}

export async function findTarget({ flags, positionals }: CommandLine<TargetFlag>): Promise<Target> {
  if (positionals.length > 1) throw new CannotRunError('Name one contract.');
  const repository = await openRepository(flags.repo ?? '.');
  const [head] = await resolveCommits(repository.git, ['HEAD']);
  if (!head) throw new CannotRunError('This repository has no commit yet. Make one first.');
  const base = flags.base ?? (await defaultBranch(repository.git)) ?? 'HEAD';
  const comparison = await compare(repository, { base });
  const settings = await loadSettings(comparison.baseTip, {});
  const given = positionals[0] ?? flags.contract;
  const branch = await branchOf(comparison);
  const isBase = branch === null || base === 'HEAD' || shortName(branch) === shortName(base);
  return {
    ...(await findVersions(comparison, given ?? settings.contract ?? DEFAULT_CONTRACT_PATH)),
    comparison,
    isGiven: given !== undefined,
    pinnedHash: settings.contractHash,
    workBranch: isBase ? null : branch,
  };
}
