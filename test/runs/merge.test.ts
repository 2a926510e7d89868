import { describe, expect, it } from 'vitest';
import { brief, briefOf, evidenceOf, sample } from './samples.js';

/** A leading "!" fails a test, and a "-" skips it. */
function junit(...names: string[]): string {
  const results = { '!': '<failure/>', '-': '<skipped/>' };
  return `<testsuite>${names.map((name) => `<testcase name="${name.replace(/^[!-]/, '')}">${results[name[0]] ?? ''}</testcase>`).join('')}</testsuite>`;
}

describe('one run in several forms stands once', () => {
  it.each([
    [['pytest/red-all.txt', 'pytest/red.xml'], 'failed 4/1/1'],
    [['pytest/red-colour.txt', 'pytest/red.xml'], 'failed 4/1/1'],
    [['pytest/quoting.txt', 'pytest/quoting.xml'], 'passed 3/0/1'],
    [['vitest/red-verbose.txt', 'vitest/red.json'], 'failed 3/1/1'],
    [['vitest/red.txt', 'vitest/red.json', 'vitest/red.xml'], 'failed 3/1/1'],
    [['jest/red.txt', 'jest/red.json', 'jest/red.xml'], 'failed 3/1/1'],
    [['go/red-verbose.txt', 'go/red-verbose.txt'], 'failed 4/1/1'],
    [['gradle/red.txt', 'gradle/red.xml'], 'failed 2/1/1'],
    [['dotnet/red.txt', 'dotnet/red.trx'], 'failed 2/1/1'],
    [['ctest/red.txt', 'ctest/red.xml'], 'failed 2/1/1'],
    [['rspec/red.txt', 'rspec/red.json'], 'failed 2/1/1'],
    [['mocha/red.tap', 'mocha/red-after-output.xml'], 'failed 2/1/1'],
    [['phpunit/red.txt', 'phpunit/red.xml'], 'failed 2/1/1'],
  ])('%j', async (names, expected) => {
    expect(await briefOf(...names.map(sample))).toBe(expected);
  });

  it('also if the reports are one for each class', async () => {
    expect(await briefOf(sample('maven/green.txt'), junit('opens', 'coins'), junit('balances', '-receipt'))).toBe(
      'passed 3/0/1',
    );
  });

  it('with the failure that only its log shows', async () => {
    const { totals, runs } = await evidenceOf(sample('jest/unloadable.txt'), junit('a', 'b', 'c', 'd', '-e'));
    expect([brief(totals), runs.map(({ listsEveryTest }) => listsEveryTest)]).toEqual(['failed 4/0/1', [false]]);
  });
});

it.each([
  ['sums shards', [junit('a', 'b'), junit('c', 'd')], 'passed 4/0/0'],
  ['counts a matrix once', [junit('a', 'b'), junit('b', 'a')], 'passed 2/0/0'],
  ['keeps the failure of one leg', [junit('a', 'b'), junit('a', '!b')], 'failed 1/1/0'],
  ['keeps the failures of all legs', [junit('!a', 'b'), junit('a', '!b')], 'failed 0/2/0'],
  ['keeps the failure of a partial run', [junit('a', 'b', 'c'), junit('!b')], 'failed 2/1/0'],
  ['does not pass with a shard cut off', [junit('a'), junit('b').slice(0, -3)], 'incomplete ?/?/?'],
  ['passes with an empty shard', [junit('a'), junit()], 'passed 1/0/0'],
  [
    'sums two runners that happen to count alike',
    [sample('rspec/green.txt'), junit('w', 'x', 'y', '-z').replace('<testsuite', '<testsuite name="pytest"')],
    'passed 6/0/2',
  ],
])('%s', async (_, inputs, expected) => {
  expect(await briefOf(...inputs)).toBe(expected);
});

it('offers both counts for two logs that name no tests', async () => {
  const log = '.....  [100%]\n5 passed in 0.01s\n';
  expect(await evidenceOf(log, log)).toMatchObject({ totals: { passed: 10 }, otherCounts: [5] });
});

it('does not call a test skipped that passed on another leg', async () => {
  const { runs, otherCounts } = await evidenceOf(junit('a', '-b'), junit('a', 'b'));
  expect([runs.flatMap(({ cases }) => cases.map(({ status }) => status)), otherCounts]).toEqual([
    ['passed', 'passed'],
    [2],
  ]);
});
