import { roleOfName } from '../../shell/command-line.js';
import { code } from '../../text/phrases.js';
import { isForbidden, statusOf } from '../api-error.js';
import { CHECK_NAME } from '../check-name.js';
import type { ActionsApi, ApiCheckRun, ApiStatus } from './api.js';
import { NOT_THE_CODE } from './commands.js';
import { type Job, type Plan, runsClaimcheck, type Workflows } from './job.js';
import { type Likelihood, OTHER_WORK } from './purpose.js';
import { callerOf } from './selection.js';
import { definitionOf } from './workflow.js';

/**
 * A commit status, or another app's check run, as a job without steps or a log. A required one that is not listed has
 * the status `expected`, or `unread` if the token may be why. `run.event` is the event that tells of its end.
 */
export interface ServiceCheck extends Job {
  runsTests: Likelihood;
  /** Required by the branch, or named in the settings. */
  isBinding: boolean;
}

export interface ServiceChecks {
  look(): Promise<ServiceCheck[]>;
  /** Until this is called, GitHub is not asked the same thing twice. */
  refresh(): void;
  /** What the token may not read, as a sentence. */
  unread(): string | null;
}

export interface ServiceSearch {
  api: ActionsApi;
  commit: string;
  workflows: Workflows;
  required(): Promise<string[]>;
  /** Those that `ci-jobs` names, if it is set. No other check then counts. */
  named: ((plan: Plan) => boolean) | null;
  actionsJobs(): Promise<Job[]>;
}

const CI_SERVICE =
  /buildkite|circleci|jenkins|travis|teamcity|appveyor|cirrus|azure.pipelines|codebuild|cloud.?build|bitrise|semaphore|drone|woodpecker|gitlab|continuous-integration|\b(?:ci|pipelines?)\b/i;
/** These measure, scan, review or deploy, whatever they call their checks. */
const OTHER_SERVICE =
  /\b(?:codecov|coveralls|codacy|codeclimate|deepsource|sonar\w*|snyk|socket|semgrep|gitguardian|vercel|netlify|cloudflare|readthedocs|coderabbit\w*|bugbot|renovate|mergify|tide|policy-bot|easycla|wip|pre-commit)\b/i;

const REPORTER = /\b(?:results?|reports?|summary)\b/i;
/** CircleCI shows a step that waits for a person as a pending job. */
const APPROVAL = /\b(?:hold|approv(?:e|al))(?![a-z])/i;

function likelihoodOf(name: string, app: string): Likelihood {
  if (OTHER_SERVICE.test(`${app} ${name}`) || APPROVAL.test(name)) return 'no';
  const role = roleOfName(name);
  if (role === 'test') return 'plainly';
  if (role === 'lint' || role === 'typecheck') return 'no';
  const isCi = role === 'build' || CI_SERVICE.test(`${app} ${name}`);
  if (!OTHER_WORK.test(name) && !NOT_THE_CODE.test(name)) return isCi ? 'plainly' : 'perhaps';
  // `ci/circleci: docs` names one job, but `buildkite/docs-site` a whole pipeline.
  return isCi && /^[\w-]+\/[^:]+$/.test(name) ? 'perhaps' : 'no';
}

type Listed = Pick<Job, 'name' | 'status' | 'conclusion' | 'html_url'> & { app: string; event: string | null };

function ofStatus({ context, state, target_url }: ApiStatus): Listed {
  const ending = state === 'pending' ? { status: 'in_progress' } : { status: 'completed', conclusion: state };
  return { ...ending, name: context, html_url: target_url, app: '', event: 'status' };
}

function ofCheckRun({ name, status, conclusion, html_url, details_url, app }: ApiCheckRun): Listed {
  return { name, status, conclusion, html_url: details_url ?? html_url, app: app?.slug ?? '', event: 'check_run' };
}

/** What other services than GitHub Actions have reported on a commit, or are required to. */
export function serviceChecks({ api, commit, workflows, named, ...search }: ServiceSearch): ServiceChecks {
  const lacking = new Set<string>();
  let seen: Promise<ServiceCheck[]> | undefined;

  async function ifPermitted<Item>(permission: string, list: (commit: string) => Promise<Item[]>): Promise<Item[]> {
    if (lacking.has(permission)) return [];
    return list(commit).catch((error: unknown) => {
      if (isForbidden(error)) lacking.add(permission);
      else if (statusOf(error) !== 404) throw error;
      return [];
    });
  }

  /** Only CI is sure to report. A bot may do so once a person has approved, and a test reporter with no event. */
  async function unlisted(required: readonly string[], listed: readonly Listed[]): Promise<Listed[]> {
    const defined = [...workflows.values()]
      .flatMap(({ jobs }) => jobs)
      .filter(({ name }) => !/^\$\{\{[^}]*\}\}$/.test(name));
    const names = required
      .filter((name) => likelihoodOf(name, '') === 'plainly' && !listed.some((one) => one.name === name))
      .filter((name) => !REPORTER.test(name))
      .filter((name) => definitionOf(defined, callerOf(name)).length === 0);
    const jobs = names.length > 0 ? await search.actionsJobs() : [];
    return names
      .filter((name) => !jobs.some((job) => job.name === name))
      .map((name) => ({ name, status: lacking.size > 0 ? 'unread' : 'expected', app: '', event: null }));
  }

  async function read(): Promise<ServiceCheck[]> {
    const [required, statuses, checkRuns] = await Promise.all([
      search.required(),
      ifPermitted('statuses: read', api.statuses),
      ifPermitted('checks: read', api.checkRuns),
    ]);
    // Both lists have the newest first.
    const all = [...statuses.map(ofStatus), ...checkRuns.map(ofCheckRun)].reverse();
    const listed = [...new Map(all.map((one) => [`${one.app} ${one.name}`, one])).values()];
    return [...listed, ...(await unlisted(required, listed))]
      .filter(({ app, name }) => app !== 'github-actions' && name !== CHECK_NAME)
      .map(({ app, event, ...check }): ServiceCheck => {
        const plan = { id: 0, run: { id: 0, event }, entry: null, definition: null, steps: null };
        const runsTests = likelihoodOf(check.name, app);
        return { ...check, ...plan, runsTests, isBinding: named !== null || required.includes(check.name) };
      })
      .filter((check) => !runsClaimcheck(check) && (named?.(check) ?? true));
  }

  return {
    look() {
      seen ??= read();
      return seen;
    },
    refresh() {
      seen = undefined;
    },
    unread() {
      const permissions = [...lacking].sort().map(code).join(' and ');
      return permissions ? `Results of other CI services may be missing: the token lacks ${permissions}.` : null;
    },
  };
}
