import { describe, expect, it } from 'vitest';
import { createRepository, repositoryAt, type TestRepository, temporaryFolder } from '../support/repository.js';
import { recorded } from './transcript/claude-log.js';
import { BROKEN, claude, FEE, MENDED, REPORT, SETTINGS, TAX, TESTED, workplace } from './workplace.js';

function cloneOf({ root }: TestRepository) {
  const clone = repositoryAt(temporaryFolder());
  clone.git('clone', '--quiet', '--branch', 'main', root, '.');
  return clone;
}

describe('a failure from before the turn', () => {
  const QUESTION = 'I updated `fee.js`. Should the fee be rounded up or down?';

  it.each([
    ['lets the agent ask a question', BROKEN, FEE, QUESTION, undefined],
    ['does not excuse a report that it is done', BROKEN, FEE, 'I updated `fee.js`.', 'block'],
    ['is told from one that the turn caused', {}, { ...BROKEN, ...FEE }, QUESTION, 'block'],
  ])('%s', async (_, before, work, message, decision) => {
    const project = workplace(TESTED);
    project.write(before);
    const agent = claude(project);
    await agent.prompt();
    project.write(work);
    expect((await agent.stop(message)).decision).toBe(decision);
  });

  it('lets the agent say that lint is red, unless it has added to that', async () => {
    const linter = [
      "for (const name of ['tax.js', 'fee.js'])",
      "  require('node:fs').readFileSync(name, 'utf8').split('\\n').forEach((line, index) => {",
      "    if (line.startsWith('var')) console.log(require('node:path').resolve(name), index + 1, 'no-var');",
      "    if (line.startsWith('var')) process.exitCode = 1;",
      '  });',
    ].join('\n');
    const project = workplace({
      [SETTINGS]: 'lint-command: node lint.js\n',
      'lint.js': linter,
      'tax.js': 'var rate;\n',
    });
    const agent = claude(project);
    const report = 'I updated `tax.js`. Lint was already failing on main.';
    project.write({ 'tax.js': 'let base;\nvar rate;\n' });
    expect(await agent.stop(report)).toEqual({ systemMessage: expect.stringContaining('as it did before this turn') });
    await agent.prompt();
    project.write({ 'tax.js': 'var base;\nvar rate;\n' });
    expect((await agent.stop(report)).reason).toContain('The lint command');
  });
});

describe("the agent's branch was squashed upstream, beside a colleague's commit", () => {
  it.each([
    ['main', true],
    ['main', false],
    ['topic', false],
  ])('and it pulled into %s, with a prompt event: %s', async (branch, isPrompted) => {
    const upstream = workplace();
    upstream.git('checkout', '--quiet', 'main');
    const clone = cloneOf(upstream);
    const agent = claude(clone);
    if (isPrompted) await agent.prompt();
    clone.git('checkout', '--quiet', '-b', 'topic');
    clone.commit(FEE);
    upstream.commit(TAX, 'Raise the tax');
    upstream.commit(FEE, 'Raise the fee (#1)');
    clone.git('checkout', '--quiet', branch);
    clone.git('pull', '--quiet', '--rebase', 'origin', 'main');
    expect(await agent.stop('I updated `fee.js`. Only `fee.js` was changed.')).toEqual({});
    expect((await agent.stop('I updated `sum.js`.')).decision).toBe('block');
  });
});

it('leaves out the edits and the report of a second agent in the same folder', async () => {
  const project = workplace();
  const [one, other] = [recorded(project), recorded(project, { session_id: 'two' })];
  await one.prompt();
  await other.prompt();
  other.write({ ...TAX, [REPORT]: 'Updated `check.js`.' });
  one.write({ ...FEE, ...MENDED });
  expect((await one.stop('Only `fee.js` was changed.')).reason).toMatch(/^(?!.*(?:tax|check)\.js).*sum\.js/s);
});

it.each([
  ['docker rm cache', undefined],
  ['git push origin --delete cache', undefined],
  ['sed -i s/cache// sum.js', 'block'],
  ['npm test', 'block'],
])('holds a report of work that left no diff against %j', async (command, expected) => {
  const agent = recorded(workplace());
  await agent.prompt();
  agent.ran(command, '');
  const { decision, reason, systemMessage } = await agent.stop('I removed the stale cache.');
  expect([decision, reason ?? systemMessage]).toEqual([expected, expect.stringContaining('empty-change')]);
});

describe('work in a separate clone', () => {
  it('is found through the transcript, and tested there', async () => {
    const project = workplace({ ...TESTED, ...BROKEN });
    const agent = recorded(project);
    await agent.prompt();
    agent.write(MENDED, cloneOf(project));
    expect((await agent.stop('Updated `sum.js` and `tax.js`.')).reason).toMatch(/^(?!.*for `sum\.js`).*tax\.js/s);
    await agent.prompt();
    expect((await agent.stop('Updated `sum.js`. All tests pass.')).systemMessage).toMatch(/passes.*in the clone/s);
    expect(project.testRuns()).toBe(1);
  });

  it('is found by its path, and no configured command runs in another project', async () => {
    const project = workplace(TESTED);
    const other = createRepository({ 'check.js': 'process.exit(1);\n', 'cart.js': '' });
    const agent = claude(project);
    await agent.prompt();
    other.write({ 'cart.js': 'exports.items = [];\n' });
    expect(await agent.stop(`Updated \`${other.root}/cart.js\`.`)).toEqual({
      systemMessage: expect.stringMatching(/passes.*another project/s),
    });
  });
});
