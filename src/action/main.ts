import * as core from '@actions/core';
import { createClient } from '../github/client.js';
import { renderComment } from '../render/comment.js';
import { headline } from '../render/headline.js';
import { markdownProse } from '../render/inert.js';
import { renderFault } from '../render/no-result.js';
import { renderTerminal } from '../render/terminal.js';
import { readEvent } from './event.js';
import { causeOf } from './fault.js';
import { type ActionSecrets, readUsesStatus, takeSecrets } from './inputs.js';
import { logInstructions } from './instructions.js';
import { failJob, loggedPause, resumeCommands, say } from './log.js';
import { MAX_JOB_SUMMARY_BYTES, outputNoResult, outputResult, writeSummary } from './outputs.js';
import { checkPullRequest, type Outcome } from './pull-request.js';
import { showStatus } from './status.js';

const QUEUED = 'In a merge queue there is nothing to check: entering the queue already required this check.';

async function report(outcome: Outcome): Promise<void> {
  if ('skipped' in outcome) {
    say(outcome.skipped);
    outputNoResult('skipped');
    await writeSummary(`${markdownProse(outcome.skipped)}\n`);
    return;
  }
  const { result, options, failsJob } = outcome;
  say(renderTerminal(result, { colour: false }).trimEnd());
  outputResult(result, options.pending === true);
  await writeSummary(renderComment(result, { ...options, unfolded: true, maxBytes: MAX_JOB_SUMMARY_BYTES }));
  if (failsJob) failJob(`claimcheck: ${headline(result)}`);
  if (options.pending) say('This result is not final. The commit status will tell how it ends.');
  else if (result.conclusion === 'fail') say(logInstructions(result));
}

export async function main(): Promise<void> {
  // Red until shown otherwise, should the process end before its work does.
  process.exitCode = 1;

  let secrets: ActionSecrets | null = null;
  try {
    const event = readEvent();
    const usesStatus = readUsesStatus();
    const isQueued = event.name === 'merge_group';
    let outcome: Outcome = { skipped: QUEUED, status: null };
    if (!isQueued || usesStatus) {
      secrets = takeSecrets();
      const client = createClient({ token: secrets.githubToken, apiUrl: event.apiUrl, pause: loggedPause });
      const run = { event, secrets, usesStatus, api: { client, repository: event.repository } };
      if (!isQueued) outcome = await checkPullRequest(run);
      else if (event.head) await showStatus(run, event.head, { state: 'success', description: QUEUED });
    }
    process.exitCode = 0;
    await report(outcome);
  } catch (error) {
    const cause = causeOf(error, secrets);
    if (core.isDebug() && error instanceof Error) say(error.stack ?? '');
    failJob(cause);
    outputNoResult('fail');
    await writeSummary(renderFault(cause, null));
  } finally {
    resumeCommands();
  }
}
