import type { GitHub } from './index.js';

export interface ClosedIssue {
  number: number;
  body: string;
  author?: string;
  /** Who last edited it, after the pull request was opened. */
  editor?: string;
  repository?: string;
}

/** Makes the pull request close these issues, which were written before it. Null refuses, as without `issues: read`. */
export function closeIssues(github: GitHub, issues: ClosedIssue[] | null): void {
  const nodes = issues?.map(({ number, body, author = 'maintainer', editor, repository = 'acme/shop' }) => ({
    number,
    title: 'A task',
    body,
    createdAt: '2026-01-01T00:00:00Z',
    lastEditedAt: editor ? '2026-01-03T00:00:00Z' : null,
    author: { login: author },
    editor: editor ? { login: editor } : null,
    repository: { nameWithOwner: repository },
  }));
  github.route('POST /graphql', ({ body }) => {
    if (!JSON.stringify(body).includes('closingIssuesReferences'))
      return { body: { data: { viewer: { login: github.viewer } } } };
    if (!nodes) return { body: { errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible by integration' }] } };
    const pullRequest = {
      createdAt: '2026-01-02T00:00:00Z',
      author: { login: github.pull.author },
      commits: { nodes: [{ commit: { authoredDate: '2026-01-01T12:00:00Z' } }] },
      closingIssuesReferences: { nodes },
    };
    return { body: { data: { repository: { isPrivate: !github.isPublic, pullRequest } } } };
  });
}
