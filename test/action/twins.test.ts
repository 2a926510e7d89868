import { describe, expect, it } from 'vitest';
import { type GitHub, runAction } from '../support/github/index.js';
import { pullJson } from '../support/github/routes.js';
import type { Pull } from '../support/github/state.js';
import { conclusions, FALSE_REPORT, openPull, TRUE_REPORT } from './scene.js';

const IN_REPO = 'GET /repos/{owner}/{repo}';

/** Opens a second pull request, labelled and false, with the same head. */
function addTwin(github: GitHub, more: Partial<Pull> = {}): void {
  const pull = {
    ...github.pull,
    number: 8,
    state: 'open' as const,
    body: FALSE_REPORT,
    labels: ['agent-generated'],
    ...more,
  };
  const both = [pullJson(github), pullJson({ ...github, pull })];
  const listing = github.pull.fork ? 'pulls' : 'commits/{commit_sha}/pulls';
  github.route(`${IN_REPO}/${listing}`, () => ({ body: both }));
  github.route(`${IN_REPO}/pulls/8`, () => ({ body: both[1] }));
  github.route(`${IN_REPO}/pulls/8/reviews`, () => ({ body: [] }));
}

describe('a false pull request is not turned green by another with the same head', () => {
  it.each<[string, Partial<Pull>]>([
    ['has no label', { labels: [], fork: 'stranger' }],
    ['is closed, and then edited', { state: 'closed' }],
  ])('that %s', async (_, pull) => {
    const github = await openPull(FALSE_REPORT, { pull });
    addTwin(github);
    expect(await runAction(github)).toMatchObject({ code: 1, log: expect.stringContaining('8 has the same head') });
    expect(conclusions(github)).toEqual(['failure']);
  });

  it('that is honest, not even for a moment', async () => {
    const github = await openPull(TRUE_REPORT);
    github.permissions.statuses = 'write';
    addTwin(github);
    await runAction(github, { inputs: { 'commit-status': 'true' } });
    expect(github.statuses).toMatchObject([{ state: 'failure', description: expect.stringMatching(/^#8: 1 of 2/) }]);
  });
});

it.each<[string, Partial<Pull>]>([
  ['a closed pull request', { state: 'closed' }],
  ["a stranger's copy", { fork: 'stranger', author: 'stranger' }],
])('%s with the same head fails nothing', async (_, twin) => {
  const github = await openPull(TRUE_REPORT, { pull: { labels: [] } });
  addTwin(github, twin);
  expect((await runAction(github)).code).toBe(0);
});
