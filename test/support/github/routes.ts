import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GitHub } from './index.js';
import { paged } from './paging.js';
import type { Reply } from './server.js';
import { type CheckRun, OWNER, REPO, type Status, user } from './state.js';

export const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } };
export const FORBIDDEN: Reply = { status: 403, body: { message: 'Resource not accessible by integration' } };

const IN_REPO = '/repos/{owner}/{repo}';

/** Nearly every request needs one, and reading git's file takes no process. */
export function tipOf({ repository }: Pick<GitHub, 'repository'>, branch: string): string {
  const file = join(repository.root, '.git/refs/heads', branch);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : repository.git('rev-parse', branch);
}

/** The pull request as the API and event payloads give it. */
export function pullJson({ pull, repository, url, events }: GitHub) {
  const [base, head] = [pull.baseBranch, pull.branch].map((branch) => tipOf({ repository }, branch));
  const repo = (owner: string) => ({
    full_name: `${owner}/${REPO}`,
    owner: { login: owner },
    clone_url: `${url}/${owner}/${REPO}.git`,
  });
  return {
    number: pull.number,
    title: pull.title,
    body: pull.body,
    state: pull.state,
    draft: pull.draft,
    updated_at: events.at(-1)?.created_at ?? '2026-01-01T00:00:00Z',
    user: user(pull.author),
    labels: pull.labels.map((name) => ({ name })),
    head: { ref: pull.branch, sha: head, repo: repo(pull.fork ?? OWNER) },
    base: { ref: pull.baseBranch, sha: base, repo: repo(OWNER) },
  };
}

function addPullRoutes(github: GitHub) {
  const { route } = github;
  route(
    `GET ${IN_REPO}/pulls/{pull_number}`,
    ({ params }) => (Number(params.pull_number) === github.pull.number ? { body: pullJson(github) } : NOT_FOUND),
    'pull-requests',
  );
  route(
    `GET ${IN_REPO}/pulls`,
    (call) => {
      const { fork, branch, state } = github.pull;
      const isMatch =
        state === 'open' && [null, `${fork ?? OWNER}:${branch}`].includes(call.url.searchParams.get('head'));
      return paged(call, isMatch ? [pullJson(github)] : []);
    },
    'pull-requests',
  );
  route(`GET ${IN_REPO}/commits/{commit_sha}/pulls`, (call) => paged(call, [pullJson(github)]), 'pull-requests');
  route(
    `GET ${IN_REPO}/compare/{basehead}`,
    (call) => {
      const { repository } = github;
      const [base = '', head = ''] = (call.params.basehead ?? '').split('...');
      const commit = (...args: string[]) => ({ sha: repository.git(...args) });
      const log = repository.git('log', '--reverse', '--topo-order', '--format=%H %P%x09%s', `${base}..${head}`);
      const commits = (log.match(/.+/g) ?? []).map((line) => {
        const [ids = '', message = ''] = line.split('\t');
        const [sha, ...parents] = ids.split(' ');
        return { sha, parents: parents.map((sha) => ({ sha })), commit: { message } };
      });
      const ends = { base_commit: { sha: tipOf(github, base) }, merge_base_commit: commit('merge-base', base, head) };
      return { body: { ...ends, total_commits: commits.length, commits: paged(call, commits).body } };
    },
    'contents',
  );
  route(`GET ${IN_REPO}/issues/{issue_number}/events`, (call) => paged(call, github.events), 'pull-requests');
  route(`GET ${IN_REPO}/collaborators/{username}/permission`, ({ params }) => ({
    body: { permission: github.collaborators[params.username ?? ''] ?? 'read' },
  }));
}

function addReviewRoutes(github: GitHub) {
  const reviews = `${IN_REPO}/pulls/{pull_number}/reviews`;
  github.route(`GET ${reviews}`, (call) => paged(call, github.reviews), 'pull-requests');
  github.route(
    `POST ${reviews}`,
    (call) => {
      const { body, event, commit_id } = call.body as { body: string; event?: string; commit_id: string };
      const state = event === 'COMMENT' ? 'COMMENTED' : (event ?? 'PENDING');
      github.reviews.push({ id: 1000 + github.reviews.length, user: user(github.viewer), body, state, commit_id });
      return { body: github.reviews.at(-1) };
    },
    'pull-requests',
  );
  github.route(
    `PUT ${reviews}/{review_id}`,
    ({ params, body }) => {
      const review = github.reviews.find(({ id }) => id === Number(params.review_id));
      if (review === undefined) return NOT_FOUND;
      return review.user?.login === github.viewer ? { body: Object.assign(review, body) } : FORBIDDEN;
    },
    'pull-requests',
  );
}

