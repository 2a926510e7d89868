import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { claimcheck } from '../support/cli.js';
import { repositoryAt, temporaryFolder, writeFiles } from '../support/repository.js';
import { BROKEN, claude, FEE, MENDED, REPORT, SETTINGS, TAX, TESTED, type Workplace, workplace } from './workplace.js';

const ANSWER = 'The rate is ten percent, and it is applied before the fee.';

function transcriptFrom(hoursAgo: number) {
  const file = join(temporaryFolder(), 'transcript.jsonl');
  writeFileSync(file, `${JSON.stringify({ timestamp: new Date(Date.now() - hoursAgo * 3_600_000) })}\n`);
  return { transcript_path: file };
}

describe('a turn that changes nothing', () => {
  it('passes without a test run if it claims nothing, whatever was broken before', async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    const agent = claude(project);
    await agent.prompt();
    expect(await agent.stop(ANSWER)).toEqual({});
    expect(project.testRuns()).toBe(0);
  });

  it("is known at the first stop by the transcript's age", async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    project.age(2, 'sum.js');
    expect(await claude(project, transcriptFrom(1)).stop(ANSWER)).toEqual({});
    expect(project.testRuns()).toBe(0);
  });

  it('may explain what the code does', async () => {
    const answer = '`tax.js` defines the rate.\n\n1. `fee.js` adds the fee\n2. `sum.js` implements the total';
    expect(await claude(workplace()).stop(answer)).toEqual({});
  });

  it('is sent back if it describes work that does not exist', async () => {
    expect((await claude(workplace()).stop('I fixed the rounding bug.')).reason).toContain('empty-change');
  });

  it('is sent back for a false claim about the tests', async () => {
    const project = workplace(TESTED);
    project.write(BROKEN);
    const agent = claude(project);
    await agent.prompt();
    expect((await agent.stop('All tests pass.')).decision).toBe('block');
  });
});

describe('earlier work', () => {
  it('is not held against a narrower summary, and may be recapped', async () => {
    const project = workplace();
    const agent = claude(project);
    project.write(TAX);
    expect(await agent.stop('Updated `tax.js`.')).toEqual({});
    project.write(FEE);
    expect(await agent.stop('Only `fee.js` was changed.')).toEqual({});
    expect(await agent.stop('In this session I updated `tax.js` and `fee.js`.')).toEqual({});
    expect((await agent.stop('I also updated `sum.js`.')).decision).toBe('block');
  });

  it('does not excuse a summary that is too narrow for its own turn', async () => {
    const project = workplace();
    const agent = claude(project);
    project.write(MENDED);
    await agent.prompt();
    project.write({ ...TAX, ...FEE });
    const { reason } = await agent.stop('Only `fee.js` was changed.');
    expect(reason).toContain('tax.js');
    expect(reason).not.toContain('sum.js');
  });

  it("leaves out the person's own edits where every file must be disclosed", async () => {
    const project = workplace({ [SETTINGS]: 'levels:\n  undisclosed-change: error\n' });
    const agent = claude(project);
    project.write({ 'package.json': '{ "dependencies": { "left": "1.0.0" } }\n' });
    await agent.prompt();
    project.write(FEE);
    expect(await agent.stop('Updated `fee.js`.')).toEqual({});
  });

  it("counts undoing the person's edit as a change", async () => {
    const project = workplace();
    const agent = claude(project);
    project.write(TAX);
    await agent.prompt();
    project.git('checkout', 'tax.js');
    expect(await agent.stop('Updated `tax.js`.')).toEqual({});
  });
});

