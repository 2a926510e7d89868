import { stripVTControlCharacters } from 'node:util';
import type { CoverageFigures } from '../model/coverage.js';

const MAX_LINE_LENGTH = 2000;
const MAX_FIGURES = 5000;
const FIGURE = String.raw`(\d{1,3}(?:\.\d+)?)`;

/** Each group is a percentage. A CI log may put a time before each line. */
const TOTALS = [
  // coverage.py
  String.raw`(?:^|\s)TOTAL(?:\s+\d+){2,4}\s+${FIGURE}%\s*$`,
  // Istanbul, c8, Jest and Vitest: statements, branches, functions and lines. Node and Bun have fewer columns.
  String.raw`\b[Aa]ll files\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|(?:\s*${FIGURE}\s*\|)?(?:\s*${FIGURE}\s*\|)?`,
  String.raw`(?:^|\s)(?:Statements|Branches|Functions|Lines)\s*:\s+${FIGURE}% \(`,
  // go tool cover, Tarpaulin and SimpleCov
  String.raw`(?:^|\s)total:\s+\(statements\)\s+${FIGURE}%`,
  String.raw`${FIGURE}% coverage, \d+/\d+ lines`,
  String.raw`(?:Line|Branch) [Cc]overage: (?:\d+ / \d+ \()?${FIGURE}%`,
].map((source) => new RegExp(source));

const GO_PACKAGE = new RegExp(`coverage: ${FIGURE}% of statements`);
const PARTS = [
  new RegExp(String.raw`\.py(?:\s+\d+){2,4}\s+${FIGURE}%`),
  new RegExp(String.raw`\w\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|`),
];

function percentOf(covered: number, all: number): number[] {
  return all > 0 ? [Math.round((10_000 * covered) / all) / 100] : [];
}

function figuresBy(patterns: readonly RegExp[], line: string): number[] {
  return patterns.flatMap((pattern) => pattern.exec(line)?.slice(1).filter(Boolean).map(Number) ?? []);
}

export interface CoverageReader {
  write(text: string): void;
  /** Null if the output gave no total. */
  end(): CoverageFigures | null;
}

/** Picks the coverage that a runner prints out of its output, which comes piece by piece. */
export function coverageInLog(): CoverageReader {
  const [totals, parts, packages]: [number[], number[], number[]] = [[], [], []];
  let rest = '';
  function read(raw: string): void {
    if (!/[%|]/.test(raw) || parts.length + totals.length > MAX_FIGURES) return;
    const line = stripVTControlCharacters(raw.slice(0, MAX_LINE_LENGTH));
    totals.push(...figuresBy(TOTALS, line));
    parts.push(...figuresBy(PARTS, line));
    packages.push(...figuresBy([GO_PACKAGE], line));
  }
  return {
    write(text) {
      const lines = (rest + text).split('\n');
      rest = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
      lines.forEach(read);
    },
    end() {
      read(rest);
      // Go prints no total, so only a single package's figure is that of all.
      const all = totals.length === 0 && packages.length === 1 ? packages : totals;
      return all.length > 0 ? { totals: all, parts: [...parts, ...packages] } : null;
    },
  };
}

function inLcov(text: string): number[] {
  const sum = (key: string): number =>
    [...text.matchAll(new RegExp(String.raw`^${key}:(\d+)`, 'gm'))].reduce((all, [, count]) => all + Number(count), 0);
  return ['L', 'BR', 'FN'].flatMap((what) => percentOf(sum(`${what}H`), sum(`${what}F`)));
}

function inCobertura(text: string): number[] {
  const [root = ''] = /<coverage\s[^>]*/.exec(text) ?? [];
  const number = (name: string): number => Number(new RegExp(`\\s${name}="([\\d.]+)"`).exec(root)?.[1] ?? Number.NaN);
  const rates = [number('line-rate'), number('branch-rate')].filter((rate, index) =>
    index === 0 ? rate >= 0 : rate > 0,
  );
  // coverage.py prints one figure for lines and branches together.
  const [covered, all] = ['covered', 'valid'].map((what) => number(`lines-${what}`) + number(`branches-${what}`));
  return [...rates.flatMap((rate) => percentOf(rate, 1)), ...percentOf(covered ?? 0, all ?? 0)];
}

function inJson(text: string): number[] {
  const [istanbul = ''] = /^\{\s*"total":\s*\{(?:[^{}]*\{[^{}]*\})+/.exec(text) ?? [];
  const [python = ''] = /"totals":\s*\{[^{}]*\}\s*\}\s*$/.exec(text) ?? [];
  const figures = (istanbul.replace(/"branchesTrue".*/s, '') + python).matchAll(
    /"(?:pct|percent_covered)":\s*([\d.]+)/g,
  );
  return [...figures].flatMap(([, figure]) => percentOf(Number(figure), 100));
}

/** The totals of an LCOV or Cobertura report, or of the JSON summary of Istanbul or coverage.py. */
export function coverageInReport(text: string): CoverageFigures | null {
  const totals = [inLcov, inCobertura, inJson].flatMap((read) => read(text));
  return totals.length > 0 ? { totals, parts: [] } : null;
}
