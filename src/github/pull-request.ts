import { z } from 'zod';
import type { ReportText } from '../model/report.js';
import { MAX_COMMITS } from '../text/limits.js';
import { apiFailure, isOutOfReach, statusOf } from './api-error.js';
import type { Client } from './client.js';

/** One repository on GitHub, and the client that reaches it. */
export interface Api {
  client: Client;
  repository: { owner: string; repo: string };
}

/** Ids go on to git, so nothing else may pass for one. */
export const commitIdSchema: z.ZodString = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);

export interface PullRequest {
  number: number;
  title: string;
  body: string;
  isOpen: boolean;
  /** Null if the account was deleted. */
  author: string | null;
  labels: string[];
  head: string;
  branch: string | null;
  isFork: boolean;
  baseBranch: string;
  /** Where the base branch stood when GitHub last looked, which may be behind its tip. */
  notedBase: string | null;
  cloneUrl: string | null;
}

const repositorySchema = z.object({ full_name: z.string().optional(), clone_url: z.string().optional() }).nullish();

export const pullRequestSchema: z.ZodType<PullRequest> = z
  .object({
    number: z.int(),
    title: z.string().nullish(),
    body: z.string().nullish(),
    state: z.string().optional(),
    user: z.object({ login: z.string() }).nullish(),
    labels: z.array(z.object({ name: z.string() })).default([]),
    head: z.object({ sha: commitIdSchema, ref: z.string().optional(), repo: repositorySchema }),
    base: z.object({ ref: z.string(), sha: commitIdSchema.nullable().catch(null), repo: repositorySchema }),
  })
  .transform(({ number, title, body, state, user, labels, head, base }) => ({
    number,
    title: title ?? '',
    body: body ?? '',
    isOpen: state !== 'closed',
    author: user?.login ?? null,
    labels: labels.map(({ name }) => name),
    head: head.sha,
    branch: head.ref ?? null,
    isFork: head.repo?.full_name !== base.repo?.full_name,
    baseBranch: base.ref,
    notedBase: base.sha,
    cloneUrl: base.repo?.clone_url ?? null,
  }));

const commitSchema = z
  .object({
    sha: commitIdSchema,
    parents: z.array(z.object({ sha: commitIdSchema })),
    commit: z.object({ message: z.string() }),
  })
  .transform(({ sha, parents, commit }) => ({
    id: sha,
    parents: parents.map((parent) => parent.sha),
    subject: commit.message.split('\n', 1)[0] ?? '',
  }));

const comparisonSchema = z.object({
  total_commits: z.int().catch(0),
  commits: z.array(commitSchema).catch([]),
  base_commit: z.object({ sha: commitIdSchema }),
  merge_base_commit: z.object({ sha: commitIdSchema }),
});

/** GitHub ignores letter case in labels and logins. */
export function sameName(one: string | null | undefined, other: string): boolean {
  return one?.toLowerCase() === other.toLowerCase();
}

export function hasLabel({ labels }: PullRequest, label: string): boolean {
  return labels.some((name) => sameName(name, label));
}

export function sameWords(one: PullRequest, other: PullRequest): boolean {
  return one.title === other.title && one.body === other.body;
}

export function sameChange(one: PullRequest, other: PullRequest): boolean {
  return one.head === other.head && one.baseBranch === other.baseBranch;
}

export function textsOf({ title, body }: PullRequest): ReportText[] {
  return [
    { origin: 'title', path: null, text: title },
    { origin: 'body', path: null, text: body },
  ];
}

export async function readPullRequest({ client, repository }: Api, number: number): Promise<PullRequest> {
  try {
    return pullRequestSchema.parse((await client.rest.pulls.get({ ...repository, pull_number: number })).data);
  } catch (error) {
    throw apiFailure(error, `read pull request ${number}`, 'pull-requests: read');
  }
}

/** A pull request that is known by its head alone. */
export interface PushedBranch {
  /** As `owner:branch`. Null if the event does not tell, as for a commit status on a fork's commit. */
  branch: string | null;
  /** Its pull request counts only while it has one of these heads. */
  heads: (string | null)[];
}

/** From the list of open ones, since GitHub finds no pull request for a fork's commit. */
export async function findPullRequest({ client, repository }: Api, pushed: PushedBranch): Promise<PullRequest | null> {
  const { branch, heads } = pushed;
  const filter = branch === null ? ({ sort: 'updated', direction: 'desc' } as const) : { head: branch };
  const isMeant = (pull: PullRequest): boolean =>
    heads.includes(pull.head) && (branch?.endsWith(`:${pull.branch}`) ?? true);
  try {
    const pages = client.paginate.iterator(client.rest.pulls.list, { ...repository, ...filter, per_page: 100 });
    for await (const { data } of pages) {
      const found = z.array(pullRequestSchema).parse(data).find(isMeant);
      if (found) return found;
    }
    return null;
  } catch (error) {
    if (statusOf(error) === 404) return null;
    throw apiFailure(error, "list the branch's pull requests", 'pull-requests: read');
  }
}

/**
 * The other open pull requests with this head. GitHub finds none for a fork's commit, so there the last hundred that
 * changed are searched. A stranger's copy is left out, or anyone could fail a pull request's check.
 */
export async function findTwins({ client, repository }: Api, pull: PullRequest): Promise<PullRequest[]> {
  const query = { ...repository, per_page: 100 };
  try {
    const { data } = await (pull.isFork
      ? client.rest.pulls.list({ ...query, sort: 'updated', direction: 'desc' })
      : client.rest.repos.listPullRequestsAssociatedWithCommit({ ...query, commit_sha: pull.head }));
    return z
      .array(pullRequestSchema)
      .parse(data)
      .filter(({ number, head, isOpen }) => number !== pull.number && head === pull.head && isOpen)
      .filter(({ isFork, author }) => !isFork || author === pull.author);
  } catch (error) {
    // 422 is its answer for a commit that it has not taken in yet.
    if (isOutOfReach(error) || statusOf(error) === 422) return [];
    throw apiFailure(error, "list the commit's pull requests", 'pull-requests: read');
  }
}

/**
 * The base branch's tip as it is now, which the pull request's `base.sha` is not, the merge base, and the pull
 * request's commits if one page holds them. Null if GitHub cannot tell, as when a very large comparison times out.
 */
export async function readBaseCommits(
  { client, repository }: Api,
  { baseBranch, head }: PullRequest,
): Promise<{ baseTip: string; base: string; commits: z.output<typeof commitSchema>[] } | null> {
  const query = { ...repository, basehead: `${baseBranch}...${head}`, per_page: MAX_COMMITS };
  const answer = await client.rest.repos.compareCommitsWithBasehead(query).catch(() => null);
  const { data } = comparisonSchema.safeParse(answer?.data);
  if (!data) return null;
  const commits = data.commits.length === data.total_commits ? data.commits : [];
  return { baseTip: data.base_commit.sha, base: data.merge_base_commit.sha, commits };
}
