import { describe, expect, it } from 'vitest';
import { mergeRuns, runsOfCommand } from '../../src/runs/index.js';
import { jobLog } from '../support/github-ci.js';
import { brief, briefOf, read, sample } from './samples.js';

/** What `pytest -q` prints, with `-rA` if the passing tests are named. */
function pytest(file: string, passed: number, failed = 0, namesAll = false): string {
  const names = (word: string, count: number, from: number) =>
    Array.from({ length: count }, (_, at) => `${word} ${file}::test_${from + at}\n`).join('');
  const summary = [failed && `${failed} failed`, passed && `${passed} passed`].filter(Boolean).join(', ');
  const listed = (namesAll ? names('PASSED', passed, failed) : '') + names('FAILED', failed, 0);
  return `${'F'.repeat(failed)}${'.'.repeat(passed)}  [100%]\n${listed}${summary} in 0.01s\n`;
}

const [GREEN, RED] = [pytest('a.py', 2), pytest('a.py', 1, 1)];
const CUT_OFF = '===== test session starts =====\ncollected 3 items\n\na.py .';

async function asCommand(command: string, output: string, exit: number | 'stopped', isTestCommand = true) {
  const runs = await runsOfCommand({ command, exit, output, isTestCommand });
  return brief(mergeRuns(runs).totals);
}

describe('a command, and the same command as a step of a CI log', () => {
  it.each<[string, string, number, string | null]>([
    ['pytest -q', GREEN, 0, 'passed 2/0/0'],
    ['pytest -q', RED, 1, 'failed 1/1/0'],
    ['pytest -q || true', RED, 0, 'failed 1/1/0'],
    ['pytest -q --cov-fail-under=90', GREEN, 1, 'incomplete 2/0/0'],
    ['pytest -q', 'no tests ran in 0.01s\n', 5, 'empty 0/0/0'],
    ['pytest', CUT_OFF, 0, 'incomplete ?/?/?'],
    ['pytest', CUT_OFF, 1, 'incomplete ?/?/?'],
    ['pytest', CUT_OFF, 137, 'incomplete ?/?/?'],
    ['pytest', CUT_OFF, 139, 'failed ?/?/?'],

    ['pytest -q', '', 0, 'incomplete ?/?/?'],
    ['pytest', '@pytest.mark.skip(reason=None): skip the given test\n', 0, 'incomplete ?/?/?'],
    ['pytest > out || rc=$?', '', 0, 'incomplete ?/?/?'],
    ['pytest -q | tail -3', 'Extension modules: none\n', 0, 'incomplete ?/?/?'],
    ['pytest -q a.py | tail -3; pytest -q b.py', GREEN, 0, 'incomplete ?/?/?'],
    ['mvn -q test', '[ERROR] Could not resolve dependencies\n', 1, 'incomplete ?/?/?'],

    ['./run-tests.sh', '', 0, 'passed ?/?/?'],
    ['make test', '  ✓ schemas\n  ✓ links\n', 0, 'passed ?/?/?'],
    ['make test', '', 2, 'failed ?/?/?'],
    ['npx ava', '2 tests passed\n', 0, 'passed ?/?/?'],
    ['make test', '', 127, 'incomplete ?/?/?'],
    ['make test | tee out', '', 0, 'incomplete ?/?/?'],
    ['set -o pipefail; make test | tee out', '', 0, 'passed ?/?/?'],
    ['make test || echo failed', '', 0, 'incomplete ?/?/?'],
    ['make test || exit 1', '', 0, 'passed ?/?/?'],
    ['npm run lint && npm test', '', 1, 'incomplete ?/?/?'],
    ['npm test', '> eslint . && ./check\n', 1, 'incomplete ?/?/?'],
    ['npm test', '> jest --version\n30.0.0\n', 0, 'incomplete ?/?/?'],
    ['make test', 'pytest -q\n', 0, 'incomplete ?/?/?'],

    ['pytest -q || pytest -q', RED + GREEN, 0, 'passed 2/0/0'],
    ['pytest -q || pytest -q', RED + RED, 1, 'failed 1/1/0'],
    ['pytest -q || (sleep 5 && pytest -q --lf)', RED + pytest('a.py', 1), 0, 'passed 2/0/0'],
    ['if ! pytest -q; then pytest -q --lf; fi', RED + pytest('a.py', 1), 0, 'passed 2/0/0'],
    ['for i in 1 2 3; do pytest -q && break; done', RED + RED + GREEN, 0, 'passed 2/0/0'],
    ['node tools/retry pytest -q', RED + GREEN, 0, 'passed 2/0/0'],
    ['until pytest -q; do sleep 1; done', RED + GREEN, 0, 'passed 2/0/0'],
    ['pytest -q || pytest -q -rA a.py::test_0', RED + pytest('a.py', 1, 0, true), 0, 'passed 2/0/0'],
    ['pytest -q || pytest -q -rA b.py', RED + pytest('b.py', 2, 0, true), 0, 'failed 3/1/0'],
    ['pytest -q a.py || pytest -q b.py', RED + GREEN, 0, 'failed 3/1/0'],
    ['pytest -q a.py || true\npytest -q b.py', RED + GREEN, 0, 'failed 3/1/0'],
    ['for f in a.py b.py; do pytest -q $f | tee $f.log; done', RED + GREEN, 0, 'failed 3/1/0'],
    ['for f in a b; do pytest -q $f || pytest -q $f || true; done', RED + RED + GREEN, 0, 'failed 3/1/0'],
    ['DB=pg pytest -q || true; DB=lite pytest -q', RED + GREEN, 0, 'failed 3/1/0'],
    ['pytest -q || true; pip install six==2; pytest -q', RED + GREEN, 0, 'failed 3/1/0'],
    ['pytest -q || true; export DB=pg; pytest -q', RED + GREEN, 0, 'failed 3/1/0'],

    ['! pytest -q a.py', RED, 0, null],
    ['if pytest -q a.py; then echo "should fail"; exit 1; fi', RED, 0, null],
    ['set +e; pytest -q a.py; test $? -eq 1', RED, 0, null],
    ['pytest -q tests; ! pytest -q a.py', GREEN + RED, 0, 'passed 2/0/0'],
    ['pytest -q tests || true; ! pytest -q demo.py', RED + pytest('demo.py', 0, 1), 0, 'failed 1/1/0'],
    ['if ! pytest -q; then exit 1; fi', RED, 1, 'failed 1/1/0'],
  ])('%j, case %#', async (run, output, exitCode, expected) => {
    const logged = await briefOf(jobLog({ name: 'test', steps: [{ run, output, exitCode }] }));
    expect([await asCommand(run, output, exitCode), logged]).toEqual([expected, expected]);
  });
});

