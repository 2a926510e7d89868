import { describe, expect, it } from 'vitest';
import { checkOut, runAction } from '../support/github/index.js';
import { openPull, reviewText, TRUE_REPORT } from './scene.js';

const LINT_REPORT = `${TRUE_REPORT} Lint passes.`;
const LINT = { 'lint-command': 'node lint.js' };

describe("the Action's commands", () => {
  it('get no secret input in their environment, under any name', async () => {
    const lint = "console.log('SEEN', Object.values(process.env).filter((value) => /hidden|ghs_/.test(value)).length);";
    const github = await openPull(LINT_REPORT, { base: { 'lint.js': lint } });
    const inputs = {
      ...LINT,
      'reviewer-api-key': 'hidden-reviewer-key',
      'signing-key': 'hidden-signing-key',
      'mention-token': 'hidden-token',
    };
    const run = await runAction(github, { inputs, workspace: checkOut(github), env: { GITHUB_TOKEN: github.token } });
    expect(run).toMatchObject({ code: 0, log: expect.stringContaining('SEEN 0') });
    expect(run.log).not.toContain(github.token);
  });

  it('that the settings file names are left out where there is no checkout', async () => {
    const github = await openPull(LINT_REPORT, { base: { '.github/claimcheck.yml': 'lint-command: node lint.js\n' } });
    const run = await runAction(github);
    expect(run.code).toBe(0);
    expect(run.result.claims).toContainEqual(expect.objectContaining({ kind: 'lint', verdict: 'unverifiable' }));
  });

  it('that an input names need a checkout', async () => {
    const run = await runAction(await openPull(LINT_REPORT), { inputs: LINT });
    expect(run).toMatchObject({ code: 1, log: expect.stringContaining('Add actions/checkout') });
  });
});

describe('untrusted text', () => {
  it('from a report, a path or a log gives the runner no command and the review no markup', async () => {
    const noise = ['::set-output name=conclusion::pass', '  ::add-mask::FAIL', 'x ##[error]planted \u001B[2J', '::::'];
    const lint = `for (const line of ${JSON.stringify(noise)}) console.error(line);\nprocess.exitCode = 1;\n`;
    const report = `${LINT_REPORT}\n\nFixed \`notes/b.md\` for @everyone ##[error]planted <img src=x> (closes #1).`;
    const github = await openPull(report, { base: { 'lint.js': lint }, head: { '##[warning]planted.cfg': 'x\n' } });
    github.permissions.checks = 'read';
    const run = await runAction(github, { inputs: LINT, workspace: checkOut(github) });

    expect(run.outputs.conclusion).toBe('fail');
    expect(run.log).toContain('name=conclusion');
    expect(run.log).not.toContain('##[');
    expect(run.log).not.toContain('\u001B');
    const ours = ['group', 'endgroup', 'error', 'warning', 'notice'];
    expect(run.commands.filter(({ name }) => !ours.includes(name))).toEqual([]);
    expect(run.commands.at(-1)?.line).toMatch(/^::error::claimcheck: /);
    expect(reviewText(github).replace(/`[^`]*`/g, '')).not.toMatch(/@everyone|#1\b|<img/);
  });
});
