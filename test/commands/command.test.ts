import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { type CommandRequest, runCommand } from '../../src/commands/command.js';
import { CLI } from '../support/cli.js';
import { NO_SECRETS } from '../support/gate.js';
import { cleanEnvironment, createRepository, temporaryFolder, writeFiles } from '../support/repository.js';
import { HEARTBEAT } from './support.js';

const PATIENCE = { timeout: 60_000, interval: 50 };

function runScript(script: string, more: Partial<CommandRequest> = {}) {
  const directory = temporaryFolder();
  writeFiles(directory, { 'script.cjs': script, 'beat.cjs': HEARTBEAT });
  const exit = runCommand({ command: 'node script.cjs', directory, timeoutSeconds: 100, secrets: NO_SECRETS, ...more });
  return { directory, exit };
}

async function expectStopped(heartbeat: string) {
  await vi.waitFor(async () => {
    const before = readFileSync(heartbeat, 'utf8');
    await sleep(400);
    expect(readFileSync(heartbeat, 'utf8')).toBe(before);
  }, PATIENCE);
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe('a command', () => {
  it('gets its input, streams its output, and gives its exit code with the telling lines', async () => {
    const output = { stdout: '', stderr: '' };
    const script = `console.log(require('node:fs').readFileSync(0, 'utf8')); console.error('a.js:1:2 unused'); process.exitCode = 3;`;
    const { exit } = runScript(script, {
      input: 'hello',
      onOutput(chunk, stream) {
        output[stream] += chunk;
      },
    });
    expect(await exit).toEqual({ exitCode: 3, timedOut: false, excerpt: expect.stringMatching(/^a\.js:1:2 unused/) });
    expect(output).toEqual({ stdout: 'hello\n', stderr: 'a.js:1:2 unused\n' });
  });

  it.skipIf(process.platform === 'win32')('can write to /dev/stderr, and has all its output passed on', async () => {
    let output = '';
    const { exit } = runScript("process.stdout.write('x'.repeat(500_000));", {
      command: 'echo first > /dev/stderr && node script.cjs && echo last',
      mergeOutput: true,
      onOutput(chunk) {
        output += chunk;
      },
    });
    expect((await exit).exitCode).toBe(0);
    expect(output).toBe(`first\n${'x'.repeat(500_000)}last\n`);
  });

  it('gets no token, input or runner file, but the marker and the rest', async () => {
    const withheld = {
      'INPUT_GITHUB-TOKEN': 'a',
      GH_TOKEN: 'b',
      GITHUB_OUTPUT: 'c',
      GITHUB_ENV: 'd',
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'e',
      CLAIMCHECK_SIGNING_KEY: 'f',
      REMOTE: 'https://our-own-secret@example.com',
    };
    for (const [name, value] of Object.entries({ ...withheld, DATABASE: 'shop' })) vi.stubEnv(name, value);
    const { directory, exit } = runScript(
      "require('node:fs').writeFileSync('env.json', JSON.stringify(process.env));",
      {
        secrets: { ...NO_SECRETS, githubToken: 'our-own-secret' },
      },
    );
    await exit;
    const env = JSON.parse(readFileSync(join(directory, 'env.json'), 'utf8'));
    expect(Object.keys(withheld).filter((name) => name in env)).toEqual([]);
    expect(env).toMatchObject({ CLAIMCHECK_ACTIVE: '1', DATABASE: 'shop' });
  });

  it("has our secrets and the user's masked in its excerpt", async () => {
    vi.stubEnv('SHOP_PASSWORD', 'their-own-secret');
    const secrets = { ...NO_SECRETS, reviewerApiKey: 'our-own-secret' };
    const { exit } = runScript("console.log('our-own-secret and', process.env.SHOP_PASSWORD);", { secrets });
    expect((await exit).excerpt).toBe('*** and ***');
  });

  it('is ended at its time limit with all that it started, also in another process group', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const { directory, exit } = runScript(`
      const { spawn } = require('node:child_process');
      spawn(process.execPath, ['beat.cjs', 'near']);
      spawn(process.execPath, ['beat.cjs', 'far'], { detached: true });`);
    const beats = ['near', 'far'].map((name) => join(directory, name));
    while (!beats.every(existsSync)) await sleep(50);
    vi.advanceTimersByTime(100_000);
    vi.useRealTimers();
    expect(await exit).toMatchObject({ exitCode: null, timedOut: true });
    for (const beat of beats) await expectStopped(beat);
  });

  it.skipIf(process.platform === 'win32')('leaves no server behind when it ends', async () => {
    const { directory, exit } = runScript(`
      require('node:child_process').spawn(process.execPath, ['beat.cjs', 'server'], { stdio: 'inherit' });
      setInterval(() => require('node:fs').existsSync('server') && process.exit(0), 20);`);
    expect((await exit).exitCode).toBe(0);
    await expectStopped(join(directory, 'server'));
  });

  it.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGKILL'] as const)(
    'ends when claimcheck gets %s',
    async (signal) => {
      const repository = createRepository({ 'beat.cjs': HEARTBEAT });
      const [beat, scratch] = [join(temporaryFolder(), 'beat'), temporaryFolder()];
      const args = [CLI, 'verify', '--test-command', `node beat.cjs "${beat}"`];
      const child = spawn(process.execPath, args, { cwd: repository.root, env: cleanEnvironment({ TMPDIR: scratch }) });
      await vi.waitFor(() => expect(existsSync(beat)).toBe(true), PATIENCE);
      child.kill(signal);
      await once(child, 'exit');
      await expectStopped(beat);
      if (signal === 'SIGINT') expect(readdirSync(scratch)).toEqual([]);
    },
  );
});
