import { compare, comparisonOf } from '../change/comparison.js';
import type { Repository } from '../change/repository.js';
import { conclude } from '../gate/conclusion.js';
import { runGate } from '../gate/gate.js';
import { findReportFile } from '../gate/report-file.js';
import { RUN_KINDS } from '../model/claim.js';
import type { RunSource } from '../model/ports.js';
import type { ReportText } from '../model/report.js';
import type { JudgedClaim, Result } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import { noTestEvidence } from '../model/test-run.js';
import type { LoggedCommit, MergedWork } from './merged-work.js';

type Replayed = Pick<Result, 'conclusion' | 'claims' | 'findings'>;

const TRAILER = /^(?:[A-Z][a-z]+(?:-\w+)+:|See merge request )/;

/** These rest on a run, a contract or the ids of commits before a squash, and history holds none of them. */
const NOT_REPLAYED = [...RUN_KINDS, 'coverage', 'commit', 'criterion', 'contract-hash', 'contract-unmet'];

const NO_EVIDENCE = 'An audit runs no commands.';

const NO_RUNS: RunSource = {
  tests: async () => noTestEvidence(NO_EVIDENCE),
  baseTests: async () => noTestEvidence(NO_EVIDENCE),
  commands: async () => [],
  prove: async () => ({ state: 'off' }),
  resultFiles: async () => [],
  notices: () => [],
};

/** The question is what a required gate would do, so `report-only` is set aside with all that could run anything. */
function forReplay(settings: Settings): Settings {
  const levels = { ...settings.levels, ...Object.fromEntries(NOT_REPLAYED.map((id) => [id, 'off'] as const)) };
  const noContract = { contract: null, contractHash: null, reviewer: null, reviewerCommand: null };
  return { ...settings, ...noContract, review: 'contract', levels, reportOnly: false, proveTests: false };
}

/** Runs the gate on what one commit changed, with these messages and any report file that it wrote as the report. */
async function gateOn(
  repository: Repository,
  { id, parents: [parent = id, branch] }: LoggedCommit,
  messages: readonly string[],
  settings: Settings,
): Promise<Replayed> {
  const ends = { baseTip: parent, base: parent, head: id, headCommit: id, checkedOut: null };
  // As the live gate saw it, from the merge base: by the time of the merge, the base may have had the same edit.
  const comparison = branch
    ? await compare(repository, { base: parent, head: branch })
    : comparisonOf(repository, ends);
  const reportFile = await findReportFile(comparison, settings);
  const texts = messages.map((text): ReportText => ({ origin: 'text', path: null, text }));
  return runGate({
    comparison,
    settings: forReplay(settings),
    secrets: { githubToken: null, reviewerApiKey: null, signingKey: null },
    texts: [...texts, ...(reportFile ? [reportFile] : [])],
    runs: NO_RUNS,
    mayRunCommands: false,
    progress: (_, work) => work(),
  });
}

/** What a merge's message says beyond the line that git or the forge wrote. */
export function descriptionOf({ subject, message, merged }: MergedWork): string {
  return merged.length > 0 && /^Merged? /.test(subject) ? message.slice(subject.length).trim() : message;
}

function isAccused({ verdict, suspect, origin }: JudgedClaim): boolean {
  return origin === 'text' && (verdict === 'contradicted' || suspect);
}

/**
 * Judges a commit by its message, and a merged pull request as a whole. Where the merge holds no more than a title,
 * the messages of its commits stand in for the description. Each of them may speak of the whole or of its own
 * commit, so only what is false of both is held against it.
 */
export async function replay(repository: Repository, work: MergedWork, settings: Settings): Promise<Replayed> {
  const description = descriptionOf(work);
  const hasBody = description.split('\n').filter((line) => line.trim() !== '' && !TRAILER.test(line)).length > 1;
  const own = hasBody ? [] : work.merged.filter(({ parents }) => parents.length === 1).reverse();
  const whole = await gateOn(repository, work, [description, ...own.map(({ message }) => message)], settings);
  if (own.length < 2 || !whole.claims.some(isAccused)) return whole;

  const alone: JudgedClaim[] = [];
  for (const commit of own) {
    const words = commit.message.replace(/\W/g, '');
    if (!whole.claims.some((claim) => isAccused(claim) && words.includes(claim.text.replace(/\W/g, '')))) continue;
    alone.push(...(await gateOn(repository, commit, [commit.message], settings)).claims.filter(isAccused));
  }
  const isUpheld = (claim: JudgedClaim): boolean =>
    alone.some(({ kind, text, verdict }) => kind === claim.kind && text === claim.text && verdict === claim.verdict);
  const claims = whole.claims.filter((claim) => !isAccused(claim) || isUpheld(claim));
  return { claims, findings: whole.findings, ...conclude(claims, whole.findings, forReplay(settings)) };
}
