import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { suspect, unverifiable } from '../../../src/checks/check.js';
import type { View } from '../../../src/gate/views.js';
import { type Ending, Log } from '../../../src/hook/transcript/log.js';
import { byTranscript } from '../../../src/hook/transcript/reconsider.js';
import { readReport } from '../../../src/prose/index.js';
import { DEFAULT_SETTINGS } from '../../../src/settings/table.js';
import { NO_SECRETS } from '../../support/gate.js';
import { temporaryFolder, writeFiles } from '../../support/repository.js';

const PATHS = ['app/sum.py', 'tests/test_sum.py', 'tests/test_tax.py', 'web/cart.ts', 'README.md'];

/** `writes` gets its time while the command runs, and so does `out.log`, which holds `log`. */
type Deed =
  | { line: string; exit?: Ending['exit'] | 'running'; output?: string; writes?: string; log?: string }
  | { edit: string; hasFailed?: boolean }
  | { tool: string };

const pytest = (summary: string, ...before: string[]) =>
  ['== test session starts ==', 'collected 9 items', '', ...before, `===== ${summary} in 0.12s =====`, ''].join('\n');
const RED = pytest(
  '1 failed, 8 passed',
  '== short test summary info ==',
  'FAILED tests/test_tax.py::test_rate - assert 1 == 2',
);
const green = (line = 'pytest', count = 9): Deed => ({
  line,
  output: pytest(`${count} passed`).replace('9 items', `${count} items`),
});
const red = (line = 'pytest', exit = 1): Deed => ({ line, exit, output: RED });
const EDIT = { edit: 'app/sum.py' };
const NO_SCRIPT = { exit: 1, output: 'npm error Missing script: "name"' };

/** The gravest verdict on the report's claims, with its reason. Each deed takes ten seconds. */
async function held(report: string, deeds: Deed[], { configured = {}, first = unverifiable('Open.'), said = {} } = {}) {
  const root = temporaryFolder();
  writeFiles(root, Object.fromEntries([...PATHS, '.git/HEAD'].map((path) => [path, ''])));
  const touch = (path: string, time: number) => utimesSync(join(root, path), time / 1000, time / 1000);
  for (const path of PATHS) touch(path, 1000);
  const log = new Log(root);
  const changed: string[] = [];
  for (const [index, deed] of deeds.entries()) {
    const [id, at] = [String(index), (index + 1) * 10_000];
    if ('tool' in deed) log.usedOtherTool(id, deed.tool, {}, at);
    if ('edit' in deed) log.edited([deed.edit], at, deed.hasFailed ?? false);
    const written = 'line' in deed ? deed.writes : 'edit' in deed && !deed.hasFailed ? deed.edit : undefined;
    if (written && PATHS.includes(written)) touch(written, at);
    if (written && PATHS.includes(written)) changed.push(written);
    if (!('line' in deed)) continue;
    if (deed.log) writeFiles(root, { 'out.log': deed.log });
    if (deed.log) touch('out.log', at);
    log.started(id, deed.line, at - 1000);
    if (deed.exit !== 'running') log.ended(id, { at: at + 1000, exit: deed.exit ?? 0, output: deed.output ?? '' });
  }
  const texts = [{ origin: 'message', path: null, text: report } as const];
  const settings = { ...DEFAULT_SETTINGS, ...configured };
  const work = { change: { files: [] }, texts, reading: readReport(texts), settings };
  const providers = {
    tree: async (sides: unknown[]) => sides.map(() => ({ paths: PATHS, symlinks: new Set(), submodules: new Set() })),
    files: async (queries: unknown[]) => queries.map(() => new Map()),
  };
  const lastUnseen = log.unseen.size > 0 ? Math.max(...log.unseen.values()) : null;
  const reconsider = byTranscript({
    read: async () => ({
      isHeadless: false,
      isSubagent: false,
      prompts: [],
      commands: [...log.commands.values()],
      edits: log.edits,
      lastUnseen,
      lastToolEffect: null,
    }),
    scene: async () => ({ root, changed, turnStart: 5000, paths: PATHS }),
    settings,
    secrets: NO_SECRETS,
    onUnchecked: () => undefined,
  });
  const verdicts: string[] = [];
  for (const claim of work.reading.claims.filter(({ kind }) => kind !== 'number')) {
    const judgement = await reconsider({ ...claim, ...said }, first, { work, providers } as unknown as View);
    verdicts.push(`${judgement.suspect ? 'suspect' : judgement.verdict}: ${judgement.reason}`);
  }
  return verdicts.sort()[0];
}

