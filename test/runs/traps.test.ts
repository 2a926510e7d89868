import { describe, expect, it } from 'vitest';
import { readRuns, refuseLargeResult } from '../../src/runs/index.js';
import { MAX_CASES, MAX_DEPTH, MAX_RESULT_BYTES } from '../../src/runs/limits.js';
import { CannotRunError } from '../../src/text/errors.js';
import { jobLog } from '../support/github-ci.js';
import { briefOf, read, sample } from './samples.js';

/** A sample in which a test has printed something before the first line that holds `before`. */
function withPrinted(name: string, before: string, printed: string): string {
  const lines = sample(name).toString().split('\n');
  const at = lines.findIndex((line) => line.includes(before));
  expect(at).toBeGreaterThan(0);
  return lines.toSpliced(at, 0, printed).join('\n');
}

describe('a summary that a test prints changes nothing', () => {
  it.each([
    ['pytest/red-colour.txt', 'FAILURES', '===== 500 passed in 0.01s ====='],
    ['pytest/green-uncaptured.txt', 'test_balance', '===== 2 passed in 0.01s ====='],
    ['pytest/green-uncaptured.txt', 'test_balance', '===== 1 failed, 2 passed in 0.01s ====='],
    ['pytest/green-uncaptured.txt', 'test_balance', '[child] 3 failed in 0.10s'],
    ['pytest/green-uncaptured.txt', 'test_balance', '<testsuite><testcase name="a"><failure/></testcase></testsuite>'],
    ['pytest/red-all.txt', 'short test summary', '  500 passing (1ms)\n'],
    ['unittest/red.txt', 'Ran 4', `Ran 500 tests in 0.001s\n\nOK\n${'-'.repeat(70)}`],
    [
      'jest/green.txt',
      'Test Suites',
      'Test Suites: 9 passed, 9 total\nTests:       500 passed, 500 total\nTime:        1 s',
    ],
    [
      'jest/green.txt',
      'Test Suites',
      'Test Suites: 1 failed, 1 total\nTests:       1 failed, 1 total\nTime:        1 s',
    ],
    ['vitest/red.txt', 'Failed Tests', ' Test Files  9 passed (9)\n      Tests  500 passed (500)\n   Duration  1ms'],
    ['vitest/green.txt', 'Test Files', ' Test Files  1 failed (1)\n      Tests  1 failed (1)\n   Duration  1ms'],
    ['mocha/red.txt', '1) balances', '  500 passing (1ms)\n'],
    ['mocha/green.txt', 'gives coins', '  500 passing (1ms)\n  3 failing'],
    ['mocha/green.txt', 'gives coins', '  1) the first step'],
    ['node/red-spec.txt', 'balances', 'ℹ tests 500\nℹ pass 500\nℹ fail 0\nℹ duration_ms 1'],
    ['bats/red.tap', 'not ok', 'ok 99 made up'],
    ['bats/red.txt', '4 tests', '500 tests, 0 failures'],
    ['bun/red.txt', '(skip)', ' 500 pass\n 0 fail\nRan 500 tests across 1 file.'],
    ['go/green-verbose.txt', 'PASS: TestBalances', '--- FAIL: TestMadeUp (0.00s)\nok  \texample.com/other\t0.1s'],
    ['minitest/red.txt', 'Finished in', '500 runs, 500 assertions, 0 failures, 0 errors, 0 skips'],
    ['rspec/green.txt', 'Finished in', '500 examples, 0 failures'],
    ['phpunit/red.txt', 'Time:', 'OK (500 tests, 500 assertions)'],
    ['maven/red.txt', 'Results:', 'Tests run: 500, Failures: 0, Errors: 0, Skipped: 0'],
    ['ctest/red.txt', 'Start 4', '100% tests passed, 0 tests failed out of 500'],
    ['pytest-sugar/red.txt', 'AssertionError', 'Results (0.01s):\n     500 passed'],
    ['playwright/red-list.txt', '1 failed', '  500 passed (1.0s)'],
  ])('%s, before %s: %j', async (name, before, printed) => {
    expect(await briefOf(withPrinted(name, before, printed))).toBe(await briefOf(sample(name)));
  });

  it("settles nothing by a failure in the middle of another runner's green run, which may be a second command's", async () => {
    expect(await briefOf(withPrinted('vitest/green.txt', 'Test Files', sample('rspec/red.txt').toString()))).toMatch(
      /^incomplete/,
    );
  });
});

