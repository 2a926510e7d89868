import { describe, expect, it } from 'vitest';
import { NO_RUNS } from '../../support/gate.js';
import type { FakeJob } from '../../support/github-ci.js';
import { job, junit, pytest, type Scene, scene } from './scene.js';

async function testsOf(setup: Scene | FakeJob[]) {
  const { source } = await scene(Array.isArray(setup) ? { runs: [{ jobs: setup }] } : setup);
  const evidence = await source.tests('needed');
  const { outcome, passed, failed } = evidence.totals ?? {};
  return { ...evidence, brief: evidence.totals && `${outcome} ${passed}/${failed}`, notices: source.notices() };
}

const lint = (exitCode = 0) => ({ run: 'ruff check .', exitCode });

describe('which jobs count', () => {
  it.each<[string, FakeJob[], string | null]>([
    ['a green test job', [job('test', pytest(12))], 'passed 12/0'],
    ['a red one', [job('test', pytest(10, 2))], 'failed 10/2'],
    ['a job of any name that ran tests', [job('build', pytest(12))], 'passed 12/0'],
    ['a red job that is not about tests', [job('test', pytest(12)), job('lint', lint(1))], 'passed 12/0'],
    [
      "a test reporter's check run, which is no job",
      [job('test', pytest(12)), { name: 'Test Results', conclusion: 'neutral', isPosted: true, hasLostLog: true }],
      'passed 12/0',
    ],
    ['a red step after green tests', [job('ci', pytest(12), lint(1))], 'passed 12/0'],
    [
      'a failure that the script hides',
      [job('test', { ...pytest(10, 2, 'pytest -q || true'), exitCode: 0 })],
      'failed 10/2',
    ],
    ['green tests in a red step', [job('test', { ...pytest(12), exitCode: 2 })], 'incomplete 12/0'],
    [
      'a test job that never reached its tests',
      [job('test', pytest(12)), job('e2e', { run: 'npm ci', exitCode: 1 }, { run: 'npx playwright test' })],
      'incomplete null/null',
    ],
    [
      'a cancelled test job',
      [{ ...job('test', { run: 'pytest', output: '..  [ 10%]', conclusion: 'cancelled' }), conclusion: 'cancelled' }],
      'incomplete null/null',
    ],
    [
      'a runner that crashed',
      [job('test', { run: 'pytest', output: '..  [ 10%]', exitCode: 139 })],
      'failed null/null',
    ],
    [
      'a runner that was killed',
      [job('test', { run: 'pytest', output: '..  [ 10%]', exitCode: 137 })],
      'incomplete null/null',
    ],
    ['a known runner that prints nothing', [job('test', { run: 'pytest > out.txt' })], 'incomplete null/null'],
    ['a script that prints no tests', [job('test', { run: 'npm test', output: 'all is well' })], 'passed null/null'],
    ['such a script that fails', [job('test', { run: './run-tests.sh', exitCode: 1 })], 'failed null/null'],
    [
      'a script that only prepares tests',
      [job('build', { run: 'make test-deps', exitCode: 2 })],
      'incomplete null/null',
    ],
    [
      'a step that is meant to fail',
      [job('test', pytest(12), { ...pytest(0, 1, '! pytest -q demo.py'), exitCode: 0 })],
      'passed 12/0',
    ],
    [
      'a failure, and then other tests of the same number',
      [
        job('test', {
          run: 'pytest -q a.py || true\npytest -q b.py',
          output: `${pytest(1, 1).output}\n${pytest(2).output}`,
        }),
      ],
      'failed 3/1',
    ],
    [
      'a flaky test that passed on its own',
      [job('test', { run: 'pytest -q || pytest -q --lf', output: `${pytest(11, 1).output}\n${pytest(1).output}` })],
      'passed 12/0',
    ],
    [
      'two shards of three',
      [job('test (1)', pytest(6, 0, 'pytest -q --shard=1/3')), job('test (3)', pytest(5, 0, 'pytest -q --shard=3/3'))],
      'incomplete null/null',
    ],
    [
      'a summary that a script only echoes',
      [job('test', { run: 'echo "142 passed in 1.00s"', output: '142 passed in 1.00s' })],
      null,
    ],
    [
      'a compiler error under a linter',
      [
        job('test', pytest(12)),
        job('check', { run: 'cargo clippy', output: 'error: could not compile `shop` (lib test)', exitCode: 101 }),
      ],
      'passed 12/0',
    ],
    [
      'a suite that passed when the step tried it again',
      [job('test', { run: 'pytest -q || pytest -q', output: `${pytest(11, 1).output}\n${pytest(12).output}` })],
      'passed 12/0',
    ],
  ])('%s', async (_, jobs, brief) => {
    expect((await testsOf(jobs)).brief).toBe(brief);
  });

  const jobs = [job('unit (3.12)', pytest(12)), job('nightly', pytest(3, 1, 'pytest -q slow'))];

  it.each(['unit', 'unit (3.12)', 'un*', 'ci / unit'])('takes only the jobs that %s names', async (name) => {
    expect((await testsOf({ runs: [{ jobs }], settings: { ciJobs: [name] } })).brief).toBe('passed 12/0');
  });

  it.each([
    ['a script under the name of a build', '{ name: Build, run: npm run ci }', 'Build'],
    ['a whole make', '{ run: make check }', 'Run make check'],
    ['an action that is given the command', '{ uses: acme/again@v3, with: { command: pytest } }', 'Run acme/again@v3'],
  ])('one that hides its tests in %s', async (_, step, name) => {
    const { brief } = await testsOf({
      runs: [{ jobs: [job('test', pytest(12)), job('web', { ...pytest(2, 1, './web'), name })] }],
      workflows: { ci: `jobs: { test: { steps: [{ run: pytest -q }] }, web: { steps: [${step}] } }` },
    });
    expect(brief).toBe('failed 14/1');
  });

  it('one that does not look like tests, if no other ran any', async () => {
    const workflows = {
      ci: 'jobs: { test: { steps: [{ run: pytest -q }] }, docker: { steps: [{ run: ./in-image }] } }',
    };
    const docker = job('docker', pytest(2, 1, './in-image'));
    expect((await testsOf({ runs: [{ jobs: [docker] }], workflows })).brief).toBe('failed 2/1');
    expect((await testsOf({ runs: [{ jobs: [docker, job('test', pytest(12))] }], workflows })).brief).toBe(
      'passed 12/0',
    );
  });

  it('not a matrix that an earlier run cancelled before it had any legs', async () => {
    const { brief, countCaveat } = await testsOf({
      runs: [{ jobs: [{ name: 'test', conclusion: 'cancelled' }] }, { jobs: [job('test (3.12)', pytest(12))] }],
      workflows: { ci: 'jobs: { test: { steps: [{ run: pytest -q }] } }' },
    });
    expect([brief, countCaveat]).toEqual(['passed 12/0', null]);
  });

  it('lists the jobs if the setting names none of them', async () => {
    expect((await testsOf({ runs: [{ jobs }], settings: { ciJobs: ['units'] } })).absence).toContain(
      '`unit (3.12)` and `nightly`',
    );
  });

  it.each([
    ['ruleset', ['unit (3.12)'], 'incomplete'],
    ['protection', ['unit (3.12)'], 'incomplete'],
    ['ruleset', ['all-green'], 'incomplete'],
    ['ruleset', ['claimcheck'], 'failed'],
  ] as const)(
    'beside the checks that a %s requires, %s, a red test job leaves the tests %s',
    async (by, checks, outcome) => {
      const workflows = {
        ci: 'jobs: { unit: { steps: [{ run: pytest -q }] }, nightly: { steps: [{ run: pytest -q slow }] }, all-green: { needs: unit } }',
      };
      const { ci, source } = await scene({ runs: [{ jobs: [...jobs, job('all-green')] }], workflows });
      ci.require([...checks], by);
      expect((await source.tests('needed')).totals?.outcome).toBe(outcome);
    },
  );

  it.each<[string, FakeJob, string | undefined]>([
    ['a green test job', job('nightly', pytest(4, 0, 'pytest -q slow')), undefined],
    ['a red one that may fail', jobs[1], 'success'],
    ['a red leg of the same matrix', job('unit (3.15)', pytest(11, 1)), undefined],
  ])('only the required checks, beside %s', async (_, other, conclusion) => {
    const workflows = {
      ci: 'jobs: { unit: { steps: [{ run: pytest -q }] }, nightly: { steps: [{ run: pytest -q slow }] } }',
    };
    const { ci, source } = await scene({ runs: [{ jobs: [jobs[0], other], conclusion }], workflows });
    ci.require(['unit (3.12)']);
    expect((await source.tests('needed')).totals).toMatchObject({ outcome: 'passed', passed: 12 });
  });

  it('notes, but does not count, a red job that the run forgave', async () => {
    const { brief, notices } = await testsOf({ runs: [{ jobs, conclusion: 'success' }] });
    expect(brief).toBe('passed 12/0');
    expect(notices).toEqual([{ message: expect.stringContaining('`nightly`'), prominent: false }]);
  });

  it.each<[string, FakeJob[], string | undefined, string]>([
    ['the run succeeded', [], 'success', 'passed'],
    ['nothing else explains the red run', [], undefined, 'failed'],
    ['another job explains it', [job('lint', lint(1))], undefined, 'incomplete'],
  ])('judges a red leg that an expression may forgive, when %s', async (_, more, conclusion, outcome) => {
    const workflows = { ci: 'jobs: { lint: {}, test: { continue-on-error: "${{ matrix.experimental }}" } }' };
    const legs = [job('test (3.12)', pytest(12)), job('test (3.15)', pytest(11, 1)), ...more];
    expect((await testsOf({ runs: [{ jobs: legs, conclusion }], workflows })).totals?.outcome).toBe(outcome);
  });

  it('does not count a step that may fail, unless it ran the only tests', async () => {
    const workflows = {
      ci: 'jobs: { test: { steps: [{ run: pytest -q }, { run: pytest -q slow, continue-on-error: true }] } }',
    };
    const forgiven = { ...pytest(3, 1, 'pytest -q slow'), conclusion: 'success' };
    expect((await testsOf({ runs: [{ jobs: [job('test', pytest(12), forgiven)] }], workflows })).brief).toBe(
      'passed 12/0',
    );
    expect((await testsOf({ runs: [{ jobs: [job('test', forgiven)] }], workflows })).brief).toBe('failed 3/1');
  });

  it.each<[string, Scene['runs'], string]>([
    [
      'a later attempt',
      [{ attempt: 2, jobs: [{ ...job('test', pytest(10, 2)), attempt: 1 }, job('test', pytest(12))] }],
      'passed 12/0',
    ],
    ['a later run', [{ jobs: [job('test', pytest(12))] }, { jobs: [job('test', pytest(10, 2))] }], 'failed 10/2'],
    [
      'not a later run that skipped the job',
      [{ jobs: [job('test', pytest(10, 2))] }, { jobs: [{ name: 'test', conclusion: 'skipped' }] }],
      'failed 10/2',
    ],
    [
      "not the agent's own session",
      [
        { jobs: [job('test', pytest(12))] },
        { workflow: 'agent', event: 'dynamic', jobs: [job('copilot', pytest(1, 5))] },
      ],
      'passed 12/0',
    ],
    [
      'not a run on the base code',
      [{ jobs: [job('test', pytest(10, 2))] }, { event: 'pull_request_target', jobs: [job('test', pytest(12))] }],
      'failed 10/2',
    ],
  ])('takes %s', async (_, runs, brief) => {
    expect((await testsOf({ runs })).brief).toBe(brief);
  });

  it('says at the top that CI ran no tests', async () => {
    const { totals, absence, notices } = await testsOf([job('lint', lint())]);
    expect(totals).toBeNull();
    expect(absence).toMatch(/^CI ran no tests/);
    expect(notices).toEqual([{ message: absence, prominent: true }]);
  });

  it('asks GitHub nothing unless a check rests on it', async () => {
    const run = { runner: 'jest', source: 'out.json', url: null, command: null, cases: [], listsEveryTest: false };
    const own = { runs: [run], totals: null, otherCounts: [], countCaveat: null, absence: null };
    const given = await scene({ runs: [], options: { local: { ...NO_RUNS, tests: async () => own } } });
    const unasked = await scene({ runs: [] });
    const off = await scene({ runs: [], settings: { ciEvidence: false } });
    expect(await given.source.tests('needed')).toBe(own);
    await unasked.source.tests('at-hand');
    await unasked.source.commands({ role: 'lint', quoted: null }, 'at-hand');
    await off.source.tests('needed');
    expect([given, unasked, off].flatMap(({ github }) => github.calls)).toEqual([]);
  });
});

