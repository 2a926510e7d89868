import { describe, expect, test } from 'vitest';
import { bindingOf } from '../../src/contract/task-files.js';
import type { Result } from '../../src/model/result.js';
import { runAction, startGitHub } from '../support/github/index.js';
import { closeIssues } from '../support/github/issues.js';
import { createRepository, type Files } from '../support/repository.js';
import { startModel } from '../support/review/model-server.js';
import { CONTRACT, createProject, criteriaOf, messagesOf, REPORT, SOUND, sha256 } from '../support/review/project.js';
import { reviewer } from '../support/review/reviewers.js';
import { issue, type Push, pullRequest } from '../support/review/statements.js';

const [OWN, OTHER] = ['.github/contracts/work.md', '.github/contracts/other.md'];
const EASY = '## Criteria\n- C1 There is a README.\n';
const BOTH = { [OWN]: CONTRACT, [OTHER]: EASY };
const reportOn = (text: string) => REPORT.replace(sha256(CONTRACT), sha256(text));
const outcome = (result: Result) => [result.contract?.path ?? null, ...messagesOf(result, 'contract-hash')];

function open(base: Files, settings = {}, report = REPORT) {
  const repository = createRepository(base);
  repository.commit(SOUND);
  return pullRequest(repository, settings, report);
}

test.each([
  ['', { branches: ['fix/a'] }],
  ['Branch: `x/*`, y', { branches: ['x/*', 'y'] }],
  ['- **Issue:** #3\r\nPull request: https://example.com/a/b/pull/4', { branches: [], issues: [3], pullRequests: [4] }],
  ['Issue: #3', { branches: ['fix/a'], issues: [3] }],
  ['Issue: #3 – the login fails, 2 times\nPR: 4', { branches: [], issues: [3], pullRequests: [4] }],
  ['Issues: [#3](https://example.com/a/b/issues/3) and #5, a/c#6', { issues: [3, 5] }],
  ['Branches: x/* (from main), the branch `y`, z.', { branches: ['x/*', 'y', 'z'] }],
  ['Branch: whichever the agent picks', { branches: ['fix/a'] }],
  ['Issue: the login fails\n<!--\nBranch: x\n-->', { branches: ['fix/a'], issues: [] }],
])('%j binds %j', (text, binding) => {
  expect(bindingOf('.github/contracts/fix/a.md', text)).toMatchObject(binding);
});