function updated(run: CheckRun, { output, ...rest }: Partial<CheckRun>): CheckRun {
  const annotations = [...run.output.annotations, ...(output?.annotations ?? [])];
  Object.assign(run, rest, { output: { ...run.output, ...output, annotations } });
  return Object.assign(run, rest.conclusion ? { status: 'completed' } : {});
}

function addCheckRoutes(github: GitHub) {
  const withRun = (id: string | undefined, answer: (run: CheckRun) => CheckRun): Reply => {
    const run = github.checkRuns.find((candidate) => candidate.id === Number(id));
    return run ? { body: answer(run) } : NOT_FOUND;
  };
  github.route(
    `POST ${IN_REPO}/check-runs`,
    ({ body }) => {
      const { login, type } = user(github.viewer);
      if (type !== 'Bot') return { status: 403, body: { message: 'You must authenticate via a GitHub App.' } };
      const id = 2000 + github.checkRuns.length;
      const app = { slug: login.replace('[bot]', '') };
      const output = { title: '', summary: '', annotations: [] };
      const blank = {
        id,
        app,
        output,
        name: '',
        head_sha: '',
        status: 'queued',
        conclusion: null,
        started_at: new Date().toISOString(),
      };
      github.checkRuns.push(updated(blank, body as CheckRun));
      return { status: 201, body: github.checkRuns.at(-1) };
    },
    'checks',
  );
  const one = `${IN_REPO}/check-runs/{check_run_id}`;
  github.route(`GET ${one}`, ({ params }) => withRun(params.check_run_id, (run) => run), 'checks');
  github.route(
    `PATCH ${one}`,
    ({ params, body }) => withRun(params.check_run_id, (run) => updated(run, body as CheckRun)),
    'checks',
  );
  github.route(
    `GET ${IN_REPO}/commits/{ref}/check-runs`,
    (call) => {
      const name = call.url.searchParams.get('check_name');
      const runs = github.checkRuns.filter(
        (run) => run.head_sha === call.params.ref && (name ?? run.name) === run.name,
      );
      return paged(call, runs.toReversed(), 'check_runs');
    },
    'checks',
  );
}

function addStatusRoutes(github: GitHub) {
  github.route(
    `POST ${IN_REPO}/statuses/{sha}`,
    ({ params, body }) => {
      github.statuses.push({ ...(body as Status), sha: params.sha ?? '' });
      return { status: 201, body: github.statuses.at(-1) };
    },
    'statuses',
  );
  github.route(
    `GET ${IN_REPO}/commits/{ref}/statuses`,
    (call) => paged(call, github.statuses.filter(({ sha }) => sha === call.params.ref).toReversed()),
    'statuses',
  );
}

function addCommentRoutes(github: GitHub) {
  const comments = `${IN_REPO}/issues/{issue_number}/comments`;
  github.route(`GET ${comments}`, (call) => paged(call, github.comments), 'pull-requests');
  github.route(
    `POST ${comments}`,
    ({ body, login }) => {
      github.comments.push({ ...(body as { body: string }), user: user(login) });
      return { status: 201, body: github.comments.at(-1) };
    },
    'pull-requests',
  );
}

export function addRoutes(github: GitHub) {
  addStatusRoutes(github);
  addCommentRoutes(github);
  addPullRoutes(github);
  addReviewRoutes(github);
  addCheckRoutes(github);
  github.route('GET /user', ({ login }) => (user(login).type === 'Bot' ? FORBIDDEN : { body: user(login) }));
  github.route('POST /graphql', () => ({ body: { data: { viewer: { login: github.viewer } } } }));
  github.route(`GET ${IN_REPO}/actions/runs`, (call) => paged(call, [], 'workflow_runs'), 'actions');
}
