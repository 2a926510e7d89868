import { expect, it } from 'vitest';
import { runAction, startGitHub } from '../support/github/index.js';
import { reviewText } from './scene.js';

const defining = (name: string) => ({ 'cart.py': `def ${name}(items):\n    return round(sum(items))\n` });

async function renamedInSecondCommit() {
  const github = await startGitHub({
    base: { 'tax.py': 'RATE = 19\n' },
    head: defining('rounded_total'),
    pull: { body: 'The receipt prints `rounded_total`.' },
  });
  const { git, commit } = github.repository;
  git('checkout', '--quiet', 'main');
  commit({ 'tax.py': 'RATE = 20\n' });
  git('checkout', '--quiet', 'work');
  git('merge', '--quiet', '--no-edit', 'main');
  return { github, id: commit(defining('whole_total')) };
}

it("fetches the pull request's commits without a checkout, and offers the corrected sentence", async () => {
  const { github, id } = await renamedInSecondCommit();
  const run = await runAction(github);
  expect(run.code).toBe(1);
  expect(reviewText(github)).toContain(`\`rounded_total\` was renamed to \`whole_total\` in ${id.slice(0, 7)}`);
  expect(reviewText(github)).toMatch(/Write instead:.*The receipt prints `whole_total`/);
  expect(github.fetches).toBeLessThanOrEqual(7);
});

it('judges the diff alone where GitHub does not list all the commits', async () => {
  const { github } = await renamedInSecondCommit();
  const base = { sha: github.repository.git('rev-parse', 'main') };
  const body = { base_commit: base, merge_base_commit: base, total_commits: 300, commits: [] };
  github.route('GET /repos/{owner}/{repo}/compare/{basehead}', () => ({ body }), 'contents');
  expect((await runAction(github)).code).toBe(0);
});
