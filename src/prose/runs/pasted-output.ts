import type { Claim, TestScope } from '../../model/claim.js';
import type { Reading } from '../../model/report.js';
import { roleOf } from '../../shell/command-line.js';
import { isDenied } from '../assertion.js';
import type { CodeBlock } from '../outline.js';
import { subjectOf } from './test-scope.js';

interface Summary {
  at: number;
  command: string | null;
  passed?: string;
  total?: string;
}

const MAX_SUMMARY_LENGTH = 200;
const PROMPT = /^(?:[$>%❯] +)?(\S.*)$/;

/** The line with which a runner ends, holding the number that passed, or the `total` that ran. */
const SUMMARIES: readonly RegExp[] = [
  /^[=\s]*(?:\d+ \w+, )*(?<passed>\d+) passed(?:, \d+ \w+)*(?: in [\d.]+ ?s.*| \(.*\))?[=\s]*$/,
  /^Tests:? +(?:\d+ \w+(?:,| \|) )*(?<passed>\d+) passed/,
  /^(?<passed>\d+) (?:passing|pass)\b(?: \(.*\))?$/,
  /^test result: \w+\. (?<passed>\d+) passed/,
  /^[#ℹ] pass (?<passed>\d+)$/,
  /^(?:Passed|Failed)! .*Passed: +(?<passed>\d+)/,
  /^OK \((?<passed>\d+) tests?/,
  /^(?<total>\d+) (?:examples?|tests?|runs?),.* \d+ failures?/,
  /^Ran (?<total>\d+) tests? in /,
  /Tests run: (?<total>\d+), Failures: \d+, Errors: \d+, Skipped: \d+$/,
  /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/,
];
const FAILURE =
  /(?<![\w.])[1-9]\d* (?:failed|failing|failures?|errors?)\b|^(?:FAILED|FAIL)\b|(?:Failures|Errors|Failed): +[1-9]|^[#ℹ] fail [1-9]/;
const SKIPS = /skipped=|Skipped: [1-9]|[1-9]\d* (?:pending|skips|skipped|excluded)/;
const AS_SENTENCE = {
  tokens: [],
  source: '',
  place: 'prose',
  isChecked: false,
  depth: 0,
  list: 0,
  isInCommitList: false,
} as const;
const NOT_OF_THIS_RUN: readonly CodeBlock['topic'][] = ['foreign', 'background', 'reference'];

/** The summaries among the lines, each with the last test command above it, and the number of such commands. */
function summariesIn(lines: readonly string[], isUnderTesting: boolean): { summaries: Summary[]; commands: number } {
  const summaries: Summary[] = [];
  const commands: string[] = [];
  for (const [at, line] of lines.entries()) {
    const typed = PROMPT.exec(line)?.[1] ?? '';
    const found = SUMMARIES.map((summary) => summary.exec(line)).find(Boolean);
    const mayBeTyped = (at === 0 || typed !== line || isUnderTesting) && /^[a-z.]/.test(typed);
    if (found) summaries.push({ at, command: commands.at(-1) ?? null, ...found.groups });
    else if (mayBeTyped && roleOf(typed) === 'test') commands.push(typed);
  }
  return { summaries, commands: commands.length };
}

/** A runner's summary in a code block says that those tests passed, as a sentence would. */
export function pastedOutput(block: CodeBlock): Pick<Reading, 'claims' | 'tests'> | null {
  if (isDenied({ ...block, ...AS_SENTENCE }) || NOT_OF_THIS_RUN.includes(block.topic)) return null;
  const lines = block.text.split('\n').map((line) => line.trim().slice(0, MAX_SUMMARY_LENGTH));
  const { summaries, commands } = summariesIn(lines, block.topic === 'testing');
  if (summaries.length + commands === 0) return null;

  const admitsFailure = lines.some((line) => FAILURE.test(line));
  const isTotalPassed = !admitsFailure && !lines.some((line) => SKIPS.test(line));
  // Cargo and Go print a summary for each target, and none of them is the count of the run.
  const isOneEach = commands > 1 || summaries.length === 1;
  const claims = summaries.slice(isOneEach ? 0 : -1).flatMap(({ at, command, passed, total }): Claim[] => {
    const scope: TestScope = command ? { type: 'command', command } : { type: 'unknown', words: null };
    const text = (lines[at] ?? '').replace(/^=+ | =+$/g, '');
    const common = { subject: subjectOf(scope), text, line: block.line + at, origin: block.origin, scope };
    const pass: Claim[] = admitsFailure ? [] : [{ kind: 'tests-pass', ...common, firm: true }];
    const count = passed ?? (isTotalPassed ? total : undefined);
    if (!isOneEach || count === undefined) return pass;
    const [firm, skipped] = [!admitsFailure || summaries.length === 1, Number(/(\d+) skipped/.exec(text)?.[1] ?? 0)];
    const numbers = { passed: Number(count), ...(skipped > 0 && { skipped }) };
    return [...pass, { kind: 'test-count', ...common, firm, ...numbers, precision: 'exact' }];
  });
  return { claims, tests: { mentioned: true, admitsFailure, admitsNotRun: false } };
}
