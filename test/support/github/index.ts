import { expect, onTestFinished } from 'vitest';
import { once } from '../../../src/text/once.js';
import { createRepository, type Files, type TestRepository } from '../repository.js';
import { uploadPack } from './git-http.js';
import { addRoutes, FORBIDDEN, NOT_FOUND } from './routes.js';
import { type Reply, type Request, serve } from './server.js';
import { initialState, OWNER, type Pull, REPO, type Scope, type State, user } from './state.js';
import { objection } from './validation.js';

export { paged } from './paging.js';
export { type ActionRun, checkOut, runAction } from './run-action.js';
export type { Reply } from './server.js';
export { OWNER, REPO } from './state.js';

export interface Call extends Request {
  /** Such as `GET /repos/acme/shop/pulls/7`, without the query and an Enterprise Server's prefix. */
  line: string;
  params: Record<string, string>;
  body: unknown;
  /** Whose token it bears. */
  login: string;
}

type Handler = (call: Call) => Reply | Promise<Reply>;

/** With `after`, the request takes effect before the fault is answered. */
export type Fault = Reply & { times?: number; after?: boolean };

export interface GitHub extends State {
  url: string;
  apiUrl: string;
  /** What is served over HTTP, with the pull request's branch checked out. It is made when it is first used. */
  readonly repository: TestRepository;
  /** Every API request so far. Git's are not among them. */
  calls: Call[];
  /** How many packs git has asked for. */
  fetches: number;
  /** Adds or replaces a route, written as in GitHub's reference. With `scope` it needs that permission. */
  route(pattern: string, handler: Handler, scope?: Scope): void;
  /** Answers the next requests whose line matches with this instead: once, unless `times` is given. */
  fail(line: RegExp, fault: Fault): void;
  /** Does something just before the next request whose line matches is answered. */
  before(line: RegExp, act: () => unknown): void;
  label(name: string, by?: string): void;
  unlabel(name: string, by?: string): void;
}

export interface Setup {
  base?: Files;
  /** Committed on the pull request's branch. */
  head?: Files;
  pull?: Partial<Pull>;
  /** Serves the API under `/api/v3`, as GitHub Enterprise Server does. */
  enterprise?: boolean;
}

interface Route {
  pattern: string;
  handler: Handler;
  scope: Scope | undefined;
}

function paramsOf(pattern: string, line: string): Record<string, string> | null {
  const match = new RegExp(`^${pattern.replace(/\{(\w+)\}|:(\w+)/g, '(?<$1$2>[^/]+)')}$`).exec(line);
  return match && Object.fromEntries(Object.entries(match.groups ?? {}).map(([k, v]) => [k, decodeURIComponent(v)]));
}

async function answerApi(github: GitHub, routes: Route[], call: Call, problems: string[]): Promise<Reply> {
  const route = routes.findLast(({ pattern }) => paramsOf(pattern, call.line));
  const token = call.headers.authorization?.split(' ')[1];
  const person = github.personalTokens[token ?? ''];
  if (token !== undefined && token !== github.token && !person)
    return { status: 401, body: { message: 'Bad credentials' } };
  call.login = person ?? github.viewer;
  if (route === undefined) return NOT_FOUND;
  call.params = paramsOf(route.pattern, call.line) ?? {};
  const { owner = OWNER, repo = REPO } = call.params;
  if (owner !== OWNER || repo !== REPO) return NOT_FOUND;
  const needed = call.method === 'GET' ? 'read' : 'write';
  if (route.scope && !(github.isPublic && needed === 'read')) {
    if (token === undefined) return NOT_FOUND;
    const granted = github.permissions[route.scope];
    const headers = { 'x-accepted-github-permissions': `${route.scope.replace('-', '_')}=${needed}` };
    if (granted !== 'write' && granted !== needed) return { ...FORBIDDEN, headers };
  }
  const refusal = objection(route.pattern, call.body, call.url.searchParams);
  if (refusal === null) return route.handler(call);
  problems.push(`${call.line}: ${refusal}`);
  return { status: 422, body: { message: 'Validation Failed', errors: [refusal] } };
}

function answerGit(github: GitHub, request: Request): Reply | Promise<Reply> {
  const token = atob(request.headers.authorization?.split(' ')[1] ?? '').split(':')[1];
  if (!github.isPublic && token !== github.token) return { status: 401, headers: { 'www-authenticate': 'Basic' } };
  if (!github.isPublic && !github.permissions.contents) return { status: 403 };
  if (request.method === 'POST' && !request.bytes.includes('command=ls-refs')) github.fetches += 1;
  return uploadPack(github.repository.root, request, github.gitServer);
}

/**
 * A GitHub on loopback with one private repository and one pull request, for the current test. That test fails if
 * the server had to refuse a request's body or query.
 */
export async function startGitHub({ base, head, pull, enterprise }: Setup = {}): Promise<GitHub> {
  const routes: Route[] = [];
  const faults: { line: RegExp; fault: Fault; left: number }[] = [];
  const acts = new Set<{ line: RegExp; act: () => unknown }>();
  const problems: string[] = [];

  async function answer(request: Request): Promise<Reply> {
    const { pathname } = request.url;
    const isGit = pathname.startsWith(`/${OWNER}/${REPO}.git/`);
    const path = enterprise ? pathname.replace(/^\/api(\/v3|(?=\/graphql))/, '') : pathname;
    const line = `${request.method} ${path}`;
    const body = isGit || request.bytes.length === 0 ? null : JSON.parse(request.bytes.toString());
    const call: Call = { ...request, line, params: {}, body, login: '' };
    if (!isGit) github.calls.push(call);
    if (enterprise && path === pathname && /^\/(repos|user|graphql)\b/.test(path)) return NOT_FOUND;
    for (const due of acts) if (due.line.test(line) && acts.delete(due)) await due.act();
    const planned = faults.find((candidate) => candidate.left > 0 && candidate.line.test(line));
    if (planned) planned.left -= 1;
    if (planned && !planned.fault.after) return planned.fault;
    const reply = await (isGit ? answerGit(github, request) : answerApi(github, routes, call, problems));
    return planned?.fault ?? reply;
  }

  const server = await serve((request) =>
    answer(request).catch((error) => {
      problems.push(`${request.url.pathname}: ${error}`);
      return { status: 500 };
    }),
  );
  onTestFinished(() => {
    server.close();
    expect(problems).toEqual([]);
  });

  function record(event: string, name: string, by: string) {
    const id = github.events.length + 1;
    const created_at = new Date(Date.UTC(2026, 0, 1, 0, id)).toISOString().replace('.000', '');
    github.events.push({ id, event, actor: user(by), created_at, label: { name }, performed_via_github_app: null });
  }

  const repository = once(() => {
    const made = createRepository(base);
    if (pull?.branch) made.git('branch', '--move', pull.branch);
    if (head) made.commit(head);
    return made;
  });

  const github: GitHub = {
    ...initialState(pull),
    url: server.url,
    apiUrl: enterprise ? `${server.url}/api/v3` : server.url,
    get repository() {
      return repository();
    },
    calls: [],
    fetches: 0,
    route: (pattern, handler, scope) => routes.push({ pattern, handler, scope }),
    fail: (line, fault) => faults.push({ line, fault, left: fault.times ?? 1 }),
    before: (line, act) => acts.add({ line, act }),
    label(name, by = 'maintainer') {
      github.pull.labels.push(name);
      record('labeled', name, by);
    },
    unlabel(name, by = 'maintainer') {
      github.pull.labels = github.pull.labels.filter((label) => label !== name);
      record('unlabeled', name, by);
    },
  };
  addRoutes(github);
  return github;
}
