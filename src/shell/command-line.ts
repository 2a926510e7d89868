import {
  COSMETIC_OPTIONS,
  FILTER_OPTIONS,
  type LineRole,
  OPTIONS_WITH_VALUE,
  PICKING_OPTIONS,
  ROLE_WORDS,
  TASK_RUNNERS,
  TOOLS,
  type ToolFamily,
  WHOLE_SUITE_WORDS,
} from './command-tools.js';
import { type Invocation, invocationsOf } from './invocation.js';

/** What one program of a command line does. */
export interface Step {
  /** The tool with its subcommand, or the task runner with its tasks: `go test`, `npm lint`. */
  name: string;
  roles: LineRole[];
  ecosystem: ToolFamily | null;
  /** The tasks or the script that it runs; empty for a tool that we know. */
  tasks: string[];
  operands: string[];
  options: { name: string; value: string | null }[];
  within: string | null;
}

/** Which tests a command runs. */
export interface TestSelection {
  /** The tool with its subcommand, as `go test`; null for a task or script, which may run anything. */
  runner: string | null;
  ecosystem: ToolFamily | null;
  /** The files, folders or packages that it is confined to; empty if it names none. */
  paths: string[];
  /** It picks tests by name, marker, shard or a task such as `test:unit`. */
  filtered: boolean;
  /** It picks single tests, so that even the files which it names may have run only in part. */
  picksTests: boolean;
}

const EVERYTHING = /^(\.\/?|(\.\/)?\.\.\.)$/;
const IDLE_OPERANDS = new Set(['run', 'check', 'ci', 'discover', 'clean']);
const SCRIPT = /\.(sh|ps1|py|[cm]?js)$/;
const FORMATTING = /fmt|format|prettier|black|isort/;
const SKIPS_TESTS =
  /(^| )(-DskipTests|-Dmaven\.test\.skip|-x test|-x check|--no-run|--co|--collect-only|--listTests|--list|--help|--markers|--fixtures|--showConfig|--clearCache|--dry-run)(=true)?( |$)|^(--version|-V|-h)$/;

export function nameWords(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return spaced.match(/[a-z0-9]+/g) ?? [];
}

/** The role that the name of a task, script, CI job or step suggests. */
export function roleOfName(name: string): LineRole | null {
  const text = nameWords(name).join(' ');
  return ROLE_WORDS.find(([, words]) => words.test(text))?.[0] ?? null;
}

function splitArguments(args: readonly string[]): Pick<Step, 'operands' | 'options'> {
  const parts: Pick<Step, 'operands' | 'options'> = { operands: [], options: [] };
  for (let index = 0; index < args.length; index += 1) {
    const word = args[index] ?? '';
    if (!word.startsWith('-')) {
      parts.operands.push(word.replaceAll('\\', '/').replace(/^\.\/(?=.)|(?<=.)\/$/g, ''));
    } else if (word !== '--') {
      const [name = '', ...attached] = word.split('=');
      const takesValue = attached.length === 0 && (FILTER_OPTIONS.has(name) || OPTIONS_WITH_VALUE.has(name));
      const hasValue = takesValue && args[index + 1]?.startsWith('-') === false;
      if (hasValue) index += 1;
      parts.options.push({ name, value: hasValue ? (args[index] ?? null) : attached.join('=') || null });
    }
  }
  return parts;
}

function taskRoles(runner: string, task: string): LineRole[] {
  if (runner === 'mvn' && /^(verify|install|package)$/.test(task)) return ['build', 'test'];
  if (runner === 'gradle' && /(^|:)(build|check)$/.test(task))
    return task.endsWith('build') ? ['build', 'test'] : ['test'];
  const role = roleOfName(task);
  return role === null ? [] : [role];
}

