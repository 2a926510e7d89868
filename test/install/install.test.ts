// Installs the last commit outside the checkout, in each way that a user can.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { PROJECT_ROOT, runProgram } from '../support/cli.js';
import { runAction, startGitHub } from '../support/github/index.js';
import { createRepository, temporaryFolder } from '../support/repository.js';
import { bareCopy } from './copy.js';

const NODES = (process.env.ACTION_NODES ?? process.execPath).split(delimiter);
const BASE = {
  'a.js': 'export const a = 1;\n',
  'b.js': 'export const b = 1;\n',
  '.github/claimcheck.yml': 'version: 1\n',
};
const HEAD = { 'a.js': 'export const a = 2;\n' };
const REPORT = 'Updated `a.js`. Fixed `b.js`. Tests were not run.';
const VERDICTS = [
  { subject: 'a.js', verdict: 'verified' },
  { subject: 'b.js', verdict: 'contradicted' },
];

async function npm(cwd: string, ...args: string[]): Promise<void> {
  expect(await runProgram('npm', [...args, '--offline', '--cache', temporaryFolder()], { cwd })).toMatchObject({
    code: 0,
  });
}

async function tarball(): Promise<string> {
  const folder = temporaryFolder();
  await npm(bareCopy(), 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0] ?? '');
}

it.each([
  ['the tarball', tarball],
  ['a git URL', async () => `git+${pathToFileURL(PROJECT_ROOT).href}`],
])('checks a report when installed from %s', async (_, source) => {
  const prefix = temporaryFolder();
  await npm(prefix, 'install', '--global', '--prefix', prefix, await source());
  const repository = createRepository(BASE);
  repository.write({ ...HEAD, '.agent/report.md': REPORT });
  const exit = await runProgram(join(prefix, 'bin/claimcheck'), ['verify', '--format', 'json'], {
    cwd: repository.root,
  });
  expect(exit.code).toBe(1);
  expect(JSON.parse(exit.stdout).claims).toMatchObject(VERDICTS);
});

it.each(NODES)('runs the Action from a copy without node_modules, on %s', async (node) => {
  const actionRoot = bareCopy();
  expect(existsSync(join(actionRoot, 'node_modules'))).toBe(false);
  const github = await startGitHub({ base: BASE, head: HEAD, pull: { body: REPORT } });
  const run = await runAction(github, { node, actionRoot });
  expect(run.code).toBe(1);
  expect(run.result.claims).toMatchObject(VERDICTS);
  expect([github.checkRuns.length, github.reviews.length]).toEqual([1, 1]);
});
