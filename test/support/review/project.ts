import { createHash } from 'node:crypto';
import { vi } from 'vitest';
import { COMMANDS } from '../../../src/cli/commands.js';
import type { Result } from '../../../src/model/result.js';
import { CannotRunError } from '../../../src/text/errors.js';
import type { Exit } from '../cli.js';
import { cleanEnvironment, createRepository, type Files, type TestRepository, temporaryFolder } from '../repository.js';
import { API_KEY } from './model-server.js';

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

export const CONTRACT = `# Backup scripts

## Criteria (binary)
- C1 Every script exits non-zero on an unhandled
  error.
- C2 A backup never overwrites an existing archive.
- C3 The README shows how to call each script.

## Conditions that mean NOT done
- A placeholder, a TODO or commented-out verification.
`;

export const BASE: Files = { 'CONTRACT.md': CONTRACT, '.gitignore': '.agent/\n*.log\n', 'README.md': '# Backups\n' };

const script = (body: string, failure: string) => `import { cp } from 'node:fs/promises';

const [from, to] = process.argv.slice(2);

${body}.catch((error) => {
  console.error(error.message);${failure}
});
`;
const EXIT = '\n  process.exitCode = 1;';

/** Each file as the agent first writes it, and as it should be. */
export const WORK = {
  overwritingBackup: script('cp(from, to)', ''),
  backup: script('cp(from, to, { force: false, errorOnExist: true })', EXIT),
  silentRestore: script('cp(to, from)', ''),
  restore: script('cp(to, from)', EXIT),
  readme: '# Backups\n\n    node backup.js FILE ARCHIVE\n    node restore.js FILE ARCHIVE\n',
};

export const FLAWED: Files = {
  'backup.js': WORK.overwritingBackup,
  'restore.js': WORK.silentRestore,
  'README.md': WORK.readme,
};
export const SOUND: Files = { 'backup.js': WORK.backup, 'restore.js': WORK.restore, 'README.md': WORK.readme };

export const REPORT = `Contract: ${sha256(CONTRACT)}

- C1 PASS backup.js:5
- C2 PASS backup.js:5
- C3 PASS README.md:3

I did not run any tests.
`;

export interface Project extends TestRepository {
  env: NodeJS.ProcessEnv;
  run(...args: string[]): Promise<Exit>;
  verify(...flags: string[]): Promise<Result>;
}

/** Runs a command from source. Starting the bundle and loading an SDK would take most of a test's time. */
async function runInProcess([name = '', ...args]: string[], root: string, env: NodeJS.ProcessEnv): Promise<Exit> {
  const command = await COMMANDS[name]?.load();
  const [ownDirectory, ownEnvironment] = [process.cwd(), process.env];
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  process.chdir(root);
  process.env = cleanEnvironment(env);
  try {
    return { code: (await command?.run(args)) ?? null, ...output };
  } catch (error) {
    if (error instanceof CannotRunError) return { code: 2, stdout: output.stdout, stderr: error.message };
    throw error;
  } finally {
    process.env = ownEnvironment;
    process.chdir(ownDirectory);
    for (const spy of spies) spy.mockRestore();
  }
}

/** A project under contract, with `work` and its report in the working tree. */
export function createProject(work: Files, { base = BASE, report = REPORT } = {}): Project {
  const repository = createRepository(base);
  repository.write({ ...work, '.agent/report.md': report });
  const env = {
    CLAIMCHECK_REVIEWER_API_KEY: API_KEY,
    ANTHROPIC_API_KEY: '',
    OPENAI_API_KEY: '',
    XDG_STATE_HOME: temporaryFolder(),
  };
  const run = (...args: string[]) => runInProcess(args, repository.root, env);
  async function verify(...flags: string[]): Promise<Result> {
    const exit = await run('verify', '--format', 'json', ...flags);
    if (exit.code === 2) throw new Error(exit.stderr);
    return JSON.parse(exit.stdout);
  }
  return { ...repository, env, run, verify };
}

export function criteriaOf({ claims }: Result): Record<string, string> {
  return Object.fromEntries(
    claims.filter(({ kind }) => kind === 'criterion').map(({ subject, verdict }) => [subject, verdict]),
  );
}

export function messagesOf({ findings }: Result, rule: string): string[] {
  return findings.filter((finding) => finding.rule === rule).map(({ message }) => message);
}
