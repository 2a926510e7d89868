import type { ChildProcess } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { type GitHub, paged, runAction } from '../support/github/index.js';
import { conclusions, FALSE_REPORT, headOf, openPull, reviewText } from './scene.js';

/** A pull request with a claim about tests, whose other workflow never starts its jobs. */
async function openWaitingPull(): Promise<GitHub> {
  const github = await openPull(`${FALSE_REPORT} All tests pass.`);
  const run = {
    id: 1,
    workflow_id: 1,
    name: 'ci',
    path: '.github/workflows/ci.yml',
    event: 'pull_request',
    status: 'queued',
    conclusion: null,
    head_sha: headOf(github),
    html_url: `${github.url}/acme/shop/actions/runs/1`,
  };
  github.route('GET /repos/{owner}/{repo}/actions/runs', (call) => paged(call, [run], 'workflow_runs'));
  github.route('GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs', (call) => paged(call, [], 'jobs'));
  return github;
}

describe('while a claim waits for CI', () => {
  it("the diff's verdicts are shown, and the same review and check run then tell how the wait ended", async () => {
    const github = await openWaitingPull();
    let interim: unknown[] = [];
    github.before(/PATCH .*check-runs/, () => {
      interim = [reviewText(github), github.checkRuns[0]?.status];
    });
    expect((await runAction(github, { inputs: { 'ci-timeout': '1' } })).code).toBe(1);
    expect(interim).toEqual([expect.stringMatching(/^### ⏳ .*1 of 3 claims contradicted so far/), 'in_progress']);
    expect(conclusions(github)).toEqual(['failure']);
    expect(reviewText(github)).toContain('ci-timeout');
  });

  // Windows ends a process without letting it handle the signal.
  it.skipIf(process.platform === 'win32')('a cancelled job leaves no check run in progress', async () => {
    const github = await openWaitingPull();
    const onStart = (child: ChildProcess) => github.before(/POST .*reviews/, () => child.kill('SIGINT'));
    expect((await runAction(github, { onStart, realPauses: true })).code).toBe(130);
    expect(conclusions(github)).toEqual(['cancelled']);
  });
});
