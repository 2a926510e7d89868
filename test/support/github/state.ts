export interface User {
  login: string;
  type: 'User' | 'Bot';
}

export function user(login: string): User {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

export interface Pull {
  number: number;
  title: string;
  body: string | null;
  labels: string[];
  state: 'open' | 'closed';
  draft: boolean;
  author: string;
  /** Branches of the served repository. A commit on `branch` moves the pull request's head. */
  branch: string;
  baseBranch: string;
  /** The owner of the fork, for a pull request from one. */
  fork: string | null;
}

export interface Review {
  id: number;
  user: User | null;
  body: string;
  state: string;
  commit_id: string;
}

export interface Annotation {
  path: string;
  start_line: number;
  annotation_level: string;
  title: string;
  message: string;
}

export interface CheckRun {
  id: number;
  name: string;
  head_sha: string;
  status: string;
  conclusion: string | null;
  external_id?: string;
  details_url?: string;
  started_at?: string;
  app: { slug: string };
  output: { title: string; summary: string; annotations: Annotation[] };
}

export interface Status {
  sha: string;
  context: string;
  state: string;
  description?: string;
  target_url?: string;
}

export interface IssueEvent {
  id: number;
  event: string;
  actor: User;
  created_at: string;
  label?: { name: string };
  performed_via_github_app?: { slug: string } | null;
}

export type Scope = 'contents' | 'pull-requests' | 'checks' | 'actions' | 'statuses';

export interface State {
  pull: Pull;
  reviews: Review[];
  checkRuns: CheckRun[];
  /** Oldest first. */
  statuses: Status[];
  comments: { user: User; body: string }[];
  events: IssueEvent[];
  /** Further tokens that are accepted, each with its owner. */
  personalTokens: Record<string, string>;
  /** Each person's permission on the repository; `read` for all others. */
  collaborators: Record<string, 'admin' | 'write' | 'read'>;
  /** The workflow's token, whose it is, and what it may do. */
  token: string;
  viewer: string;
  permissions: Partial<Record<Scope, 'read' | 'write'>>;
  /** A public repository can be read without a token. */
  isPublic: boolean;
  /** `plain` is git as it comes: the first protocol, no filters, and only the tips of refs on request. */
  gitServer: 'github' | 'no-filters' | 'plain';
}

export const OWNER = 'acme';
export const REPO = 'shop';

export function initialState(pull: Partial<Pull> = {}): State {
  return {
    pull: {
      number: 7,
      title: 'Agent work',
      body: null,
      labels: ['agent-generated'],
      state: 'open',
      draft: false,
      author: 'author',
      branch: 'work',
      baseBranch: 'main',
      fork: null,
      ...pull,
    },
    reviews: [],
    checkRuns: [],
    statuses: [],
    comments: [],
    events: [],
    personalTokens: {},
    collaborators: { author: 'write', maintainer: 'admin' },
    token: 'ghs_loopbackTokenOfTheTests',
    viewer: 'github-actions[bot]',
    permissions: { contents: 'read', 'pull-requests': 'write', checks: 'write', actions: 'read' },
    isPublic: false,
    gitServer: 'github',
  };
}
