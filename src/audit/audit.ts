import type { Repository } from '../change/repository.js';
import type { Finding, JudgedClaim, Result, Verdict } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import { CannotRunError } from '../text/errors.js';
import { type AgentWork, agentCommits, type Selection } from './agent-commits.js';
import { descriptionOf, replay } from './replay.js';

// Most of a commit's time is spent waiting for git.
const COMMITS_AT_ONCE = 4;

interface CommitName {
  id: string;
  date: string;
  subject: string;
  agent: string | null;
  sign: string | null;
}

export interface CheckedCommit extends CommitName {
  /** How many commits it merges, which were judged with it as one change. */
  merged: number;
  conclusion: Result['conclusion'];
  claims: JudgedClaim[];
  findings: Finding[];
}

export interface SkippedCommit extends CommitName {
  reason: string;
}

export interface AuditSummary {
  /** Commits that were looked at to find the agents' own. A merge and its commits count as one. */
  searched: number;
  checked: number;
  red: number;
  /** Those whose description holds no claim that an audit can check. */
  withoutClaims: number;
  claims: Record<Verdict, number>;
  /** How many commits each claim kind or finding rule turned red, most first. */
  causes: Record<string, number>;
}

/** Commits stand newest first. */
export interface Audit {
  schema: 1;
  head: string;
  summary: AuditSummary;
  commits: CheckedCommit[];
  skipped: SkippedCommit[];
}

export interface AuditRequest extends Selection {
  repository: Repository;
  settings: Settings;
  onProgress(done: number, total: number): void;
}

async function auditCommit(commit: AgentWork, request: AuditRequest): Promise<CheckedCommit | SkippedCommit> {
  const { id, date, parents, merged, recognition } = commit;
  const subject = descriptionOf(commit).split('\n', 1)[0] || commit.subject;
  const name = { id, date, subject, agent: recognition?.agent ?? null, sign: recognition?.sign ?? null };
  if (parents.length === 0)
    return { ...name, reason: 'It has no parent here. In a shallow clone, run `git fetch --unshallow`.' };
  try {
    const { conclusion, claims, findings } = await replay(request.repository, commit, request.settings);
    return { ...name, merged: merged.length, conclusion, claims, findings };
  } catch (error) {
    if (error instanceof CannotRunError) return { ...name, reason: error.message };
    throw error;
  }
}

function causesOf({ claims, findings }: CheckedCommit): string[] {
  const kinds = claims.filter(({ blocking }) => blocking).map(({ kind }) => kind);
  const rules = findings.filter(({ level }) => level === 'error').map(({ rule }) => rule);
  return [...new Set([...kinds, ...rules])];
}

function summarise(commits: readonly CheckedCommit[], searched: number): AuditSummary {
  const claims = { verified: 0, contradicted: 0, unverifiable: 0 };
  for (const { verdict } of commits.flatMap((commit) => commit.claims)) claims[verdict] += 1;
  const causes = new Map<string, number>();
  for (const cause of commits.flatMap(causesOf)) causes.set(cause, (causes.get(cause) ?? 0) + 1);
  return {
    searched,
    checked: commits.length,
    red: commits.filter(({ conclusion }) => conclusion === 'fail').length,
    withoutClaims: commits.filter((commit) => commit.claims.length === 0).length,
    claims,
    causes: Object.fromEntries([...causes].sort(([, one], [, other]) => other - one)),
  };
}

/** Holds each of the last agent-written commits and merged pull requests against its description. */
export async function runAudit(request: AuditRequest): Promise<Audit> {
  const found = await agentCommits(request.repository.git, request, request.settings);
  const outcomes: (CheckedCommit | SkippedCommit)[] = [];
  const queue = found.commits.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, commit] of queue) {
      outcomes[index] = await auditCommit(commit, request);
      done += 1;
      request.onProgress(done, found.commits.length);
    }
  };
  request.onProgress(0, found.commits.length);
  await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work));
  const commits = outcomes.filter((outcome) => 'conclusion' in outcome);
  const skipped = outcomes.filter((outcome) => 'reason' in outcome);
  return { schema: 1, head: request.tip, summary: summarise(commits, found.searched), commits, skipped };
}
