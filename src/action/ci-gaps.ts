import picomatch from 'picomatch';
import { conclude } from '../gate/conclusion.js';
import {
  jobsBehind,
  namesOf,
  type Plan,
  planOf,
  runsClaimcheck,
  type Workflows,
  workflowPath,
} from '../github/ci/job.js';
import type { CiGap } from '../github/ci/options.js';
import { CI_RULE, type Finding, type Result } from '../model/result.js';
import { code, codeList } from '../text/phrases.js';
import type { ActionRun } from './run.js';
import type { Subject } from './subject.js';

/** A result, with what CI has yet to settle. */
export interface Verdict {
  result: Result;
  /** Why it is not final, if it is not. */
  waitingFor: string | null;
}

const RELAX = 'To leave such claims unverifiable instead, set `require-ci: false`.';
const IF_STUCK = 'If CI has ended and this is still pending, run the claimcheck job again.';

/** No result of CI could undo it. A dropped claim may yet turn out to be true. */
export function failsForGood({ claims, findings }: Result): boolean {
  return (
    claims.some(({ blocking, verdict, suspect }) => blocking && (suspect || verdict === 'contradicted')) ||
    findings.some(({ level, rule }) => level === 'error' && rule !== 'withdrawn-claim')
  );
}

/** Says so if the end of what is awaited would start no workflow of ours, and the status would stay pending. */
function whyUnheard(awaited: readonly Plan[], onBase: Workflows, onHead: Workflows): string | null {
  const ours = [...onBase.values()].filter(({ jobs }) => jobs.some((job) => runsClaimcheck(planOf(job, { id: 0 }))));
  const patterns = ours.flatMap(({ follows }) => follows).filter(Boolean);
  const isFollowed = (name: string): boolean =>
    patterns.some((one) => one.replace(/\\(.)/g, '$1') === name || picomatch.isMatch(name, one, { bash: true }));
  const workflows = awaited
    .filter(({ run }) => run.id !== 0)
    .map(({ run }) => onHead.get(workflowPath(run))?.name ?? run.name ?? workflowPath(run))
    .filter((name) => !isFollowed(name));
  const events = awaited
    .filter(({ run }) => run.id === 0)
    .map(({ run }) => run.event ?? 'status')
    .filter((event) => !ours.some(({ events }) => events.includes(event)));
  if (workflows.length + events.length === 0) return null;
  const lack =
    workflows.length > 0
      ? `lists ${codeList([...new Set(workflows)])} under ${code('workflow_run')}`
      : `has the trigger ${codeList([...new Set(events)])}`;
  return `Will not finish by itself: no claimcheck workflow on the base branch ${lack}. Add that, or run the job again once CI has ended.`;
}

/** GitHub tells only of a whole workflow's end, which a later job can put off until a person has approved it. */
function laterReview(awaited: readonly Plan[], workflows: Workflows): string {
  const jobs = awaited
    .flatMap(({ run }) => workflows.get(workflowPath(run))?.jobs ?? [])
    .filter((job) => jobsBehind(job, workflows).some(({ hasEnvironment }) => hasEnvironment));
  return jobs.length > 0 ? ` If ${namesOf(jobs)} then awaits a review, give it, or run the claimcheck job again.` : '';
}

/** A claim that needed CI in vain fails the gate like any finding, so `report-only` and an override apply to it. */
export async function withGaps(
  { usesStatus }: ActionRun,
  subject: Subject,
  judged: Result,
  gaps: readonly CiGap[],
): Promise<Verdict> {
  const { settings } = subject;
  const open = usesStatus ? gaps.filter(({ awaited }) => awaited.length > 0) : [];
  const owed = gaps.filter((gap) => settings.requireCi && gap.isNeeded && !open.includes(gap));
  const causes = new Set(owed.map(({ cause }) => cause));
  const findings = [
    ...judged.findings,
    ...[...causes].map(
      (cause): Finding => ({ rule: CI_RULE, level: 'error', message: `${cause} ${RELAX}`, path: null, line: null }),
    ),
  ];
  const notices = judged.notices.filter(({ message }) => !causes.has(message));
  const result = { ...judged, findings, notices, ...conclude(judged.claims, findings, settings) };
  const [first] = open;
  if (first === undefined) return { result, waitingFor: null };
  const { readWorkflows } = await import('../github/ci/workflow.js');
  const { baseTip, head } = subject.comparison;
  const [onBase, onHead] = await Promise.all([readWorkflows(baseTip), readWorkflows(head)]);
  const awaited = open.flatMap((gap) => gap.awaited);
  const unheard = whyUnheard(awaited, onBase, onHead);
  const later = laterReview(awaited, onHead);
  const notice = { message: unheard ?? first.cause + (later || ` ${IF_STUCK}`), prominent: true };
  const others = notices.filter(({ message }) => message !== first.cause);
  return { result: { ...result, notices: [notice, ...others] }, waitingFor: unheard ?? first.cause + later };
}
