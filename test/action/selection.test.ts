import { describe, expect, it } from 'vitest';
import { runAction } from '../support/github/index.js';
import { FALSE_REPORT, openPull, READ_ONLY, reviewText } from './scene.js';

const LABEL = 'agent-generated';
const removal = (login: string) => ({ payload: { action: 'unlabeled', label: { name: LABEL }, sender: { login } } });

describe('a pull request stays checked', () => {
  it('after its author has removed the label, until someone who may override does', async () => {
    const github = await openPull(FALSE_REPORT);
    github.unlabel(LABEL, 'author');
    expect((await runAction(github, removal('author'))).code).toBe(1);
    expect(reviewText(github)).toMatch(/still checked.*`author` does not count.*adds the label/);
    // A re-run of an old event does not speak for the newest removal.
    expect((await runAction(github, removal('maintainer'))).code).toBe(1);
    github.label(LABEL);
    github.unlabel(LABEL);
    expect((await runAction(github)).outputs.conclusion).toBe('skipped');
  });

  it.each(['triager', 'labeler[bot]'])('after %s has, also on a fork, where there is no review', async (by) => {
    const github = await openPull(FALSE_REPORT, { pull: { fork: 'stranger' } });
    github.permissions = READ_ONLY;
    github.unlabel(LABEL, by);
    expect((await runAction(github)).code).toBe(1);
  });

  it('while GitHub does not list the removal yet', async () => {
    const github = await openPull(FALSE_REPORT, { pull: { labels: [] } });
    expect((await runAction(github, removal('author'))).code).toBe(1);
  });

  it("after the marker by which it was an agent's is deleted", async () => {
    const github = await openPull(`${FALSE_REPORT}\n\nMade-with: Cursor`, { pull: { labels: [] } });
    const inputs = { 'detect-agents': 'true' };
    await runAction(github, { inputs });
    github.pull.body = FALSE_REPORT;
    expect(await runAction(github, { inputs })).toMatchObject({
      code: 1,
      log: expect.stringContaining('checked before'),
    });
  });
});
