import { describe, expect, it } from 'vitest';
import { checkOut, runAction } from '../support/github/index.js';
import { pullJson } from '../support/github/routes.js';
import { temporaryFolder, writeFiles } from '../support/repository.js';
import { advanceBase, conclusions, FALSE_REPORT, headOf, openPull, reviewText, TRUE_REPORT, writes } from './scene.js';

const LISTING_REVIEWS = /GET .*\/reviews$/;

describe('events', () => {
  it('checks on any pull request event, drafts too, and keeps to one review', async () => {
    const github = await openPull(FALSE_REPORT, { pull: { draft: true } });
    for (const action of ['opened', 'ready_for_review']) {
      expect((await runAction(github, { payload: { action } })).code, action).toBe(1);
    }
    github.pull.body = TRUE_REPORT;
    expect((await runAction(github, { payload: { action: 'edited' } })).code).toBe(0);
    expect(conclusions(github)).toEqual(['failure', 'failure', 'success']);
    expect(github.reviews).toHaveLength(1);
  });

  it('takes claims from the title and from a report file that the change wrote', async () => {
    const github = await openPull(null, {
      pull: { title: 'Fixed `notes/b.md`' },
      head: { '.agent/report.md': `${TRUE_REPORT}\n` },
    });
    const { claims } = (await runAction(github)).result;
    expect(claims.map(({ origin, verdict }) => [origin, verdict])).toEqual([
      ['title', 'contradicted'],
      ['report-file', 'verified'],
    ]);
  });

  it('ignores a report file that an earlier change left', async () => {
    const github = await openPull(TRUE_REPORT, { base: { '.agent/report.md': FALSE_REPORT } });
    expect((await runAction(github, { workspace: checkOut(github) })).code).toBe(0);
  });

  it("on a re-run reads the live body, labels and head, not the payload's", async () => {
    const github = await openPull(TRUE_REPORT, { pull: { labels: [] } });
    const payload = { pull_request: pullJson(github) };
    github.label('Agent-Generated');
    github.pull.body = FALSE_REPORT;
    const head = github.repository.commit({ 'notes/a.md': 'again\n' });
    expect((await runAction(github, { payload })).code).toBe(1);
    expect(github.checkRuns).toMatchObject([{ head_sha: head }]);
  });

  it('passes at once in a merge queue', async () => {
    const github = await openPull(FALSE_REPORT);
    const run = await runAction(github, { event: 'merge_group', payload: { pull_request: undefined } });
    expect(run).toMatchObject({ code: 0, outputs: { conclusion: 'skipped' } });
    expect(github.calls).toEqual([]);
  });

  it('leaves a closed pull request alone', async () => {
    const github = await openPull(FALSE_REPORT, { pull: { state: 'closed' } });
    const run = await runAction(github, { payload: { action: 'closed' } });
    expect(run).toMatchObject({ code: 0, log: expect.stringContaining('is closed') });
    expect(writes(github)).toEqual([]);
  });

  it("on a push checks the branch's pull request, so that this job cannot outshine the other", async () => {
    const github = await openPull(FALSE_REPORT);
    const push = (branch: string) =>
      runAction(github, {
        event: 'push',
        payload: { pull_request: undefined },
        env: { GITHUB_REF: `refs/heads/${branch}` },
      });
    expect(await push('main')).toMatchObject({ code: 0, log: expect.stringContaining('no open pull request') });
    expect((await push('work')).code).toBe(1);
  });

  it('passes on an event that has no pull request', async () => {
    const github = await openPull(FALSE_REPORT);
    expect((await runAction(github, { event: 'schedule', payload: { pull_request: undefined } })).code).toBe(0);
    expect(github.calls).toEqual([]);
  });

  it('fails on a pull request event whose payload names none', async () => {
    const run = await runAction(await openPull(FALSE_REPORT), { payload: { pull_request: undefined } });
    expect(run).toMatchObject({ code: 1, log: expect.stringContaining('names no pull request') });
  });
});