describe('counts', () => {
  it('does not sum a matrix, and offers each leg', async () => {
    const { brief, otherCounts } = await testsOf([
      job('test (ubuntu-latest)', pytest(12)),
      job('test (windows-latest)', pytest(11)),
    ]);
    expect([brief, otherCounts]).toEqual(['passed 12/0', [11]]);
  });

  it('sums shards, also of equal size', async () => {
    expect((await testsOf([job('test (1)', pytest(6)), job('test (2)', pytest(6))])).brief).toBe('passed 12/0');
  });

  it('keeps the counts of a red leg that cancelled the others', async () => {
    const cancelled = { name: 'test (3.11)', conclusion: 'cancelled' };
    expect((await testsOf([cancelled, job('test (3.12)', pytest(11, 1))])).brief).toBe('failed 11/1');
  });

  it('lets one red leg stand for the matrix', async () => {
    expect((await testsOf([job('test (3.11)', pytest(12)), job('test (3.12)', pytest(11, 1))])).brief).toBe(
      'failed 11/1',
    );
  });

  const green = job('test', pytest(12));
  const filtered = 'on: { pull_request: { paths: [web/**] } }\njobs: { test: { steps: [{ run: npm test }] } }';

  it.each<[string, Scene, RegExp | null]>([
    ['nothing special', { runs: [{ jobs: [green] }] }, null],
    ['a base that has moved', { runs: [{ jobs: [green] }], hasBaseMoved: true }, /merge with the base/],
    ['a push, which tests the head itself', { runs: [{ event: 'push', jobs: [green] }], hasBaseMoved: true }, null],
    ['a job whose output cannot be read', { runs: [{ jobs: [green, job('web', { run: 'npm test' })] }] }, /`web`/],
    ['a skipped test job', { runs: [{ jobs: [green, { name: 'web tests', conclusion: 'skipped' }] }] }, /`web tests`/],
    [
      'a workflow that its paths kept from starting',
      { runs: [{ jobs: [green] }], workflows: { web: filtered } },
      /web\.yml/,
    ],
    [
      'a cached task',
      {
        runs: [
          {
            jobs: [
              job('test', {
                run: 'turbo test',
                output: `web:test: cache hit, suppressing logs 1a2b\n${pytest(12).output}`,
              }),
            ],
          },
        ],
      },
      /cached/,
    ],
  ])('knows whether to doubt them after %s', async (_, setup, caveat) => {
    expect((await testsOf(setup)).countCaveat).toEqual(caveat && expect.stringMatching(caveat));
  });
});

