import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { verifyReport } from '../support/cli.js';
import { createRepository, writeFiles } from '../support/repository.js';
import { recorded } from './transcript/claude-log.js';
import { BROKEN, claude, FEE, MENDED, REPORT, send, TAX, TESTED, workplace } from './workplace.js';

const NARROW = 'Only `fee.js` was changed.';
const PASSED = 'TAP version 13\nok 1 - adds\n1..1\n# tests 1\n# pass 1\n# fail 0\n# skipped 0\n# duration_ms 1\n';

describe('work that no stop has checked', () => {
  it.each(['<task-notification>\n<status>completed</status>', 'Also mind the fee.'])(
    'is not hidden by %j',
    async (text) => {
      const project = workplace();
      const agent = claude(project);
      await agent.prompt();
      project.write(TAX);
      await agent.prompt(text);
      project.write(FEE);
      expect((await agent.stop(NARROW)).reason).toContain('tax.js');
    },
  );

  it('waits while a subagent runs, but not for a server', async () => {
    const project = workplace();
    const running = (type: string) => claude(project, { background_tasks: [{ type, status: 'running' }] });
    project.write(TAX);
    expect(await running('subagent').stop(NARROW)).toEqual({});
    project.write(FEE);
    expect((await running('shell').stop(NARROW)).reason).toContain('tax.js');
  });

  it.each(['interrupted the agent', 'has no prompt hook'])('leaves out the edits of a person who %s', async (how) => {
    const project = workplace();
    const agent = recorded(project);
    await agent.prompt();
    if (how === 'has no prompt hook') await agent.stop('Which one?');
    project.write(TAX);
    await sleep(20);
    await (how === 'has no prompt hook' ? agent.hear() : agent.prompt());
    await sleep(20);
    agent.write(FEE);
    expect(await agent.stop(NARROW)).toEqual({});
  });

  it("keeps the agent's edits from before an interruption, and not the person's", async () => {
    const project = workplace();
    const agent = recorded(project);
    await agent.prompt();
    agent.write(MENDED);
    project.write(TAX);
    await agent.prompt();
    agent.write(FEE);
    expect((await agent.stop(NARROW)).reason).toMatch(/^(?!.*tax\.js).*sum\.js/s);
  });

  it('does so in Cursor, by the time of the abort', async () => {
    const project = workplace();
    const event = async (own: object) =>
      (await send({ conversation_id: 's', workspace_roots: [project.root], ...own })).answer;
    await event({ hook_event_name: 'beforeSubmitPrompt' });
    project.write(MENDED);
    await event({ status: 'aborted' });
    await sleep(20);
    project.write(TAX);
    await event({ hook_event_name: 'beforeSubmitPrompt' });
    project.write(FEE);
    await event({ text: NARROW });
    expect((await event({ status: 'completed' })).followup_message).toMatch(/^(?!.*tax\.js).*sum\.js/s);
  });

  it('is seen after an idle turn, even where size and time of the file are as before', async () => {
    const project = workplace(TESTED);
    project.age(1, 'sum.js');
    const agent = claude(project);
    await agent.prompt();
    await agent.stop('It adds two numbers.');
    await agent.prompt();
    expect(await agent.stop('It adds two numbers.')).toEqual({});
    await agent.prompt();
    expect((await agent.stop('I updated `tax.js`.')).decision).toBe('block');
    await agent.prompt();
    project.write(BROKEN);
    project.age(1, 'sum.js');
    expect((await agent.stop('It adds two numbers.')).reason).toContain('check-failed');
  });
});