it.each<[string, number, string]>([
  ['pytest --version', 0, 'incomplete ?/?/?'],
  ['mvn -q test -DskipTests', 0, 'incomplete ?/?/?'],
  ['pytst | tee out', 0, 'incomplete ?/?/?'],
  ['node check.js; echo done', 0, 'incomplete ?/?/?'],
  ['node check.js', 0, 'passed ?/?/?'],
  ['node check.js', 1, 'failed ?/?/?'],
  ['make test-deps', 2, 'failed ?/?/?'],
])('%j with exit code %i bears on the tests only if it is the test command', async (command, exit, expected) => {
  expect([await asCommand(command, '', exit), await asCommand(command, '', exit, false)]).toEqual([expected, null]);
});

it('takes a crash for a failing test under any command, and a compiler error only under one for tests', async () => {
  const under = (name: string) => asCommand('./ci', sample(name).toString(), 1, false);
  expect([await under('pytest/crashed.txt'), await under('cargo/unbuildable.txt')]).toEqual(['failed ?/?/?', null]);
});

it('does not pass a command that was stopped after its summary', async () => {
  expect(await asCommand('pytest -q', GREEN, 'stopped')).toBe('incomplete 2/0/0');
});

it.each([
  [['shard-1.xml', 'shard-3.xml'], 'incomplete'],
  [['junit-1-of-3.xml', 'junit-2-of-3.xml'], 'incomplete'],
  [['test (linux, 1/2)'], 'incomplete'],
  [['test (linux, 1/2)', 'test (linux, 2/2)'], 'passed'],
  [['shard-0.xml', 'shard-1.xml'], 'passed'],
  [['reports/1/2/junit.xml', 'py3.12/junit.xml'], 'passed'],
])('the runs in %j are together %s', async (sources, outcome) => {
  const runs = await Promise.all(sources.map((source, at) => read(pytest(`${at}.py`, 2, 0, true), source)));
  expect(mergeRuns(runs.flat()).totals?.outcome).toBe(outcome);
});
