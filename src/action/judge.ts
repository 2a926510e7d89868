import { runGate } from '../gate/gate.js';
import { findReportFile } from '../gate/report-file.js';
import { taskOf } from '../github/closed-issues.js';
import { ruleOnOverride } from '../github/override.js';
import { type PullRequest, readPullRequest, sameChange, sameWords, textsOf } from '../github/pull-request.js';
import type { Result } from '../model/result.js';
import { annotationsOf } from '../render/annotations.js';
import type { CommentOptions } from '../render/comment.js';
import type { Board } from './board.js';
import { runSourceOf } from './evidence.js';
import { annotate, groupProgress, say } from './log.js';
import type { Memory } from './memory.js';
import { reviewFolder } from './outputs.js';
import { type Publication, publishResult } from './publish.js';
import type { ActionRun } from './run.js';
import { reasonToCheck } from './selection.js';
import type { Subject } from './subject.js';

/** A subject under judgement, and where its result goes. */
export interface CheckContext extends Subject {
  run: ActionRun;
  board: Board;
  memory: Memory;
  reportPath: string | null;
}

export interface Judged {
  result: Result;
  options: CommentOptions;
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
  context: CheckContext,
  live: PullRequest,
  judged: Result,
): Promise<Pick<Publication, 'result' | 'review'>> {
  const { run, board, memory, settings } = context;
  const standing = await board.readReview();
  const overrideCase = { api: run.api, settings, pull: live, standing, trigger: run.event.trigger };
  const { result, override, shown } = await ruleOnOverride(overrideCase, judged);
  return { result, review: { standing, shown, commit: live.head, history: { ...memory.over(standing), override } } };
}

/** `live` is the pull request as it was read just now, if it could be. A result never replaces a newer one. */
async function publish(
  context: CheckContext,
  live: PullRequest | null,
  judged: Result,
  pending: boolean,
): Promise<Judged> {
  const { run, board, pull, settings, reportPath } = context;
  const isCurrent = live !== null && sameChange(live, pull) && sameWords(live, pull);
  const ruled = isCurrent ? await board.attempt(() => overReview(context, live, judged)) : null;
  const { result, review } = ruled ?? { result: judged, review: null };
  const options = { links: run.event.links, overrideLabel: settings.overrideLabel, pending };
  const annotations = pending ? [] : annotationsOf(result, reportPath);
  if (live !== null && !isCurrent) say('The pull request has changed since, so its review is left to the newer run.');
  if (isCurrent || live?.head !== pull.head) {
    if (!(await publishResult(board, { result, options, annotations, review }))) annotate(annotations);
  } else if (!pending) {
    await board.closeCheck(OVERTAKEN);
  }
  return { result, options };
}

/** Judges the pull request and publishes the result. Null if it stopped being one to check in the meantime. */
export async function judge(run: ActionRun, subject: Subject, board: Board, memory: Memory): Promise<Judged | null> {
  const { comparison, settings } = subject;
  const report = await findReportFile(comparison, settings);
  const context: CheckContext = { ...subject, run, board, memory, reportPath: report?.path ?? null };
  const reread = (): Promise<PullRequest | null> => board.attempt(() => readPullRequest(run.api, subject.pull.number));

  let interim: Result | null = null;
  const runs = runSourceOf(run, subject, async () => {
    const live = await reread();
    if (interim && live && reasonToCheck(live, settings) !== null) await publish(context, live, interim, true);
  });

  for (let reading = 1; ; reading += 1) {
    const result = await runGate({
      comparison,
      settings,
      runs,
      secrets: run.secrets,
      texts: [...textsOf(context.pull), ...(report ? [report] : [])],
      task: taskOf(run.api, context.pull),
      mayRunCommands: run.event.mayRunCode,
      history: memory,
      reviewFolder: reviewFolder(),
      progress: groupProgress,
      onInterim(soFar) {
        interim = soFar;
      },
    });
    // If it cannot be read, a failure is still shown: that is safer than an old pass left standing.
    const live = (await reread()) ?? (result.conclusion === 'fail' ? context.pull : null);
    if (live !== null && reasonToCheck(live, settings) === null) return null;
    // An edit made with the workflow's own token starts no new run, so this one takes it up.
    const isEdited = live !== null && sameChange(live, context.pull) && !sameWords(live, context.pull);
    if (!isEdited || reading === MAX_READINGS) return publish(context, live, result, false);
    say('The title or body was edited meanwhile, and is checked again.');
    context.pull = live;
  }
}
