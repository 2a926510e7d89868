import { meaningOf, nameWords, type Step, stepOf } from './command-line.js';
import { BUILD_TOOLS, TOOLS, UNREAD_RUNNERS, WHOLE_SUITE_WORDS } from './command-tools.js';
import type { PlacedCommand } from './control-flow.js';
import { invocationsOf, RETRY_SCRIPT } from './invocation.js';

/** One program of a command line, as far as it bears on tests. */
export interface Program extends Step, PlacedCommand {
  runsTests: boolean;
  /** A test runner or build tool that shows its tests, if it runs any, in a format that we read. */
  showsTests: boolean;
  /** Its name leaves no doubt: `make test:unit` runs tests, and `make test-deps` may not. */
  isPlainlyTests: boolean;
  /** How it is started: the state of the environment, and the words up to its own name. */
  launch: string;
}

/** What a second try runs: all of the first, the tests that failed in it, or a selection of its own. */
export type Retry = 'same' | 'failed' | 'chosen';

const TEST_KINDS = /^(?:unit|integration|e2e|unittests?|runtests?)$/;
const LAST_FAILED = /^--(?:lf|last-failed|onlyFailures|only-failures)$/;
const TOOL_NAMES = [...new Set([...TOOLS.map(({ words }) => words[0]), ...BUILD_TOOLS, 'mvnw', 'gradlew'])];

/** npm, Yarn, tox, `set -x` and make print the command that they are about to run. */
const ECHOED_CALL = new RegExp(
  String.raw`^(?:[>$+] |\S+: commands\[\d+\]> )?((?:npx |python3? -m |uv run |\./)?(?:${TOOL_NAMES.join('|')})(?: .*)?)$`,
);

function isPlainTask(task: string): boolean {
  const words = nameWords(task);
  const isPlain = (word: string): boolean => WHOLE_SUITE_WORDS.has(word) || TEST_KINDS.test(word);
  return words.every(isPlain) && words.some((word) => /test|spec|e2e/.test(word));
}

export function programsOf(line: string, shellOptions: string = ''): Program[] {
  return invocationsOf(line, shellOptions).map(({ command, ...invocation }) => {
    const step = stepOf(invocation);
    const runner = TOOLS.some(({ role, words }) => role === 'test' && words.join(' ') === step.name);
    const runsTests = step.roles.includes('test');
    return {
      ...step,
      ...command,
      runsTests,
      showsTests: (runner && !UNREAD_RUNNERS.has(step.name)) || BUILD_TOOLS.has(invocation.tool),
      isPlainlyTests: runsTests && (runner || step.tasks.some(isPlainTask)),
      launch: [command.exports, ...command.words.slice(0, command.words.length - invocation.args.length)].join(' '),
    };
  });
}

/** The command that a line of output says is being run, if it starts a tool that we know. */
export function echoedCall(line: string): string | null {
  return ECHOED_CALL.exec(line)?.[1] ?? null;
}

function retryBetween(first: Program, second: Program | undefined): Retry | null {
  if (second?.launch !== first.launch || second.name !== first.name || first.setsExitCode) return null;
  if (second.options.some(({ name }) => LAST_FAILED.test(name))) return 'failed';
  if (meaningOf(first) === meaningOf(second)) return 'same';
  return first.joint === '||' && second.isConditional ? 'chosen' : null;
}

/**
 * How a line tries failing tests again. Null unless the run after a failing one can only be such a try: each program
 * that runs tests is tried again, or ends the line if it fails, or is the last and in no loop over other tests.
 */
export function retryOf(programs: readonly Program[]): Retry | null {
  const last = programs.findLast(({ runsTests }) => runsTests);
  const retries = programs.flatMap((program, index): (Retry | null)[] => {
    if (!program.runsTests) return [];
    if (program.loopsUntilSuccess || program.launch.split(' ').some((word) => RETRY_SCRIPT.test(word))) return ['same'];
    const retry = retryBetween(program, programs[index + 1]);
    const isFinal = program.setsExitCode || (program === last && !program.isInLoop);
    return retry === null && isFinal ? [] : [retry];
  });
  if (retries.includes(null)) return null;
  return (['chosen', 'failed', 'same'] as const).find((kind) => retries.includes(kind)) ?? null;
}
