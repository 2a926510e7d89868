import { parse } from 'yaml';
import { z } from 'zod';
import type { FileContent, Tree } from '../../model/change.js';

export interface CommitFiles {
  tree(): Promise<Tree>;
  files(paths: readonly string[]): Promise<ReadonlyMap<string, FileContent>>;
}

/** A step as its workflow file writes it. */
export interface StepDefinition {
  /** As the API shows it. */
  name: string;
  run: string | null;
  uses: string | null;
  mayFail: boolean;
}

export interface JobDefinition {
  key: string;
  /** May hold expressions. */
  name: string;
  needs: string[];
  /** The reusable workflow that it calls. */
  uses: string | null;
  steps: StepDefinition[];
  /** `continue-on-error`, which an expression can set for some legs of a matrix. */
  mayFail: 'always' | 'sometimes' | 'never';
  /** It deploys to one, which may need a person's review. */
  hasEnvironment: boolean;
  /** Part of it is in a syntax that we do not know, so it may do anything. */
  isOpaque: boolean;
}

export interface Workflow {
  name: string | null;
  events: string[];
  /** The patterns of the workflows whose runs start it. */
  follows: string[];
  /** Empty if the file cannot be understood. */
  jobs: JobDefinition[];
  /** It runs for a pull request only if certain paths change. */
  isPathFiltered: boolean;
  /** It names the pull request's own commit, so it can test that under `pull_request_target` too. */
  namesHead: boolean;
}

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String).nullish().catch(null);

/** The command that an action such as a retry or a virtual display is given to run. */
const WRAPPED = z.object({ command: scalar, run: scalar }).nullish().catch(null);
const STEP = z.object({ name: scalar, run: scalar, uses: scalar, with: WRAPPED, 'continue-on-error': scalar });

const GROUP = z.object({ parallel: z.array(z.unknown()) });
const CONTROL_KEYS = ['wait', 'wait-all', 'cancel'];
const texts = z.union([z.string().transform((one) => [one]), z.array(z.string())]).catch([]);

const JOB = z
  .object({
    name: scalar,
    uses: scalar,
    needs: texts,
    environment: z.unknown().optional(),
    steps: z.array(z.unknown()).catch([]),
    'continue-on-error': scalar,
  })
  .catch({ needs: [], steps: [] });

const TRIGGER = z
  .object({ paths: z.unknown().optional(), 'paths-ignore': z.unknown().optional(), workflows: texts })
  .catch({ workflows: [] });

const WORKFLOW = z
  .object({ name: scalar, on: z.unknown().optional(), jobs: z.record(z.string(), JOB).catch({}) })
  .catch({ jobs: {} });

const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const OTHER_REPOSITORY = /^[\w.-]+\/[\w.-]+\/\S+@\S+$/;
const EXPRESSION = /\$\{\{.{0,500}?\}\}/s;
const NAMES_HEAD = /github\.event\.pull_request\.(?:head\.(?:sha|ref)|merge_commit_sha)|refs\/pull\//;

function leniencyOf(continueOnError: string | null | undefined): JobDefinition['mayFail'] {
  if (!continueOnError || continueOnError === 'false') return 'never';
  return continueOnError === 'true' ? 'always' : 'sometimes';
}

function stepOf({ name, run = null, uses = null, ...rest }: z.infer<typeof STEP>): StepDefinition {
  const shown = name ?? `Run ${(run ?? uses ?? '').trim().split('\n')[0]?.trim()}`;
  const command = run ?? rest.with?.run ?? rest.with?.command ?? null;
  return { name: shown, run: command, uses, mayFail: leniencyOf(rest['continue-on-error']) !== 'never' };
}

/** An action or workflow of the same repository. */
export function isLocal(uses: string | null): uses is `${'.' | '$'}/${string}` {
  return /^[.$]\//.test(uses ?? '');
}

/** The steps that do something, taken out of their groups. Null stands for one that we do not understand. */
function flattened(steps: readonly unknown[]): (StepDefinition | null)[] {
  return steps.flatMap((step) => {
    const group = GROUP.safeParse(step).data;
    if (group) return flattened(group.parallel);
    const { data } = STEP.safeParse(step);
    if (data?.run || data?.uses) return [stepOf(data)];
    return CONTROL_KEYS.some((key) => key in Object(step)) ? [] : [null];
  });
}

function definedJob([key, { name, needs, uses = null, ...job }]: [string, z.infer<typeof JOB>]): JobDefinition {
  const steps = flattened(job.steps);
  const isKnownCall = isLocal(uses) || OTHER_REPOSITORY.test(uses ?? '');
  return {
    key,
    name: name ?? key,
    needs,
    uses,
    steps: steps.filter((step) => step !== null),
    mayFail: leniencyOf(job['continue-on-error']),
    hasEnvironment: Boolean(job.environment),
    isOpaque: steps.includes(null) || (steps.length === 0 && !isKnownCall),
  };
}

function documentOf(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error', uniqueKeys: false, merge: true });
  } catch {
    return null;
  }
}

export function parseWorkflow(text: string): Workflow {
  const { name = null, on, jobs } = WORKFLOW.parse(documentOf(text));
  const triggers = z.record(z.string(), TRIGGER).catch({}).parse(on);
  return {
    name,
    events: [...texts.parse(on), ...Object.keys(triggers)],
    follows: triggers.workflow_run?.workflows ?? [],
    jobs: Object.entries(jobs).map(definedJob),
    isPathFiltered: [triggers.pull_request, triggers.push].some((one) => Boolean(one?.paths ?? one?.['paths-ignore'])),
    namesHead: NAMES_HEAD.test(text),
  };
}

/** By path. */
export async function readWorkflows(commit: CommitFiles): Promise<Map<string, Workflow>> {
  const files = await commit.files((await commit.tree()).paths.filter((path) => WORKFLOW_PATH.test(path)));
  return new Map([...files].map(([path, file]) => [path, parseWorkflow(file.state === 'text' ? file.text : '')]));
}

/** How many characters of `shown` the template accounts for, or -1 if it cannot have produced that name. */
function fit(template: string, shown: string): number {
  const [first = '', ...rest] = template.split(EXPRESSION).map((part) => part.trim());
  if (rest.length === 0) return shown === first || shown.startsWith(`${first} (`) ? first.length + 1 : -1;
  if (!shown.startsWith(first)) return -1;
  let at = first.length;
  for (const part of rest) {
    const found = shown.indexOf(part, at);
    if (found < 0) return -1;
    at = found + part.length;
  }
  return first.length + rest.join('').length;
}

/** The job or step behind a name that the API shows, with its expressions and matrix values filled in. */
export function definitionOf<Named extends { name: string }>(candidates: readonly Named[], shown: string): Named[] {
  const fits = candidates.map((candidate) => fit(candidate.name, shown));
  const best = fits.reduce((most, one) => Math.max(most, one), 0);
  return candidates.filter((_, index) => fits[index] === best);
}

/** The keys of all jobs that must end before this one starts. */
export function prerequisites(workflow: Workflow, job: JobDefinition): Set<string> {
  const keys = new Set(job.needs);
  for (const key of keys) for (const more of workflow.jobs.find((one) => one.key === key)?.needs ?? []) keys.add(more);
  return keys;
}
