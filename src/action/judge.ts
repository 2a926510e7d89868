import { runGate } from '../gate/gate.js';
import { findReportFile } from '../gate/report-file.js';
import type { CiGap } from '../github/ci/options.js';
import { taskOf } from '../github/closed-issues.js';
import { ruleOnOverride } from '../github/override.js';
import { type PullRequest, readPullRequest, sameChange, sameWords, textsOf } from '../github/pull-request.js';
import { CI_RULE, type Result } from '../model/result.js';
import { annotationsOf } from '../render/annotations.js';
import type { CommentOptions } from '../render/comment.js';
import type { Board } from './board.js';
import { failsForGood, type Verdict, withGaps } from './ci-gaps.js';
import { mayRunCode, runSourceOf } from './evidence.js';
import { annotate, groupProgress, say } from './log.js';
import type { Memory } from './memory.js';
import { reviewFolder } from './outputs.js';
import { type Publication, publishResult } from './publish.js';
import type { ActionRun } from './run.js';
import { reasonToKeepChecking, signToCheck } from './selection.js';
import { type Status, statusOfVerdict } from './status.js';
import type { Subject } from './subject.js';

/** A subject under judgement, and where its result goes. */
export interface CheckContext extends Subject {
  run: ActionRun;
  board: Board;
  memory: Memory;
  reportPath: string | null;
  /** Why it is checked although nothing marks it as an agent's, if that is so. */
  keptBecause: string | null;
}

export interface Judged {
  result: Result;
  options: CommentOptions;
  failsJob: boolean;
  /** Null if a newer run speaks for this commit. */
  status: Status | null;
}

/** How often the title and body are judged if they keep being edited meanwhile. */
const MAX_READINGS = 3;
const OVERTAKEN = {
  conclusion: 'cancelled',
  title: 'Overtaken',
  summary: 'The pull request has changed since.',
} as const;

/** Reads the review afresh, since another run may have written it, and applies the override as it now stands. */
async function overReview(
  { run, board, memory, settings }: CheckContext,
  live: PullRequest,
  verdict: Verdict,
): Promise<Verdict & Pick<Publication, 'review'>> {
  const standing = await board.readReview();
  const overrideCase = { api: run.api, settings, pull: live, standing, trigger: run.event.trigger };
  const { result, override, shown } = await ruleOnOverride(overrideCase, verdict.result);
  const review = { standing, shown, commit: live.head, history: { ...memory.over(standing), override } };
  if (verdict.waitingFor === null || !run.usesStatus) return { ...verdict, result, review };
  // The wait for this head is on show too, so an override that is given now ends it. An older one does not.
  shown.push(live.head);
  if (result.conclusion === 'fail' || !override?.covers.includes(live.head)) return { ...verdict, result, review };
  const waiver = { type: 'override', by: override.by, at: override.at } as const;
  return { result: { ...result, waiver }, waitingFor: null, review };
}

function withReason({ keptBecause }: CheckContext, result: Result): Result {
  if (keptBecause === null) return result;
  const notice = { message: `This pull request is still checked, as ${keptBecause}.`, prominent: true };
  return { ...result, notices: [...result.notices, notice] };
}