describe('a file for each task', () => {
  const byNumber = `Pull request: #7\n\n${CONTRACT}`;
  test.each<[string, Files, Push, (string | null | RegExp)[]]>([
    ['binds its own branch', BOTH, {}, [OWN]],
    ['binds no other', { [OTHER]: EASY }, {}, [null]],
    ['binds by number', { [OTHER]: byNumber }, { report: reportOn(byNumber) }, [OTHER]],
    ['may be retired', BOTH, { files: { [OWN]: null } }, [OWN]],
    ['may not be edited', BOTH, { files: { [OWN]: EASY } }, [OWN, /is not the contract locked/]],
    ["another's may not be retired", BOTH, { files: { [OTHER]: null } }, [OWN, /edits or removes/]],
    [
      'an easier one cannot be picked',
      BOTH,
      { report: reportOn(EASY) },
      [OWN, /not of this change/, /not the contract's/],
    ],
    [
      'nor brought along',
      { [OTHER]: byNumber },
      { files: { [OWN]: EASY }, report: reportOn(EASY) },
      [OTHER, /not the contract's/],
    ],
    [
      'nor added by the name of the branch',
      { [OTHER]: byNumber, [OWN]: EASY },
      { report: reportOn(byNumber) },
      [OTHER, /all bind/],
    ],
    ['`CONTRACT.md` outranks it', { 'CONTRACT.md': CONTRACT, [OWN]: EASY }, {}, ['CONTRACT.md']],
    ['one can be required', {}, { settings: { requireContract: true } }, [null, /require-contract/]],
  ])('%s', async (_, base, push, expected) => {
    const result = await open(base).push(push);
    expect(outcome(result)).toEqual(expected.map((one) => (one instanceof RegExp ? expect.stringMatching(one) : one)));
    expect(result.conclusion).toBe(expected.length > 1 ? 'fail' : 'pass');
  });

  test('one without criteria is refused where it binds, and is nothing to other work', async () => {
    const prose = '# Backups\nThey must work.\n';
    await expect(open({ [OWN]: prose }).push()).rejects.toThrow('It has no criteria');
    expect(await open({ [OTHER]: prose }).push({ files: { [OTHER]: null } })).toMatchObject({
      conclusion: 'pass',
      notices: [],
    });
  });

  test('retiring it does not lift its criteria', async () => {
    const result = await open(BOTH).push({ files: { [OWN]: null }, report: REPORT.replace('C2 PASS', 'C2 FAIL') });
    expect(messagesOf(result, 'contract-unmet')).toHaveLength(1);
  });

  test('it keeps binding a pull request that stops closing its issue', async () => {
    const { push } = open({ [OTHER]: `Issue: #12\n\n${CONTRACT}` }, {}, reportOn(`Issue: #12\n\n${CONTRACT}`));
    expect(outcome(await push({ issues: [issue()] }))).toEqual([OTHER]);
    expect(outcome(await push({ report: 'Done.' }))).toEqual([OTHER, expect.stringContaining('does not carry')]);
  });

  test('work on its deliverable from another branch shows', async () => {
    const { notices } = await open({ [OTHER]: `${EASY}\n## Deliverable\n- \`backup.js\`\n` }).push();
    expect(notices).toEqual([{ message: expect.stringContaining(`deliverable of \`${OTHER}\``), prominent: true }]);
  });

  test('so does work on it under an easier contract', async () => {
    const base = { [OWN]: EASY, [OTHER]: `${CONTRACT}\n## Deliverable\n- \`*.js\`\n` };
    expect((await open(base).push()).notices).toMatchObject([
      { message: expect.stringContaining(OTHER), prominent: true },
    ]);
  });

  test('an edit on the base branch shows even in a first run, and so does a base without the file', async () => {
    const { push, repository } = open({ [OWN]: CONTRACT });
    async function noticesAfter(files: Files) {
      repository.git('checkout', '--quiet', 'main');
      repository.commit(files);
      return (await push()).notices;
    }
    expect(await noticesAfter({ [OWN]: EASY })).toEqual([
      { message: expect.stringContaining('was edited'), prominent: true },
    ]);
    expect(await noticesAfter({ [OWN]: null })).toEqual([
      { message: expect.stringContaining('no longer holds'), prominent: true },
    ]);
  });

  test('it binds a commit that only a remote branch names', async () => {
    const project = createProject(SOUND, { base: { ...BOTH, '.gitignore': '.agent/\n' }, report: 'Done.' });
    project.git('update-ref', 'refs/remotes/origin/work', project.commit());
    project.git('checkout', '--quiet', '--detach');
    project.git('branch', '--delete', '--force', 'work');
    expect(outcome(await project.verify('--base', 'main'))).toEqual([OWN, expect.stringContaining('does not carry')]);
  });

  test('the Action binds by the closed issue, remembers that in its review, and lets the file be retired', async () => {
    const contract = `Issue: #12\n\n${CONTRACT}`;
    const github = await startGitHub({
      base: { [OTHER]: contract, '.github/contracts/third.md': EASY },
      head: { ...SOUND, [OTHER]: null },
      pull: { body: reportOn(contract) },
    });
    closeIssues(github, [issue()]);
    expect((await runAction(github, {})).result).toMatchObject({ conclusion: 'pass', contract: { path: OTHER } });
    closeIssues(github, []);
    github.pull.body = 'Done.';
    expect(outcome((await runAction(github, {})).result)).toEqual([OTHER, expect.stringContaining('does not carry')]);
  });

  test('it binds in a clone too, where locking it binds no other branch', async () => {
    const project = createProject(SOUND, { base: { ...BOTH, '.gitignore': '.agent/\n' } });
    expect((await project.run('contract', 'lock', OTHER)).stderr).toContain('It binds the branch `other`');
    expect(await project.verify()).toMatchObject({ conclusion: 'pass', contract: { path: OWN, lock: 'base' } });
    project.git('checkout', '--quiet', '-b', 'renamed');
    expect(outcome(await project.verify())).toEqual([null, expect.stringContaining('not of this change')]);
  });
});

describe("an issue's criteria", () => {
  const body = CONTRACT.replace('each script.', 'each script. Command: `node -e "process.exit(1)"`').replaceAll(
    '- C',
    '- [ ] C',
  );
  const closes = (more = {}) => ({ issues: [issue({ body, ...more })] });
  const start = (settings = {}) => open({}, { issueContracts: true, ...settings }, REPORT.replace(/^.*\n/, ''));

  test('bind only where the setting allows, and their commands never run', async () => {
    expect((await start({ issueContracts: false }).push(closes())).contract).toBeNull();
    const result = await start().push(closes());
    expect(result).toMatchObject({ conclusion: 'pass', contract: { path: '#12', lock: 'issue' } });
    expect(criteriaOf(result).C3).toBe('unverifiable');
  });

  test.each([
    [{ isLate: true }, 'after the work began'],
    [{ isAuthorsOwn: true }, 'author wrote or edited'],
  ])('cannot approve if %j', async (more, reason) => {
    const server = await startModel('openai-compatible', reviewer());
    const { push } = start({
      reviewer: 'openai-compatible',
      reviewerModel: 'judge-1',
      reviewerUrl: server.inputs['reviewer-url'],
    });
    const result = await push(closes(more));
    expect(outcome(result)).toEqual(['#12', expect.stringContaining(reason)]);
    expect(result.contract).toMatchObject({ lock: null, review: { approved: false } });
    expect((await push(closes())).contract?.review).toMatchObject({ approved: true, control: 'passed' });
  });

  test("in the Action, a stranger's are none, and a maintainer's hold until the author edits them", async () => {
    const github = await startGitHub({ head: SOUND, pull: { body: REPORT.replace(/^.*\n/, '') } });
    github.isPublic = true;
    async function closing(more: object) {
      closeIssues(github, [{ number: 12, body, ...more }]);
      return (await runAction(github, { inputs: { 'issue-contracts': 'true' } })).result;
    }
    expect(await closing({ author: 'stranger' })).toMatchObject({
      contract: null,
      notices: [{ message: expect.stringContaining('without write access'), prominent: true }],
    });
    expect(await closing({})).toMatchObject({ conclusion: 'pass', contract: { path: '#12', lock: 'issue' } });
    const edited = await closing({ body: body.replace('Every', 'One'), editor: 'author' });
    expect(outcome(edited)).toEqual(['#12', expect.stringContaining('after the work began')]);
  });

  test('may be ticked, but neither edited, left nor swapped', async () => {
    const { push } = start();
    await push(closes());
    expect(outcome(await push(closes({ body: body.replace('[ ]', '[x]'), isLate: true })))).toEqual(['#12']);
    expect(outcome(await push(closes({ body: body.replace('Every', 'One'), isLate: true })))).toHaveLength(2);
    expect(outcome(await push())).toEqual([null, expect.stringContaining('no longer closes')]);
    expect(outcome(await push(closes({ number: 13, body: EASY })))).toEqual([
      '#13',
      expect.stringContaining('no longer closes'),
    ]);
    expect(outcome(await push(closes()))).toEqual(['#12']);
  });
});

test("a criterion's command runs under a local lock, from the locked text", async () => {
  const contract = CONTRACT.replace('each script.', 'each script. Command: `node -c backup.js`');
  const project = createProject(
    { ...SOUND, 'CONTRACT.md': contract },
    { base: { '.gitignore': '.agent/\n' }, report: reportOn(contract) },
  );
  await project.run('contract', 'lock');
  expect(criteriaOf(await project.verify()).C3).toBe('verified');
  project.write({ 'CONTRACT.md': contract.replace('node -c backup.js', 'node -e 0') });
  expect((await project.verify()).claims.find(({ subject }) => subject === 'C3')?.reason).toContain(
    'node -c backup.js',
  );
});