describe('the label', () => {
  it('when missing, lets the job pass, is named in the log, and nothing is posted', async () => {
    const github = await openPull(FALSE_REPORT, { pull: { labels: ['bug'], branch: 'claude/fix' } });
    const run = await runAction(github);
    expect(run).toMatchObject({ code: 0, log: expect.stringContaining('does not have the label `agent-generated`') });
    expect(writes(github)).toEqual([]);
  });

  it('when removed, marks the review and the check as withdrawn, once, and the history outlives that', async () => {
    const github = await openPull(FALSE_REPORT);
    await runAction(github);
    github.unlabel('agent-generated');
    expect((await runAction(github, { payload: { action: 'unlabeled' } })).code).toBe(0);
    expect(reviewText(github)).toMatch(/claimcheck: withdrawn.*The last result was: 1 of 2 claims contradicted/s);
    expect(conclusions(github)).toEqual(['neutral']);

    github.calls.length = 0;
    await runAction(github);
    expect(writes(github)).toEqual([]);

    github.label('agent-generated');
    github.pull.body = TRUE_REPORT;
    expect((await runAction(github)).result.findings).toMatchObject([{ rule: 'withdrawn-claim' }]);
    expect(reviewText(github)).toContain('withdrawn-claim');
  });

  it("when added just after a run found it missing, keeps the newer run's review", async () => {
    const github = await openPull(FALSE_REPORT, { pull: { labels: [] } });
    github.before(/compare/, async () => {
      github.label('agent-generated');
      await runAction(github);
    });
    await runAction(github, { payload: { action: 'opened' } });
    expect(reviewText(github)).toMatch(/^### ❌/);
    expect(github.reviews).toHaveLength(1);
    expect(new Set(conclusions(github))).toEqual(new Set(['failure']));
  });

  it.each([
    ['author', { author: 'devin-ai-integration[bot]' }, ''],
    ['branch', { branch: 'claude/fix' }, ''],
    ['marker', { body: `${FALSE_REPORT}\n\n<!-- CURSOR_AGENT_PR_BODY_BEGIN -->` }, ''],
    ["branch of the team's own agent", { branch: 'robot/1' }, 'agent-branches: robot/*'],
  ])('is not needed with detect-agents, given the %s', async (_, pull, more) => {
    const base = { '.github/claimcheck.yml': `detect-agents: true\n${more}\n` };
    const github = await openPull(FALSE_REPORT, { base, pull: { labels: [], ...pull } });
    expect(await runAction(github)).toMatchObject({ code: 1, log: expect.stringContaining("it is an agent's") });
  });

  it("is still needed with detect-agents on a person's pull request", async () => {
    const github = await openPull(FALSE_REPORT, { pull: { labels: [] } });
    expect((await runAction(github, { inputs: { 'detect-agents': 'true' } })).outputs.conclusion).toBe('skipped');
  });
});

describe('a pull request that changes during the run', () => {
  it("keeps the newer head's review, and the old result goes to the old commit", async () => {
    const github = await openPull(FALSE_REPORT);
    const oldHead = headOf(github);
    github.before(LISTING_REVIEWS, async () => {
      github.repository.commit({ 'notes/b.md': 'fixed\n' });
      await runAction(github);
    });
    expect((await runAction(github)).code).toBe(1);
    expect(reviewText(github)).toContain('All 2 claims verified');
    expect(github.checkRuns).toMatchObject([
      { head_sha: headOf(github), conclusion: 'success' },
      { head_sha: oldHead, conclusion: 'failure' },
    ]);
  });

  it('is judged at the old head, with the review left alone, if that is what the job checked out', async () => {
    const github = await openPull(FALSE_REPORT);
    const old = { payload: { pull_request: pullJson(github) }, workspace: checkOut(github) };
    github.repository.commit({ 'notes/b.md': 'fixed\n' });
    expect((await runAction(github, old)).code).toBe(1);
    expect(github.checkRuns).toMatchObject([{ head_sha: old.payload.pull_request.head.sha }]);
    expect(github.reviews).toEqual([]);
  });

  it.each(['pull_request', 'workflow_run'])(
    "does not have an older head's downloaded results held against it, under %s",
    async (event) => {
      const github = await openPull('All tests pass.');
      const pull = pullJson(github);
      const workflow_run = { head_sha: pull.head.sha, pull_requests: [{ number: pull.number }] };
      const payload = event === 'pull_request' ? { pull_request: pull } : { pull_request: undefined, workflow_run };
      const workspace = temporaryFolder();
      writeFiles(workspace, { 'junit.xml': '<testsuite tests="1"><testcase name="adds"/></testsuite>' });
      github.repository.commit({ 'notes/b.md': 'untested\n' });
      const env = { GITHUB_WORKSPACE: workspace };
      await runAction(github, { event, payload, env, inputs: { 'test-results': 'junit.xml' } });
      expect(github.checkRuns).toMatchObject([{ head_sha: pull.head.sha }]);
      expect(github.reviews).toEqual([]);
    },
  );

  it.each(['pull_request', 'push'])('is judged at the pushed head while the API lags, under %s', async (event) => {
    const github = await openPull(TRUE_REPORT);
    const stale = pullJson(github);
    github.repository.commit({ 'notes/a.md': 'one\n', 'notes/c.md': 'other\n' });
    github.fail(/pulls\/7$/, { body: stale });
    github.fail(/pulls$/, { body: [stale] });
    const options = { event, payload: { before: stale.head.sha }, env: { GITHUB_REF: 'refs/heads/work' } };
    expect((await runAction(github, options)).code).toBe(1);
    expect(github.checkRuns).toMatchObject([{ head_sha: headOf(github) }]);
  });

  it('is judged again if its body was edited', async () => {
    const github = await openPull(TRUE_REPORT);
    github.before(LISTING_REVIEWS, () => Object.assign(github.pull, { body: FALSE_REPORT }));
    expect((await runAction(github)).code).toBe(1);
    expect(conclusions(github)).toEqual(['failure']);
  });

  it('gets no post if its base branch was changed, or its label removed', async () => {
    const github = await openPull(FALSE_REPORT);
    github.repository.git('branch', 'release', 'main');
    github.before(LISTING_REVIEWS, () => Object.assign(github.pull, { baseBranch: 'release' }));
    await runAction(github);
    github.before(LISTING_REVIEWS, () => github.unlabel('agent-generated'));
    expect((await runAction(github)).code).toBe(0);
    expect(writes(github)).toEqual([]);
  });
});

describe('settings', () => {
  it('come from the tip of the base branch, not from the merge base or the change', async () => {
    const head = { '.github/claimcheck.yml': 'report-only: true\nlabel: none\n' };
    const github = await openPull(FALSE_REPORT, { head, pull: { labels: ['ai'] } });
    advanceBase(github, { '.github/claimcheck.yml': 'label: ai\n' });
    const run = await runAction(github);
    expect(run.code).toBe(1);
    expect(run.result.findings).toContainEqual(expect.objectContaining({ rule: 'gate-changed' }));
  });

  it("that are broken fail every pull request but a person's that only fixes them", async () => {
    const base = { '.github/claimcheck.yml': 'lable: ai\n' };
    const github = await openPull('Mends it.', { base, pull: { labels: [] } });
    github.repository.commit({ '.github/claimcheck.yml': 'label: ai\n' });
    expect(await runAction(github)).toMatchObject({ code: 1, log: expect.stringContaining('Did you mean `label`?') });
    expect(writes(github)).toEqual([]);
    github.repository.commit({ 'notes/a.md': 'one\n' });
    expect((await runAction(github)).code).toBe(0);
    github.label('ai');
    expect((await runAction(github)).code).toBe(1);
  });
});
