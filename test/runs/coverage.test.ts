import { expect, test } from 'vitest';
import { coverageInLog, coverageInReport } from '../../src/runs/coverage.js';
import { readRuns } from '../../src/runs/index.js';

const PYTEST = `Name      Stmts   Miss Branch BrPart  Cover
-------------------------------------------
cart.py       6      2      2      1    62%
-------------------------------------------
TOTAL         6      2      2      1    62%
1 passed in 0.10s
`;
const NODE = `# file         | line % | branch % | funcs % | uncovered lines
# cart.js      |  66.67 |    66.67 |   50.00 | 3-4 8
# all files    |  70.00 |    80.00 |   66.67 |
`;
const C8 = `File      | % Stmts | % Branch | % Funcs | % Lines | Uncovered Line #s
All files |   66.66 |    66.66 |      50 |   66.66 |
 cart.js  |   66.66 |    66.66 |      50 |   66.66 | 3-4,8
`;
const GO = 'ok  \tshop\t0.002s\tcoverage: 50.0% of statements\n';

function totalsIn(log: string) {
  const reader = coverageInLog();
  for (const character of log) reader.write(character);
  return reader.end()?.totals;
}

test.each([
  [PYTEST, [62]],
  [NODE, [70, 80, 66.67]],
  [C8, [66.66, 66.66, 50, 66.66]],
  ['Statements   : 66.66% ( 6/9 )\nFunctions    : 50% ( 1/2 )\n', [66.66, 50]],
  [GO, [50]],
  [GO + GO, undefined],
  ['test_cart.py .   [100%]\n', undefined],
])('reads the totals of a log, in whatever pieces it comes: %#', (log, totals) => {
  expect(totalsIn(log)).toEqual(totals);
});

test.each([
  ['TN:\nSF:cart.js\nFNF:2\nFNH:1\nLF:9\nLH:6\nBRF:3\nBRH:2\nend_of_record\n', [66.67, 66.67, 50]],
  [
    '<coverage lines-valid="6" lines-covered="4" line-rate="0.6667" branches-valid="2" branches-covered="1" branch-rate="0.5">',
    [66.67, 50, 62.5],
  ],
  [
    '{"total": {"lines":{"total":9,"pct":66.66},"branchesTrue":{"total":0,"pct":100}}\n,"a.js": {"lines":{"pct":1}}}',
    [66.66],
  ],
  ['{"files": {}, "totals": {"covered_lines": 4, "percent_covered": 62.5, "percent_covered_display": "62"}}', [62.5]],
  ['{"name": "shop"}', undefined],
])('reads the totals of a report: %#', (report, totals) => {
  expect(coverageInReport(report)?.totals).toEqual(totals);
});

test("keeps a log's coverage with its run", async () => {
  expect(await readRuns([Buffer.from(PYTEST)], { source: 'log' })).toMatchObject([
    { passed: 1, coverage: { totals: [62], parts: [62] } },
  ]);
});
