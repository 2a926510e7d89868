import { statSync } from 'node:fs';
import * as z from 'zod/mini';
import type { RunSource } from '../../model/ports.js';
import type { Notice } from '../../model/result.js';
import { readDisposableState, writeState } from '../../state/state-file.js';

// A failure may lie in what no tree shows, such as a database that was down, and the agent may mend just that.
const FAILURE_MS = 60 * 1000;
const SUCCESS_MS = 12 * 60 * 60 * 1000;

const keptSchema = z.object({
  version: z.literal(1),
  key: z.string(),
  answers: z.record(z.string(), z.object({ until: z.number(), value: z.unknown() })),
  notices: z.array(z.object({ message: z.string(), prominent: z.boolean() })),
});

export interface KeptRuns {
  runs: RunSource;
  /** Whether the source had to be asked for anything. */
  hasRun(): boolean;
  save(key: string): void;
}

/** Answers from `file` what was asked under the same `key` before, unless what the key leaves out has changed. */
export function keptRuns(
  source: RunSource,
  file: string,
  key: string,
  keepsTests: boolean,
  hasChangedSince: (time: number) => boolean = () => false,
): KeptRuns {
  const stored = readDisposableState(file, keptSchema);
  const kept = stored?.key === key && !hasChangedSince(statSync(file).mtimeMs) ? stored : null;
  const answers = new Map(Object.entries(kept?.answers ?? {}).filter(([, { until }]) => until > Date.now()));
  const lifetimes = new Map<string, number>();
  const keptNotices = answers.size > 0 ? (kept?.notices ?? []) : [];

  async function answer<Value>(
    question: readonly unknown[],
    ask: () => Promise<Value>,
    isSuccess: (value: Value) => boolean = () => true,
  ): Promise<Value> {
    const name = JSON.stringify(question);
    if (answers.has(name)) return answers.get(name)?.value as Value;
    const value = await ask();
    answers.set(name, { until: 0, value });
    lifetimes.set(name, isSuccess(value) ? SUCCESS_MS : FAILURE_MS);
    return value;
  }

  const notices = (): Notice[] => [
    ...new Map([...keptNotices, ...source.notices()].map((notice) => [notice.message, notice])).values(),
  ];
  const keptTests: Pick<RunSource, 'tests' | 'baseTests'> = {
    tests: (demand) =>
      answer(
        ['tests'],
        () => source.tests(demand),
        ({ totals }) => totals?.outcome === 'passed',
      ),
    baseTests: () => answer(['baseTests'], () => source.baseTests()),
  };
  const runs: RunSource = {
    ...source,
    ...(keepsTests && keptTests),
    commands: (query, demand) =>
      answer(
        ['commands', query],
        () => source.commands(query, demand),
        (outcomes) => outcomes.every(({ status }) => status === 'passed'),
      ),
    prove: (query) => answer(['prove', query], () => source.prove(query)),
    notices,
  };

  function save(newKey: string): void {
    const dated = [...answers].map(([name, { until, value }]) => {
      const lifetime = lifetimes.get(name);
      return [name, { until: lifetime === undefined ? until : Date.now() + lifetime, value }] as const;
    });
    writeState(file, { version: 1, key: newKey, answers: Object.fromEntries(dated), notices: notices() });
  }

  return { runs, hasRun: () => lifetimes.size > 0, save };
}
