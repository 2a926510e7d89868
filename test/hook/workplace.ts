import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, vi } from 'vitest';
import { callerAt, respond } from '../../src/cli/hook.js';
import { claimcheck } from '../support/cli.js';
import {
  cleanEnvironment,
  createRepository,
  type Files,
  type TestRepository,
  temporaryFolder,
} from '../support/repository.js';

export const SETTINGS = '.github/claimcheck.yml';
export const REPORT = '.agent/report.md';
export const TESTED = { [SETTINGS]: 'test-command: node check.js\n' };
export const BROKEN = { 'sum.js': 'exports.sum = (a, b) => a - b;\n' };
export const MENDED = { 'sum.js': 'exports.sum = (a, b) => b + a;\n' };
export const TAX = { 'tax.js': 'exports.rate = 0.2;\n' };
export const FEE = { 'fee.js': 'exports.fee = 3;\n' };

// The hook gets the environment that the bundle would, and its scratch folders go with the test.
beforeEach(() => {
  const env = cleanEnvironment({ TMPDIR: temporaryFolder() });
  for (const name of Object.keys({ ...process.env, ...env })) vi.stubEnv(name, env[name]);
  return () => vi.unstubAllEnvs();
});

export interface Workplace extends TestRepository {
  /** How often the project's tests have been started. */
  testRuns(): number;
  /** Makes files look as if they were written some hours ago. */
  age(hours: number, ...paths: string[]): void;
}

/** A small project with one real test, on the branch `work`. */
export function workplace(more: Files = {}): Workplace {
  const counter = join(temporaryFolder(), 'runs');
  const repository = createRepository({
    '.gitignore': `${REPORT}\n.env\n`,
    'sum.js': 'exports.sum = (a, b) => a + b;\n',
    'tax.js': 'exports.rate = 0.1;\n',
    'fee.js': 'exports.fee = 2;\n',
    'check.js': [
      `require('node:fs').appendFileSync(${JSON.stringify(counter)}, '.');`,
      "require('node:test')('adds', () => require('node:assert').equal(require('./sum.js').sum(1, 2), 3));",
      '',
    ].join('\n'),
    ...more,
  });
  return {
    ...repository,
    testRuns: () => (existsSync(counter) ? readFileSync(counter).length : 0),
    age(hours, ...paths) {
      const then = new Date(Date.now() - hours * 3_600_000);
      for (const path of paths) utimesSync(join(repository.root, path), then, then);
    },
  };
}

export interface Answer {
  decision?: string;
  reason?: string;
  systemMessage?: string;
}

/** Answers an event in this process, which takes a fraction of the time that starting the bundle does. */
export async function send(event: object, flags: string[] = []) {
  const { stdout, stderr } = await respond(flags, async () => JSON.stringify(event), callerAt(Date.now()));
  // A file that is written next must be younger than the event, even by a file system's coarse clock.
  await sleep(15);
  return { answer: stdout === '' ? {} : JSON.parse(stdout), stderr };
}

/** Sends an event to the bundle, which must exit with 0. */
export async function sendToBundle(cwd: string, event: object) {
  const exit = await claimcheck(['hook'], { cwd, input: JSON.stringify(event) });
  expect(exit.code).toBe(0);
  return { answer: exit.stdout === '' ? {} : JSON.parse(exit.stdout), stderr: exit.stderr };
}

/** One session of Claude Code. */
export function claude({ root }: { root: string }, fields: object = {}, flags: string[] = []) {
  const event = async (own: object): Promise<Answer> =>
    (await send({ session_id: 'one', cwd: root, ...own, ...fields }, flags)).answer;
  const stop = (isRetry: boolean) => (message: string) =>
    event({ hook_event_name: 'Stop', stop_hook_active: isRetry, last_assistant_message: message });
  return {
    prompt: (prompt = 'Go on.') => event({ hook_event_name: 'UserPromptSubmit', prompt }),
    stop: stop(false),
    stopAgain: stop(true),
  };
}
