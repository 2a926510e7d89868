import type { CommandOutcome } from '../../model/command.js';
import type { Demand, RunSource } from '../../model/ports.js';
import type { Notice } from '../../model/result.js';
import type { TestEvidence } from '../../model/test-run.js';
import { once } from '../../text/once.js';
import type { Ci } from './ci.js';
import type { CiOptions } from './options.js';

/** The local source, with the commit's other jobs behind it. GitHub is asked only when a check rests on them. */
export function ciSource(options: CiOptions): RunSource {
  const { local, settings } = options;
  if (!settings.ciEvidence) return local;
  const notices = new Map<string, Notice>();
  const outcomes = new Map<string, Promise<CommandOutcome[]>>();
  const tests: Partial<Record<Demand, Promise<TestEvidence>>> = {};

  const ci = once(async (): Promise<Ci> => {
    const { openCi } = await import('./ci.js');
    return openCi(options, (notice) => notices.set(notice.message, notice));
  });

  return {
    ...local,
    async tests(demand) {
      const own = await local.tests(demand);
      if (own.runs.length > 0) return own;
      if (demand !== 'at-hand') tests[demand] ??= tests.needed ?? ci().then((source) => source.tests(demand));
      return tests.needed ?? tests.wanted ?? own;
    },
    baseTests: once(async (): Promise<TestEvidence> => {
      const own = await local.baseTests();
      return own.runs.length > 0 ? own : (await ci()).baseTests();
    }),
    async commands(query, demand) {
      const own = await local.commands(query, demand);
      if ((own.length > 0 && query.role !== 'all') || demand !== 'needed') return own;
      const key = JSON.stringify([query.role, query.quoted]);
      const answer = outcomes.get(key) ?? ci().then((source) => source.commands(query));
      outcomes.set(key, answer);
      return [...own, ...(await answer)];
    },
    notices: () => [...local.notices(), ...notices.values()],
  };
}
