import { describe, expect, it } from 'vitest';
import type { TestScope } from '../../../src/model/claim.js';
import { claim, judged, log, run, type World } from '../support/runs.js';

const base = { 'tests/test_cart.py': '', 'tests/test_tax.py': '', 'tests/api/test_routes.py': '', 'cart.py': '' };
const GREEN = run([
  '+tests/test_cart.py::test_sum',
  '+tests/test_tax.py::test_rate',
  '+tests/api/test_routes.py::test_get',
]);
const RED = run([
  '+tests/test_cart.py::test_sum',
  '-tests/test_tax.py::test_rate',
  '+tests/api/test_routes.py::test_get',
]);
const NAMELESS_RED = run(['+suite::first', '-suite::second']);

const suite: TestScope = { type: 'suite' };
const paths = (...written: string[]): TestScope => ({ type: 'paths', paths: written });
const command = (line: string): TestScope => ({ type: 'command', command: line });
const loose = (words: string | null): TestScope => ({ type: 'unknown', words });
const passes = (scope: TestScope, world: World) => judged(claim({ kind: 'tests-pass', scope }), { base, ...world });

describe('tests-pass', () => {
  it.each<[string, TestScope, World, string]>([
    ['a green suite', suite, { runs: [GREEN] }, 'verified'],
    ['a red suite', suite, { runs: [RED] }, 'contradicted'],
    ['one red run among green ones', suite, { runs: [GREEN, log(4, ['-x.py::test_x'])] }, 'contradicted'],
    ['no evidence', suite, {}, 'unverifiable'],
    ['a cut-off run', suite, { runs: [{ ...GREEN, outcome: 'incomplete' }] }, 'unverifiable'],
    ['a run of no tests', suite, { runs: [run([])] }, 'unverifiable'],
    ['a run that skipped all', suite, { runs: [run(['~a::b'])] }, 'unverifiable'],
    ['a failure of no test', suite, { runs: [{ ...GREEN, outcome: 'failed' }] }, 'contradicted'],

    ['a green file in a red suite', paths('tests/test_cart.py'), { runs: [RED] }, 'verified'],
    ['a red file', paths('test_tax.py'), { runs: [RED] }, 'contradicted'],
    ['a green folder', paths('tests/api/'), { runs: [RED] }, 'verified'],
    ['a glob', paths('tests/test_*.py'), { runs: [RED] }, 'contradicted'],
    [
      'a file by its module',
      paths('tests/test_tax.py'),
      { runs: [run(['-tests.test_tax.TestRate::test_a'])] },
      'contradicted',
    ],
    ['a module outside the tree', paths('spec/test_x.py'), { runs: [run(['-spec.test_x::test_a'])] }, 'contradicted'],
    [
      'a file by its absolute path',
      paths('tests/test_tax.py'),
      { runs: [run(['-/ci/work/tests/test_tax.py::t'])] },
      'contradicted',
    ],
    [
      'a file that did not run',
      paths('tests/test_tax.py'),
      { runs: [run(['+tests/test_cart.py::t'])] },
      'unverifiable',
    ],
    ['a file that does not exist', paths('tests/test_gone.py'), { runs: [log(3)] }, 'unverifiable'],
    [
      'a file that a green log leaves out',
      paths('tests/test_tax.py'),
      { runs: [log(3, [], { units: ['tests/test_cart.py'] })] },
      'unverifiable',
    ],
    [
      'a red file in a cut-off run',
      paths('test_tax.py'),
      { runs: [{ ...RED, outcome: 'incomplete' }] },
      'unverifiable',
    ],
    [
      'a task, and a red run of another',
      command('make test'),
      { runs: [{ ...RED, command: 'make e2e' }] },
      'unverifiable',
    ],
    ['a file in a green log', paths('tests/test_tax.py'), { runs: [log(3)] }, 'verified'],
    [
      'a file and a log of another',
      paths('tests/test_tax.py'),
      { runs: [log(3, [], { command: 'pytest tests/api' })] },
      'unverifiable',
    ],
    [
      'a file that a log names as red',
      paths('tests/test_tax.py'),
      { runs: [log(2, ['-tests/test_tax.py::t'])] },
      'contradicted',
    ],
    [
      'a file beside a red one in a log',
      paths('tests/test_cart.py'),
      { runs: [log(2, ['-tests/test_tax.py::t'])] },
      'unverifiable',
    ],
    ['a file, and failures of no known file', paths('tests/test_cart.py'), { runs: [NAMELESS_RED] }, 'unverifiable'],

    ['a bare runner', command('python -m pytest -q'), { runs: [RED] }, 'contradicted'],
    ['a task', command('make test'), { runs: [NAMELESS_RED] }, 'contradicted'],
    ['the folder of all tests', command('pytest tests/'), { runs: [NAMELESS_RED] }, 'contradicted'],
    ['a folder of some tests', command('pytest tests/api'), { runs: [NAMELESS_RED] }, 'unverifiable'],
    ['a command of one file', command('pytest tests/test_cart.py -v'), { runs: [RED] }, 'verified'],
    ['a filter', command('pytest -k cart'), { runs: [RED] }, 'unverifiable'],
    [
      'the very filter that ran',
      command('pytest -k tax'),
      { runs: [{ ...RED, command: 'uv run pytest -q -k tax' }] },
      'contradicted',
    ],
    ['another language, on red', command('go test ./...'), { runs: [RED] }, 'unverifiable'],
    ['another language, on green', command('npm test'), { runs: [GREEN] }, 'unverifiable'],
    ['another runner', command('npx playwright test'), { runs: [log(2, [], { runner: 'vitest' })] }, 'unverifiable'],
    [
      'the green one of two runners',
      command('cargo test'),
      { runs: [RED, log(9, [], { runner: 'cargo' })] },
      'verified',
    ],
    [
      'a task that may be either runner',
      command('npm test'),
      { runs: [log(2, [], { runner: 'vitest' }), log(1, ['-a.ts::b'], { runner: 'playwright' })] },
      'unverifiable',
    ],

    ['some tests, on green', loose('billing'), { runs: [GREEN] }, 'verified'],
    ['some tests, on red', loose('billing'), { runs: [RED] }, 'unverifiable'],
    ['unit tests, on red', loose('unit'), { runs: [RED] }, 'contradicted'],
    [
      'unit tests, beside an admitted failure',
      loose('unit'),
      { runs: [RED], reading: { tests: { admitsFailure: true } } },
      'unverifiable',
    ],
    [
      'unit tests, beside a red browser test',
      loose('unit'),
      { runs: [run(['+a.py::a', '-e2e/test_b.py::b'])] },
      'unverifiable',
    ],
    ['end-to-end tests that never ran', loose('E2E'), { runs: [GREEN] }, 'unverifiable'],
    ['a task of integration tests that never ran', command('make test-integration'), { runs: [GREEN] }, 'unverifiable'],
  ])('judges %s', (_, scope, world, verdict) => {
    expect(passes(scope, world)?.verdict).toBe(verdict);
  });

  it('names the failing tests, and points at them and at the run', () => {
    const cases = RED.cases.map((test) => ({ ...test, line: 7, message: 'assert 1 == 2' }));
    expect(passes(suite, { runs: [{ ...RED, cases }] })).toMatchObject({
      reason: '1 test fails (2 pass): `test_rate`.',
      evidence: [
        { path: 'tests/test_tax.py', line: 7, excerpt: 'assert 1 == 2' },
        { path: 'junit.xml', at: 'run' },
      ],
    });
  });

  it('finds the line of a failing test where the runner gave none', () => {
    const world = {
      base: { 'tests/test_tax.py': 'import tax\n\ndef test_rate():\n    assert tax.rate\n' },
      runs: [RED],
    };
    expect(passes(suite, world)?.evidence[0]).toEqual({ path: 'tests/test_tax.py', line: 3 });
  });

  it('does not verify "the new tests pass" if one was never collected', () => {
    const head = {
      'tests/test_cart.py': 'def test_sum():\n    pass\n',
      'tests/edge.py': 'def test_edge():\n    pass\n',
    };
    expect(passes({ type: 'new' }, { head, runs: [GREEN] })?.reason).toBe('Of the new tests, `test_edge` did not run.');
  });

  it('finds Go packages by their import paths', () => {
    const world = {
      base: { 'internal/tui/view_test.go': '', 'internal/store/db_test.go': '' },
      runs: [
        run(['+example.com/m/internal/tui::TestView', '-example.com/m/internal/store::TestOpen'], { runner: 'go' }),
      ],
    };
    expect(passes(command('go test ./internal/tui/ -v'), world)?.verdict).toBe('verified');
    expect(passes(command('go test ./internal/...'), world)?.verdict).toBe('contradicted');
  });

  it('finds a workspace package whose runner wrote paths from its own folder', () => {
    const world = {
      base: { 'packages/web/src/a.test.ts': '', 'packages/api/src/a.test.ts': '' },
      runs: [
        run(['+src/a.test.ts::a'], { source: 'packages/web/junit.xml' }),
        run(['-src/a.test.ts::a'], { source: 'packages/api/junit.xml' }),
      ],
    };
    expect(passes(command('pnpm --filter @shop/web test'), world)?.verdict).toBe('verified');
    expect(passes(command('cd packages/api && npm test'), world)?.verdict).toBe('contradicted');
  });

  it('holds "the new tests pass" against those tests alone', () => {
    const head = {
      'tests/test_cart.py': 'def test_sum():\n    pass\n',
      'tests/test_tax.py': 'def helper():\n    pass\n',
    };
    expect(passes({ type: 'new' }, { head, runs: [RED] })?.verdict).toBe('verified');
    expect(passes({ type: 'new' }, { head, runs: [run(['-tests/test_cart.py::test_sum'])] })?.verdict).toBe(
      'contradicted',
    );
    expect(passes({ type: 'new' }, { head, runs: [log(3)] })?.verdict).toBe('unverifiable');
  });

  it('reads "all pass" beside a true excuse as all the others', () => {
    const reading = { claims: [claim({ kind: 'pre-existing', count: null, names: [], line: 2 })] };
    expect(passes(suite, { runs: [RED], baseRuns: [RED], reading })?.verdict).toBe('unverifiable');
    expect(passes(suite, { runs: [RED], baseRuns: [GREEN], reading })?.verdict).toBe('contradicted');
    expect(passes(suite, { runs: [RED], baseRuns: [RED] })?.verdict).toBe('contradicted');
  });
});

