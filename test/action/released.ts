import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cleanEnvironment } from '../support/repository.js';
import { FALSE_REPORT, openPull } from './scene.js';

const CONTRACT = '## Criteria\n- C1 The note says more.\n';
const cited = { file: 'notes/a.md', line: 2, quote: 'more' };
const ANSWER = {
  hashMatches: true,
  criteria: [{ id: 'C1', verdict: 'FAIL', why: 'It is one word.', citations: [cited] }],
  findings: [{ ...cited, severity: 'major', problem: 'It says nothing.', fix: 'Write a sentence.' }],
  filesRead: ['notes/a.md'],
  verdict: 'NOT DONE',
};

export const REVIEWER = { 'reviewer-command': 'node review.js' };

/** The pull request on which release 1.0.0 wrote test/fixtures/github/review-1.0.0.md: a run, an override, a run. */
export async function openReviewedPull() {
  const hash = createHash('sha256').update(CONTRACT).digest('hex');
  const base = { 'CONTRACT.md': CONTRACT, 'review.js': `console.log(${JSON.stringify(JSON.stringify(ANSWER))});\n` };
  const github = await openPull(`${FALSE_REPORT}\n\nContract ${hash}\n\n- C1 PASS notes/a.md:2\n`, { base });
  // The reviewer's stored answer is for one base commit, so that needs the same id every time.
  const date = '2026-01-01T00:00:00Z';
  const options = {
    cwd: github.repository.root,
    env: cleanEnvironment({ GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }),
  };
  const commit = (...args: string[]) =>
    execFileSync('git', ['commit-tree', '-m', 'Work', ...args], options)
      .toString()
      .trim();
  const baseId = commit('main^{tree}');
  github.repository.git('update-ref', 'refs/heads/main', baseId);
  github.repository.git('update-ref', 'refs/heads/work', commit('-p', baseId, 'work^{tree}'));
  return github;
}
