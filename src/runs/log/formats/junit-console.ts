import type { FoundCase, Status } from '../../case-list.js';
import type { Draft, LogFormat } from '../format.js';

interface State {
  /** The nodes of the tree above the current one. */
  path: string[];
  /** The latest node, which is a test unless a deeper one follows. */
  node: (FoundCase & { depth: number }) | null;
  summary: Map<string, number>;
}

const MARKS: Readonly<Record<string, Status>> = { '✔': 'passed', '[OK]': 'passed', '✘': 'failed', '[X]': 'failed' };
const INDENT = { ascii: 2, unicode: 3 };

function keepLeaf(run: Draft & State, nextDepth: number): void {
  // The outermost nodes are engines, also those that found no test.
  if (run.node && run.node.depth >= nextDepth && run.node.depth > 0) run.cases.add(run.node);
  run.node = null;
}

/** The JUnit Platform's console launcher, also behind the name of an Ant task. */
export const junitConsole: LogFormat<State> = {
  runner: 'junit-console',
  state: () => ({ path: [], node: null, summary: new Map() }),
  rules: [
    [
      /^([│| ]{0,60})([├└]─|[+']--) (.+?) (✔|✘|↷|■|\[(?:OK|X|S|A)\])(?: (.*))?$/,
      ([indent, branch, name, mark, message], log) => {
        const run = log.run();
        const depth = Math.floor(indent.length / (branch.endsWith('--') ? INDENT.ascii : INDENT.unicode));
        keepLeaf(run, depth);
        run.path.splice(depth, 20, name);
        run.node = { name, suite: run.path.slice(1, -1).join(' > '), status: MARKS[mark] ?? 'skipped', message, depth };
      },
    ],
    [
      /^(?: *\[\w+\] )?Test run finished after \d+ ms$/,
      (_, log) => keepLeaf(Object.assign(log.run(), { isCertain: true }), 0),
    ],
    [
      /^(?: *\[\w+\] )?\[ +(\d+) ((?:containers|tests) [a-z]+) *\]$/,
      ([number, label], log) => {
        const run = log.run();
        const count = (name: string): number => run.summary.get(name) ?? 0;
        run.summary.set(label, Number(number));
        if (label !== 'tests failed') return;
        Object.assign(run, { isBroken: count('containers failed') > 0, isDoubtful: !run.isCertain });
        const skipped = count('tests skipped') + count('tests aborted');
        log.finish({ passed: count('tests successful'), failed: count('tests failed'), skipped });
      },
    ],
  ],
};