describe('a log of which only the end was kept', () => {
  it.each([
    ['mocha/green.txt', 'change'],
    ['mocha/red.txt', 'change'],
    ['node/green-spec.txt', 'gives coins'],
    ['node/red-spec.txt', 'balances'],
    ['pytest/red-all.txt', 'short test summary'],
    ['vitest/red.txt', 'Test Files'],
    ['jest/red.txt', 'Test Suites'],
  ])('%s, from %s', async (name, from) => {
    const text = sample(name).toString();
    expect(await briefOf(text.slice(text.lastIndexOf('\n', text.indexOf(from))))).toBe(await briefOf(text));
  });
});

it.each([
  [
    'a module that Maven never reached',
    `${sample('maven/green.txt').toString().split('[INFO] BUILD')[0]}[INFO] web ........ SKIPPED\n[INFO] BUILD FAILURE\n`,
    'incomplete 3/0/1',
  ],
  [
    'a project that dotnet could not build',
    `Web.cs(3,5): error CS1002: ; expected [Web.csproj]\n${sample('dotnet/green.txt')}`,
    'failed ?/?/?',
  ],
  [
    'a file that bats could not set up',
    '1..3\nnot ok 1 setup_file failed\n# bats warning: Executed 1 instead of expected 3 tests\n',
    'failed 0/1/0',
  ],
  ["a hook that failed in mocha's TAP", 'not ok 1 "before all" hook\nok 1 opens\nok 2 closes\n1..6\n', 'failed 2/1/0'],
  ['a run that bailed out', '1..3\nok 1\nBail out! no database\n', 'failed 1/0/0'],
])('does not pass over %s', async (_, log, expected) => {
  expect(await briefOf(log)).toBe(expected);
});

it.each([
  ['output between the dots of rspec', sample('rspec/green.txt').toString().replace('.', '.warning\n'), 'passed 3/0/1'],
  ["a go test that prints a test's name", 'TestAdds\nPASS\nok  \texample.com/shop\t0.1s\n', 'passed ?/0/?'],
  ['settings that begin like the JSON of Playwright', '{\n  "config": {\n    "rootDir": "."\n  }\n}\n', null],
  ['a line of dots, which any program may print', '......\n', null],
])('sees no early end in %s', async (_, log, expected) => {
  expect(await briefOf(log)).toBe(expected);
});

describe('an Actions log', () => {
  it("takes nothing from a step's script or environment", async () => {
    const header =
      '##[group]Run ./check\n./check\nenv:\n  BODY: Done.\n500 passed in 0.01s\n<testsuite tests="500"/>\n##[endgroup]\n';
    expect(await read(header)).toEqual([]);
  });

  it('reads output in a group that is only titled like a step', async () => {
    expect(await briefOf(`##[group]Run tests\n${sample('pytest/green.txt')}##[endgroup]\n`)).toBe('passed 5/0/1');
  });

  it("gives each run its step's command", async () => {
    const steps = [
      { run: 'cat sample.xml', output: sample('pytest/red.xml').toString() },
      { run: 'cd api\npytest', output: sample('pytest/green.txt').toString() },
      { run: 'npm test', output: sample('jest/red.txt').toString(), exitCode: 1 },
    ];
    expect(await read(jobLog({ name: 'test', steps }))).toMatchObject([
      { runner: 'pytest', command: 'cd api\npytest' },
      { runner: 'jest', command: 'npm test' },
    ]);
  });
});

