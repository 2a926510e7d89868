import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, runProgram } from '../support/cli.js';
import { temporaryFolder } from '../support/repository.js';

function installation() {
  const [cwd, home] = [temporaryFolder(), temporaryFolder()];
  cpSync(dirname(CLI), cwd, { recursive: true });
  const cache = join(home, 'claimcheck', `${process.version}-${process.arch}`);
  const help = async (env = {}) =>
    (await runProgram(process.execPath, ['index.js', '--help'], { cwd, env: { XDG_CACHE_HOME: home, ...env } })).stdout;
  return { cwd, home, cache, help };
}

it('never runs the cached code of another version, even one of the same length', async () => {
  const { cwd, cache, help } = installation();
  expect(await help()).toContain('Usage:');
  expect(readdirSync(cache)).not.toEqual([]);
  const bundle = join(cwd, 'bundle/start.js');
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replaceAll('Usage:', 'USAGE:'));
  expect(await help()).toContain('USAGE:');
});

it('adds what later runs compile to the cache, at growing intervals', async () => {
  const { cwd, home, cache, help } = installation();
  await help();
  const size = () => readFileSync(join(cache, 'start.js')).length;
  const wrongCommandAfter = (seconds) => {
    writeFileSync(join(cwd, 'clock.cjs'), `const now = Date.now(); Date.now = () => now + ${seconds} * 1000;`);
    const args = ['--require', './clock.cjs', 'index.js', 'verfy'];
    return runProgram(process.execPath, args, { cwd, env: { XDG_CACHE_HOME: home } });
  };
  const first = size();
  await wrongCommandAfter(-3600);
  expect(size()).toBe(first);
  expect((await wrongCommandAfter(3600)).stderr).toContain('is not a command');
  expect(size()).toBeGreaterThan(first);
  const renewed = readFileSync(join(cache, 'start.js'));
  await wrongCommandAfter(3601);
  expect(readFileSync(join(cache, 'start.js')).equals(renewed)).toBe(true);
});

it('runs with the cache off, or with nowhere to keep it', async () => {
  const { cwd, home, help } = installation();
  expect(await help({ CLAIMCHECK_NO_CACHE: '1' })).toContain('Usage:');
  expect(readdirSync(home)).toEqual([]);
  expect(await help({ XDG_CACHE_HOME: join(cwd, 'index.js') })).toContain('Usage:');
});

it.runIf(process.platform !== 'win32')('leaves a cache folder alone that others can write to', async () => {
  const { cache, help } = installation();
  await help();
  for (const name of readdirSync(cache)) rmSync(join(cache, name));
  chmodSync(cache, 0o777);
  expect(await help()).toContain('Usage:');
  expect(readdirSync(cache)).toEqual([]);
});
