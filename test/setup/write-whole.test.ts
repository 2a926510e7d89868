import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeWhole } from '../../src/setup/write-whole.js';
import { CLI, runProgram } from '../support/cli.js';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js';

describe.skipIf(process.platform === 'win32')("a write to a user's file", () => {
  it('does not happen if only a part of it fits', async () => {
    const notes = 'Keep this line.\n'.repeat(2000);
    const { root } = createRepository({ 'AGENTS.md': notes });
    const limited = ['-c', 'ulimit -f 16 && exec "$@"', 'sh', process.execPath, CLI, 'init', '--yes'];
    const exit = await runProgram('sh', limited, { cwd: root, env: { CLAIMCHECK_NO_CACHE: '1' } });
    expect(exit).toMatchObject({ code: 2, stderr: expect.stringMatching(/AGENTS\.md.*too large.*as it was/) });
    expect(readFileSync(join(root, 'AGENTS.md'), 'utf8')).toBe(notes);
    expect(readdirSync(root).filter((name) => name.startsWith('AGENTS'))).toEqual(['AGENTS.md']);
  });

  it('keeps the mode and a symlink', () => {
    const folder = temporaryFolder();
    const [file, link] = [join(folder, 'file'), join(folder, 'link')];
    writeFiles(folder, { file: 'old' });
    chmodSync(file, 0o660);
    symlinkSync('file', link);
    writeWhole(link, Buffer.from('new'));
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o660]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });
});