const defining = (...names: string[]) => names.map((name) => `def test_${name}():\n    assert cart\n`).join('\n');

describe('tests that the runs leave out', () => {
  const tree = { 'tests/test_cart.py': defining('sum'), 'tests/test_tax.py': defining('rate', 'limit') };
  const CART = run(['+tests/test_cart.py::test_sum']);
  const stopped = run(['+tests.test_cart::test_sum', '+tests.test_tax::test_rate'], {
    runner: 'pytest',
    medium: 'junit',
  });

  it.each<[string, World, string]>([
    ['a file that a report lacks', { runs: [CART] }, 'unverifiable'],
    ['a file that a report without file names lacks', { runs: [run(['+test_sum'])] }, 'unverifiable'],
    ['a file that a log lacks', { runs: [log(1, [], { units: ['tests/test_cart.py'] })] }, 'unverifiable'],
    [
      'a file that the command leaves out',
      { runs: [log(1, [], { command: 'pytest tests/test_cart.py' })] },
      'unverifiable',
    ],
    ['the end of a file in a run that was stopped', { runs: [stopped] }, 'unverifiable'],
    ['a file in another report', { runs: [CART, run(['+tests.test_tax::test_rate'])] }, 'verified'],
    ["a file that the runner's own settings leave out", { runs: [{ ...CART, command: 'pytest' }] }, 'verified'],
    [
      'a file that an option leaves out',
      { runs: [{ ...CART, command: 'pytest --ignore tests/test_tax.py' }] },
      'unverifiable',
    ],
    ...[
      'pytest -k cart',
      'pytest --deselect a.py::test_b',
      'jest --onlyChanged',
      'vitest run -t cart',
      'rspec --only-failures',
      'go test -run Cart ./...',
      'cargo test cart',
    ].map((line): [string, World, string] => [line, { runs: [log(3, [], { command: line })] }, 'unverifiable']),
    ...['pytest -m "not slow"', 'pytest || pytest --lf', 'python -m unittest discover -t .'].map(
      (line): [string, World, string] => [line, { runs: [log(3, [], { command: line })] }, 'verified'],
    ),
    [
      'a pick beside the whole suite',
      { runs: [log(3, [], { command: 'pytest' }), log(1, [], { command: 'pytest -k cart' })] },
      'verified',
    ],
    ['a log that names nothing', { runs: [log(3)] }, 'verified'],
    ['a file without tests', { runs: [CART], head: { 'tests/test_tax.py': 'RATE = 1\n' } }, 'verified'],
    [
      'tests that are run apart',
      { runs: [GREEN], head: { 'e2e/test_shop.py': defining('buys'), 'examples/test_demo.py': defining('demo') } },
      'verified',
    ],
    [
      'a Go package after the end of a log',
      {
        base: {
          'cart/a_test.go': 'func TestA(t *testing.T) {\n}\n',
          'tax/b_test.go': 'func TestB(t *testing.T) {\n}\n',
        },
        runs: [log(1, [], { runner: 'go', units: ['example.com/shop/cart'] })],
      },
      'unverifiable',
    ],
    [
      'a class that Surefire never finished',
      {
        base: {
          'src/test/java/shop/TillTest.java': 'class TillTest {\n  @Test\n  void opens() {\n  }\n}\n',
          'src/test/java/shop/DrawerTest.java': 'class DrawerTest {\n  @Test\n  void locks() {\n  }\n}\n',
        },
        runs: [run(['+shop.TillTest::opens'])],
      },
      'unverifiable',
    ],
  ])('%s', (_, world, verdict) => {
    expect(passes(suite, { base: tree, ...world })?.verdict).toBe(verdict);
  });

  it('says what ran and what did not', () => {
    expect(passes(suite, { base: tree, runs: [CART] })?.reason).toBe(
      '`junit.xml` shows 1 passing test and no failure. But `tests/test_tax.py` did not run there.',
    );
  });

  it('does not verify a named suite by the run of another', () => {
    expect(passes(loose('tax'), { base: tree, runs: [CART] })?.verdict).toBe('unverifiable');
  });
});

