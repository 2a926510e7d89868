import type { Comparison } from '../change/comparison.js';
import { fetchChange } from '../change/fetch.js';
import { localSource } from '../commands/local-source.js';
import { runGate } from '../gate/gate.js';
import { findReportFile } from '../gate/report-file.js';
import { ciSource } from '../github/ci/index.js';
import { createClient } from '../github/client.js';
import { taskOf } from '../github/closed-issues.js';
import { type Api, type PullRequest, readBaseCommits, readPullRequest, textsOf } from '../github/pull-request.js';
import { type PullAddress, parsePullUrl } from '../github/pull-url.js';
import { type Pause, silentPause } from '../github/retry.js';
import type { Result } from '../model/result.js';
import type { Settings } from '../model/settings.js';
import type { Links } from '../render/links.js';
import { loadSettings } from '../settings/index.js';
import { secretsFromEnvironment } from '../settings/secrets.js';
import { CannotRunError, messageOf } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { showProgress } from './progress.js';

const shownPause: Pause = (milliseconds, why) =>
  showProgress(`Waiting because of ${why}`, () => silentPause(milliseconds, why));

async function readOrAdvise(api: Api, address: PullAddress, token: string | null): Promise<PullRequest> {
  try {
    return await readPullRequest(api, address.number);
  } catch (error) {
    if (token !== null) throw error;
    const setting = address.isTrusted ? 'GITHUB_TOKEN' : `GITHUB_TOKEN and GITHUB_API_URL=${address.apiUrl}`;
    throw new CannotRunError(`${messageOf(error)} No token was sent; to send one, set ${setting}.`);
  }
}

/** The repository may be a stranger's, so its settings can neither name files on this machine nor spend or get our keys. */
async function previewSettings({ baseTip }: Comparison, overrides: Partial<Settings>): Promise<Settings> {
  const settings = await loadSettings(baseTip, {
    testResults: [],
    baseTestResults: [],
    review: 'contract',
    ...overrides,
  });
  if (settings.reviewerUrl === null || overrides.reviewerUrl !== undefined) return settings;
  throw new CannotRunError(
    `The repository's settings would send your reviewer key to ${code(settings.reviewerUrl)}. ` +
      'If you trust that address, give it with --reviewer-url.',
  );
}

/** Checks a pull request as the Action would, but runs none of its code, waits for no job and posts nothing. */
export async function verifyPullRequest(
  url: string,
  overrides: Partial<Settings>,
  explain: boolean,
): Promise<{ result: Result; links: Links }> {
  const address = parsePullUrl(url, process.env);
  const secrets = secretsFromEnvironment();
  const token = address.isTrusted ? secrets.githubToken : null;
  const client = createClient({ token, apiUrl: address.apiUrl, pause: shownPause });
  const api = { client, repository: address.repository };
  const pull = await readOrAdvise(api, address, token);
  const remote = { url: pull.cloneUrl ?? `${address.repositoryUrl}.git`, token };
  const comparison = await showProgress('Fetching the change', async () => {
    const baseCommits = await readBaseCommits(api, pull);
    return fetchChange({ remote, head: pull.head, baseBranch: pull.baseBranch, baseCommits, checkout: null });
  });
  const settings = await previewSettings(comparison, overrides);
  const report = await findReportFile(comparison, settings);
  const context = { comparison, settings, secrets, progress: showProgress };
  const forbidden = "With --pr none of the pull request's code is run.";
  const local = localSource({ ...context, directory: process.cwd(), forbidden });
  const runs = ciSource({ ...context, local, api, pull, self: null });
  const texts = [...textsOf(pull), ...(report ? [report] : [])];
  const result = await runGate({ ...context, texts, task: taskOf(api, pull), runs, mayRunCommands: false, explain });
  return { result, links: { repositoryUrl: address.repositoryUrl, runUrl: null } };
}
