import { describe, expect, it } from 'vitest';
import { briefOf, evidenceOf, read, SAMPLE_NAMES, sample } from './samples.js';

/** What each sample's runner reported. "listed" means that the output names every test that ran. */
const EXPECTED: Record<string, string> = {
  'ant/red.txt': 'failed 3/1/1',
  'ant/green.txt': 'passed 4/0/1 listed',
  'bats/green.txt': 'passed 3/0/1 listed',
  'bats/interrupted.tap': 'incomplete 4/1/0',
  'bats/red.tap': 'failed 2/1/1 listed',
  'bats/red.txt': 'failed 2/1/1 listed',
  'bats/interrupted-clean.xml': 'incomplete 2/0/0',
  'bats/interrupted-formatter.tap': 'incomplete 1/0/0',
  'bats/interrupted.xml': 'incomplete 1/1/0',
  'bun/green-dots.txt': 'passed 5/0/1',
  'bun/green.txt': 'passed 3/0/1 listed',
  'bun/none.txt': 'empty 0/0/0',
  'bun/red-bail.txt': 'failed 2/1/0',
  'bun/red.txt': 'failed 2/1/1 listed',
  'cargo/own-harness-quiet.txt': 'failed ?/?/?',
  'cargo/green-quiet.txt': 'passed 4/0/1',
  'cargo/green.txt': 'passed 4/0/1 listed',
  'cargo/red.txt': 'failed 1/1/1',
  'cargo/unbuildable.txt': 'failed ?/?/?',
  'ctest/green.txt': 'passed 3/0/1 listed',
  'ctest/red.txt': 'failed 2/1/1 listed',
  'ctest/red.xml': 'failed 2/1/1 listed',
  'deno/green.txt': 'passed 3/0/1 listed',
  'deno/red.txt': 'failed 2/1/1 listed',
  'deno/interrupted.tap': 'incomplete 1/0/0',
  'deno/interrupted.xml': 'incomplete 1/1/1',
  'deno/load-error-on-console.xml': 'failed 2/0/0',
  'deno/only.xml': 'incomplete 1/0/1',
  'dotnet/crashed.txt': 'failed 2/0/0',
  'dotnet/green.txt': 'passed 3/0/1',
  'dotnet/red-detailed.txt': 'failed 2/1/1 listed',
  'dotnet/red-terminal.txt': 'failed 2/1/1',
  'dotnet/red.trx': 'failed 2/1/1 listed',
  'dotnet/red.txt': 'failed 2/1/1',
  'go/plus-in-name.txt': 'failed ?/1/?',
  'go/failed-with-exit-zero.txt': 'failed 1/1/0',
  'go/green-verbose.txt': 'passed 6/0/1 listed',
  'go/green.txt': 'passed ?/0/?',
  'go/interrupted.jsonl': 'incomplete 1/0/0',
  'go/interrupted.txt': 'incomplete 0/0/0',
  // Go 1.19 loses the result of the test that prints without a line break.
  'go/red.jsonl': 'failed 3/1/1',
  'go/red-verbose.txt': 'failed 4/1/1',
  'go/red.txt': 'failed ?/1/?',
  'go/unbuildable.txt': 'failed 5/0/1',
  'go/cut-in-panic.txt': 'incomplete ?/?/?',
  'go/listed.txt': 'empty 0/0/0',
  'gotestsum/green-dots.txt': 'passed 2/0/0',
  'gotestsum/passed-on.txt': 'failed 2/1/0',
  'gotestsum/red-packages.txt': 'failed 2/1/0',
  'gotestsum/red-tests.txt': 'failed 2/1/0',
  'gotestsum/rerun.txt': 'incomplete ?/?/?',
  'gradle/cached.txt': 'passed ?/0/?',
  'gradle/green-listed.txt': 'passed 3/0/1 listed',
  'gradle/red.txt': 'failed 2/1/1',
  'gradle/red.xml': 'failed 2/1/1 listed',
  'gradle/cached-v9.txt': 'passed ?/0/?',
  'gradle/green-v9.txt': 'passed ?/0/?',
  'gradle/red-v9.txt': 'failed 2/1/1',
  'jest/green.txt': 'passed 4/0/1',
  'jest/red-actions.txt': 'failed 3/1/1',
  'jest/red-verbose.txt': 'failed 3/1/1 listed',
  'jest/red-with-json.txt': 'failed 3/1/1 listed',
  'jest/red.json': 'failed 3/1/1 listed',
  'jest/red.txt': 'failed 3/1/1',
  // jest-junit writes a todo as a pass.
  'jest/red.xml': 'failed 4/1/1 listed',
  'jest/unloadable.txt': 'failed 4/0/1',
  'junit-console/green.txt': 'passed 3/0/1 listed',
  'junit-console/red.txt': 'failed 2/1/1 listed',
  'maven/warnings-only.txt': 'passed 4/0/1',
  'maven/exited.txt': 'failed 2/0/1',
  'maven/green-parallel.txt': 'passed 5/0/1',
  'maven/green.txt': 'passed 3/0/1',
  'maven/red-quiet.txt': 'failed 2/1/1',
  'maven/red.txt': 'failed 2/1/1',
  'minitest/green-verbose.txt': 'passed 3/0/1 listed',
  'minitest/interrupted.txt': 'incomplete 3/0/1',
  'minitest/red.txt': 'failed 2/1/1',
  'mocha/green.txt': 'passed 3/0/1 listed',
  'mocha/red-after-output.json': 'failed 2/1/1',
  'mocha/red-after-output.xml': 'failed 2/1/1 listed',
  'mocha/red-dot.txt': 'failed 2/1/1',
  'mocha/red-list.txt': 'failed 2/1/1',
  'mocha/red.tap': 'failed 2/1/1 listed',
  'mocha/red.txt': 'failed 2/1/1',
  'mocha/unloadable.txt': 'failed ?/?/?',
  'mocha/late-error.txt': 'failed 2/0/0',
  'monorepo/concurrently.txt': 'failed 5/1/2 listed',
  'monorepo/pnpm.txt': 'failed 5/1/2 listed',
  'monorepo/turbo.txt': 'failed 5/1/2 listed',
  'nextest/green.txt': 'passed 3/0/1 listed',
  'nextest/interrupted.txt': 'incomplete 4/1/1',
  'nextest/red.txt': 'failed 2/1/1 listed',
  'node/failed-file.tap': 'failed 3/1/0 listed',
  'node/failing-todo.txt': 'passed 1/0/0 listed',
  'node/green-spec.txt': 'passed 5/0/1 listed',
  'node/green.tap': 'passed 5/0/1 listed',
  'node/red-spec.txt': 'failed 4/1/1 listed',
  'node/red.tap': 'failed 4/1/1 listed',
  'node/red.xml': 'failed 3/1/2 listed',
  'node/failing-todo-dot.txt': 'passed ?/0/?',
  'node/red-dot.txt': 'failed ?/1/?',
  'node/red-hook-dot.txt': 'failed ?/1/?',
  'node/red-parent-hook.xml': 'failed 1/0/0',
  'nunit/red-v2.xml': 'failed 2/1/1 listed',
  'phpunit/green.txt': 'passed 3/0/1',
  'phpunit/red.txt': 'failed 2/1/1',
  'phpunit/red.xml': 'failed 2/1/1 listed',
  'playwright/green-list.txt': 'passed 4/0/1 listed',
  'playwright/red-dot.txt': 'failed 3/1/1',
  'playwright/red-line.txt': 'failed 3/1/1',
  'playwright/red-list.txt': 'failed 3/1/1 listed',
  'playwright/green-skips.xml': 'passed 4/0/16 listed',
  'playwright/green.json': 'passed 5/0/1 listed',
  'playwright/interrupted.json': 'incomplete 5/0/1',
  'playwright/interrupted.xml': 'incomplete 5/0/3',
  'playwright/none.json': 'empty 0/0/0',
  'playwright/red.json': 'failed 4/1/1 listed',
  'playwright/unloadable.json': 'failed 0/0/0',
  'pytest/stopped.txt': 'incomplete 2/0/0',
  'pytest/stopped-quiet.txt': 'incomplete 2/0/0',
  'pytest/exited-quiet.txt': 'incomplete 1/0/0',
  'pytest/crashed.txt': 'failed ?/?/?',
  'pytest/green-qq.txt': 'passed 5/0/1',
  'pytest/green-uncaptured.txt': 'passed 5/0/1 listed',
  'pytest/green.txt': 'passed 5/0/1',
  'pytest/interrupted.xml': 'incomplete 1/0/0',
  'pytest/none.txt': 'empty 0/0/0',
  'pytest/quoting.txt': 'passed 3/0/0 listed',
  'pytest/quoting.xml': 'passed 3/0/1 listed',
  'pytest/red-all.txt': 'failed 4/1/1 listed',
  'pytest/red-bare.txt': 'failed 4/1/1',
  'pytest/red-colour.txt': 'failed 4/1/1',
  'pytest/red-xdist.txt': 'failed 4/1/1 listed',
  'pytest/red.xml': 'failed 4/1/1 listed',
  'pytest/retried.txt': 'passed 5/0/1',
  'pytest-sugar/green.txt': 'passed 4/0/1',
  'pytest-sugar/interrupted.txt': 'incomplete 1/0/0',
  'pytest-sugar/none.txt': 'empty 0/0/0',
  'pytest-sugar/red-all.txt': 'failed 3/1/1',
  'pytest-sugar/red-teardown.txt': 'failed 2/1/0',
  'pytest-sugar/red-xdist.txt': 'failed 3/1/1',
  'pytest-sugar/red.txt': 'failed 3/1/1',
  'pytest-sugar/unloadable.txt': 'failed 0/0/0',
  'rspec/green.txt': 'passed 3/0/1',
  'rspec/red.json': 'failed 2/1/1 listed',
  'rspec/red.txt': 'failed 2/1/1',
  'rspec/exited.json': 'incomplete 1/0/0',
  'rspec/exited.txt': 'incomplete 1/0/0',
  'unittest/nose.txt': 'passed 2/0/1',
  'unittest/green-verbose.txt': 'passed 3/0/1 listed',
  'unittest/red.txt': 'failed 2/1/1',
  'unittest/skipped-class-verbose.txt': 'passed 1/0/1 listed',
  'unittest/skipped-class.txt': 'passed 1/0/1',
  'vitest/green.txt': 'passed 4/0/1',
  'vitest/red-dot.txt': 'failed 3/1/1',
  'vitest/red-verbose.txt': 'failed 3/1/1 listed',
  'vitest/red.json': 'failed 3/1/1 listed',
  'vitest/red.tap': 'failed 3/1/1 listed',
  'vitest/red.txt': 'failed 3/1/1',
  'vitest/red.xml': 'failed 3/1/2 listed',
  'vitest/unhandled.txt': 'failed 1/0/0',
  'vitest/unloadable.json': 'failed 0/0/0',
  'vitest/crashed.json': 'incomplete 2/0/2',
  'vitest/crashed.xml': 'incomplete 4/0/1',
  'written/sbt.txt': 'failed 5/1/1',
  'written/dart.jsonl': 'failed 2/1/1 listed',
  'written/dotnet-platform.txt': 'failed 2/1/1',
  'written/nunit-v3.xml': 'failed 2/1/1 listed',
  'written/xunit.xml': 'failed 2/1/1 listed',
};

