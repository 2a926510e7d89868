import { existsSync, readdirSync } from 'node:fs';
import { type Checkout, holdsHead } from '../change/checkout.js';
import type { Comparison } from '../change/comparison.js';
import { type BaseCommits, baseCommitsOf, fetchChange } from '../change/fetch.js';
import { type PullRequest, readBaseCommits } from '../github/pull-request.js';
import { SETTINGS_PATHS, type Settings } from '../model/settings.js';
import { loadSettings } from '../settings/index.js';
import { DEFAULT_SETTINGS } from '../settings/table.js';
import { messageOf } from '../text/errors.js';
import type { RunEvent } from './event.js';
import { warn } from './log.js';
import type { ActionRun } from './run.js';
import { signToCheck } from './selection.js';

/** A pull request at one head, fetched, with the settings that govern it. */
export interface Subject {
  pull: PullRequest;
  checkout: Checkout | null;
  comparison: Comparison;
  settings: Settings;
}

/**
 * The live pull request, but at the event's head in two cases. What the job has checked out or downloaded for that
 * head says nothing about a newer one. And just after a push the API can still show the head before it.
 */
export function pullToJudge(event: RunEvent, live: PullRequest, checkout: Checkout | null): PullRequest {
  const { head, previousHead, workspace } = event;
  if (head === null) return live;
  const hasOwnFiles = !holdsHead(checkout, live.head) && existsSync(workspace) && readdirSync(workspace).length > 0;
  return hasOwnFiles || live.head === previousHead ? { ...live, head } : live;
}

async function findBaseCommits(
  run: ActionRun,
  pull: PullRequest,
  checkout: Checkout | null,
): Promise<BaseCommits | null> {
  const told = await readBaseCommits(run.api, pull);
  // In a checkout of a fork, `origin` is the fork, and its owner could put any settings on a branch of that name.
  if (told !== null || pull.isFork) return told;
  const tipNames = [`refs/remotes/origin/${pull.baseBranch}`, ...(pull.notedBase ? [pull.notedBase] : [])];
  return baseCommitsOf(checkout, tipNames, pull.head);
}

/** Broken settings fail every pull request, so without this the one that mends them could never be merged. */
async function isRepairByPerson(
  pull: PullRequest,
  comparison: Comparison,
  overrides: Partial<Settings>,
): Promise<boolean> {
  const { files } = await comparison.change();
  if (files.length === 0 || files.some(({ path }) => !SETTINGS_PATHS.some((name) => name === path))) return false;
  const repaired = await loadSettings(comparison.head, overrides);
  const strictest = { ...DEFAULT_SETTINGS, ...overrides, detectAgents: true };
  return [repaired, strictest].every((settings) => signToCheck(pull, settings) === null);
}

/** Null for a person's pull request that does nothing but mend the base branch's broken settings. */
export async function openSubject(
  run: ActionRun,
  pull: PullRequest,
  checkout: Checkout | null,
): Promise<Subject | null> {
  const comparison = await fetchChange({
    remote: { url: `${run.event.links.repositoryUrl}.git`, token: run.secrets.githubToken },
    head: pull.head,
    baseBranch: pull.baseBranch,
    baseCommits: await findBaseCommits(run, pull, checkout),
    checkout,
  });
  try {
    return { pull, checkout, comparison, settings: await loadSettings(comparison.baseTip, run.overrides) };
  } catch (error) {
    if (!(await isRepairByPerson(pull, comparison, run.overrides).catch(() => false))) throw error;
    warn(messageOf(error));
    return null;
  }
}