function knownStep({ tool, args, within }: Invocation): Step | null {
  const selectorAt = (selector: string): number =>
    selector.startsWith('-') || args.find((arg) => /^\w/.test(arg)) === selector ? args.indexOf(selector) : -1;
  const known = TOOLS.find(({ words: [name, selector] }) => name === tool && (!selector || selectorAt(selector) >= 0));
  if (known === undefined) return null;
  const selector = known.words[1];
  const { operands, options } = splitArguments(selector ? args.toSpliced(selectorAt(selector), 1) : args);
  const roles: LineRole[] = tool === 'tsc' && !args.includes('--noEmit') ? ['typecheck', 'build'] : [known.role];
  return {
    name: known.words.join(' '),
    roles,
    ecosystem: known.ecosystem,
    tasks: [],
    operands: operands.filter((operand, index) => index > 0 || !IDLE_OPERANDS.has(operand)),
    options,
    within,
  };
}

function taskStep({ tool, args, within }: Invocation): Step {
  const { operands, options } = splitArguments(args);
  const isTaskRunner = TASK_RUNNERS.has(tool);
  const named = operands.filter((operand) => operand !== 'run' && operand !== 'clean');
  const own = SCRIPT.test(tool) || (!isTaskRunner && tool === 'test' && args.length === 0) ? [tool] : [];
  const environments = options.flatMap(({ name, value }) => (name === '-e' && value ? [value] : []));
  const listed = tool === 'npm' ? named.slice(0, 1) : named.filter((operand) => !operand.includes('='));
  const tasks = isTaskRunner ? [...listed, ...environments] : own;
  const isBareTestRunner = (tool === 'tox' || tool === 'nox') && tasks.every((task) => roleOfName(task) === null);
  const folder = tool === 'make' && args.includes('-C') ? args[args.indexOf('-C') + 1] : undefined;
  return {
    name: isTaskRunner ? [tool, ...tasks].join(' ') : tool,
    roles: isBareTestRunner ? ['test'] : tasks.flatMap((task) => taskRoles(tool, task)),
    ecosystem: TASK_RUNNERS.get(tool) ?? null,
    tasks,
    operands: named.filter((operand) => !tasks.includes(operand)),
    options,
    within: folder ?? within,
  };
}

export function stepOf(invocation: Invocation): Step {
  const { tool, args, within } = invocation;
  // Yarn, pnpm and Bun start a package's program as they do a script.
  const direct = tool === 'npm' ? knownStep({ tool: args[0] ?? '', args: args.slice(1), within }) : null;
  const step = direct ?? knownStep(invocation) ?? taskStep(invocation);
  const roles = SKIPS_TESTS.test(args.join(' ')) ? step.roles.filter((role) => role !== 'test') : step.roles;
  return { ...step, roles, operands: step.operands.filter((operand) => !EVERYTHING.test(operand)) };
}

function stepsOf(line: string): Step[] {
  return invocationsOf(line)
    .filter(({ command }) => !command.isMeantToFail)
    .map(stepOf);
}

/** Every role that a command line or script has: `npm run lint && npm test` has two. */
export function rolesOf(line: string): LineRole[] {
  return [...new Set(stepsOf(line).flatMap((step) => step.roles))];
}

/** The line's first role, or null if it has none that we know. */
export function roleOf(line: string): LineRole | null {
  return rolesOf(line)[0] ?? null;
}

/** How many programs the line runs. */
export function stepCount(line: string): number {
  return invocationsOf(line).length;
}

/** The files and folders that the line names. */
export function operandsOf(line: string): string[] {
  return stepsOf(line).flatMap(({ operands, within }) => (operands.length === 0 && within ? [within] : operands));
}

export function meaningOf({ name, operands, options, within }: Step): string {
  const telling = options.filter((option) => !COSMETIC_OPTIONS.has(option.name));
  const place = within?.replace(/^\.\/|\/$/g, '') ?? null;
  return JSON.stringify([name, operands.toSorted(), telling.map((option) => JSON.stringify(option)).sort(), place]);
}

/** Whether running `line` does all that `quoted` does, whatever starts the tools and however they report. */
export function includesCommand(line: string, quoted: string): boolean {
  const done = new Set(stepsOf(line).map(meaningOf));
  const wanted = stepsOf(quoted).map(meaningOf);
  return wanted.length > 0 && wanted.every((meaning) => done.has(meaning));
}

