import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkOut, type GitHub, runAction } from '../support/github/index.js';
import { conclusions, FALSE_REPORT, headOf, openPull, READ_ONLY, reviewText, TRUE_REPORT } from './scene.js';

describe('a read-only token', () => {
  it.each([
    [FALSE_REPORT, 1],
    [TRUE_REPORT, 0],
  ])('leaves the verdict to the job, its summary and its annotations: %s', async (report, code) => {
    const github = await openPull(report, { pull: { fork: 'stranger' } });
    github.permissions = READ_ONLY;
    const run = await runAction(github);
    expect(run.code).toBe(code);
    expect(run.summary).toContain('notes/a.md');
    expect(run.log).toMatch(/::warning::.*`checks: write`/);
    expect(run.log).toMatch(/::warning::.*`pull-requests: write`/);
    expect(/^::error .*file=notes\/b\.md,line=1::Found/m.test(run.log)).toBe(code === 1);
  });

  it('that lacks only one permission still gets the other post', async () => {
    const github = await openPull(FALSE_REPORT);
    github.permissions = { ...READ_ONLY, 'pull-requests': 'write' };
    await runAction(github);
    expect(reviewText(github)).toContain('contradicted');
  });
});

describe("the pull request's code", () => {
  const COMMAND = 'node leave-mark.js';
  const CONTRACT = `## Criteria\n- C1 The mark is left. Command: \`${COMMAND}\`\n`;
  const SETTINGS = ['test', 'lint', 'typecheck', 'build'].map((role) => `${role}-command: ${COMMAND}\n`).join('');

  async function openForkPull(base: Record<string, string> = {}): Promise<GitHub> {
    return openPull(`${TRUE_REPORT} Added a regression test. All tests pass, and lint, type check and build pass.`, {
      base: { '.github/claimcheck.yml': `${SETTINGS}prove-tests: true\n`, ...base },
      head: {
        'leave-mark.js': "require('node:fs').writeFileSync(process.env.MARK, '');\n",
        'a.test.js': "test('it', () => {});\n",
      },
      pull: { fork: 'stranger' },
    });
  }

  function workflowRun(github: GitHub, head_sha = headOf(github)) {
    const workflow_run = { head_sha, head_branch: 'work', head_repository: { owner: { login: 'stranger' } } };
    return { action: 'completed', pull_request: undefined, workflow_run: { ...workflow_run, pull_requests: [] } };
  }

  async function runsCode(github: GitHub, event: string, payload: object = {}): Promise<boolean> {
    const workspace = checkOut(github, { at: 'head' });
    const MARK = join(workspace.root, '.git', 'mark');
    await runAction(github, { event, payload, workspace, env: { MARK } });
    return existsSync(MARK);
  }

  it('runs under pull_request, and under no event with secrets, though it is checked out', async () => {
    const github = await openForkPull();
    const comment = { pull_request: undefined, issue: { number: 7, pull_request: {} } };
    expect(await runsCode(github, 'pull_request_target')).toBe(false);
    expect(await runsCode(github, 'workflow_run', workflowRun(github))).toBe(false);
    expect(await runsCode(github, 'issue_comment', comment)).toBe(false);
    expect(conclusions(github)).toEqual(['success', 'success', 'success']);
    expect(reviewText(github)).toContain('no code of the pull request is run');
    expect(await runsCode(github, 'pull_request')).toBe(true);
  });

  it("is not run for a contract's criterion or as its reviewer either", async () => {
    const github = await openForkPull({
      'CONTRACT.md': CONTRACT,
      '.github/claimcheck.yml': `reviewer-command: ${COMMAND}\n`,
    });
    const hash = (await runAction(github, { event: 'pull_request_target' })).result.contract?.hash;
    github.pull.body = `Contract ${hash}\n\n- C1 PASS notes/a.md:1\n`;
    expect(await runsCode(github, 'pull_request_target')).toBe(false);
    expect(await runsCode(github, 'pull_request')).toBe(true);
  });

  it("is found by the number that a workflow run lists, unless that is another repository's", async () => {
    const github = await openForkPull();
    const pull_requests = [2, 1].map((id) => ({ number: id === 1 ? 7 : 8, base: { repo: { id } } }));
    const workflow_run = { head_sha: headOf(github), pull_requests };
    await runAction(github, {
      event: 'workflow_run',
      payload: { pull_request: undefined, repository: { id: 1 }, workflow_run },
    });
    expect(github.reviews).toHaveLength(1);
  });

  it('is not judged for a workflow run of an older head', async () => {
    const github = await openForkPull();
    const run = await runAction(github, { event: 'workflow_run', payload: workflowRun(github, 'a'.repeat(40)) });
    expect(run.outputs.conclusion).toBe('skipped');
    expect(github.reviews).toEqual([]);
  });
});