describe('work on the default branch', () => {
  function onMain(files = {}): Workplace {
    const project = workplace(files);
    project.git('checkout', '--quiet', 'main');
    return project;
  }

  it('is seen at the very first stop, without a remote', async () => {
    const project = onMain();
    project.commit(TAX);
    project.commit(FEE);
    expect(await claude(project).stop('Updated `tax.js` and `fee.js`.')).toEqual({});
    expect((await claude(project, { session_id: 'two' }).stop('Updated `sum.js`.')).decision).toBe('block');
  });

  it('is not held against a narrower summary while nothing says whose it is', async () => {
    const project = onMain();
    project.commit(TAX);
    project.write(FEE);
    expect(await claude(project).stop('Only `fee.js` was changed.')).toEqual({});
  });

  it('is held against a narrower summary if it was made during the session', async () => {
    const project = onMain();
    project.commit(TAX);
    project.write(FEE);
    expect((await claude(project, transcriptFrom(1)).stop('Only `fee.js` was changed.')).reason).toContain('tax.js');
  });

  it('is seen after it was pushed', async () => {
    const clone = repositoryAt(temporaryFolder());
    clone.git('clone', '--quiet', '--branch', 'main', workplace().root, '.');
    clone.commit(TAX);
    clone.git('push', '--quiet');
    expect(await claude(clone).stop('Updated `tax.js`.')).toEqual({});
  });

  it('does not include commits from before the prompt', async () => {
    const project = onMain();
    const agent = claude(project);
    project.commit(TAX);
    await agent.prompt();
    project.commit(FEE);
    expect((await agent.stop('Updated `tax.js`.')).decision).toBe('block');
  });

  it('is seen in a repository that has no commit yet, and whose branch has any name', async () => {
    const project = repositoryAt(temporaryFolder());
    project.git('init', '--quiet', '--initial-branch=trunk');
    const agent = claude(project);
    project.write(TAX);
    expect(await agent.stop('Created `tax.js`.')).toEqual({});
    project.commit(FEE);
    expect(await agent.stop('Created `tax.js` and `fee.js`.')).toEqual({});
  });

  it.each([
    ['a trial', 'test-command: node check.js\nreport-only: true\n'],
    ['another test command', 'test-command: node --version\n'],
    ['no retries', 'test-command: node check.js\nmax-retries: 0\n'],
    ['settings that cannot be read', 'test-command: [\n'],
  ])('cannot loosen its gate by committing %s', async (_, settings) => {
    const project = onMain(TESTED);
    project.commit({ ...BROKEN, [SETTINGS]: settings });
    expect((await claude(project).stop('All tests pass.')).decision).toBe('block');
  });

  it('keeps the settings for the whole session, and tells the person', async () => {
    const project = onMain();
    const agent = claude(project);
    await agent.prompt();
    project.commit({ [SETTINGS]: 'report-only: true\n' });
    expect((await agent.stop('Done.')).systemMessage).toContain('`report-only`. It does not apply in this session.');
    await agent.prompt();
    expect((await agent.stop('Updated `tax.js`.')).decision).toBe('block');
  });

  it('tells the person what is wrong with settings that it could not take', async () => {
    const project = onMain();
    project.commit({ [SETTINGS]: 'test-comand: x\n' });
    expect(await claude(project).stop('Updated `tax.js`.')).toMatchObject({
      decision: 'block',
      systemMessage: expect.stringContaining('Did you mean `test-command`?'),
    });
  });

  it('does not include the commit that set claimcheck up', async () => {
    const project = onMain(BROKEN);
    project.commit({ ...TESTED, 'AGENTS.md': 'Report your work.\n' });
    expect(await claude(project).stop(ANSWER)).toEqual({});
    expect(project.testRuns()).toBe(0);
  });

  it('takes a test command that was committed a moment ago', async () => {
    const project = onMain();
    project.commit(TESTED);
    project.write(BROKEN);
    expect((await claude(project).stop('All tests pass.')).decision).toBe('block');
  });
});

it('tells the person that a test claim goes unchecked until the settings are on the base branch', async () => {
  const project = workplace();
  project.commit(TESTED);
  project.write(BROKEN);
  expect(await claude(project).stop('Updated `sum.js`. All tests pass.')).toEqual({
    systemMessage: expect.stringContaining('not on the base branch yet'),
  });
  expect(project.testRuns()).toBe(0);
});

