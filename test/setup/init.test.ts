import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { CLI, claimcheck, runProgram } from '../support/cli.js';
import { createRepository, type Files, temporaryFolder, writeFiles } from '../support/repository.js';

const NODE = { 'package.json': '{ "scripts": { "test": "node --test", "lint": "eslint ." } }\n' };
const HOOK_FILES = [
  '.claude/settings.json',
  '.codex/hooks.json',
  '.cursor/hooks.json',
  '.gemini/settings.json',
  '.github/hooks/claimcheck.json',
];
const isPosix = process.platform !== 'win32';

function project(files: Files) {
  const repository = createRepository(files);
  return {
    ...repository,
    init: (...flags: string[]) => claimcheck(['init', ...flags], { cwd: repository.root }),
    read: (path: string) => readFileSync(join(repository.root, path), 'utf8'),
    changes: () => repository.git('status', '--porcelain', '--untracked-files=all'),
  };
}

describe('claimcheck init', () => {
  it('names a program that the hook would not find', async () => {
    const flags = ['--agents', 'claude', '--test-command', 'git --version', '--lint-command', 'no-such-linter .'];
    expect((await project(NODE).init('--yes', ...flags)).stdout).toContain("Put `no-such-linter` on the agent's PATH");
  });

  it('writes the workflow, the settings, the hooks of the agents in use, the ignore rule and the section', async () => {
    const { init, read, git, commit, changes } = project({ ...NODE, 'CLAUDE.md': '# Notes\n' });
    commit({}, 'Tidy up\n\nCo-authored-by: Cursor <cursoragent@cursor.com>');
    const exit = await init('--yes');
    expect(exit).toMatchObject({ code: 0, stderr: '' });
    expect(exit.stdout).toMatch(
      /1\. Commit these files and bring them onto `main`.*git add .*claimcheck\.yml.*check required/s,
    );
    expect(HOOK_FILES.filter((path) => changes().includes(path))).toEqual([
      '.claude/settings.json',
      '.cursor/hooks.json',
    ]);
    expect(parse(read('.github/claimcheck.yml'))).toEqual({
      version: 1,
      'detect-agents': true,
      'test-command': 'npm test',
      'lint-command': 'npm run lint',
    });
    expect(parse(read('.github/workflows/claimcheck.yml'))).toMatchObject({
      on: { pull_request: { types: expect.arrayContaining(['edited', 'labeled']) }, merge_group: null },
      permissions: { contents: 'read', 'pull-requests': 'write', checks: 'write', actions: 'read', statuses: 'write' },
      jobs: {
        'claimcheck-diff': {
          steps: [{ uses: expect.stringMatching(/\/claimcheck@v1$/), with: { 'commit-status': true } }],
        },
      },
    });
    expect(git('check-ignore', '.agent/report.md')).toBe('.agent/report.md');
    expect(read('AGENTS.md')).toContain('`.agent/report.md`');
    expect(read('CLAUDE.md')).toBe(`# Notes\n\n${read('AGENTS.md')}`);
  });

  it('says what each agent needs to run the hook and how to try it, and has Gemini CLI read the section', async () => {
    const { init, read } = project({});
    const { stdout } = await init('--yes', '--agents', 'all');
    for (const need of [
      /Claude Code in the repository's root/,
      /In Codex, trust the project.*`\/hooks`/,
      /Gemini CLI in the repository's root, and trust/,
      /In Copilot CLI, trust the folder/,
      /give each agent this prompt.*\n.*I updated `no-such-file\.js`/,
    ]) {
      expect(stdout).toMatch(need);
    }
    expect(read('GEMINI.md')).toBe('@./AGENTS.md\n');
  });

  it('changes nothing on a second run', async () => {
    const { init, commit, changes } = project(NODE);
    await init('--yes', '--agents', 'all', '--report-only');
    commit();
    expect((await init('-y')).stdout).toMatch(/reports only.*Nothing to change/s);
    expect(changes()).toBe('');
  });

  it.each(['\r\n', '\r'])('adds an ignore rule that git reads to a file with the line ends %j', async (end) => {
    const { init, git } = project({ '.gitignore': `dist${end}*.log${end}` });
    await init('--yes');
    expect(git('check-ignore', '.agent/report.md')).toBe('.agent/report.md');
  });

  it.each([
    ['null\n', 'npm test', 'npm test'],
    ['test-command:\n', null, 'no command'],
  ])('shows the test command that the settings %j end up with', async (text, command, shown) => {
    const { init, read } = project({ ...NODE, '.github/claimcheck.yml': text });
    expect((await init('--yes')).stdout).toContain(`Tests:  ${shown}`);
    expect(parse(read('.github/claimcheck.yml'))['test-command']).toBe(command);
  });

  it('shows the lines that it would write with --dry-run, and writes nothing', async () => {
    const { init, changes } = project(NODE);
    expect((await init('--dry-run', '--test-command', 'make check')).stdout).toContain('| test-command: make check');
    expect(changes()).toBe('');
  });

  it("keeps a team's own workflow, settings and report path", async () => {
    const { init, read, git, changes } = project({
      ...NODE,
      '.github/workflows/gate.yml': 'jobs:\n  gate:\n    steps:\n      - uses: fork/claimcheck@main\n',
      '.github/claimcheck.yaml': 'test-command: ./ci # ours\nreport-file: DONE.md\n',
      'DONE.md': 'Old report\n',
    });
    const { stdout } = await init('--yes', '--agents', 'none', '--test-command', 'other');
    expect(stdout).toMatch(/has `test-command` already.*git rm --cached DONE\.md/s);
    expect(changes()).not.toMatch(/workflows|claimcheck\.yml/);
    expect(read('.github/claimcheck.yaml')).toMatch(
      /^test-command: \.\/ci # ours\nreport-file: DONE\.md\n\n.*detect-agents: true/s,
    );
    expect(git('check-ignore', '--no-index', 'DONE.md', 'docs/DONE.md')).toBe('DONE.md');
  });

  it.each<[string, Files, string[], string]>([
    ['broken JSON', { '.claude/settings.json': '{\n "a": \n}' }, ['--yes'], 'in line 3'],
    ['hooks of another shape', { '.cursor/hooks.json': '{"hooks":{"stop":"x"}}' }, ['--yes'], 'must be a list'],
    ['a repeated key', { '.claude/settings.json': '{"hooks":{},"hooks":{}}' }, ['--yes'], 'has `hooks` twice'],
    ['broken settings', { '.github/claimcheck.yml': 'a: [' }, ['--yes'], 'not valid YAML'],
    ['a file where a folder belongs', { '.github': 'file' }, ['--yes'], 'is in the way'],
    ['an unknown agent', {}, ['--yes', '--agents', 'clod'], '`clod` is none of'],
    ['no terminal to ask on', {}, [], 'Give --yes'],
  ])('writes nothing given %s', async (_, files, flags, message) => {
    const { init, changes } = project(files);
    expect(await init(...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(changes()).toBe('');
  });

  it.runIf(isPosix)(
    'writes once through a symlink within the repository, and never through one out of it',
    async () => {
      const { init, read, root } = project({ 'CLAUDE.md': '# Notes\n' });
      const outside = temporaryFolder();
      symlinkSync('CLAUDE.md', join(root, 'AGENTS.md'));
      symlinkSync(outside, join(root, '.cursor'));
      expect((await init('--yes')).stderr).toContain('symlink');
      expect(existsSync(join(outside, 'hooks.json'))).toBe(false);
      await init('--yes', '--agents', 'claude');
      expect(read('CLAUDE.md').match(/## Reporting/g)).toHaveLength(1);
    },
  );
});

describe.runIf(isPosix)('the hook command that is written', () => {
  const commandsIn = (text: string): string[] =>
    [...text.matchAll(/"(?:command|bash)": (".*")/g)].map(([, command = '']) => JSON.parse(command));
  const input = JSON.stringify({ hook_event_name: 'Stop', last_assistant_message: 'I deleted `AGENTS.md`.' });

  function install(folder: string) {
    writeFiles(folder, { claimcheck: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
    chmodSync(join(folder, 'claimcheck'), 0o755);
    return folder;
  }

  it('says how to install claimcheck where it is missing, and succeeds', async () => {
    const { init, read, root } = project({});
    await init('--yes', '--agents', 'all');
    const commands = HOOK_FILES.map((path) => commandsIn(read(path)).at(-1) ?? '');
    for (const command of commands) {
      const exit = await runProgram('/bin/sh', ['-c', command], { cwd: root, input, env: { PATH: temporaryFolder() } });
      expect(exit.code).toBe(0);
      expect(exit.stdout === '' ? exit.stderr : JSON.stringify(JSON.parse(exit.stdout))).toContain(
        'install --global github:',
      );
    }
  });

  it.each([
    ['on PATH', {}, () => ({ PATH: install(temporaryFolder()) + delimiter + process.env.PATH })],
    [
      'a dependency of the project',
      { 'package.json': '{"devDependencies":{"claimcheck":"github:x/claimcheck"}}' },
      (root: string) => void install(join(root, 'node_modules', '.bin')),
    ],
  ])('starts a claimcheck that is %s, from any folder', async (_, files, prepare) => {
    const { init, read, root, commit, git } = project({ ...files, '.gitignore': 'node_modules\n' });
    await init('--yes', '--agents', 'claude');
    commit();
    const [command = ''] = commandsIn(read('.claude/settings.json'));
    const exit = await runProgram('/bin/sh', ['-c', command], {
      cwd: join(root, '.github'),
      input,
      env: prepare(root),
    });
    expect(JSON.parse(exit.stdout).decision).toBe('block');
    expect(git('status', '--porcelain')).toBe('');
  });
});