const countsOf = (name: string) => EXPECTED[name]?.replace(' listed', '');

it.each(SAMPLE_NAMES)('reads %s', async (name) => {
  const { runs } = await evidenceOf(sample(name));
  const isListed = runs.every(({ listsEveryTest }) => listsEveryTest);
  expect(`${await briefOf(sample(name))}${isListed ? ' listed' : ''}`).toBe(EXPECTED[name]);
});

describe('every sample reads the same', () => {
  const stamped = (text: string) => text.replace(/^/gm, '2026-01-01T09:00:00.1234567Z ');
  const isLog = (name: string) => /\.(txt|tap|jsonl)$/.test(name);

  it.each<[string, (text: string) => string | Uint8Array, (name: string) => boolean]>([
    ['with CRLF and a byte order mark', (text) => `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`, () => true],
    ['as UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), () => true],
    ['as big-endian UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le').swap16(), (name) => !isLog(name)],
    ['without its last line break', (text) => text.trimEnd(), () => true],
    ['after the banner of a script', (text) => `\n> shop@1.0.0 test\n> run-tests\n\n${text}`, () => true],
    ['with time stamps', stamped, isLog],
    [
      'behind the prefix of a task',
      (text) => text.replace(/^/gm, '@shop/api:test: '),
      (name) => isLog(name) && !/^(monorepo|bats)|terminal|line/.test(name),
    ],
  ])('%s', async (_, vary, applies) => {
    const names = SAMPLE_NAMES.filter(applies);
    const varied = await Promise.all(names.map(async (name) => [name, await briefOf(vary(sample(name).toString()))]));
    expect(Object.fromEntries(varied)).toEqual(Object.fromEntries(names.map((name) => [name, countsOf(name)])));
  });
});

