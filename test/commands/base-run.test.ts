import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { CLI } from '../support/cli.js';
import { cleanEnvironment, createRepository, temporaryFolder } from '../support/repository.js';
import { linkFolder, sourceIn } from './support.js';

const testCommand = 'node run.cjs';

function everyFile(root: string) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => [
    join(parentPath, name),
    readFileSync(join(parentPath, name), 'latin1'),
  ]);
}

async function printedOnBase(root: string, settings = {}) {
  const lines: string[] = [];
  const source = await sourceIn(root, { testCommand, ...settings }, { onLine: (line) => lines.push(line) });
  await source.tests('needed');
  lines.length = 0;
  await source.baseTests();
  return lines;
}

describe('a run on the base', () => {
  it("has the base's workspace packages, the installed ones and ignored files, and touches nothing", async () => {
    const { root, write } = createRepository({
      '.gitignore': 'node_modules\n.env\n',
      'packages/cart/index.js': "module.exports = 'base';",
      'run.cjs':
        "console.log(require('@shop/cart'), require('dependency'), require('fs').readFileSync('.env', 'utf8'));",
    });
    write({
      'packages/cart/index.js': "module.exports = 'head';",
      'node_modules/dependency/index.js': "module.exports = 'installed';",
      '.env': 'ignored',
    });
    linkFolder(join(root, 'packages', 'cart'), join(root, 'node_modules', '@shop', 'cart'));
    const before = everyFile(root);
    expect(await printedOnBase(root)).toEqual(['base installed ignored']);
    expect(everyFile(root)).toEqual(before);
  });

  it("builds the base anew, and does not take the head's build", async () => {
    const { root, write } = createRepository({
      '.gitignore': 'dist\n',
      'src/cart.js': "module.exports = 'base';",
      'build.cjs': "require('fs').cpSync('src', 'dist', { recursive: true });",
      'run.cjs': "console.log(require('fs').existsSync('dist') ? require('./dist/cart.js') : 'unbuilt');",
    });
    write({ 'src/cart.js': "module.exports = 'head';", 'dist/cart.js': "module.exports = 'head';" });
    expect(await printedOnBase(root)).toEqual(['unbuilt']);
    expect(await printedOnBase(root, { buildCommand: 'node build.cjs' })).toEqual(['base']);
  });

  it("follows a command that names the checkout's own path", async () => {
    const { root, write } = createRepository({ 'run.cjs': "console.log('base');" });
    write({ 'run.cjs': "console.log('head');" });
    expect(await printedOnBase(root, { testCommand: `node "${join(root, 'run.cjs')}"` })).toEqual(['base']);
  });

  it("is refused where it would install into the user's environment", async () => {
    const source = await sourceIn(createRepository().root, { testCommand: 'echo pip install -e .' });
    expect(await source.baseTests()).toMatchObject({
      totals: null,
      absence: expect.stringContaining('installs packages'),
    });
  });

  it.skipIf(process.platform === 'win32')('leaves nothing behind after an interrupt', async () => {
    const [started, scratch] = [join(temporaryFolder(), 'started'), temporaryFolder()];
    const { root, write } = createRepository({
      'run.cjs': `require('fs').writeFileSync(${JSON.stringify(started)}, ''); setInterval(() => require('fs').writeFileSync(String(Date.now()), ''), 5);`,
    });
    write({
      'run.cjs': 'process.exit(1);',
      '.agent/report.md': 'The failing tests are pre-existing and also fail on main.',
    });
    const before = everyFile(root);
    const child = spawn(process.execPath, [CLI, 'verify', '--test-command', testCommand], {
      cwd: root,
      env: cleanEnvironment({ TMPDIR: scratch }),
    });
    await vi.waitFor(() => expect(existsSync(started)).toBe(true), { timeout: 60_000 });
    child.kill('SIGINT');
    await once(child, 'exit');
    expect([readdirSync(scratch), everyFile(root)]).toEqual([[], before]);
  });
});