describe('artifacts', () => {
  const silent = job('test', { run: 'make test' });

  it.each([
    [
      'an archive',
      {
        'unit/junit.xml': junit(['opens', 'closes']),
        'notes.json': '{}',
        'fixtures/sample.xml': junit([], ['sample']),
      },
    ],
    ['a file without an archive', junit(['opens', 'closes'])],
  ])('reads the reports in %s', async (_, files) => {
    expect((await testsOf({ runs: [{ jobs: [silent], artifacts: [{ name: 'test-results', files }] }] })).brief).toBe(
      'passed 2/0',
    );
  });

  it('counts a run once that came as logs and reports of a matrix', async () => {
    const artifacts = ['3.11', '3.12'].map((version) => ({
      name: `junit-${version}`,
      files: { 'junit.xml': junit(['opens', 'closes']) },
    }));
    const { brief, runs } = await testsOf({
      runs: [{ jobs: [job('test (3.11)', pytest(2)), job('test (3.12)', pytest(2))], artifacts }],
    });
    expect(brief).toBe('passed 2/0');
    expect(runs.flatMap(({ cases }) => cases.map(({ name }) => name))).toEqual(['opens', 'closes']);
  });

  it('ignores a failure that an earlier attempt left', async () => {
    const jobs = [{ ...job('test', pytest(2)), from: 20, to: 30 }, job('other tests', pytest(5, 0, 'pytest -q api'))];
    const artifacts = [{ name: 'test-results-1', files: { 'junit.xml': junit(['opens'], ['closes']) }, at: 5 }];
    expect((await testsOf({ runs: [{ attempt: 2, jobs, artifacts }] })).brief).toBe('passed 7/0');
  });

  it('names a damaged archive, and goes on', async () => {
    const { brief, notices } = await testsOf({
      runs: [{ jobs: [job('test', pytest(2))], artifacts: [{ name: 'junit', files: 'PK, then nothing' }] }],
    });
    expect([brief, notices[0]?.message]).toEqual(['passed 2/0', 'Of the artifacts, `junit` could not be read.']);
  });

  const shard = (at: number) => ({ name: `junit-${at}`, files: junit([`case_${at}`]) });

  it.each([
    ['is damaged', [shard(1), { name: 'junit-2', files: 'PK, then nothing' }]],
    ['is past the limit', Array.from({ length: 31 }, (_, at) => shard(at))],
  ])('doubts the count if one %s, unless the log has the tests', async (_, artifacts) => {
    expect((await testsOf({ runs: [{ jobs: [silent], artifacts }] })).countCaveat).toContain('`test`');
    expect((await testsOf({ runs: [{ jobs: [job('test', pytest(31))], artifacts }] })).countCaveat).toBeNull();
  });
});

