import { join } from 'node:path';
import { branchOf } from '../change/branch.js';
import type { Comparison } from '../change/comparison.js';
import { type ReviewHistory, reviewHistorySchema } from '../model/review-history.js';
import type { Secrets } from '../model/settings.js';
import { type StatementHistory, statementHistorySchema } from '../model/statement-review.js';
import { digestOf } from '../state/digest.js';
import { readState, writeState } from '../state/state-file.js';
import type { Attempt } from './attempt.js';
import type { ReviewLog } from './conversation.js';
import { type Signer, signerOf, userKey } from './signature.js';

/** Where the rounds on one piece of work are kept. */
export interface Archive {
  history: ReviewHistory;
  save(history: ReviewHistory): void;
  /** Takes the full answers. */
  folder: string;
  signer: Signer;
}

const controlsSchema = reviewHistorySchema.pick({ version: true, controls: true });
const roundsSchema = reviewHistorySchema.omit({ controls: true });

/** With a `reviewFolder`, reviews are kept in the caller's history record; else in the git directory. */
export interface Keeper {
  comparison: Comparison;
  secrets: Secrets;
  reviewFolder?: string | undefined;
}

async function placeOf(
  { comparison, secrets, reviewFolder }: Keeper,
  keyOf: (branch: string | null) => unknown[],
): Promise<Pick<Archive, 'folder' | 'signer'> & { isLocal: boolean }> {
  const { signingKey, reviewerApiKey } = secrets;
  // A runner's disk is open to the change's code, so only a secret can sign.
  if (reviewFolder !== undefined)
    return { folder: reviewFolder, signer: signerOf(signingKey ?? reviewerApiKey), isLocal: false };
  const name = digestOf(...keyOf(await branchOf(comparison))).slice(0, 12);
  const folder = join(comparison.repository.commonDirectory, 'claimcheck', 'reviews', name);
  return { folder, signer: signerOf(signingKey ?? userKey()), isLocal: true };
}

/** Locally, rounds are kept by branch and contract, and controls for the whole repository. */
export async function contractArchive(
  keeper: Keeper,
  contract: string,
  recorded: ReviewHistory | null,
): Promise<Archive> {
  const { folder, signer, isLocal } = await placeOf(keeper, (branch) => [branch, contract]);
  const [roundsFile, controlsFile] = [join(folder, 'rounds.json'), join(folder, '..', 'controls.json')];
  const stored = isLocal ? readState(roundsFile, roundsSchema) : recorded;
  const controls = (isLocal ? readState(controlsFile, controlsSchema) : recorded)?.controls ?? [];
  const rounds = stored?.contract === contract ? stored : { version: 1 as const, contract, rounds: [], latest: null };
  const archive: Archive = {
    folder,
    signer,
    history: { ...rounds, controls },
    save(history) {
      archive.history = history;
      if (!isLocal) return;
      writeState(roundsFile, roundsSchema.parse(history));
      writeState(controlsFile, controlsSchema.parse(history));
    },
  };
  return archive;
}

/** Where the rows of a review without a contract are kept. */
export interface StatementArchive {
  stored: StatementHistory | null;
  signer: Signer;
  /** Returns what the caller's history record must hold. */
  save(history: StatementHistory, log: ReviewLog): StatementHistory | undefined;
}

/** Locally, rows are kept by branch. */
export async function statementArchive(keeper: Keeper, recorded: StatementHistory | null): Promise<StatementArchive> {
  const { folder, signer, isLocal } = await placeOf(keeper, (branch) => [branch ?? keeper.comparison.base.id]);
  const file = join(folder, 'statements.json');
  return {
    stored: isLocal ? readState(file, statementHistorySchema) : recorded,
    signer,
    save(history, log) {
      const answers = { version: 1 as const, ...log };
      if (log.exchanges.length > 0) writeState(join(folder, 'statement-answers.json'), answers);
      if (isLocal) writeState(file, history);
      return isLocal ? undefined : history;
    },
  };
}

/** Saves all that the reviewer said, as `NAME.json`, and returns the file's path. */
export function saveAttempt({ folder }: Archive, name: string, reviewer: string, attempt: Attempt): string {
  const { exchanges, toolCalls, rejectedCitations, usage, seconds } = attempt;
  const outcome = 'failure' in attempt ? { failure: attempt.failure } : { assessment: attempt.assessed.assessment };
  const record = { version: 1 as const, reviewer, ...outcome, exchanges, toolCalls, rejectedCitations, usage, seconds };
  const file = join(folder, `${name}.json`);
  writeState(file, record);
  return file;
}
