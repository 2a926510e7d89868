import { z } from 'zod';
import type { Issue, Task } from '../model/task.js';
import { once } from '../text/once.js';
import { apiFailure } from './api-error.js';
import { type Api, type PullRequest, sameName } from './pull-request.js';

// Only GraphQL knows which issues a merge will close, and when an issue's text was last edited.
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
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
    pullRequest: z.object({
      createdAt: time,
      author: actor,
      commits: z.object({ nodes: z.array(z.object({ commit: z.object({ authoredDate: time }) })) }),
      closingIssuesReferences: z.object({ nodes: z.array(issueSchema) }),
    }),
  }),
});

async function readClosedIssues({ client, repository }: Api, number: number): Promise<Issue[]> {
  try {
    const pull = answerSchema.parse(await client.graphql(QUERY, { ...repository, number })).repository.pullRequest;
    // The author sets a commit's date, so it can only make the start earlier.
    const began = Math.min(pull.createdAt, ...pull.commits.nodes.map(({ commit }) => commit.authoredDate));
    return pull.closingIssuesReferences.nodes
      .filter((issue) => sameName(issue.repository.nameWithOwner, `${repository.owner}/${repository.repo}`))
      .map(({ number, title, body, createdAt, lastEditedAt, author, editor }) => ({
        number,
        title,
        body,
        isAuthorsOwn: [author, editor].some((one) => one !== null && sameName(pull.author?.login, one.login)),
        isLate: (lastEditedAt ?? createdAt) > began,
      }));
  } catch (error) {
    throw apiFailure(error, `read the issues that pull request ${number} closes`, 'issues: read');
  }
}

/** The issues are read only if something asks for them. */
export function taskOf(api: Api, { number, branch }: PullRequest): Task {
  return { pullRequest: number, branch, issues: once(() => readClosedIssues(api, number)) };
}