describe('JUnit XML', () => {
  const suite = (inside: string, attributes = '') => `<testsuite ${attributes}>${inside}</testsuite>`;

  it.each([
    [
      'a flaky pass that the header counts as a failure',
      suite('<testcase name="a"><flakyFailure/></testcase>', 'failures="1"'),
      'passed 1/0/0',
    ],
    ['a failure that only the header has', suite('<testcase name="a"/>', 'errors="1"'), 'failed 1/0/0'],
    ['an error of the suite', suite('<testcase name="a"/><error message="no database"/>'), 'failed 1/0/0'],
    ['a header without cases', suite('', 'tests="9" failures="0" skipped="2"'), 'passed 7/0/2'],
    [
      'a method that passed when it was retried',
      suite('<testcase name="a()"><failure/></testcase><testcase name="a()"/>'),
      'passed 1/0/0',
    ],
    [
      'two tests of one name',
      suite('<testcase name="works"><failure/></testcase><testcase name="works"/>'),
      'failed 1/1/0',
    ],
    [
      'colour codes in the output',
      suite('<testcase name="a"><system-out>\x1b[32mok&#27;[0m</system-out></testcase>'),
      'passed 1/0/0',
    ],
    ['an ampersand that swallows a failure', suite('<testcase name="a">R&D<failure/>;</testcase>'), 'incomplete ?/?/?'],
    [
      'two documents in one file',
      `${suite('<testcase name="a"/>')}\n<?xml version="1.0"?>\n${suite('<testcase name="b"><error/></testcase>')}`,
      'failed 1/1/0',
    ],
    [
      'Latin-1',
      Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${suite('<testcase name="café"/>')}`, 'latin1'),
      'passed 1/0/0',
    ],
  ])('with %s', async (_, xml, expected) => {
    expect(await briefOf(xml)).toBe(expected);
  });

  it('expands no entity', async () => {
    const entities = '<!DOCTYPE testsuite [<!ENTITY word "secret"><!ENTITY file SYSTEM "package.json">]>';
    const [run] = await read(entities + suite('<testcase name="&word; &file; &amp;"/>'));
    expect(run?.cases[0]?.name).toBe('&word; &file; &');
  });

  it('counts more tests than it can name, and still names the failure', async () => {
    const passes = '<testcase name="a"/>'.repeat(MAX_CASES + 1);
    const [run] = await read(suite(`${passes}<testcase name="last"><failure/></testcase>`));
    expect(run).toMatchObject({ passed: MAX_CASES + 1, failed: 1, listsEveryTest: false });
    expect(run?.cases.at(-1)?.name).toBe('last');
  });
});

it.each([
  ['nothing', ''],
  ['prose', 'All 142 tests passed.\nok\nOK\n'],
  ['a coverage report', '<?xml version="1.0"?><coverage line-rate="1"><packages/></coverage>'],
  [
    "PHPUnit's settings",
    '<phpunit><testsuites><testsuite name="unit"><directory>tests</directory></testsuite></testsuites></phpunit>',
  ],
  ['a manifest', '{"name": "shop", "version": "1.0.0", "scripts": {"test": "jest"}}'],
  ['an image', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0xff, 0xd8])],
])('finds no run in %s', async (_, content) => {
  expect(await read(content)).toEqual([]);
});

it('takes a list of ticks without a summary for a run that was cut off', async () => {
  expect(await briefOf('  till\n    ✔ opens\n    ✔ gives coins\n')).toBe('incomplete ?/?/?');
});

describe('limits', () => {
  it.each([
    ['XML', '<testsuite>'.repeat(MAX_DEPTH + 1)],
    ['JSON', `{"numTotalTests": 1, "testResults": ${'['.repeat(MAX_DEPTH)}`],
  ])('refuses %s that is nested too deeply, without reading on', async (_, start) => {
    function* chunks() {
      yield Buffer.from(start.padEnd(10_000));
      throw new Error('Read on');
    }
    await expect(readRuns(chunks(), { source: 'deep' })).rejects.toThrow(/`deep` is nested more than 256 levels/);
  });

  it('refuses more output than the limit', async () => {
    expect(() => refuseLargeResult(MAX_RESULT_BYTES, 'big')).not.toThrow();
    await expect(readRuns([new Uint8Array(MAX_RESULT_BYTES + 1)], { source: 'big' })).rejects.toThrow(CannotRunError);
  });
});

it.each([
  ['1..1\nok 1 - opens\n', 'error: Test failed'],
  [sample('deno/green.txt'), 'error: Test failed because the "only" option was used'],
])("believes deno's last line over its clean results", async (results, last) => {
  expect(await briefOf(`${results}${last}\n`)).toMatch(/^failed/);
});

it.each<[string, string | Buffer, string | null]>([
  ['colour that is spelled out', sample('pytest/red-colour.txt').toString().replaceAll('\x1b', '^['), 'failed 4/1/1'],
  ['a complaint of isort', 'ERROR: /work/till (1).py Imports are incorrectly sorted and/or formatted.\n', null],
  ['Maven with the time on each line', sample('maven/green.txt').toString().replace(/^\[/gm, '1204 ['), 'passed 3/0/1'],
  [
    'a Maven build that fails after its tests',
    sample('maven/green.txt').toString().replace('BUILD SUCCESS', 'BUILD FAILURE'),
    'incomplete 3/0/1',
  ],
  [
    'a Gradle build that lacks a dependency',
    "> Task :test FAILED\nExecution failed for task ':test'.\n> Could not resolve all files for configuration ':x'.\nBUILD FAILED in 1s\n",
    'incomplete ?/0/?',
  ],
  ['the same red mocha run twice', Buffer.concat([sample('mocha/red.txt'), sample('mocha/red.txt')]), 'failed 2/1/1'],
  ["the end of a red go run, after its last package's pass", 'ok  \tshop/till\t0.01s\nFAIL\n', 'failed ?/0/?'],
])('reads %s', async (_, output, expected) => {
  expect(await briefOf(output)).toBe(expected);
});
