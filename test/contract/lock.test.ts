import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../support/cli.js';
import { temporaryFolder, writeFiles } from '../support/repository.js';
import { CONTRACT, createProject, criteriaOf, messagesOf, REPORT, SOUND, sha256 } from '../support/review/project.js';

const HASH = sha256(CONTRACT);
const LOOSER = CONTRACT.replace('Every', 'One');
const NO_CONTRACT = { base: { '.gitignore': '.agent/\n' } };

test('a local lock holds against rewriting both contract and hash, deleting the file, and locking again', async () => {
  const project = createProject({ ...SOUND, 'CONTRACT.md': CONTRACT.replaceAll('\n', '\r\n') }, NO_CONTRACT);
  expect(messagesOf(await project.verify(), 'contract-hash')).toEqual([expect.stringContaining("the author's own")]);
  expect(await project.run('contract', 'lock')).toMatchObject({ code: 0, stdout: `${HASH}\n` });
  expect(await project.verify()).toMatchObject({ conclusion: 'pass', contract: { lock: 'local', criteria: 3 } });

  project.write({ 'CONTRACT.md': LOOSER, '.agent/report.md': REPORT.replace(HASH, sha256(LOOSER)) });
  expect(messagesOf(await project.verify(), 'contract-hash')).toEqual([
    expect.stringContaining('is not the contract locked'),
  ]);
  expect(await project.run('contract', 'lock')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already locked'),
  });
  project.write({ 'CONTRACT.md': null });
  expect(messagesOf(await project.verify(), 'contract-hash')).toEqual([expect.stringContaining('is gone')]);

  expect((await project.run('contract', 'unlock')).stdout).toBe('Unlocked `CONTRACT.md`.\n');
  expect((await project.verify()).contract).toBeNull();
});

test('a contract under unknown headings counts once the report marks its criteria, with or without the hash', async () => {
  const base = { ...NO_CONTRACT.base, 'CONTRACT.md': '# Backups\n- C1 It copies.\n' };
  const unmarked = createProject(SOUND, { base, report: 'Changed `backup.js`.' });
  expect((await unmarked.verify()).contract).toBeNull();
  const marked = createProject(SOUND, { base, report: '- C1 PASS backup.js:1' });
  expect(messagesOf(await marked.verify(), 'contract-hash')).toEqual([expect.stringContaining('does not carry')]);
});

test.each([
  ['has no criteria', '# Backups\nThey must work.\n', 'It has no criteria'],
  ['is not text', Buffer.from(`\x89PNG\0${CONTRACT}`, 'latin1'), 'It must be a plain text file'],
])('a contract that %s is refused, not passed over, if the report quotes its hash', async (_, contract, message) => {
  const project = createProject(SOUND, { base: { 'CONTRACT.md': contract }, report: sha256(contract) });
  expect(await project.run('verify')).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('only the file that no criterion cites is undisclosed', async () => {
  expect(messagesOf(await createProject(SOUND).verify(), 'undisclosed-change')).toEqual([
    expect.stringContaining('`restore.js`'),
  ]);
});

test('a lock made on a work branch does not bind another', async () => {
  const project = createProject({ 'CONTRACT.md': CONTRACT }, NO_CONTRACT);
  project.commit();
  await project.run('contract', 'lock');
  project.git('checkout', '--quiet', '-b', 'other', 'main');
  expect((await project.verify()).contract).toBeNull();
});

test('a local lock cannot displace the contract of the base branch', async () => {
  const project = createProject({ ...SOUND, 'CONTRACT.md': LOOSER, 'easy.md': LOOSER });
  expect(await project.run('contract', 'lock')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('outranks a local lock'),
  });
  await project.run('contract', 'lock', 'easy.md');
  expect((await project.verify()).contract).toMatchObject({ path: 'CONTRACT.md', hash: HASH });
});

test('a locked file needs no naming, also where git ignores it or it lies outside', async () => {
  const outside = temporaryFolder();
  writeFiles(outside, { 'done.md': CONTRACT });
  for (const path of ['.agent/done.md', join(outside, 'done.md')]) {
    const project = createProject({ ...SOUND, '.agent/done.md': CONTRACT }, NO_CONTRACT);
    await project.run('contract', 'lock', path);
    expect(await project.verify()).toMatchObject({ conclusion: 'pass', contract: { path, lock: 'local' } });
  }
});

test('an absolute path into the repository names its file', async () => {
  const project = createProject(SOUND);
  expect((await project.verify('--contract', join(project.root, 'CONTRACT.md'))).contract).toMatchObject({
    path: 'CONTRACT.md',
    lock: 'base',
  });
});

test('the contract at the tip of the base branch governs a branch that began before it', async () => {
  const project = createProject({}, NO_CONTRACT);
  project.git('checkout', '--quiet', 'main');
  project.commit({ 'CONTRACT.md': CONTRACT });
  project.git('checkout', '--quiet', 'work');
  project.write(SOUND);
  expect(await project.verify()).toMatchObject({ conclusion: 'pass', contract: { lock: 'base' } });
});

test('a command is not run for a commit that is not checked out, and that is no pass', async () => {
  const contract = CONTRACT.replace('each script.', 'each script. Command: `node -e 0`');
  const project = createProject(SOUND, {
    base: { ...NO_CONTRACT.base, 'CONTRACT.md': contract },
    report: REPORT.replace(HASH, sha256(contract)),
  });
  project.commit();
  project.git('checkout', '--quiet', 'main');
  const result = await project.verify('--head', 'work', '--report', '.agent/report.md');
  expect(criteriaOf(result).C3).toBe('unverifiable');
  expect(messagesOf(result, 'contract-unmet')).toEqual([expect.stringContaining('not checked out')]);
});

test('the template is the shipped one, and locks once it is filled in', async () => {
  const project = createProject({}, NO_CONTRACT);
  const { stdout: template } = await project.run('contract', 'template');
  expect(template).toBe(readFileSync(join(PROJECT_ROOT, 'templates/CONTRACT.md'), 'utf8'));
  project.write({ 'CONTRACT.md': template });
  expect(await project.run('contract', 'lock')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Fill it in'),
  });
  project.write({
    'CONTRACT.md': template.replace(/(C[12]) <.*>/g, '$1 It works.').replace('C1 It works.', 'C1 `make check` passes.'),
  });
  expect((await project.run('contract', 'lock')).stderr).toContain(
    '3 criteria (`C1`, `C2` and `C3`) and 2 not-done conditions.\n`C1` is decided by `make check`.',
  );
});

test.each([
  [['contract'], 'Give one of template, lock, unlock, control'],
  [['contract', 'lock', 'missing.md'], 'There is no contract at `missing.md`'],
  [['contract', 'lock', 'README.md'], 'It has no criteria'],
  [['contract', 'control'], 'There is no reviewer to test'],
  [['verify', '--contract', 'missing.md'], 'There is no contract at `missing.md`'],
  [['verify', '--contract-hash', 'abc'], '64 hexadecimal digits'],
  [['verify', '--reviewer', 'openai'], 'Set `reviewer-model`'],
  [['verify', '--reviewer', 'openai-compatible', '--reviewer-model', 'm'], 'Set `reviewer-url`'],
  [['verify', '--reviewer-model', 'm'], 'need `reviewer`'],
])('%j is refused with its cause', async (args, message) => {
  expect(await createProject(SOUND).run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
