// Version 1.0 wrote the fixture in the repository that `asItWasLeft` makes again. `init` had written the settings, and
// the person had edited `sum.js`. The agent then edited `fee.js`, and was sent back for a false claim about `tax.js`.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { keptRuns } from '../../src/hook/state/kept-runs.js';
import { lastStopSchema, sessionSchema } from '../../src/hook/state/session.js';
import { readDisposableState } from '../../src/state/state-file.js';
import { PROJECT_ROOT, runProgram } from '../support/cli.js';
import { NO_RUNS } from '../support/gate.js';
import { repositoryAt, temporaryFolder } from '../support/repository.js';
import { claude, FEE, MENDED, SETTINGS } from './workplace.js';

const FIXTURE = join(PROJECT_ROOT, 'test/fixtures/hook-state-1.0');
const STATE = join(FIXTURE, 'claimcheck/agents');
const fileOf = (start: string) => join(STATE, readdirSync(STATE).find((name) => name.startsWith(start)) ?? '');
const stored = (start: string) => JSON.parse(readFileSync(fileOf(start), 'utf8'));

async function asItWasLeft() {
  const project = repositoryAt(temporaryFolder());
  const { root, git, write } = project;
  git('init', '--quiet', '--initial-branch=main', '--template=');
  write({
    'sum.js': 'exports.sum = (a, b) => a + b;\n',
    'tax.js': 'exports.rate = 0.1;\n',
    'fee.js': 'exports.fee = 2;\n',
    'check.js': "require('node:test')('adds', () => require('node:assert').equal(require('./sum.js').sum(1, 2), 3));\n",
  });
  git('add', '--all');
  const env = { GIT_AUTHOR_DATE: '1700000000 +0000', GIT_COMMITTER_DATE: '1700000000 +0000' };
  await runProgram('git', ['commit', '--message', 'Base'], { cwd: root, env });
  git('checkout', '--quiet', '-b', 'work');
  write({ ...MENDED, [SETTINGS]: readFileSync(join(FIXTURE, 'settings.yml')) });
  // That version kept the working tree among the repository's own objects.
  git('add', '--all');
  expect(stored('session').beginning).toMatchObject({ commit: git('rev-parse', 'HEAD'), tree: git('write-tree') });
  git('reset', '--quiet');
  write(FEE);
  cpSync(join(FIXTURE, 'claimcheck'), join(root, '.git/claimcheck'), { recursive: true });
  return project;
}

it('opens every field of the state of version 1.0', async () => {
  expect(readDisposableState(fileOf('session'), sessionSchema)).toEqual(stored('session'));
  expect(readDisposableState(fileOf('last-stop'), lastStopSchema)).toEqual(stored('last-stop'));
  vi.setSystemTime(stored('last-stop').mark.at);
  onTestFinished(() => void vi.useRealTimers());
  const { key, answers } = stored('runs');
  expect(await keptRuns(NO_RUNS, fileOf('runs'), key, true).runs.tests('needed')).toEqual(answers['["tests"]'].value);
});

it("goes on with its retries, its false claim, the turn's start and the settings that `init` wrote", async () => {
  const { reason } = await claude(await asItWasLeft()).stopAgain('Only `fee.js` was changed. All 5 tests pass.');
  expect(reason).toMatch(/retry 2 of 2.*1 passing test, not 5.*withdrawn-claim.*tax\.js/s);
  expect(reason).not.toContain('sum.js');
});
