// Version 1.0 wrote the fixture, at a stop that it sent back for a false claim about `tax.js`.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { keptRuns } from '../../src/hook/state/kept-runs.js';
import { lastStopSchema, sessionSchema } from '../../src/hook/state/session.js';
import { readDisposableState } from '../../src/state/state-file.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { NO_RUNS } from '../support/gate.js';
import { claude, FEE, workplace } from './workplace.js';

const FIXTURE = join(PROJECT_ROOT, 'test/fixtures/hook-state-1.0');
const fileOf = (start: string) => join(FIXTURE, readdirSync(FIXTURE).find((name) => name.startsWith(start)) ?? '');
const stored = (start: string) => JSON.parse(readFileSync(fileOf(start), 'utf8'));

it('opens every field of the state of version 1.0', async () => {
  expect(readDisposableState(fileOf('session'), sessionSchema)).toEqual(stored('session'));
  expect(readDisposableState(fileOf('last-stop'), lastStopSchema)).toEqual(stored('last-stop'));
  vi.setSystemTime(stored('last-stop').mark.at);
  onTestFinished(() => void vi.useRealTimers());
  const { key, answers } = stored('runs');
  expect(await keptRuns(NO_RUNS, fileOf('runs'), key, true).runs.tests('needed')).toEqual(answers['["tests"]'].value);
});

it('goes on with its retries, and remembers its false claim', async () => {
  const project = workplace();
  project.write(FEE);
  cpSync(FIXTURE, join(project.root, '.git/claimcheck/agents'), { recursive: true });
  expect((await claude(project).stopAgain('Updated `sum.js`.')).reason).toMatch(
    /retry 2 of 2.*withdrawn-claim.*tax\.js/s,
  );
});