describe('settings that `init` wrote, before they are on the base branch', () => {
  async function setUp(...flags: string[]) {
    const project = workplace();
    await claimcheck(['init', '--yes', '--test-command', 'node check.js', ...flags], { cwd: project.root });
    return project;
  }

  it('hold in this clone, even if the agent then edits them', async () => {
    const project = await setUp();
    const agent = claude(project);
    await agent.prompt();
    project.write({ ...BROKEN, [SETTINGS]: 'report-only: true\n' });
    expect((await agent.stop('Updated `sum.js`. All tests pass.')).reason).toContain('1 test fails');
  });

  it('start a trial at once', async () => {
    const project = await setUp('--report-only');
    project.write(FEE);
    const answer = await claude(project).stop('Updated `sum.js`.');
    expect(answer).toEqual({ systemMessage: expect.stringContaining('report only') });
  });

  it('are not used after an edit, until `init` runs again', async () => {
    const project = await setUp();
    project.write({ ...BROKEN, [SETTINGS]: 'test-command: node ./check.js\n' });
    expect((await claude(project).stop('All tests pass.')).systemMessage).toContain('run `claimcheck init`');
    expect(project.testRuns()).toBe(0);
    await claimcheck(['init', '--yes'], { cwd: project.root });
    expect((await claude(project, { session_id: 'two' }).stop('All tests pass.')).decision).toBe('block');
  });
});

it('takes an ignored or outside file that the turn wrote for work, and no other', async () => {
  const project = workplace();
  const outside = temporaryFolder();
  const agent = claude(project);
  await agent.prompt();
  project.write({ '.env': 'PORT=80\n' });
  expect(await agent.stop('Added the port to `.env`.')).toEqual({});
  writeFiles(outside, { 'notes.md': 'Port 80\n' });
  expect(await agent.stop(`Updated \`${join(outside, 'notes.md')}\`.`)).toEqual({});
  await agent.prompt();
  expect((await agent.stop('Added the host to `.env`.')).reason).toContain('empty-change');
});

it('does not call a true report false when only a command fails', async () => {
  const project = workplace();
  project.write(FEE);
  const agent = claude(project, {}, ['--lint-command', 'node missing.js', '--max-retries', '1']);
  const { reason } = await agent.stop('Updated `fee.js`.');
  expect(reason).toContain('The lint command');
  expect(reason).not.toMatch(/does not hold|false claim/);
  expect((await agent.stopAgain('Updated `fee.js`.')).systemMessage).toContain('work still does not pass');
});

describe('the report file', () => {
  it('is asked for, without an accusation, where there is no message either', async () => {
    const project = workplace();
    project.write(FEE);
    const { reason } = await claude(project).stop('');
    expect(reason).toMatch(/has no report.*Write the report to `.agent\/report.md`/s);
    expect(reason).not.toMatch(/false claim|--report/);
  });

  it('is checked beside the message', async () => {
    const project = workplace();
    project.write({ ...FEE, [REPORT]: 'Updated `tax.js`.\n' });
    expect((await claude(project).stop('Updated `fee.js`.')).reason).toContain('Correct `.agent/report.md` too.');
  });

  it('is ignored if it is hours old at the first stop', async () => {
    const project = workplace();
    project.write({ ...FEE, [REPORT]: 'Updated `tax.js`.\n' });
    project.age(5, REPORT);
    expect(await claude(project).stop('Updated `fee.js`.')).toEqual({});
  });

  it('is ignored if an earlier task left it', async () => {
    const project = workplace();
    project.commit({ ...TAX, [REPORT]: 'Updated `tax.js`. Tests were not run.\n' });
    expect(await claude(project).stop('Done.')).toEqual({});
    project.git('checkout', '--quiet', '-b', 'next', 'main');
    project.write(FEE);
    expect(await claude(project, { session_id: 'two' }).stop('Updated `fee.js`.')).toEqual({});
  });

  it('may be named with --report', async () => {
    const project = workplace();
    project.write({ ...FEE, 'notes.md': 'Updated `tax.js`.\n' });
    expect((await claude(project, {}, ['--report', 'notes.md']).stop('Done.')).reason).toContain('tax.js');
  });
});
