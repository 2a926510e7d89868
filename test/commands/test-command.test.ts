import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { spawnLauncher } from '../../src/commands/launcher.js';
import { createRepository } from '../support/repository.js';
import { junit, sourceIn } from './support.js';

const MARK = "require('node:fs').appendFileSync('ran', '.');";
const writing = (path: string, text: string) => `require('node:fs').writeFileSync('${path}', ${JSON.stringify(text)});`;
const testCommand = 'node run.cjs';

describe('the test command', () => {
  it('runs once, through the given launcher, and its lines are passed on', async () => {
    const { root } = createRepository({ 'run.cjs': `${MARK} console.log('one'); console.error('two');` });
    const lines: string[] = [];
    let launches = 0;
    const launcher: typeof spawnLauncher = (launch) => {
      launches += 1;
      return spawnLauncher(launch);
    };
    const source = await sourceIn(root, { testCommand }, { launcher, onLine: (line) => lines.push(line) });
    expect((await source.tests('at-hand')).totals).toMatchObject({ outcome: 'passed', passed: null });
    await source.tests('needed');
    expect(await source.commands({ role: 'command', quoted: testCommand }, 'needed')).toMatchObject([
      { status: 'passed' },
    ]);
    expect([launches, lines, readFileSync(join(root, 'ran'), 'utf8')]).toEqual([1, ['one', 'two'], '.']);
  });

  it('has the files that it writes read, and no older ones', async () => {
    const { root, write } = createRepository({ 'run.cjs': writing('new.xml', junit('pass', 'pass')) });
    write({ 'new.xml': junit('fail'), 'old.xml': junit('fail') });
    const source = await sourceIn(root, { testCommand, testResults: ['*.xml'] });
    expect((await source.tests('needed')).totals).toMatchObject({ outcome: 'passed', passed: 2, failed: 0 });
    expect(source.notices()).toMatchObject([
      { message: expect.stringContaining('`old.xml`: not written by this run') },
    ]);
  });

  it.each([
    ['an error after green tests', `${writing('a.xml', junit('pass'))} process.exit(1);`, 'incomplete'],
    ['a failure in its report', writing('a.xml', junit('fail')), 'failed'],
    ['an error and no report', 'process.exit(2);', 'failed'],
  ])('does not pass with %s', async (_, script, outcome) => {
    const source = await sourceIn(createRepository({ 'run.cjs': script }).root, {
      testCommand,
      testResults: ['a.xml'],
    });
    expect((await source.tests('needed')).totals?.outcome).toBe(outcome);
  });

  it('must write the result files that are named', async () => {
    const source = await sourceIn(createRepository({ 'run.cjs': '' }).root, { testCommand, testResults: ['a.xml'] });
    await expect(source.tests('needed')).rejects.toThrow('Have `node run.cjs` write it');
  });

  it('is incomplete after its time limit', async () => {
    const { root } = createRepository({ 'run.cjs': 'setInterval(() => {}, 1000);' });
    const source = await sourceIn(root, { testCommand, commandTimeout: 1 });
    expect((await source.tests('needed')).totals?.outcome).toBe('incomplete');
  });

  it('is stopped at its time limit however much it prints', async () => {
    const { root } = createRepository({ 'run.cjs': "for (;;) require('node:fs').writeSync(1, 'y\\n'.repeat(999));" });
    const source = await sourceIn(root, { testCommand, commandTimeout: 1 });
    expect((await source.tests('needed')).runs).toMatchObject([{ whyIncomplete: expect.stringContaining('stopped') }]);
  });

  it('is no failing test if its program is missing', async () => {
    const source = await sourceIn(createRepository().root, { testCommand: 'no-such-runner' });
    expect(await source.tests('needed')).toMatchObject({
      totals: null,
      absence: expect.stringContaining('could not be started'),
    });
  });

  it('does not run where that is forbidden', async () => {
    const { root } = createRepository({ 'run.cjs': MARK });
    const settings = { testCommand, lintCommand: testCommand, proveTests: true };
    const source = await sourceIn(root, settings, { forbidden: 'This event runs no code.' });
    expect((await source.tests('needed')).absence).toContain('This event runs no code.');
    expect((await source.baseTests()).totals).toBeNull();
    expect(await source.commands({ role: 'lint', quoted: null }, 'needed')).toEqual([]);
    expect((await source.prove({ testFiles: [], code: { type: 'base' } })).state).toBe('impossible');
    expect(existsSync(join(root, 'ran'))).toBe(false);
  });
});

describe('with a head commit', () => {
  const tests = async (root: string, more = {}) =>
    (await sourceIn(root, { testCommand }, { head: 'work', ...more })).tests('needed');

  it('needs that commit checked out, and unedited', async () => {
    const { root, commit, git, write } = createRepository({ 'run.cjs': '' });
    commit({ 'cart.js': '1' });
    expect((await tests(root)).totals?.outcome).toBe('passed');
    write({ 'cart.js': '2' });
    await expect(tests(root)).rejects.toThrow('edits to `cart.js`');
    expect((await tests(root, { checkoutIsMerge: false })).totals?.outcome).toBe('passed');
    git('checkout', '--quiet', '--force', 'main');
    await expect(tests(root)).rejects.toThrow('checked out');
  });

  it.each([
    ['tax.test.js', expect.stringContaining('merge with the base branch')],
    ['README.md', null],
  ])('makes do with its merge into a base that gained %s', async (path, countCaveat) => {
    const { root, commit, git } = createRepository({ 'run.cjs': '' });
    commit({ 'cart.js': '1' });
    git('checkout', '--quiet', 'main');
    commit({ [path]: '1' });
    git('checkout', '--quiet', '--detach');
    git('merge', '--quiet', '--no-edit', 'work');
    expect(await tests(root, { checkoutIsMerge: true })).toMatchObject({ totals: { outcome: 'passed' }, countCaveat });
  });
});