it('sums any two runners in one log', async () => {
  const names = SAMPLE_NAMES.filter((name) => /\/(green|red)\.txt$/.test(name));
  const failedIn = (name: string) => Number(name.endsWith('red.txt'));
  const wrong: string[] = [];
  for (const first of names) {
    for (const second of names.filter((name) => name.split('/')[0] !== first.split('/')[0])) {
      const runs = await read(Buffer.concat([sample(first), Buffer.from('\n'), sample(second)]));
      if (runs.length !== 2 || runs[0].failed + runs[1].failed !== failedIn(first) + failedIn(second))
        wrong.push(`${first} + ${second}`);
    }
  }
  expect(wrong).toEqual([]);
});

it.each([
  ['pytest/red-all.txt', { name: 'test_balance', file: 'tests/test_till.py', message: 'AssertionError: off by one' }],
  ['pytest/red.xml', { name: 'test_balance', suite: 'tests.test_till', message: 'AssertionError: off by one' }],
  ['jest/red.txt', { name: 'balances', suite: 'till', file: 'j/till.test.js' }],
  [
    'jest/red-with-json.txt',
    { name: 'balances', file: '/project/j/till.test.js', line: 5, message: 'Error: off by one' },
  ],
  ['vitest/red.txt', { name: 'balances', suite: 'till', file: 'v/till.test.mjs' }],
  ['vitest/unloadable.json', { name: 'a.test.mjs', file: '/project/a.test.mjs', message: 'x' }],
  ['go/red.txt', { name: 'TestBalances', suite: 'example.com/shop/till' }],
  ['cargo/red.txt', { name: 'balances', suite: 'till' }],
  ['rspec/red.txt', { name: 'Till balances', file: './spec/till_spec.rb', line: 4 }],
  ['minitest/red.txt', { name: 'test_balances', suite: 'TillTest', file: 'till_test.rb', line: 5 }],
  ['phpunit/red.txt', { name: 'testBalances', suite: 'TillTest' }],
  ['maven/red.txt', { name: 'balances', suite: 'TillTest', message: 'off by one' }],
  ['playwright/red-dot.txt', { name: 'balances', file: 'p/till.spec.js', line: 5 }],
  ['playwright/red.json', { name: 'balances', file: 'till.spec.js', line: 5, message: 'Error: off by one' }],
  ['node/red-dot.txt', { name: 'balances', message: 'Error: off by one' }],
  ['pytest-sugar/red-all.txt', { name: 'test_balance', file: 'tests/test_till.py' }],
  ['gotestsum/red-packages.txt', { name: 'TestBalances', suite: 'till' }],
  ['dotnet/red.trx', { name: 'Shop.Till.Balances', message: 'off by one' }],
  ['written/dart.jsonl', { name: 'till balances', file: 'test/till_test.dart', line: 6 }],
])('names the one failure in %s', async (name, failure) => {
  const { runs } = await evidenceOf(sample(name));
  expect(runs.flatMap(({ cases }) => cases).filter(({ status }) => status === 'failed')).toMatchObject([failure]);
});
