import { roleOfName, rolesOf } from '../../shell/command-line.js';
import type { ApiStep } from './api.js';
import { jobsBehind, type Plan, type Workflows, workflowPath } from './job.js';
import { definitionOf, isLocal, type StepDefinition } from './workflow.js';

/** A step, with what the workflow file adds to the API's account of it. */
export interface JobStep extends StepDefinition {
  /** Null before it has ended. */
  conclusion: string | null;
}

/** From the least to the most likely. A job that `hardly` runs tests is tried only if no other has. */
const LIKELIHOODS = ['no', 'hardly', 'perhaps', 'plainly'] as const;
export type Likelihood = (typeof LIKELIHOODS)[number];

/** Steps that prepare or report, whatever tool or test their name mentions. */
const CHORE =
  /^(?:post |(?:run )?(?:set ?-?up|install|init|cache|restore|save|upload|download|publish|archive|check ?out|prepare|report|comment|merge|configure|start|stop|complete job)\b)/i;
const CHORE_ACTION =
  /^[^@]*(?:setup|install|cache|upload|download|checkout|report|comment|toolchain|codecov|coveralls|publish)/i;
export const OTHER_WORK: RegExp =
  /\b(?:deploy\w*|release|publish\w*|preview|label\w*|triage|stale|codeql|analy[sz]e|security|audit|licen[cs]es?|docs?|documentation|changelog|spell\w*|cla|dco|bench\w*|fuzz\w*|review|notify|assign\w*|automerge)\b/i;

const IMAGE_WORK = /\b(?:docker|image)\b/i;
/** These targets often include the tests. */
const WHOLE_MAKE = /\bmake(?: +-\S+)*(?: +(?:all|check|ci))? *$/m;
const CHORE_JOB = /^(?:set-?up|prepare|generate|publish|upload)\b|\b(?:report|comment|summary)$/i;
const AGENT_ACTION = /^(?:anthropics\/claude-code|openai\/codex-action|google-github-actions\/run-gemini-cli)/;

/** "Build" and "Build the app" speak of the project; "Build the prompt" does not. */
const PLAIN_BUILD =
  /^(?:run )?(?:build|compile)(?: (?:the )?(?:project|app|application|packages?|all|solution|library|binary|binaries|frontend|backend|client|server|code|extension|release))?$/i;

/** GitHub names a step without a name after its command or action. */
function impliedBy(name: string): StepDefinition {
  const rest = /^Run (.+)/.exec(name)?.[1] ?? null;
  const isAction = rest !== null && /^[\w.-]+\/[\w./-]+@\S+$/.test(rest);
  return { name, run: isAction ? null : rest, uses: isAction ? rest : null, mayFail: false };
}

function stepOf(
  { name, conclusion }: ApiStep,
  defined: readonly StepDefinition[],
  taken: Set<StepDefinition>,
): JobStep {
  const candidates = /^(?:Post |Set up job$|Complete job$)/.test(name) ? [] : definitionOf(defined, name);
  const definition = candidates.find((candidate) => !taken.has(candidate));
  if (definition) taken.add(definition);
  return { ...(definition ?? impliedBy(name)), name, conclusion: conclusion ?? null };
}

export function stepsOf({ definition, steps }: Plan): JobStep[] {
  const defined = definition?.steps ?? [];
  const taken = new Set<StepDefinition>();
  if (!steps?.length) return defined.map((step) => ({ ...step, conclusion: null }));
  return steps.map((step) => stepOf(step, defined, taken));
}

export function isChore({ name, uses }: StepDefinition): boolean {
  return CHORE.test(name) || (uses !== null && CHORE_ACTION.test(uses));
}

/** By its command where that tells, else by its name. */
export function rolesOfStep(step: StepDefinition): string[] {
  const commanded = step.run === null ? [] : rolesOf(step.run);
  if (commanded.length > 0 || isChore(step)) return commanded;
  const isUnnamedCommand = step.run !== null && step.name === `Run ${step.run.trim().split('\n')[0]?.trim()}`;
  const role = isUnnamedCommand && step.run?.includes(' ') ? null : roleOfName(step.name.replace(/@\S+$/, ''));
  return role === null || (role === 'build' && !PLAIN_BUILD.test(step.name)) ? [] : [role];
}

/** The step's result says nothing of its command's: a failure is forgiven, or lost in a pipe. */
export function isMasked({ mayFail, run }: StepDefinition): boolean {
  return (
    mayFail || /\|\| *(?:true|:|echo|exit 0)|^ *set \+e|--exit-zero|--issues-exit-code[= ]0|\| *tee\b/m.test(run ?? '')
  );
}

/** A model at work runs tests as it pleases, on code that it may have changed. */
function isAgent({ run }: Plan, steps: readonly StepDefinition[]): boolean {
  return /\.lock\.ya?ml/.test(run.path ?? '') || steps.some(({ uses }) => AGENT_ACTION.test(uses ?? ''));
}

/** A script or a local action of unknown purpose. */
function mayDoAnything(step: StepDefinition): boolean {
  const isOwnCode = step.run !== null || isLocal(step.uses);
  const isBuildByName = PLAIN_BUILD.test(step.name) && rolesOf(step.run ?? '').length === 0;
  const isUnknown = rolesOfStep(step).length === 0 || isBuildByName || WHOLE_MAKE.test(step.run ?? '');
  return isOwnCode && !isChore(step) && isUnknown;
}

/** All that a job may do: the steps that the API lists, and those written in its workflow or in the ones it calls. */
export function possibleSteps(plan: Plan, workflows: Workflows): StepDefinition[] {
  const written = plan.definition ? jobsBehind(plan.definition, workflows).flatMap((job) => job.steps) : [];
  return plan.steps?.length ? [...stepsOf(plan), ...written] : written;
}

/** Its workflow is at hand, but not understood. */
export function isOpaque({ definition, run }: Plan, workflows: Workflows): boolean {
  if (definition === null) return workflows.get(workflowPath(run))?.jobs.length === 0;
  return jobsBehind(definition, workflows).some((job) => job.isOpaque || isLocal(job.uses));
}

/** Whether a job runs tests, as far as can be told without its log. One that is not understood is taken to. */
export function runsTests(plan: Plan, workflows: Workflows): Likelihood {
  const steps = possibleSteps(plan, workflows);
  if (isAgent(plan, steps)) return 'no';
  const role = CHORE_JOB.test(plan.name) ? null : roleOfName(plan.name);
  if (role === 'test' || steps.some((step) => rolesOfStep(step).includes('test'))) return 'plainly';
  if (role === 'lint' || role === 'typecheck' || OTHER_WORK.test(plan.name)) return 'no';
  if (isOpaque(plan, workflows)) return 'plainly';
  if (OTHER_WORK.test(plan.run.name ?? '') || IMAGE_WORK.test(`${plan.run.name} ${plan.name}`)) return 'hardly';
  const isWritten = plan.definition !== null && jobsBehind(plan.definition, workflows).every(({ uses }) => !uses);
  return !isWritten || steps.some(mayDoAnything) ? 'perhaps' : 'hardly';
}

export function isTestJob(plan: Plan, workflows: Workflows): boolean {
  return runsTests(plan, workflows) === 'plainly';
}

export function rankOfLikelihood(likelihood: Likelihood): number {
  return LIKELIHOODS.indexOf(likelihood);
}
