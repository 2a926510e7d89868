import type { Comparison } from '../change/comparison.js';
import type { SearchResult, Side } from '../model/change.js';
import type { FactProviders } from '../model/facts.js';
import type { RunSource } from '../model/ports.js';

/** Answers queries one after another, since two commands in one folder would disturb each other. */
export function inTurn<Query, Answer>(answer: (query: Query) => Promise<Answer>): (all: Query[]) => Promise<Answer[]> {
  return async (queries) => {
    const answers: Answer[] = [];
    for (const query of queries) answers.push(await answer(query));
    return answers;
  };
}

/** Gathers what all queries want of each side with one call, which every query of that side then shares. */
async function bySide<Query extends { side: Side }, Answer>(
  queries: Query[],
  gather: (side: Side, queries: Query[]) => Promise<Answer>,
): Promise<Answer[]> {
  const of = (side: Side): Promise<Answer> =>
    gather(
      side,
      queries.filter((query) => query.side === side),
    );
  const [base, head] = await Promise.all([of('base'), of('head')]);
  return queries.map(({ side }) => (side === 'base' ? base : head));
}

const NOTHING_SEARCHED: SearchResult = { hits: new Map(), overflowing: new Set(), unread: [] };

type GitFact = 'files' | 'tree' | 'commits' | 'commitState' | 'coverageReports' | 'ignored' | 'search';

export function gitProviders(comparison: Comparison): FactProviders<GitFact> {
  return {
    async files(queries) {
      await bySide(queries, (side, own) => comparison[side].files(own.flatMap(({ paths }) => paths)));
      // The snapshots now hold every file, so this starts no process.
      return Promise.all(queries.map(({ side, paths }) => comparison[side].files(paths)));
    },
    tree: (sides) => Promise.all(sides.map((side) => comparison[side].tree())),
    commits: (queries) => Promise.all(queries.map(comparison.commits)),
    async commitState(ids) {
      const { commitStates } = await import('../change/commit-state.js');
      return commitStates(comparison, ids);
    },
    async coverageReports(queries) {
      const reports = await (await import('../commands/coverage-reports.js')).coverageReports(comparison);
      return queries.map(() => reports);
    },
    async ignored(queries) {
      const { ignoredPaths } = await import('../change/ignored.js');
      const ignored = await ignoredPaths(comparison.head, queries.flat());
      return queries.map((paths) => new Set(paths.filter((path) => ignored.has(path))));
    },
    async search(queries) {
      const results = await bySide(queries, async (side, own) =>
        own.length === 0 ? NOTHING_SEARCHED : comparison[side].search(own.flatMap(({ terms }) => terms)),
      );
      return results.map((result, index) => {
        const terms = queries[index]?.terms ?? [];
        return {
          hits: new Map(terms.map((term) => [term, result.hits.get(term) ?? []])),
          overflowing: new Set(terms.filter((term) => result.overflowing.has(term))),
          unread: result.unread,
        };
      });
    },
  };
}

/** `announce` is called before any of these slow facts is sought. */
export function runProviders(
  source: RunSource,
  announce: () => void,
): FactProviders<'tests' | 'commands' | 'baseTests' | 'proof'> {
  const announced = (): RunSource => {
    announce();
    return source;
  };
  return {
    tests: inTurn((demand) => announced().tests(demand)),
    commands: inTurn(({ demand, ...query }) => announced().commands(query, demand)),
    baseTests: inTurn(() => announced().baseTests()),
    proof: inTurn((query) => announced().prove(query)),
  };
}
