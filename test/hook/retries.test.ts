import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../support/repository.js';
import { BROKEN, claude, FEE, MENDED, SETTINGS, TESTED, workplace } from './workplace.js';

const FALSE = 'Updated `tax.js`.';

describe('the cap', () => {
  it('is a setting, and starts afresh with the next turn', async () => {
    const project = workplace({ [SETTINGS]: 'max-retries: 1\n' });
    project.write(FEE);
    const agent = claude(project);
    expect((await agent.stop(FALSE)).reason).toContain('retry 1 of 1');
    expect((await agent.stopAgain(FALSE)).systemMessage).toContain('after 1 retry');
    // Another hook has sent the agent back.
    expect((await agent.stopAgain(FALSE)).decision).toBeUndefined();
    expect((await agent.stop(FALSE)).reason).toContain('retry 1 of 1');
  });

  it.each([1, 2, 3])('of %i holds for an agent that repeats its first stop byte for byte', async (cap) => {
    const project = workplace({ [SETTINGS]: `max-retries: ${cap}\n` });
    project.write(FEE);
    const agent = claude(project);
    for (let block = 0; block < cap; block += 1) expect((await agent.stop(FALSE)).decision).toBe('block');
    expect(await agent.stop(FALSE)).toEqual({ systemMessage: expect.stringContaining(`after ${cap} retr`) });
  });

  it('is not lowered by a first stop that came twice, once the agent reports a retry', async () => {
    const project = workplace();
    project.write(FEE);
    const agent = claude(project);
    expect(await agent.stop(FALSE)).toEqual(await agent.stop(FALSE));
    expect((await agent.stopAgain(FALSE)).reason).toContain('retry 2 of 2');
  });

  it('is kept apart for parallel sessions and worktrees', async () => {
    const project = workplace();
    const root = join(temporaryFolder(), 'second');
    project.git('worktree', 'add', '--quiet', '-b', 'second', root);
    project.write(FEE);
    writeFiles(root, FEE);
    const agents = [claude(project), claude(project, { session_id: 'two' }), claude({ root })];
    const first = await Promise.all(agents.map((agent) => agent.stop(FALSE)));
    const second = await Promise.all(agents.map((agent) => agent.stopAgain(FALSE)));
    expect([...first, ...second].map(({ reason }) => reason?.match(/retry (\d)/)?.[1]).join('')).toBe('111222');
  });

  it('sends nobody back in a trial, but tells the person', async () => {
    const project = workplace();
    project.write(FEE);
    const answer = await claude(project, {}, ['--report-only']).stop(FALSE);
    expect(answer).toEqual({ systemMessage: expect.stringMatching(/report only.*tax\.js/s) });
  });
});

describe('test runs', () => {
  it('are not repeated for a duplicate call, which spends no retry', async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    const agent = claude(project);
    const answers = await Promise.all([agent.stop('All tests pass.'), agent.stop('All tests pass.')]);
    answers.push(await agent.stop('All tests pass.'));
    expect(answers.map(({ reason }) => reason?.includes('retry 1 of 2'))).toEqual([true, true, true]);
    expect(project.testRuns()).toBe(1);
  });

  it('are reused only while the content, the ignored files and the command are the same', async () => {
    const project = workplace(TESTED);
    const runsAfter = async (session: string, ...flags: string[]) => {
      expect(await claude(project, { session_id: session }, flags).stop('All tests pass.')).toEqual({});
      return project.testRuns();
    };
    project.write(MENDED);
    expect(await runsAfter('first')).toBe(1);
    project.commit();
    expect(await runsAfter('same content')).toBe(1);
    project.write({ 'new.txt': 'untracked' });
    expect(await runsAfter('new file')).toBe(2);
    project.write({ '.env': 'KEY=1' });
    expect(await runsAfter('new ignored file')).toBe(3);
    expect(await runsAfter('new command', '--test-command', 'node ./check.js')).toBe(4);
  });
});

describe('a claim that is dropped after it was contradicted', () => {
  it('is shown to the person', async () => {
    const project = workplace();
    project.write(FEE);
    const agent = claude(project);
    await agent.stop(FALSE);
    expect(await agent.stopAgain('Updated `fee.js`.')).toEqual({
      systemMessage: expect.stringContaining('withdrawn-claim'),
    });
  });

  it('keeps the gate red while the tests fail', async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    const agent = claude(project);
    await agent.stop('Changed `sum.js`. All tests pass.');
    expect((await agent.stopAgain('Changed `sum.js`.')).reason).toContain('withdrawn-claim');
  });
});