/** `live` is the pull request as it was read just now, if it could be. A result never replaces a newer one. */
async function publish(
  context: CheckContext,
  live: PullRequest | null,
  verdict: Verdict,
  isInterim: boolean,
): Promise<Omit<Judged, 'failsJob'>> {
  const { run, board, pull, settings, reportPath } = context;
  const isCurrent = live !== null && sameChange(live, pull) && sameWords(live, pull);
  const ruled = isCurrent ? await board.attempt(() => overReview(context, live, verdict)) : null;
  const { review, ...open } = ruled ?? { ...verdict, review: null };
  const result = withReason(context, open.result);
  const isLost = !isInterim && result.conclusion === 'fail' && failsForGood(result);
  const waitingFor = isLost ? null : open.waitingFor;
  const options = { links: run.event.links, overrideLabel: settings.overrideLabel, pending: waitingFor !== null };
  const annotations = isInterim ? [] : annotationsOf(result, reportPath);
  if (live !== null && !isCurrent) say('The pull request has changed since, so its review is left to the newer run.');
  const speaksForCommit = isCurrent || live?.head !== pull.head;
  if (speaksForCommit) {
    const publication = { result, waitingFor, isInterim, options, annotations, review };
    if (!(await publishResult(board, publication))) annotate(annotations);
  } else if (!isInterim) {
    await board.closeCheck(OVERTAKEN);
  }
  if (isCurrent && settings.mention !== null && waitingFor === null && result.conclusion === 'fail') {
    await board.attempt(async () => (await import('./mention.js')).mentionAgent(run, context, board, result));
  }
  return { result, options, status: speaksForCommit ? statusOfVerdict({ result, waitingFor }, settings) : null };
}

/**
 * Where a commit status is the check, a red job is only for the agent that reads its log. It must not be red for what
 * a re-run of CI may mend, since nothing would run it again. A job that CI started is shown on the default branch.
 */
function failsJob({ usesStatus, event }: ActionRun, result: Result, ofDiff: Result | null): boolean {
  if (result.conclusion === 'pass' || !usesStatus) return result.conclusion === 'fail';
  const findings = result.findings.filter(({ rule }) => rule !== 'check-failed' && rule !== CI_RULE);
  return !event.isAfterCi && failsForGood({ ...(ofDiff ?? result), findings });
}

/** Judges the pull request and publishes the result. Null if it stopped being one to check in the meantime. */
export async function judge(given: Omit<CheckContext, 'reportPath'>): Promise<Judged | null> {
  const { run, board, memory, comparison, settings } = given;
  const report = await findReportFile(comparison, settings);
  const context: CheckContext = { ...given, reportPath: report?.path ?? null };
  const reread = (): Promise<PullRequest | null> => board.attempt(() => readPullRequest(run.api, given.pull.number));

  async function isStillChecked(live: PullRequest): Promise<boolean> {
    const hasSign = signToCheck(live, settings) !== null;
    context.keptBecause = hasSign ? null : await reasonToKeepChecking(run, live, settings, true);
    return hasSign || context.keptBecause !== null;
  }

  let interim: Result | null = null;
  const gaps: CiGap[] = [];
  const runs = runSourceOf(run, given, {
    onGap: (gap) => gaps.push(gap),
    async onWait() {
      const live = await reread();
      if (!interim || !live || !(await isStillChecked(live))) return;
      await publish(context, live, { result: interim, waitingFor: 'Waiting for CI.' }, true);
    },
  });

  for (let reading = 1; ; reading += 1) {
    const judged = await runGate({
      comparison,
      settings,
      runs,
      secrets: run.secrets,
      texts: [...textsOf(context.pull), ...(report ? [report] : [])],
      task: taskOf(run.api, context.pull),
      mayRunCommands: mayRunCode(run),
      history: memory,
      reviewFolder: reviewFolder(),
      progress: groupProgress,
      onInterim(soFar) {
        interim = soFar;
      },
    });
    const verdict = await withGaps(run, given, judged, gaps);
    // If it cannot be read, a failure is still shown: that is safer than an old pass left standing.
    const live = (await reread()) ?? (verdict.result.conclusion === 'fail' ? context.pull : null);
    if (live !== null && !(await isStillChecked(live))) return null;
    // An edit made with the workflow's own token starts no new run, so this one takes it up.
    const isEdited = live !== null && sameChange(live, context.pull) && !sameWords(live, context.pull);
    if (!isEdited || reading === MAX_READINGS) {
      const shown = await publish(context, live, verdict, false);
      return { ...shown, failsJob: failsJob(run, shown.result, interim) };
    }
    say('The title or body was edited meanwhile, and is checked again.');
    context.pull = live;
  }
}
