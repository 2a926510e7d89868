import type { Claim, TestScope } from '../../model/claim.js';
import { roleOf } from '../../shell/command-line.js';
import type { CodeBlock } from './outline.js';
import { type RunReport, subjectOf } from './results.js';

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

const NOTHING: RunReport = { claims: [], tests: { mentioned: false, admitsFailure: false, admitsNotRun: false } };

/** A runner's summary in a code block says that those tests passed, as a sentence would. */
export function pastedOutput({ text, line, origin, context }: CodeBlock): RunReport {
  const lines = text.split('\n').map((one) => one.trim().slice(0, MAX_SUMMARY_LENGTH));
  const commands = lines.flatMap((one, at) => {
    const command = PROMPT.exec(one)?.[1] ?? '';
    return (at === 0 || command !== one || context.topic === 'testing') &&
      /^[a-z.]/.test(command) &&
      roleOf(command) === 'test'
      ? [{ command, at }]
      : [];
  });
  const summaries = lines.flatMap((one, at) => {
    const found = SUMMARIES.map((summary) => summary.exec(one)).find(Boolean);
    return found ? [{ at, passed: found.groups?.passed, total: found.groups?.total }] : [];
  });
  const isOwn =
    !context.denied && context.topic !== 'foreign' && context.topic !== 'background' && context.topic !== 'reference';
  if (!isOwn || summaries.length + commands.length === 0) return NOTHING;

  const admitsFailure = lines.some((one) => FAILURE.test(one));
  const hasSkips = lines.some((one) => SKIPS.test(one));
  // Cargo and Go print a summary for each target, and none of them is the count of the run.
  const runs =
    commands.length > 1 || summaries.length === 1
      ? summaries
      : summaries.slice(-1).map(({ at }) => ({ at, passed: undefined, total: undefined }));
  let latest = 0;
  const claims = runs.flatMap(({ at, passed, total }): Claim[] => {
    while ((commands[latest + 1]?.at ?? at) < at) latest += 1;
    const command = (commands[latest]?.at ?? at) < at ? commands[latest]?.command : undefined;
    const scope: TestScope = command ? { type: 'command', command } : { type: 'unknown', words: null };
    const common = {
      subject: subjectOf(scope),
      text: (lines[at] ?? '').replace(/^=+ | =+$/g, ''),
      line: line + at,
      origin,
      firm: true,
      scope,
    };
    const count = passed ?? (admitsFailure || hasSkips ? undefined : total);
    return [
      ...(admitsFailure ? [] : [{ kind: 'tests-pass', ...common } as const]),
      ...(count === undefined
        ? []
        : [
            {
              kind: 'test-count',
              ...common,
              firm: !admitsFailure || summaries.length === 1,
              passed: Number(count),
              precision: 'exact',
            } as const,
          ]),
    ];
  });
  return { claims, tests: { mentioned: true, admitsFailure, admitsNotRun: false } };
}
