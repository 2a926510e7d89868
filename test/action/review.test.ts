import { describe, expect, it } from 'vitest';
import { type GitHub, runAction } from '../support/github/index.js';
import { user } from '../support/github/state.js';
import { addCi } from '../support/github-ci.js';
import { conclusions, FALSE_REPORT, openPull, reviewText, TRUE_REPORT } from './scene.js';

function addReview(github: GitHub, login: string | null, body: string) {
  const id = 1000 + github.reviews.length;
  github.reviews.push({ id, user: login === null ? null : user(login), body, state: 'COMMENTED', commit_id: '' });
}

describe('our review', () => {
  it.each([
    ['the default token', 'github-actions[bot]', 'ghs_default'],
    ["an App's token", 'gatekeeper[bot]', 'ghs_app'],
    ['a personal token', 'maintainer', 'ghp_personal'],
  ])('is told from copies by others, with %s', async (_, viewer, token) => {
    const github = Object.assign(await openPull(FALSE_REPORT), { viewer, token });
    await runAction(github);
    const original = github.reviews.splice(0)[0]?.body ?? '';
    github.checkRuns.length = 0;
    for (const login of ['author', 'claude[bot]', null]) addReview(github, login, original);
    addReview(github, viewer, `Another workflow quotes this:\n${original}`);
    const others = structuredClone(github.reviews);

    github.pull.body = TRUE_REPORT;
    expect((await runAction(github)).result.findings).toEqual([]);
    github.calls.length = 0;
    github.pull.body = FALSE_REPORT;
    await runAction(github);
    expect(github.reviews).toEqual([...others, expect.objectContaining({ body: expect.stringContaining('❌') })]);
    // Two of these tell that the result has turned red.
    expect(github.calls.length).toBeLessThanOrEqual(12);
  });

  it("is found by its check run's App where GraphQL does not answer", async () => {
    const github = Object.assign(await openPull(FALSE_REPORT), { viewer: 'gatekeeper[bot]' });
    github.fail(/graphql/, { status: 404, times: 9 });
    await runAction(github);
    await runAction(github);
    expect(github.reviews).toHaveLength(1);
    expect(conclusions(github)).toEqual(['failure', 'failure']);
  });

  it('is found on a later page', async () => {
    const github = await openPull(FALSE_REPORT);
    for (let count = 0; count < 230; count += 1) addReview(github, 'author', 'Looks fine.');
    await runAction(github);
    await runAction(github);
    expect(github.reviews).toHaveLength(231);
  });

  it('is posted once by two runs that overlap', async () => {
    const github = await openPull(FALSE_REPORT);
    github.before(/GET .*\/reviews$/, () => github.before(/GET .*\/pulls\/7$/, () => runAction(github)));
    await runAction(github);
    expect(github.checkRuns).toHaveLength(2);
    expect(github.reviews).toHaveLength(1);
  });

  it.each([
    ['its check run', 'write'],
    ['its workflow run, where no check run can be posted', 'read'],
  ] as const)('is posted once, however slow the older run is, which is known by %s', async (_, checks) => {
    const github = await openPull(FALSE_REPORT);
    github.permissions.checks = checks;
    const jobs = [{ name: 'claimcheck', status: 'in_progress' }];
    await addCi(
      github,
      [900, 901].map((id) => ({ id, workflow: 'claimcheck', jobs })),
    );
    let second: Promise<unknown> = Promise.resolve();
    github.before(/POST .*\/reviews$/, async () => {
      second = runAction(github, { env: { GITHUB_RUN_ID: '901' }, realPauses: true });
      const next = (line: RegExp) => new Promise((resolve) => github.before(line, () => resolve(null)));
      await next(/POST .*\/check-runs$/);
      // The younger run looks in vain more than once.
      for (let look = 0; look < 2; look += 1) await next(/GET .*\/reviews$/);
    });
    await runAction(github);
    await second;
    expect([github.reviews.length, github.comments.length]).toEqual([1, 0]);
  });

  it('is posted by the younger run if the older never does, and a double is retired by the next', async () => {
    const github = await openPull(FALSE_REPORT);
    github.before(/POST .*\/reviews$/, () => runAction(github));
    await runAction(github);
    await runAction(github);
    expect(github.reviews.map(({ body }) => body.includes('contradicted'))).toEqual([true, false]);
  });

  it('starts its history afresh, with a warning, if someone has damaged it', async () => {
    const github = await openPull(TRUE_REPORT);
    addReview(github, github.viewer, '<!-- claimcheck -->\nEdited by hand');
    const run = await runAction(github);
    expect(run).toMatchObject({ code: 0, log: expect.stringMatching(/::warning::.*starts afresh/) });
    expect(reviewText(github)).toContain('1 claim verified');
  });

  it('is not overwritten if a newer claimcheck wrote it', async () => {
    const github = await openPull(TRUE_REPORT);
    addReview(github, github.viewer, '<!-- claimcheck -->\nLater\n<!-- claimcheck record v2 AAAA -->');
    expect(await runAction(github)).toMatchObject({ code: 1, log: expect.stringContaining('Upgrade claimcheck') });
    expect(reviewText(github)).toBe('Later');
  });
});
