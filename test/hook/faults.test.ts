import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { CLI, claimcheck } from '../support/cli.js';
import { cleanEnvironment, temporaryFolder, writeFiles } from '../support/repository.js';
import { claude, FEE, SETTINGS, send, workplace } from './workplace.js';

const FALSE = 'Updated `tax.js`.';

const stopIn = (cwd: string) => ({ session_id: 'one', cwd, hook_event_name: 'Stop', last_assistant_message: FALSE });
const stateIn = (root: string) => join(root, '.git', 'claimcheck', 'agents');
const sessionIn = (root: string) =>
  join(stateIn(root), readdirSync(stateIn(root)).find((name) => name.startsWith('session-')) ?? '');

describe('a fault lets the agent stop, and is told', () => {
  it.each([
    ['no input', '', [], 'is empty'],
    ['input that is not JSON', '{"session_id"', [], 'not a JSON object'],
    ['an unknown agent', '{"agent":"new"}', [], 'claimcheck run'],
    ['a field of another type', '{"hook_event_name":"Stop","cwd":7}', [], '`cwd`'],
    ['an unknown flag', '{"hook_event_name":"Stop"}', ['--fast'], '`--fast`'],
    ['a bad setting', '{"hook_event_name":"Stop"}', ['--max-retries', 'many'], 'whole number'],
    ['no repository', '{"hook_event_name":"Stop"}', [], 'not in a git repository'],
  ])('%s', async (_, input, flags, cause) => {
    const exit = await claimcheck(['hook', ...flags], { cwd: temporaryFolder(), input });
    expect(exit).toMatchObject({ code: 0, stderr: expect.stringContaining(cause) });
    expect(JSON.parse(exit.stdout)).toEqual({ systemMessage: expect.stringMatching(/^claimcheck could not run/) });
  });

  it('settings that cannot be read', async () => {
    const answer = await claude(workplace({ [SETTINGS]: 'test-comand: x\n' })).stop(FALSE);
    expect(answer).toEqual({ systemMessage: expect.stringContaining('Did you mean `test-command`?') });
  });

  it.runIf(process.platform !== 'win32')("the signal with which an agent ends its hook's time", async () => {
    const project = workplace({ [SETTINGS]: 'test-command: touch started && sleep 60\n' });
    project.write(FEE);
    const hook = spawn(process.execPath, [CLI, 'hook'], { env: cleanEnvironment() });
    hook.stdin.end(JSON.stringify(stopIn(project.root)));
    const ended = Promise.all([hook.stdout.toArray(), once(hook, 'close')]);
    await vi.waitUntil(() => existsSync(join(project.root, 'started')), { timeout: 60_000 });
    hook.kill();
    const [output, [code]] = await ended;
    expect([code, JSON.parse(output.join(''))]).toEqual([
      0,
      { systemMessage: expect.stringContaining('stopped early') },
    ]);
  });

  it('state that cannot be saved', async () => {
    const project = workplace();
    project.write({ ...FEE, '.git/claimcheck': 'in the way' });
    expect(await claude(project).stop(FALSE)).toEqual({ systemMessage: expect.stringContaining('could not run') });
  });

  it('state of a newer version', async () => {
    const project = workplace();
    await claude(project).prompt();
    writeFileSync(sessionIn(project.root), '{"version":2}');
    expect(await claude(project).stop(FALSE)).toEqual({ systemMessage: expect.stringContaining('newer claimcheck') });
  });
});

describe('the hook', () => {
  it('does nothing inside a command that claimcheck started', async () => {
    const { root } = workplace();
    const invocation = { cwd: root, input: JSON.stringify(stopIn(root)), env: { CLAIMCHECK_ACTIVE: '1' } };
    expect(await claimcheck(['hook'], invocation)).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  it('ignores events that it has no use for', async () => {
    const { root } = workplace();
    expect(await send({ ...stopIn(root), hook_event_name: 'PreToolUse' })).toEqual({ answer: {}, stderr: '' });
  });

  it('reads an event with a byte order mark, and finds the repository from a folder within it', async () => {
    const project = workplace({ 'docs/guide.md': 'Guide\n' });
    const input = `\uFEFF${JSON.stringify(stopIn(join(project.root, 'docs')))}\r\n`;
    expect((await claimcheck(['hook'], { cwd: temporaryFolder(), input })).stdout).toContain('"decision":"block"');
  });

  it('gets past damaged state and the lock of a hook that was killed', async () => {
    const project = workplace();
    await claude(project).prompt();
    const file = sessionIn(project.root);
    writeFileSync(file, '{"version":1,"run');
    writeFileSync(`${file}.lock`, `1 not-${hostname()}`);
    utimesSync(`${file}.lock`, new Date(0), new Date(0));
    expect((await claude(project).stop(FALSE)).decision).toBe('block');
  });

  it('goes on with a session of version 1 whose trees git has dropped', async () => {
    const project = workplace();
    await claude(project).prompt();
    const gone = 'a'.repeat(40);
    writeFileSync(
      sessionIn(project.root),
      `{"version":1,"beginning":{"commit":"${gone}","baseTip":"${gone}","tree":"${gone}"},"earlierStarts":[],
        "next":{"tree":"${gone}","at":1},"reportsRetries":false,"response":null,"answer":null,
        "run":{"start":{"tree":"${gone}","at":1},"turn":null,"retries":1,"isOpen":true,"message":null,
          "contradicted":[{"kind":"file","subject":"sum.js","text":"Fixed sum.js","reason":"It is unchanged."}]}}`,
    );
    project.write(FEE);
    expect((await claude(project).stopAgain(FALSE)).reason).toContain('retry 2 of 2');
  });

  it('removes state that is older than two weeks', async () => {
    const { root } = workplace();
    writeFiles(stateIn(root), { 'session-old.json': '{}', 'session-recent.json': '{}' });
    utimesSync(join(stateIn(root), 'session-old.json'), new Date(0), new Date(0));
    await claude({ root }).prompt();
    expect(readdirSync(stateIn(root)).filter((name) => /old|recent/.test(name))).toEqual(['session-recent.json']);
  });
});