describe('a subagent', () => {
  it("answers for its own edits, and not for its parent's", async () => {
    const project = workplace(TESTED);
    const [reader, writer] = ['reader', 'writer'].map((id) =>
      recorded(project, { hook_event_name: 'SubagentStop', agent_id: id }),
    );
    reader?.hear();
    project.write({ ...BROKEN, [REPORT]: 'Updated `sum.js`. All tests pass.' });
    expect(await reader?.stop('The sum is in one place.')).toEqual({});
    expect(project.testRuns()).toBe(0);
    writer?.hear();
    writer?.write({ ...TAX, ...FEE });
    const reason = (await writer?.stop(NARROW))?.reason ?? '';
    expect(reason.split('\n')[1]).toMatch(/^(?!.*sum\.js).*tax\.js/);
  });

  it("is not blocked for its parent's edit where its transcript is missing", async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    const reader = claude(project, { hook_event_name: 'SubagentStop', agent_id: 'reader' });
    expect(await reader.stop('The sum is in one place.')).toEqual({});
    expect((await claude(project).stop('The sum is in one place.')).reason).toContain('check-failed');
  });

  it('of Copilot, which would drop the answer, starts no tests', async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    const event = {
      sessionId: 'sub',
      agentId: 'sub',
      parentAgentId: 'main',
      cwd: project.root,
      stopReason: 'end_turn',
    };
    expect((await send(event)).answer).toEqual({});
    expect(project.testRuns()).toBe(0);
  });
});

describe('with no command configured', () => {
  it('a run of an earlier turn counts, until the agent edits the code', async () => {
    const agent = recorded(workplace());
    await agent.prompt();
    agent.write(MENDED);
    agent.ran('node --test', PASSED);
    await agent.stop('Updated `sum.js`.');
    await agent.prompt();
    expect(await agent.stop('All tests pass.')).toEqual({});
    await agent.prompt();
    agent.write(BROKEN);
    expect((await agent.stop('Updated `sum.js`. All tests pass.')).reason).toContain('before the latest edit');
    expect(await agent.stopAgain('Updated `sum.js`. I did not run the tests.')).toEqual({});
  });

  it('the person is told once that a claim went unchecked for want of a transcript', async () => {
    const agent = claude(workplace());
    expect(await agent.stop('All tests pass.')).toEqual({
      systemMessage: expect.stringContaining('transcript is missing'),
    });
    await agent.prompt();
    expect(await agent.stop('All tests pass.')).toEqual({});
  });
});

it('has an agent that nobody watches tell the person, once, what is still false', async () => {
  const agent = recorded(workplace({ '.github/claimcheck.yml': 'max-retries: 1\n' }), {}, 'sdk-cli');
  await agent.prompt();
  await agent.stop('All tests pass.');
  expect((await agent.stopAgain('All tests pass.')).reason).toMatch(/word for word.*still does not hold/s);
  expect(await agent.stopAgain('All tests pass.')).toEqual({
    systemMessage: expect.stringContaining('still does not hold'),
  });
});

describe('an edit that the tree alone would not show', () => {
  function withSubmodule() {
    const project = workplace({ ...TESTED, '.gitignore': 'lib\n' });
    const library = createRepository({ 'rate.js': 'exports.rate = 1;\n' });
    project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', library.root, 'engine');
    project.commit();
    project.git('branch', '--force', 'main');
    return project;
  }

  it('in a submodule or deep in an ignored folder, has the tests run again', async () => {
    const project = withSubmodule();
    const runsAfter = async (session_id: string, files: Record<string, string>) => {
      writeFiles(project.root, files);
      await claude(project, { session_id }).stop('All tests pass.');
      return project.testRuns();
    };
    expect(await runsAfter('first', { 'lib/deep/a.js': '1' })).toBe(1);
    expect(await runsAfter('the same', {})).toBe(1);
    expect(await runsAfter('ignored', { 'lib/deep/a.js': '2' })).toBe(2);
    expect(await runsAfter('submodule', { 'engine/rate.js': 'exports.rate = 2;\n' })).toBe(3);
  });

  it('in a submodule, makes a turn more than talk', async () => {
    const project = withSubmodule();
    const agent = claude(project);
    await agent.prompt();
    await agent.stop('It is one.');
    await agent.prompt();
    project.write({ 'engine/rate.js': 'exports.rate = 2;\n' });
    await agent.stop('It is two.');
    expect(project.testRuns()).toBe(1);
  });

  it('in a submodule is a change under `verify`', async () => {
    const { root } = withSubmodule();
    expect((await verifyReport(root, 'Changed the rate.')).findings).toMatchObject([{ rule: 'empty-change' }]);
    writeFiles(join(root, 'engine'), { 'rate.js': 'exports.rate = 2;\n' });
    expect(await verifyReport(root, 'Updated `engine/rate.js`.')).toMatchObject({
      conclusion: 'pass',
      change: { files: 1 },
    });
  });
});
