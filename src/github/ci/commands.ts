import type { CommandOutcome, CommandQuery } from '../../model/command.js';
import { includesCommand, roleOfName, usesSameTools } from '../../shell/command-line.js';
import {
  calledWorkflow,
  hasRun,
  isOptional,
  isRed,
  type Job,
  mayBeOptional,
  type Plan,
  type Workflows,
} from './job.js';
import { isChore, isMasked, isOpaque, possibleSteps, rolesOfStep, runsTests, stepsOf } from './purpose.js';
import type { StepDefinition } from './workflow.js';

/** `loose`: it does what was claimed and perhaps more, so its success says something and its failure does not. */
type Match = 'exact' | 'loose' | null;

/** Checks and builds of something other than the code, which "lint is clean" and "it builds" do not speak of. */
export const NOT_THE_CODE: RegExp =
  /\b(?:pr|pull request|title|commits?|commitlint|labels?|changelog|branch|docker\w*|images?|containers?|docs?|documentation|storybook|actionlint|workflows?|markdown\w*|links?|matrix|helm)\b/i;

const PRE_COMMIT = /\bpre-commit(?: run|\/action)/;

function mentions(name: string, tool: string): boolean {
  return name
    .toLowerCase()
    .split(/[^\w.-]+|-action\b/)
    .includes(tool.toLowerCase());
}

function matchQuoted(step: StepDefinition, quoted: string, role: CommandQuery['role']): Match {
  const isOneJob = rolesOfStep(step).length <= 1;
  const isToolAlone = !quoted.includes(' ');
  const isSingle = !/\n\s*\S|&&|;/.test(step.run?.trim() ?? '');
  if (step.run !== null && (includesCommand(step.run, quoted) || (isToolAlone && usesSameTools(step.run, quoted)))) {
    return isOneJob && isSingle ? 'exact' : 'loose';
  }
  if (role === 'command' || isChore(step)) return null;
  if (step.run !== null && usesSameTools(step.run, quoted)) return 'loose';
  return isToolAlone && mentions(`${step.name} ${step.uses ?? ''}`, quoted) ? 'loose' : null;
}

function matchStep(step: StepDefinition, plan: Plan, { role, quoted }: CommandQuery): Match {
  if (isMasked(step)) return null;
  if (quoted !== null) return matchQuoted(step, quoted, role);
  // Its hooks are mostly linters, but one that fails may be any other.
  if (role === 'lint' && !isChore(step) && PRE_COMMIT.test(step.run ?? step.uses ?? '')) return 'loose';
  const roles = rolesOfStep(step);
  if (!roles.includes(role) || NOT_THE_CODE.test(`${plan.name} ${step.name}`)) return null;
  // `tsc` is a type check and a build at once, and fails as both.
  return roles.every((other) => other === role || (other !== 'test' && other !== 'lint' && role !== 'lint'))
    ? 'exact'
    : 'loose';
}

/** GitHub's starter workflows call any job "build", so that name counts only where nothing is known of the steps. */
function isNamedFor(plan: Plan, { role, quoted }: CommandQuery): boolean {
  if (NOT_THE_CODE.test(plan.name) || role === 'command') return false;
  const steps = stepsOf(plan);
  if (steps.some((step) => isMasked(step) && rolesOfStep(step).includes(role))) return false;
  if (quoted !== null) return !quoted.includes(' ') && mentions(plan.name, quoted);
  return roleOfName(plan.name) === role && (role !== 'build' || steps.length === 0);
}

/** Whether a job is worth waiting for. The steps of one that has not started are known only from its workflow. */
export function mayAnswer(plan: Plan, query: CommandQuery, workflows: Workflows): boolean {
  const called = plan.definition && calledWorkflow(plan.definition, workflows);
  const steps = possibleSteps(plan, workflows);
  const isUnknown =
    isOpaque(plan, workflows) || (plan.definition === null && steps.length === 0 && plan.name === plan.run.name);
  const isElsewhere = Boolean(plan.definition?.uses) && !called && runsTests(plan, workflows) === 'perhaps';
  return (
    isUnknown || isElsewhere || isNamedFor(plan, query) || steps.some((step) => matchStep(step, plan, query) !== null)
  );
}

function outcome(job: Job, name: string, conclusion: string | null | undefined, match: Match): CommandOutcome {
  const failure = conclusion === 'failure' && match === 'exact' ? 'failed' : 'unfinished';
  const status = conclusion === 'success' ? 'passed' : failure;
  return { name, from: 'ci', status, exitCode: null, excerpt: null, url: job.html_url ?? null };
}

function outcomesOfJob(job: Job, query: CommandQuery): CommandOutcome[] {
  const steps = job.steps?.length ? stepsOf(job) : [];
  const matched = steps.flatMap((step) => {
    const match = matchStep(step, job, query);
    return match === null ? [] : [{ step, match }];
  });
  if (matched.length > 0) {
    // A step that a green job skipped is meant for another leg or event.
    return matched
      .filter(({ step }) => step.conclusion !== 'skipped' || job.conclusion !== 'success')
      .map(({ step, match }) =>
        outcome(job, step.run?.includes('\n') === false ? step.run : step.name, step.conclusion, match),
      );
  }
  if (!isNamedFor(job, query)) return [];
  const culprit = steps.find(isRed);
  const failsOtherwise = culprit !== undefined && (isChore(culprit) || rolesOfStep(culprit).length > 0);
  return [outcome(job, job.name, job.conclusion, failsOtherwise ? 'loose' : 'exact')];
}

/** How the steps or jobs ended that do what a claim speaks of. */
export function commandOutcomes(jobs: readonly Job[], query: CommandQuery): CommandOutcome[] {
  const ran = jobs.filter(hasRun);
  const binding = ran
    .filter((job) => !isOptional(job) && !mayBeOptional(job, jobs))
    .flatMap((job) => outcomesOfJob(job, query));
  return binding.length > 0 ? binding : ran.flatMap((job) => outcomesOfJob(job, query));
}