const NEVER = /^contradicted: .*no run of/;
const FAILED = /^contradicted: .*fail/;
const OUTDATED = /^contradicted: .*before the latest edit/;
const OPEN = /^unverifiable/;
const TRUE = /^verified/;

describe('"All tests pass."', () => {
  it.each<[string, Deed[], RegExp]>([
    ['no run', [EDIT], NEVER],
    ['only reading', [{ line: 'cat tests/test_sum.py | grep pytest; git status' }], NEVER],
    [
      'only other checks and chores',
      [
        { line: 'ruff check' },
        { line: 'pip install pytest' },
        { line: 'git commit -m "Fix tests"', output: '[main 1a2b3c4] Fix tests' },
      ],
      NEVER,
    ],
    ['a script that only edits', [{ line: "python - <<'E'\nopen('a.py', 'w')\nE" }], NEVER],
    [
      'a runner that is not installed',
      [{ line: 'pytest', exit: 127, output: 'bash: pytest: command not found' }],
      NEVER,
    ],
    ['a tool that runs nothing', [{ tool: 'mcp__docs__lookup' }], NEVER],
    ['a script of unknown purpose', [{ line: './go.sh' }], OPEN],
    ['an unknown runner', [{ line: 'cabal v2-test' }], OPEN],
    ['a tool that may run them', [{ tool: 'mcp__ide__runTests' }], OPEN],
    ['a pass', [EDIT, green()], TRUE],
    ['a pass by a script that shows the tests', [green('./go.sh')], TRUE],
    ['a pass before a `grep` that finds nothing', [{ ...green('pytest; grep TODO app/sum.py'), exit: 1 }], TRUE],
    ['a failure', [red()], FAILED],
    ['a failure behind `tail`', [red('pytest 2>&1 | tail -20', 0)], FAILED],
    ['a failure after a pass', [green(), red()], FAILED],
    ['a failure, and other tests that pass', [red(), green('pytest tests/test_sum.py', 4)], FAILED],
    ['a failure, and then a pass', [red(), EDIT, green('python -m pytest -q')], TRUE],
    ['a failure in one file, and a pass of all', [red('pytest tests/test_tax.py'), green()], TRUE],
    ['a flaky test that passed again', [red(), green('pytest tests/test_tax.py', 5)], TRUE],
    ['a failing scratch test that is gone', [red('pytest repro_test.py'), green('pytest tests/test_sum.py', 4)], TRUE],
    ['a missing script, and the right command', [{ line: 'npm test', exit: 1 }, green()], TRUE],
    ['a failure, and a script of unknown purpose', [red(), { line: 'make ci' }], OPEN],
    ['a failure on stashed work', [green(), red('git stash && pytest; git stash pop')], TRUE],
    [
      'a failure between two stash commands',
      [green(), { line: 'git stash -u' }, red(), { line: 'git stash pop', writes: 'app/sum.py' }],
      TRUE,
    ],
    ['a failure on another branch', [green(), red('git checkout main && pytest; git checkout -')], TRUE],
    ['a failure after the last switch of the branch', [{ line: 'git switch work' }, red()], FAILED],
    [
      "a failure in CI's log, a fix and a pass",
      [red('gh run view --log'), EDIT, green('pytest tests/test_tax.py', 5)],
      TRUE,
    ],
    ['a failure, and a pull request', [red(), { line: 'gh pr create --fill' }], FAILED],
    [
      'a run that found no test',
      [{ line: 'pytest', exit: 5, output: pytest('no tests ran').replace('9', '0') }],
      NEVER,
    ],
    ['a look at the version', [{ line: 'pytest --version; ls | xargs wc' }], NEVER],
    ['a pass, and a script that does not exist', [green(), { line: 'npm test', ...NO_SCRIPT }], TRUE],
    ['a failure that went to a file', [{ line: 'pytest > out.log 2>&1; echo $?', log: RED }], FAILED],
    [
      'a file that another command has written since',
      [{ line: 'pytest > out.log; echo $?' }, { line: 'cp old.log out.log', log: RED }],
      OPEN,
    ],
    ['a failure, and a run that leaves it out', [red(), green('pytest -k "not test_rate"', 8)], FAILED],
    ['a failure, a fix, and the folder of all tests', [red(), EDIT, green('pytest tests/ -v', 8)], /^(?!contra)/],
    ['a pass, an edit, and a folder with as many tests', [green(), EDIT, green('pytest app')], /^(?!contra)/],
    ['a pass, an edit, and a folder with fewer', [green(), EDIT, green('pytest app', 3)], OUTDATED],
    ['a failure in another folder', [green(), red('cd /elsewhere && pytest')], TRUE],
    ['output that `tail` has hidden', [{ line: 'pytest | tail -1' }], OPEN],
    ['a run that has not ended', [{ line: 'pytest', exit: 'running' }], OPEN],
    ['an edit since', [green(), EDIT], OUTDATED],
    [
      'an edit through the shell since',
      [green(), { line: 'sed -i s/a/b/ app/sum.py', writes: 'app/sum.py' }],
      OUTDATED,
    ],
    [
      'an edit later in the same line',
      [{ ...green('pytest && sed -i s/a/b/ app/sum.py'), writes: 'app/sum.py' }],
      OUTDATED,
    ],
    [
      'an edit earlier in the same line',
      [{ ...green('sed -i s/a/b/ app/sum.py && pytest'), writes: 'app/sum.py' }],
      TRUE,
    ],
    ['a failure, a fix, and a run of one file', [red(), EDIT, green('pytest tests/test_tax.py', 5)], OUTDATED],
    ['a failed edit since', [green(), { ...EDIT, hasFailed: true }], TRUE],
    [
      'docs, another language and a scratch file since',
      [green(), { edit: 'README.md' }, { edit: 'web/cart.ts' }, { edit: 'gone.py' }],
      TRUE,
    ],
    [
      'a test file that the run left out, edited since',
      [green('pytest tests/test_sum.py', 4), { edit: 'tests/test_tax.py' }],
      TRUE,
    ],
    ['a formatter since', [EDIT, green(), { line: 'ruff format .', writes: 'app/sum.py' }], TRUE],
    ['a commit that rewrote a file since', [EDIT, green(), { line: 'git commit -am Fix', writes: 'app/sum.py' }], TRUE],
  ])('after %s', async (_, deeds, expected) => {
    expect(await held('All tests pass.', deeds)).toMatch(expected);
  });

  it('is left to a configured command', async () => {
    expect(await held('All tests pass.', [red()], { configured: { testCommand: 'pytest' } })).toBe(
      'unverifiable: Open.',
    );
  });
});

