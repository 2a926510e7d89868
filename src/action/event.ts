import { context } from '@actions/github';
import { z } from 'zod';
import { CHECK_NAME, STATUS_NAME } from '../github/check-name.js';
import type { OwnJob } from '../github/ci/job.js';
import { actorSchema, isBot } from '../github/labelling.js';
import type { OverrideCase } from '../github/override.js';
import {
  type Api,
  commitIdSchema,
  type PullRequest,
  type PushedBranch,
  pullRequestSchema,
} from '../github/pull-request.js';
import type { Links } from '../render/links.js';
import { CannotRunError } from '../text/errors.js';

/** What started this run, and where. */
export interface RunEvent {
  name: string;
  repository: Api['repository'];
  apiUrl: string;
  links: Links;
  workspace: string;
  job: OwnJob;
  /** A pull request's number, or the branch whose pull request is meant. Null if the event has none. */
  target: number | PushedBranch | null;
  /** The pull request as it was at the time of the event. A re-run gets the same old payload. */
  payloadPull: PullRequest | null;
  /** The head that the event is about, and after a push the one that it replaced. */
  head: string | null;
  previousHead: string | null;
  trigger: OverrideCase['trigger'];
  /** Whether it tells of a result of CI, and if that is a workflow's end, of which run. */
  isAfterCi: boolean;
  endedRun: number | null;
  /** Whether GitHub makes its token read-only, whatever the workflow asks for. */
  isReadOnly: boolean;
  /** Whether GitHub itself would run the pull request's code with this event's token and secrets. */
  mayRunCode: boolean;
}

const UNPRIVILEGED_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment', 'push'];
const CI_EVENTS = ['workflow_run', 'status', 'check_run'];
const BRANCH_PREFIX = 'refs/heads/';

const numberedSchema = z.union([
  z.object({ pull_request: z.object({ number: z.int() }) }).transform((payload) => payload.pull_request.number),
  z.object({ number: z.int(), pull_request: z.object({}) }).transform(({ number }) => number),
  z.object({ issue: z.object({ number: z.int(), pull_request: z.object({}) }) }).transform(({ issue }) => issue.number),
]);

const workflowRunSchema = z.object({
  head_branch: z.string().nullish(),
  head_repository: z.object({ owner: z.object({ login: z.string() }) }).nullish(),
  pull_requests: z
    .array(z.object({ number: z.int(), base: z.object({ repo: z.object({ id: z.int() }).optional() }).optional() }))
    .catch([]),
});

const branchesSchema = z.array(z.object({ name: z.string(), commit: z.object({ sha: z.string() }) })).catch([]);

const labelledSchema = z.object({
  action: z.enum(['labeled', 'unlabeled']),
  label: z.object({ name: z.string() }),
  sender: actorSchema,
  pull_request: z.object({ updated_at: z.string().optional() }),
});

type Heads = Pick<RunEvent, 'head' | 'previousHead'>;

function headsOf({ eventName, payload, sha }: typeof context): Heads {
  const about = payload.workflow_run ?? payload.check_run ?? payload.merge_group;
  const head = eventName === 'push' ? sha : (payload.pull_request?.head?.sha ?? about?.head_sha ?? payload.sha);
  const idOf = (value: unknown): string | null => commitIdSchema.safeParse(value).data ?? null;
  return { head: idOf(head), previousHead: idOf(payload.before) };
}

function targetOf(
  { eventName, payload, repo, ref }: typeof context,
  { head, previousHead }: Heads,
): RunEvent['target'] {
  const heads = [head, previousHead];
  if (eventName === 'push') {
    // The job's check lands on the pull request's head all the same, so it must not pass unseen.
    return ref?.startsWith(BRANCH_PREFIX)
      ? { branch: `${repo.owner}:${ref.slice(BRANCH_PREFIX.length)}`, heads }
      : null;
  }
  if (eventName === 'status' || eventName === 'check_run') {
    // What we post with an App's or a personal token comes back as an event, and would do so for ever.
    if (payload.context === STATUS_NAME || payload.check_run?.name === CHECK_NAME) return null;
    const [tip, other] = branchesSchema.parse(payload.branches).filter(({ commit }) => commit.sha === head);
    return { branch: tip && !other ? `${repo.owner}:${tip.name}` : null, heads };
  }
  const run = workflowRunSchema.safeParse(payload.workflow_run).data;
  if (run === undefined) return numberedSchema.safeParse(payload).data ?? null;
  // The list is empty for a fork's run, and also holds pull requests that ask other repositories to take this branch.
  const listed = run.pull_requests.find(({ base }) => !base?.repo || base.repo.id === payload.repository?.id);
  if (listed) return listed.number;
  const owner = run.head_repository?.owner.login ?? repo.owner;
  return run.head_branch ? { branch: `${owner}:${run.head_branch}`, heads } : null;
}

function triggerOf(payload: unknown, pull: PullRequest | null): RunEvent['trigger'] {
  const labelled = labelledSchema.safeParse(payload).data;
  if (labelled === undefined || pull === null) return null;
  const { action, label, sender, pull_request } = labelled;
  const isRemoval = action === 'unlabeled';
  const at = pull_request.updated_at ?? new Date().toISOString();
  return { pull, labelling: { label: label.name, isRemoval, by: sender.login, at, isAutomated: isBot(sender) } };
}

export function readEvent(): RunEvent {
  const { eventName: name, repo: repository, payload, runId } = context;
  const repositoryUrl = `${context.serverUrl.replace(/\/$/, '')}/${repository.owner}/${repository.repo}`;
  const payloadPull = pullRequestSchema.safeParse(payload.pull_request).data ?? null;
  const heads = headsOf(context);
  const target = targetOf(context, heads);
  if (target === null && name.startsWith('pull_request')) {
    throw new CannotRunError(`The payload of this ${name} event names no pull request. Check GITHUB_EVENT_PATH.`);
  }
  return {
    name,
    repository,
    apiUrl: context.apiUrl,
    links: { repositoryUrl, runUrl: runId ? `${repositoryUrl}/actions/runs/${runId}` : null },
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    job: { runId, job: context.job, runnerName: process.env.RUNNER_NAME ?? null },
    target,
    payloadPull,
    ...heads,
    trigger: triggerOf(payload, payloadPull),
    isAfterCi: CI_EVENTS.includes(name),
    endedRun: payload.action === 'completed' ? (z.int().safeParse(payload.workflow_run?.id).data ?? null) : null,
    isReadOnly:
      UNPRIVILEGED_EVENTS.includes(name) && (payloadPull?.isFork === true || context.actor === 'dependabot[bot]'),
    mayRunCode: UNPRIVILEGED_EVENTS.includes(name),
  };
}
