import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { itJudgesRealRuns, javaScriptProject } from '../commands/scenarios.js';
import { linkFolder, sourceIn } from '../commands/support.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { createRepository } from '../support/repository.js';

const header = "const assert = require('node:assert');\nconst { total } = require('../cart.cjs');\n";
const project = javaScriptProject('npm test', header, 'js');
const manifest = (test: string) => ({ 'package.json': JSON.stringify({ scripts: { test } }) });
const install = (root: string) =>
  linkFolder(join(PROJECT_ROOT, '.ci/tools/jest/node_modules'), join(root, 'node_modules'));

async function run(script: string) {
  const { root } = createRepository({
    ...manifest(script),
    ...project.code(1),
    [project.paths.old]: project.tests({ one: 1, two: 2 }),
  });
  install(root);
  return { root, ...(await (await sourceIn(root, { testCommand: 'npm test' })).tests('needed')) };
}

describe('with jest', () => {
  itJudgesRealRuns({ ...project, files: manifest('jest'), install });

  it('runs every test in spite of --onlyFailures', async () => {
    expect((await run('jest --onlyFailures')).totals).toMatchObject({ passed: 1, failed: 1 });
  });

  it("leaves the user's own report in place", async () => {
    const { root, totals } = await run('jest --json --outputFile=own.json');
    expect([totals?.passed, existsSync(join(root, 'own.json'))]).toEqual([1, true]);
  });
});
