import { z } from 'zod';
import type { Issue, Task } from '../model/task.js';
import { once } from '../text/once.js';
import { apiFailure, isForbidden } from './api-error.js';
import { hasWriteAccess } from './labelling.js';
import { type Api, type PullRequest, sameName } from './pull-request.js';

// Only GraphQL knows which issues a merge will close, and when an issue's text was last edited.
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    isPrivate
    pullRequest(number: $number) {
      createdAt
      author { login }
      commits(first: 1) { nodes { commit { authoredDate } } }
      closingIssuesReferences(first: 100) {
        nodes { number title body createdAt lastEditedAt author { login } editor { login } repository { nameWithOwner } }
      }
    }
  }
}`;

const time = z.string().transform(Date.parse);
const actor = z.object({ login: z.string() }).nullable();

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  createdAt: time,
  lastEditedAt: time.nullable(),
  author: actor,
  editor: actor,
  repository: z.object({ nameWithOwner: z.string() }),
});

const answerSchema = z.object({
  repository: z.object({
    isPrivate: z.boolean(),
    pullRequest: z.object({
      createdAt: time,
      author: actor,
      commits: z.object({ nodes: z.array(z.object({ commit: z.object({ authoredDate: time }) })) }),
      closingIssuesReferences: z.object({ nodes: z.array(issueSchema) }),
    }),
  }),
});

/** A token that may only read cannot tell, and then nobody is trusted. */
async function isOutsider(api: Api, person: z.infer<typeof actor>): Promise<boolean> {
  try {
    return person === null || !(await hasWriteAccess(api, person.login));
  } catch (error) {
    if (error instanceof Error && isForbidden(error.cause)) return true;
    throw error;
  }
}

async function readClosedIssues(api: Api, number: number): Promise<Issue[]> {
  const { client, repository } = api;
  try {
    const answer = answerSchema.parse(await client.graphql(QUERY, { ...repository, number }));
    const { isPrivate, pullRequest: pull } = answer.repository;
    // The author sets a commit's date, so it can only make the start earlier.
    const began = Math.min(pull.createdAt, ...pull.commits.nodes.map(({ commit }) => commit.authoredDate));
    const issues = pull.closingIssuesReferences.nodes
      .filter((issue) => sameName(issue.repository.nameWithOwner, `${repository.owner}/${repository.repo}`))
      .map(async ({ number, title, body, createdAt, lastEditedAt, author, editor }) => ({
        number,
        title,
        body,
        isAuthorsOwn: [author, editor].some((one) => one !== null && sameName(pull.author?.login, one.login)),
        isOutsiders: !isPrivate && (await isOutsider(api, editor ?? author)),
        isLate: (lastEditedAt ?? createdAt) > began,
      }));
    return await Promise.all(issues);
  } catch (error) {
    // GraphQL refuses with the status 200.
    if (error instanceof Error && /not accessible by/i.test(error.message)) Object.assign(error, { status: 403 });
    throw apiFailure(error, `read the issues that pull request ${number} closes`, 'issues: read');
  }
}

/** The issues are read only if something asks for them. */
export function taskOf(api: Api, { number, branch }: PullRequest): Task {
  return { pullRequest: number, branch, issues: once(() => readClosedIssues(api, number)) };
}