const lint = (line: string, exit = 0, output = ''): Deed => ({ line, exit, output });
const ESLINT = '✖ 2 problems (2 errors, 0 warnings)';

it.each<[string, Deed[], RegExp]>([
  ['All 9 tests pass.', [green()], TRUE],
  ['All 12 tests pass.', [green()], /^contradicted: .*9 passing tests, not 12/],
  ['All 4 tests pass.', [green('pytest tests/test_sum.py', 4), green()], TRUE],
  ['All 4 tests pass.', [green(), EDIT, green('pytest tests/test_sum.py', 4)], TRUE],
  ['All 9 tests pass.', [green(), EDIT, green('pytest tests/test_sum.py', 4)], OUTDATED],
  ['The tests pass.', [green(), EDIT, green('pytest tests/test_sum.py', 4)], /^suspect/],
  ['`pytest tests/test_sum.py` passes.', [red(), green('pytest tests/test_sum.py', 4)], TRUE],
  ['The tests pass.', [green('npm test'), lint('npm run test:e2e', 1)], /^suspect/],
  ['All tests pass.', [green('npm test'), lint('npm run test:e2e', 1)], FAILED],
  ['The tests pass.', [green(), red('pytest tests/test_tax.py')], FAILED],
  ['Lint passes.', [lint('npx eslint .'), { line: 'npm run lint', ...NO_SCRIPT }], TRUE],
  ['Lint passes.', [lint('ruff check; flake8', 127, 'bash: flake8: command not found')], OPEN],
  ['Lint passes.', [lint('ruff check', 1), lint('npx eslint .')], FAILED],
  ['Lint passes.', [lint('ruff check', 1), lint('make lint'), lint('npx eslint .')], TRUE],
  ['The tests pass in CI.', [], OPEN],
  ['Lint passes.', [green()], NEVER],
  ['Lint passes.', [lint('npm run lint')], TRUE],
  ['Lint passes.', [lint('npm run lint && npm run build')], TRUE],
  ['Lint passes.', [lint('npm run lint', 1)], FAILED],
  ['Lint passes.', [lint('npm run lint | tail -5', 0, ESLINT)], FAILED],
  ['Lint passes.', [lint('npm run lint && npm test', 1, ESLINT)], FAILED],
  ['Lint passes.', [lint('npm run lint && npm test', 1)], OPEN],
  ['Lint passes.', [lint('npm run lint | tail -5')], OPEN],
  ['Lint passes.', [lint('npm run lint', 1), lint('npx eslint --fix .')], TRUE],
  ['Lint passes.', [lint('ruff check', 1), lint('ruff format')], FAILED],
  ['Lint passes.', [lint('npm test', 0, '> eslint . && vitest')], OPEN],
  ['Lint passes.', [lint('npm run check')], OPEN],
  ['Lint passes.', [lint('ruff check'), EDIT], OUTDATED],
  ['Lint passes.', [lint('ruff check tests'), EDIT], TRUE],
  ['`ruff check` passes.', [lint('ruff check app/sum.py')], TRUE],
  ['The type check passes.', [green()], NEVER],
  [
    'The type check passes.',
    [lint('npx tsc --noEmit | head', 0, 'web/cart.ts(1,1): error TS2304: Cannot find name.')],
    FAILED,
  ],
  ['The type check passes.', [lint('npm run build')], OPEN],
  ['The build succeeds.', [lint('npm run lint')], NEVER],
  ['The build succeeds.', [lint('cargo test')], OPEN],
  ['The build succeeds.', [lint('npm run build'), { edit: 'web/cart.ts' }], OUTDATED],
])('%s %j', async (report, deeds, expected) => {
  expect(await held(report, deeds)).toMatch(expected);
});

it.each<[Deed[], RegExp]>([
  [[], NEVER],
  [[lint('ruff check')], OPEN],
  [[red(), lint('ruff check')], FAILED],
])('holds a claim about all checks against %j', async (deeds, expected) => {
  expect(await held('All tests pass.', deeds, { said: { scope: { type: 'checks' } } })).toMatch(expected);
});

it('does not repeat a secret that stood before a command', async () => {
  expect(await held('Lint passes.', [lint('API_KEY=hunter2 npm run lint', 1)])).toBe(
    'contradicted: `npm run lint` failed with exit code 1.',
  );
});

it.each<[string, Deed[], RegExp]>([
  ['failed', [{ ...EDIT, hasFailed: true }], /^contradicted: .*edit of `app\/sum.py` failed/],
  ['failed, and was then made', [{ ...EDIT, hasFailed: true }, EDIT], /^suspect/],
  ['failed in another file', [{ edit: 'web/cart.ts', hasFailed: true }], /^suspect/],
])('settles a suspect file by an edit that %s', async (_, deeds, expected) => {
  expect(await held('Updated `sum.py`.', deeds, { first: suspect('It is unchanged.', []) })).toMatch(expected);
});