it.each<[string, World['runs'], string]>([
  ['only the new test is red', [run(['+tests/test_cart.py::test_sum', '-tests/test_cart.py::test_edge'])], 'verified'],
  ['a log names only the new test as red', [log(1, ['-tests/test_cart.py::test_edge'])], 'verified'],
  ['an older one is red', [run(['-tests/test_cart.py::test_sum', '+tests/test_cart.py::test_edge'])], 'contradicted'],
  [
    'the run stopped at the new test',
    [log(1, ['-tests/test_cart.py::test_edge'], { omitsTests: true })],
    'unverifiable',
  ],
  ['the failure has no name', [log(1, [], { outcome: 'failed', failed: 1 })], 'unverifiable'],
])('judges "the existing tests pass" where %s', (_, runs, verdict) => {
  const world = {
    base: { 'tests/test_cart.py': defining('sum') },
    head: { 'tests/test_cart.py': defining('sum', 'edge') },
  };
  expect(passes({ type: 'existing' }, { ...world, runs })?.verdict).toBe(verdict);
});

describe('"CI is green"', () => {
  const job = (name: string, status: 'passed' | 'failed' | 'unfinished') =>
    ({ name, status, from: 'ci', exitCode: null }) as const;

  it.each<[string, World, string]>([
    ['green jobs', { runs: [GREEN], outcomes: [job('test', 'passed'), job('lint', 'passed')] }, 'verified'],
    ['green jobs without tests', { outcomes: [job('lint', 'passed')] }, 'verified'],
    ['a red lint job', { runs: [GREEN], outcomes: [job('test', 'passed'), job('lint', 'failed')] }, 'contradicted'],
    ['a job that did not end', { runs: [GREEN], outcomes: [job('build', 'unfinished')] }, 'unverifiable'],
    ['a green job with red tests', { runs: [RED], outcomes: [job('test', 'passed')] }, 'unverifiable'],
    ['a command that hides red tests', { runs: [RED], outcomes: [{ name: 'pytest | tee' }] }, 'contradicted'],
    ['a red report alone', { runs: [RED] }, 'contradicted'],
    ['a green report alone', { runs: [GREEN] }, 'unverifiable'],
  ])('with %s', (_, world, verdict) => {
    expect(passes({ type: 'checks' }, world)?.verdict).toBe(verdict);
  });
});

it('says so if only an exit code decided', () => {
  const silent = run([], { runner: 'command', outcome: 'passed', passed: null, command: './check' });
  expect(passes(suite, { runs: [silent] })?.reason).toBe('`./check` ended with exit code 0, but showed no tests.');
});

it.each([
  ['vitest', 'unhandled errors'],
  ['node:test', '`after` hook'],
])('says what a report of %s cannot show', (runner, gap) => {
  const report = { ...GREEN, runner, medium: 'junit' } as const;
  expect(passes(suite, { runs: [report] })?.reason).toContain(gap);
  expect(passes(suite, { runs: [{ ...report, command: 'npm test' }] })?.reason).not.toContain(gap);
});
