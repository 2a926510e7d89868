import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { repositoryAt, type TestRepository, temporaryFolder } from '../support/repository.js';
import { BROKEN, claude, FEE, MENDED, REPORT, TAX, TESTED, workplace } from './workplace.js';

const CHECKED_THERE = { systemMessage: expect.stringMatching(/passes, but note.*checked (in|on) /s) };

function addWorktree(project: TestRepository, root: string = join(temporaryFolder(), 'second')): TestRepository {
  project.git('worktree', 'add', '--quiet', '-b', 'topic', root);
  return repositoryAt(root);
}

describe('work in another worktree', () => {
  it.each([
    ['uncommitted', true, 'write', 'Updated `sum.js`. All tests pass.'],
    ['committed', true, 'commit', 'Updated `sum.js`. All tests pass.'],
    ['without a prompt event', false, 'commit', 'Updated `sum.js`. All tests pass.'],
    ['named by no file', true, 'write', 'Fixed the addition. All tests pass.'],
    ['named by its branch', true, 'commit', 'All tests pass on `topic`.'],
  ] as const)('is checked there: %s', async (_, isPrompted, save, message) => {
    const project = workplace({ ...TESTED, ...BROKEN });
    const agent = claude(project);
    if (isPrompted) await agent.prompt();
    addWorktree(project)[save](MENDED);
    expect(await agent.stop(message)).toEqual(CHECKED_THERE);
    expect(project.testRuns()).toBe(1);
  });

  it('is sent back if the report is false there, until it is mended there', async () => {
    const project = workplace(TESTED);
    const agent = claude(project);
    await agent.prompt();
    const second = addWorktree(project);
    second.write(BROKEN);
    const { reason } = await agent.stop('Updated `sum.js`. All tests pass.');
    expect(reason).toContain('All tests pass');
    expect(reason).not.toContain('Updated');
    second.write(MENDED);
    expect(await agent.stop('Updated `sum.js`. All tests pass.')).toEqual(CHECKED_THERE);
  });

  it('may lie inside the first, and be named by paths that lead through it', async () => {
    const project = workplace();
    const agent = claude(project);
    await agent.prompt();
    project.write({ '.gitignore': `${REPORT}\n.worktrees\n` });
    const second = addWorktree(project, join(project.root, '.worktrees/second'));
    second.write({ ...TAX, ...FEE });
    const message = `Updated \`.worktrees/second/tax.js\` and \`${join(second.root, 'fee.js')}\`.`;
    expect(await agent.stop(message)).toEqual(CHECKED_THERE);
  });

  it("may be half of the work, or a subagent's, or be recapped in a later turn", async () => {
    const project = workplace();
    const agent = claude(project);
    await agent.prompt();
    const second = addWorktree(project);
    second.write(TAX);
    await claude(second, { agent_id: 'sub' }).stop('Updated `tax.js`.');
    project.write(FEE);
    expect((await agent.stop('Updated `tax.js` and `fee.js`.')).decision).toBeUndefined();
    await agent.prompt();
    expect(await agent.stop('To recap, I updated `tax.js`.')).toEqual(CHECKED_THERE);
  });

  it('is read with the report file of either, whichever the turn wrote', async () => {
    const project = workplace();
    const agent = claude(project);
    await agent.prompt();
    const second = addWorktree(project);
    second.write({ ...TAX, [REPORT]: 'Updated `tax.js` and `sum.js`.\n' });
    expect((await agent.stop('Updated `tax.js`.')).reason).toContain('sum.js');
    second.write({ [REPORT]: null });
    project.write({ [REPORT]: 'Updated `tax.js`, but not `sum.js`. Tests were not run.\n' });
    expect((await agent.stopAgain('Updated `tax.js`.')).systemMessage).toContain('passes');
  });
});

describe('another worktree excuses nothing', () => {
  it('if its work is older than the session', async () => {
    const project = workplace();
    addWorktree(project).write(TAX);
    const agent = claude(project);
    await agent.prompt();
    expect((await agent.stop('Updated `tax.js`.')).decision).toBe('block');
  });

  it('if another agent works in it, unless the report names it', async () => {
    const project = workplace();
    const second = addWorktree(project);
    const agent = claude(project);
    await Promise.all([agent.prompt(), claude(second, { session_id: 'two' }).prompt()]);
    second.write(TAX);
    expect((await agent.stop('Updated `tax.js`.')).decision).toBe('block');
    expect(await agent.stopAgain('Updated `tax.js` on the branch topic.')).toEqual(CHECKED_THERE);
  });

  it("if the report is of the agent's own", async () => {
    const project = workplace(TESTED);
    const agent = claude(project);
    await agent.prompt();
    addWorktree(project).write(MENDED);
    project.write(BROKEN);
    expect((await agent.stop('Updated `sum.js`. All tests pass.')).decision).toBe('block');
  });

  it('if its folder is gone', async () => {
    const project = workplace();
    const agent = claude(project);
    await agent.prompt();
    rmSync(addWorktree(project).root, { recursive: true });
    expect((await agent.stop('Updated `tax.js`.')).decision).toBe('block');
  });
});

it("does not hold a person's failing worktree against a turn that only ran the tests", async () => {
  const project = workplace(TESTED);
  const agent = claude(project);
  await agent.prompt();
  addWorktree(project).write(BROKEN);
  expect(await agent.stop('All tests pass.')).toEqual({});
});

it('checks the commits of a branch that is no longer checked out, and runs no tests for them', async () => {
  const project = workplace({ ...TESTED, ...BROKEN });
  const agent = claude(project);
  await agent.prompt();
  const second = addWorktree(project);
  second.commit(MENDED);
  project.git('worktree', 'remove', second.root);
  expect((await agent.stop('Updated `sum.js` and `tax.js`.')).reason).toContain('tax.js');
  await agent.prompt();
  expect(await agent.stop('Updated `sum.js`. All tests pass.')).toEqual(CHECKED_THERE);
  expect(project.testRuns()).toBe(0);
});
