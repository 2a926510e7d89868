import { hashBreach } from '../contract/breach.js';
import type { Marks } from '../contract/marks.js';
import type { Change } from '../model/change.js';
import type { Contract, CriterionRun, ReviewSummary } from '../model/contract.js';
import type { Notice } from '../model/result.js';
import type { ReviewHistory } from '../model/review-history.js';
import { contractArchive } from '../review/archive.js';
import { editedReviewer, type Reviewer } from '../review/backends/index.js';
import { type Brief, reportOf, writeBrief } from '../review/brief.js';
import { gatherEvidence } from '../review/evidence.js';
import { redactionNotices } from '../review/redaction.js';
import { review } from '../review/review.js';
import { sameModelNotice } from '../review/same-model.js';
import { digestOf } from '../state/digest.js';
import { once } from '../text/once.js';
import type { GateRequest } from './request.js';

export interface Submission {
  request: GateRequest;
  change: Change;
  contract: Contract;
  breaches: readonly string[];
  marks: Marks;
  runs: ReadonlyMap<string, CriterionRun>;
  reviewer: Reviewer;
  stored: ReviewHistory | null;
}

export interface Reviewed {
  summary: ReviewSummary;
  /** For the caller's history record. */
  history: ReviewHistory | null;
  notices: Notice[];
}

const LOG_FILE = /\.(?:log|out|tap)$/i;

function barOf(submission: Submission): string | null {
  const { request, contract, breaches, marks, runs } = submission;
  if (breaches.length > 0) return 'any approval is void while the contract is in dispute.';
  if (hashBreach(contract, request.texts) !== null)
    return "any approval is void while the contract's hash is at fault.";
  if (marks.claims.some(({ mark }) => mark !== 'pass')) return 'the report itself does not pass every criterion.';
  if ([...runs.values()].some(({ status }) => status !== 'passed')) return "a criterion's command did not pass.";
  return editedReviewer(request.settings, submission.change);
}

/** An agent's closing words differ at every stop, so the report is only those texts that hold the marks or the hash. */
function reportTexts({ request, contract, marks }: Submission): GateRequest['texts'] {
  // An issue's hash is not asked of the author, and the reviewer is to find one.
  if (contract.source === 'issue')
    return [{ origin: 'text', path: null, text: `Contract: ${contract.hash}` }, ...marks.sources];
  const hasHash = ({ text }: { text: string }): boolean => text.toLowerCase().includes(contract.hash);
  return marks.sources.some(hasHash) ? marks.sources : [...marks.sources, ...request.texts.filter(hasHash)];
}

/** By content, so that committing the working tree, or an empty commit, is still the same work. */
async function subjectOf(submission: Submission): Promise<string> {
  const { request, change, contract, reviewer } = submission;
  const { base, head } = request.comparison;
  const entries = await head.entries(change.files.map(({ path }) => path));
  const files = change.files.map(({ path, oldPath }) => [
    path,
    oldPath,
    entries.get(path)?.mode,
    entries.get(path)?.id,
  ]);
  return digestOf(base.id, files, contract.hash, reportOf(reportTexts(submission)), reviewer.identity);
}

async function briefOf(submission: Submission): Promise<Brief> {
  const { request, change, contract, marks, runs } = submission;
  const { comparison, secrets } = request;
  const cited = marks.claims
    .flatMap(({ citations }) => citations.map(({ path }) => path))
    .filter((path) => LOG_FILE.test(path));
  const logs = [...(await request.runs.resultFiles()), ...cited];
  const inGit = await comparison.head.entries(logs);
  const evidence = gatherEvidence({
    root: comparison.repository.root,
    logs: logs.filter((path) => !inGit.get(path)),
    tests: await request.runs.tests('at-hand'),
  });
  return writeBrief({ comparison, change, contract, texts: reportTexts(submission), evidence, runs, secrets });
}

export async function reviewWork(submission: Submission): Promise<Reviewed> {
  const { request, contract, reviewer, stored } = submission;
  const { comparison, settings, secrets, progress, reviewFolder } = request;
  const archive = await contractArchive(request, contract.hash, stored);
  const bar = barOf(submission);
  const subject = await subjectOf(submission);
  const summary = await review({
    reviewer,
    settings,
    secrets,
    archive,
    progress,
    subject,
    bar,
    brief: once(() => briefOf(submission)),
  });
  const notice = await sameModelNotice(comparison, request.texts, reviewer);
  // A contract that the change swapped in must not wipe out the rounds spent on the real one.
  const history = reviewFolder === undefined || bar !== null ? stored : archive.history;
  const wasAsked = bar === null && summary.rounds.length > 0;
  const withheld = wasAsked ? await redactionNotices(comparison, submission.change, secrets) : [];
  return { summary, history, notices: [...withheld, ...(notice ? [notice] : [])] };
}