describe('downloads', () => {
  const runs = [
    { jobs: [job('test', pytest(2))], artifacts: [{ name: 'junit', files: { 'a.xml': junit(['opens', 'closes']) } }] },
  ];

  it('never sends the token to the storage service', async () => {
    const { ci, source } = await scene({ runs });
    await source.tests('needed');
    expect(ci.downloads.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  });

  it('starts again when one breaks off', async () => {
    const { ci, source } = await scene({ runs });
    ci.breaks = 1;
    expect((await source.tests('needed')).totals).toMatchObject({ outcome: 'passed', passed: 2 });
  });

  it('says that a log is gone', async () => {
    const { notices } = await testsOf([{ ...job('test', { run: 'npm test' }), hasLostLog: true }]);
    expect(notices[0]?.message).toBe('GitHub no longer has the log of `test`.');
  });

  it('fails on a fault, even where CI is not required', async () => {
    const { github, source } = await scene({ runs, settings: { requireCi: false } });
    github.fail(/logs$/, { status: 502, times: 9 });
    await expect(source.tests('needed')).rejects.toThrow(/GitHub answered 502/);
  });

  it('leaves claims open, and says why, on a server without workflow runs', async () => {
    const { github, source } = await scene({ runs });
    github.fail(/actions\/runs$/, { status: 404, body: { message: 'Not Found' } });
    const { totals, absence } = await source.tests('needed');
    expect([totals, source.notices()]).toEqual([null, [{ message: absence, prominent: true }]]);
  });

  it('refuses an answer that is not what the API gives', async () => {
    const { github, source } = await scene({ runs });
    github.fail(/jobs$/, { body: { total_count: 1, jobs: [{ id: 'one' }] } });
    await expect(source.tests('needed')).rejects.toThrow(/not what GitHub's API gives/);
  });
});

it("reads the base commit's jobs for the base's tests", async () => {
  const { ci, source, baseSha } = await scene({ runs: [{ jobs: [job('test', pytest(12))] }] });
  ci.runs.push({ event: 'push', commit: baseSha, jobs: [job('test', pytest(9, 1))] });
  const { totals, runs } = await source.baseTests();
  expect([totals?.failed, runs[0]?.cases[0]?.name]).toEqual([1, 'test_case_0']);
});
