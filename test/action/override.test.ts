import { describe, expect, it } from 'vitest';
import { type GitHub, runAction } from '../support/github/index.js';
import { user } from '../support/github/state.js';
import { advanceBase, conclusions, FALSE_REPORT, openPull, READ_ONLY, reviewText } from './scene.js';

const LABEL = 'claimcheck-override';
const WORSE_REPORT = `${FALSE_REPORT} Fixed \`notes/c.md\`.`;

function labelled(by: string) {
  return { payload: { action: 'labeled', label: { name: LABEL }, sender: user(by) } };
}

async function failingPull(): Promise<GitHub> {
  const github = await openPull(FALSE_REPORT);
  expect((await runAction(github)).code).toBe(1);
  return github;
}

describe('the override label', () => {
  it('passes what was shown, survives "Update branch", and ends with the label', async () => {
    const github = await failingPull();
    github.label(LABEL);
    const run = await runAction(github, labelled('maintainer'));
    expect(run).toMatchObject({ code: 0, result: { waiver: { type: 'override', by: 'maintainer' } } });
    expect(reviewText(github)).toMatch(/Accepted by `maintainer`.*notes\/b\.md/s);

    advanceBase(github, { 'notes/b.md': 'heading\ntwo\n' });
    github.repository.git('merge', '--quiet', '--no-edit', 'main');
    expect((await runAction(github)).code).toBe(0);

    github.unlabel(LABEL);
    expect((await runAction(github)).code).toBe(1);
    expect(conclusions(github)).toEqual(['failure', 'success', 'success', 'failure']);
  });

  it('does not cover a new false claim, however often it is run, until it is given again', async () => {
    const github = await failingPull();
    github.label(LABEL);
    github.pull.body = WORSE_REPORT;
    expect((await runAction(github, labelled('maintainer'))).code).toBe(1);
    expect((await runAction(github, labelled('maintainer'))).code).toBe(1);
    expect(reviewText(github)).toContain('does not cover 1 problem');

    github.unlabel(LABEL);
    github.label(LABEL);
    expect((await runAction(github)).code).toBe(0);
  });

  it('covers nothing if there was no review, and the labelling started no run', async () => {
    const github = await openPull(FALSE_REPORT);
    github.label(LABEL);
    expect((await runAction(github)).code).toBe(1);
    expect((await runAction(github)).code).toBe(1);
  });

  it.each([
    ['the author', 'author', {}, 'the author cannot override'],
    ['a bot', 'helper[bot]', {}, 'only a person can override'],
    ['someone who may only triage', 'triager', {}, 'needs write access'],
    ['a maintainer who is no arbiter', 'maintainer', { arbiters: 'lead\nowner' }, 'only `lead` and `owner` may'],
    ['an arbiter without write access', 'lead', { arbiters: 'lead' }, 'needs write access'],
  ])('does not count from %s', async (_, by, inputs, why) => {
    const github = await openPull(FALSE_REPORT);
    github.collaborators['helper[bot]'] = 'write';
    github.label(LABEL, by);
    expect((await runAction(github, { ...labelled(by), inputs })).code).toBe(1);
    expect(reviewText(github)).toContain(why);
  });

  it("does not count from an App that acts in a maintainer's name", async () => {
    const github = await openPull(FALSE_REPORT);
    github.label(LABEL);
    Object.assign(github.events[0] ?? {}, { performed_via_github_app: { slug: 'agent' } });
    expect((await runAction(github, labelled('maintainer'))).code).toBe(1);
  });

  it.each([
    ['an arbiter', 'maintainer', { arbiters: '@Maintainer' }],
    ['the author of a one-person project', 'author', { 'allow-self-override': 'true' }],
  ])('counts from %s', async (_, by, inputs) => {
    const github = await openPull(FALSE_REPORT);
    github.label(LABEL, by);
    expect((await runAction(github, { ...labelled(by), inputs })).code).toBe(0);
  });

  it('goes by who added it last, on whatever page of the events, and not by a replayed payload', async () => {
    const github = await failingPull();
    github.label(LABEL);
    for (let count = 0; count < 120; count += 1) github.label(`topic-${count}`);
    github.unlabel(LABEL);
    github.label(LABEL, 'author');
    expect((await runAction(github, labelled('maintainer'))).code).toBe(1);
  });

  it('does not come to cover a claim that appeared while its giver could not be told', async () => {
    const github = await failingPull();
    github.label(LABEL);
    github.pull.body = WORSE_REPORT;
    github.fail(/events/, { status: 404 });
    expect((await runAction(github)).code).toBe(1);
    expect(reviewText(github)).toContain('does not count yet');
    expect((await runAction(github)).code).toBe(1);
  });

  it('works with a read-only token, for the state that was labelled', async () => {
    const github = await openPull(FALSE_REPORT, { pull: { fork: 'stranger' } });
    github.permissions = READ_ONLY;
    github.label(LABEL);
    expect((await runAction(github, labelled('maintainer'))).code).toBe(0);
    github.pull.body = WORSE_REPORT;
    expect((await runAction(github, { payload: { action: 'edited' } })).code).toBe(1);
  });
});