/** Whether two lines mean the same: `python -m pytest -q` and `uv run pytest` do. */
export function sameCommand(one: string, other: string): boolean {
  return one.trim() === other.trim() || (includesCommand(one, other) && includesCommand(other, one));
}

/** Whether `line` runs every tool or task that `quoted` does, though perhaps on other files or with other options. */
export function usesSameTools(line: string, quoted: string): boolean {
  const names = new Set(stepsOf(line).map((step) => step.name));
  const wanted = stepsOf(quoted);
  return (
    wanted.length > 0 &&
    wanted.every(({ name }) => names.has(name) || [...names].some((own) => own.endsWith(` ${name}`)))
  );
}

/**
 * Whether two lines of one role may do the same job under other names, as `npm run lint` and `eslint .` may.
 * Two tools, two tasks of different names, or two languages' commands do not.
 */
export function mayStandFor(line: string, quoted: string): boolean {
  const isTool = ({ tasks, roles }: Step): boolean => tasks.length === 0 && roles.length > 0;
  const taskWords = ({ tasks }: Step): string => tasks.flatMap(nameWords).join('');
  const mayBe = (own: Step, wanted: Step): boolean => {
    if (own.ecosystem && wanted.ecosystem && own.ecosystem !== wanted.ecosystem) return false;
    if (FORMATTING.test(own.name) !== FORMATTING.test(wanted.name) || (isTool(own) && isTool(wanted))) return false;
    return (
      own.tasks.length === 0 ||
      wanted.tasks.length === 0 ||
      SCRIPT.test(own.name) ||
      taskWords(own) === taskWords(wanted)
    );
  };
  const steps = stepsOf(line);
  return stepsOf(quoted).every((wanted) => steps.some((own) => own.name === wanted.name || mayBe(own, wanted)));
}

function selectionOf({ name, ecosystem, tasks, operands, options, within }: Step): TestSelection {
  // Cargo takes a package with `-p`, and its operands are parts of test names.
  const isCargo = ecosystem === 'rust';
  const byOption = options.some((option) => FILTER_OPTIONS.has(option.name) || (isCargo && option.name === '-p'));
  const testTasks = tasks.filter((task) => roleOfName(task) === 'test' || task.includes(':'));
  const byTask =
    testTasks.length > 0 && testTasks.every((task) => nameWords(task).some((word) => !WHOLE_SUITE_WORDS.has(word)));
  const byOperand = operands.some((operand) => isCargo || operand.includes('::') || operand.includes('='));
  // Outside JavaScript, `-t` names a folder, a format or a tag.
  const picks = (option: Step['options'][number]): boolean =>
    PICKING_OPTIONS.has(option.name) && (option.name !== '-t' || ecosystem === 'js');
  const named = isCargo ? [] : operands.filter((operand) => !operand.includes('='));
  const paths = named.map((operand) => operand.replace(/::.*|\/\.\.\.$/, ''));
  const folder = within?.replace(/^\.\/|\/$/g, '');
  return {
    runner: tasks.length > 0 || TASK_RUNNERS.has(name) ? null : name,
    ecosystem,
    paths: folder ? (paths.length > 0 ? paths.map((path) => `${folder}/${path}`) : [folder]) : paths,
    filtered: byOption || byTask || byOperand,
    picksTests: options.some(picks) || operands.some((operand) => isCargo || operand.includes('::')),
  };
}

/** One selection for each program of the line that runs tests. */
export function testSelections(line: string): TestSelection[] {
  return stepsOf(line)
    .filter((step) => step.roles.includes('test'))
    .map(selectionOf);
}

/** Whether a test command names paths or filters, and so may run only a part of the suite. */
export function isNarrowed(line: string): boolean {
  const selections = testSelections(line);
  return selections.length > 0 && selections.every(({ paths, filtered }) => filtered || paths.length > 0);
}
