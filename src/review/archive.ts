import { join } from 'node:path';
import type { z } from 'zod';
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

function continued(
  stored: z.infer<typeof roundsSchema> | null,
  contract: string,
  controls: ReviewHistory['controls'],
): ReviewHistory {
  return stored?.contract === contract
    ? { ...stored, controls }
    : { version: 1, contract, rounds: [], latest: null, controls };
}

function localRoot({ repository }: Comparison): string {
  return join(repository.commonDirectory, 'claimcheck', 'reviews');
}

function localSigner({ signingKey }: Secrets): Signer {
  return signerOf(signingKey ?? userKey());
}

/** A runner's disk is open to the change's code, so only a secret can sign. */
function hostedSigner({ signingKey, reviewerApiKey }: Secrets): Signer {
  return signerOf(signingKey ?? reviewerApiKey);
}

/** In the git directory: rounds by branch and contract, controls for the whole repository. */
export async function localArchive(comparison: Comparison, contract: string, secrets: Secrets): Promise<Archive> {
  const root = localRoot(comparison);
  const folder = join(root, digestOf(await branchOf(comparison), contract).slice(0, 12));
  const [roundsFile, controlsFile] = [join(folder, 'rounds.json'), join(root, 'controls.json')];
  const archive: Archive = {
    history: continued(
      readState(roundsFile, roundsSchema),
      contract,
      readState(controlsFile, controlsSchema)?.controls ?? [],
    ),
    save(history) {
      archive.history = history;
      writeState(roundsFile, roundsSchema.parse(history));
      writeState(controlsFile, controlsSchema.parse(history));
    },
    folder,
    signer: localSigner(secrets),
  };
  return archive;
}

/** In the caller's history record. */
export function hostedArchive(
  stored: ReviewHistory | null,
  contract: string,
  folder: string,
  secrets: Secrets,
): Archive {
  const archive: Archive = {
    history: continued(stored, contract, stored?.controls ?? []),
    save(history) {
      archive.history = history;
    },
    folder,
    signer: hostedSigner(secrets),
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

/** With a `reviewFolder`, in the caller's history record; else in the git directory, by branch. */
export async function statementArchive(
  {
    comparison,
    secrets,
    reviewFolder,
  }: { comparison: Comparison; secrets: Secrets; reviewFolder?: string | undefined },
  recorded: StatementHistory | null,
): Promise<StatementArchive> {
  const isLocal = reviewFolder === undefined;
  const folder =
    reviewFolder ??
    join(localRoot(comparison), digestOf((await branchOf(comparison)) ?? comparison.base.id).slice(0, 12));
  const file = join(folder, 'statements.json');
  return {
    stored: isLocal ? readState(file, statementHistorySchema) : recorded,
    signer: isLocal ? localSigner(secrets) : hostedSigner(secrets),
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
