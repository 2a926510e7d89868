import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createRepository, type Files } from '../support/repository.js';
import { installVitest, sourceIn, VITEST } from './support.js';

const CART = "import { test } from 'vitest';\ntest('adds', () => {});\ntest('rounds', () => {});\n";
const configured = (options: string) => ({ 'vitest.config.mjs': `export default { test: { ${options} } };` });

async function runThroughNpm(script: string, files: Files) {
  const { root } = createRepository({ 'package.json': JSON.stringify({ scripts: { test: script } }), ...files });
  installVitest(root);
  const evidence = await (await sourceIn(root, { testCommand: 'npm test' })).tests('needed');
  const names = evidence.runs.flatMap((run) => (run.listsEveryTest ? run.cases.map(({ name }) => name) : []));
  return { ...evidence, root, names };
}

describe('the tests of an opaque command', () => {
  it.each<[string, string, Files, string | null]>([
    ['as it comes', '', {}, null],
    [
      'with reporters on the command line',
      ' --reporter=dot --reporter=junit --outputFile.junit=own.xml',
      {},
      'own.xml',
    ],
    [
      'with configured reporters',
      '',
      configured("reporters: ['default', 'junit'], outputFile: { junit: 'own.xml' }"),
      'own.xml',
    ],
  ])('are listed by vitest %s', async (_, flags, files, ownReport) => {
    const { totals, names, root } = await runThroughNpm(VITEST + flags, { 'cart.test.mjs': CART, ...files });
    expect([totals?.passed, names]).toEqual([2, ['adds', 'rounds']]);
    if (ownReport) expect(existsSync(join(root, ownReport))).toBe(true);
  });

  it.each<[string, string, Files]>([
    ['one output file', ' --reporter=json --outputFile=own.out', {}],
    ['a reporter with options', '', configured("reporters: [['junit', { outputFile: 'own.out' }]]")],
  ])("are not listed at the cost of the user's report: %s", async (_, flags, files) => {
    const { totals, root } = await runThroughNpm(VITEST + flags, { 'cart.test.mjs': CART, ...files });
    expect([totals?.outcome, existsSync(join(root, 'own.out'))]).toEqual(['passed', true]);
  });

  it('are listed by node:test, without those of a runner that a test starts', async () => {
    const outer = `require('node:test')('starts vitest', () => { require('node:child_process').execSync('${VITEST} cart'); });`;
    const { totals, names } = await runThroughNpm('node --test outer.cjs', {
      'outer.cjs': outer,
      'cart.test.mjs': CART,
    });
    expect([totals?.passed, names]).toEqual([1, ['starts vitest']]);
  });
});
