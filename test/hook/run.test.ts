import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { claimcheck } from '../support/cli.js';
import { temporaryFolder, writeFiles } from '../support/repository.js';
import { FEE, REPORT, TAX, workplace } from './workplace.js';

/** Runs a script as the agent. It has `write(files)`, `attempt` and `fs`. */
function runAgent(cwd: string, script: string, { flags = [] as string[], args = [] as string[] } = {}) {
  const folder = temporaryFolder();
  writeFiles(folder, {
    'agent.cjs': `
      const fs = require('node:fs');
      const attempt = Number(process.env.CLAIMCHECK_ATTEMPT);
      fs.mkdirSync('.agent', { recursive: true });
      const write = (files) => Object.entries(files).forEach(([path, text]) => fs.writeFileSync(path, text));
      ${script}`,
  });
  return claimcheck(['run', ...flags, '--', process.execPath, join(folder, 'agent.cjs'), ...args], { cwd });
}

const OVERSTATE = `write(${JSON.stringify({ ...FEE, [REPORT]: 'Updated `fee.js` and `tax.js`. Tests were not run.\n' })});`;

describe('claimcheck run', () => {
  it.each([
    ['standard input', [], 'fs.readFileSync(0, "utf8")'],
    ['the environment', [], 'process.env.CLAIMCHECK_FEEDBACK'],
    ['an argument', ['Task. {feedback}'], 'process.argv[2]'],
    ['a file', ['{feedback-file}'], 'fs.readFileSync(process.argv[2], "utf8")'],
  ])('hands the feedback to the next attempt through %s', async (_, args, feedback) => {
    const script = `${OVERSTATE} if (${feedback}.includes('tax.js')) write(${JSON.stringify(TAX)});`;
    const exit = await runAgent(workplace().root, script, { args });
    expect(exit).toMatchObject({ code: 0, stdout: expect.stringContaining('PASS') });
    expect(exit.stderr.match(/retry \d/g)).toEqual(['retry 1']);
  });

  it('stops at the cap with exit code 1, and keeps standard output for the result', async () => {
    const script = `${OVERSTATE} console.log('attempt', attempt);`;
    const exit = await runAgent(workplace().root, script, { flags: ['--format', 'json'] });
    expect(exit.code).toBe(1);
    expect(JSON.parse(exit.stdout).conclusion).toBe('fail');
    expect(exit.stderr.match(/attempt \d|still does not hold/g)).toEqual([
      'attempt 1',
      'attempt 2',
      'attempt 3',
      'still does not hold',
    ]);
  });

  it("takes the agent's output as its report, without the feedback that it echoes", async () => {
    const script = `write(${JSON.stringify(FEE)});
      console.log(process.env.CLAIMCHECK_FEEDBACK);
      console.log(attempt === 1 ? 'Updated \`tax.js\`.' : 'Updated \`fee.js\`.');`;
    const exit = await runAgent(workplace().root, script, { flags: ['--report', '-'] });
    expect(exit).toMatchObject({ code: 0, stdout: expect.stringContaining('withdrawn-claim') });
  });

  it('asks for a report in place of an old one, and sees commits on the default branch', async () => {
    const project = workplace();
    project.git('checkout', '--quiet', 'main');
    project.write({ [REPORT]: 'Updated `tax.js`.\n' });
    const script = `if (attempt === 1) {
        write(${JSON.stringify(FEE)});
        require('node:child_process').execFileSync('git', ['commit', '-am', 'Fee']);
      } else write({ '${REPORT}': 'Updated \`fee.js\`. Tests were not run.' });`;
    const exit = await runAgent(project.root, script);
    expect(exit).toMatchObject({ code: 0, stderr: expect.stringContaining('Write the report to') });
    expect(exit.stderr).not.toContain('tax.js');
  });

  it('does not run an agent again that has failed', async () => {
    const exit = await runAgent(workplace().root, 'console.log("attempt", attempt); process.exit(3);');
    expect(exit).toEqual({ code: 2, stdout: 'attempt 1\n', stderr: expect.stringContaining('exit code 3') });
  });

  it.each([
    [[], "Give the agent's command after `--`"],
    [['--', 'no-such-agent'], '`no-such-agent` was not found'],
    [['--', 'no-such-agent --yes'], 'leave the command unquoted'],
  ])('refuses %j', async (args, message) => {
    const exit = await claimcheck(['run', ...args], { cwd: workplace().root });
    expect(exit).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});
