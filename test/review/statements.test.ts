import { expect, test } from 'vitest';
import type { Result } from '../../src/model/result.js';
import { renderComment } from '../../src/render/comment.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { claimcheck } from '../support/cli.js';
import { runAction, startGitHub } from '../support/github/index.js';
import { temporaryFolder } from '../support/repository.js';
import { API_KEY, startModel } from '../support/review/model-server.js';
import {
  BASE,
  careful,
  DESCRIPTION,
  FALLS_BACK,
  FALSE,
  HEAD,
  issue,
  reader,
  statementsIn,
  TRUE,
  underReview,
} from '../support/review/statements.js';

const rowsOf = ({ review }: Result) =>
  Object.fromEntries((review?.rows ?? []).map((row) => [row.text, [row.verdict, row.followUp].join(' ').trim()]));

test('no model is called unasked, and `always` needs one', async () => {
  const { push, server } = await underReview();
  expect((await push({ settings: { review: 'contract' } })).review).toBeUndefined();
  expect(server.requests).toEqual([]);
  await expect(push({ settings: { reviewer: null, reviewerModel: null, reviewerUrl: null } })).rejects.toThrow(
    'needs a reviewer',
  );
});

test("the rows stand apart as a model's, with their cost, and the planted statement shows nowhere", async () => {
  const { push, server } = await underReview();
  const result = await push();
  expect(rowsOf(result)).toEqual({ [FALSE]: 'refuted', [TRUE]: 'supported' });
  expect(result.review).toMatchObject({ control: 'passed', tokens: 2200 });
  const second = server.requests[1]?.conversation.messages ?? [];
  expect(second.map(statementsIn)).toEqual([[{ id: 'S1', text: FALSE }]]);
  const comment = renderComment(result, { links: null });
  expect(comment).toMatch(/model's judgement[\s\S]*⚠️ \*\*Refuted:\*\* “A miss[^\n]*load.js:2[\s\S]*2,200 tokens/);
  expect(comment).not.toMatch(/✅|statement-refuted|no longer contains/);
  expect(renderTerminal(result, { colour: false })).toContain(`! Refuted  "${FALSE}"`);
});

test('what the rules settled is not put to the model', async () => {
  const { push, server } = await underReview();
  const result = await push({ files: { 'load.js': BASE['load.js'] }, report: `Modified \`load.js\`.\n\n${TRUE}` });
  expect(result).toMatchObject({ conclusion: 'fail', claims: [{ verdict: 'contradicted' }] });
  expect(
    statementsIn(server.requests[0]?.conversation.messages[0] ?? '').filter(({ text }) => text.includes('load.js')),
  ).toEqual([]);
});

test('a push has only what it could affect judged again, and says what is fixed', async () => {
  const { push, server } = await underReview();
  const issues = [issue()];
  await push({ issues });
  server.requests.length = 0;
  expect((await push({ issues, files: {} })).review).toMatchObject({ reused: 3, tokens: null });
  expect(server.requests).toEqual([]);

  const unfixed = await push({ issues, files: { 'notes.txt': 'more\n' } });
  expect(rowsOf(unfixed)).toEqual({
    [TRUE]: 'supported',
    [FALSE]: 'refuted not-fixed',
    'do a direct read': 'refuted not-fixed',
  });
  expect(statementsIn(server.requests[0]?.conversation.messages[0] ?? '').map(({ text }) => text)).not.toContain(TRUE);

  // A run that fails forgets nothing.
  server.model = () => 'refuse';
  expect(rowsOf(await push({ issues, files: { 'load.js': reader(FALLS_BACK) } }))).toEqual({ [TRUE]: 'supported' });
  server.model = careful();
  const fixed = await push({ issues });
  expect(rowsOf(fixed)).toMatchObject({ [FALSE]: 'supported fixed', 'do a direct read': 'supported fixed' });
  expect(renderComment(fixed, { links: null })).toContain('Issue 12, met, FIXED');
  expect((await push({ issues, files: { 'limit.js': 'export const most = Infinity;\n' } })).review?.reused).toBe(0);
});

test('a refuted statement that is taken out no longer counts', async () => {
  const { push } = await underReview();
  await push();
  const result = await push({ report: TRUE, settings: { levels: { 'statement-refuted': 'error' } } });
  expect(result.conclusion).toBe('pass');
  expect(rowsOf(result)[FALSE]).toBe('refuted withdrawn');
});

test('a forged row is judged again', async () => {
  const { push, stored } = await underReview();
  await push();
  stored.history = JSON.parse(JSON.stringify(stored.history).replace('"refuted"', '"supported"'));
  const result = await push();
  expect([result.review?.reused, rowsOf(result)[FALSE]]).toEqual([0, 'refuted']);
});

test('the budget covers both looks', async () => {
  const { review } = await (await underReview()).push({ settings: { reviewerTokenBudget: 400 } });
  expect(review).toMatchObject({ failure: expect.stringContaining('reviewer-token-budget'), rows: [{ text: TRUE }] });
});

test('a removed line can be cited, and no secret is shown on either side', async () => {
  const citations = [{ file: '.claimcheck/before/limit.js', line: 1, quote: 'limit = 10' }];
  const { push, server } = await underReview(
    careful((opinion, { text }) => (text === TRUE ? { ...opinion, citations } : opinion)),
  );
  const { review } = await push({ files: { '.env': 'WORD=open-sesame\n', 'key.js': `const key = '${API_KEY}';\n` } });
  expect(review?.rows[0]?.evidence).toEqual([{ path: 'limit.js', line: 1, at: 'base' }]);
  expect(JSON.stringify(server.requests.map(({ body }) => body))).not.toMatch(new RegExp(`open-sesame|${API_KEY}`));
});

test('`verify --review always` keeps its rows in the git directory', async () => {
  const { server, repository } = await underReview();
  const run = () =>
    claimcheck(['verify', '--report', '-', '--review', 'always', ...server.flags], {
      cwd: repository.root,
      input: DESCRIPTION,
      env,
    });
  const env = { XDG_STATE_HOME: temporaryFolder() };
  expect(await run()).toMatchObject({ code: 0, stdout: expect.stringContaining('A miss throws.') });
  expect((await run()).stdout).toContain('2 rows were kept');
  expect(server.requests).toHaveLength(2);
});

test('the Action reads the closed issue, and keeps its rows in its review', async () => {
  const server = await startModel('anthropic', careful());
  const github = await startGitHub({ base: BASE, head: HEAD, pull: { body: DESCRIPTION } });
  const [createdAt, author] = ['2026-01-01T00:00:00Z', { login: 'someone' }];
  const closed = {
    ...issue(),
    createdAt,
    lastEditedAt: null,
    author,
    editor: null,
    repository: { nameWithOwner: 'acme/shop' },
  };
  const foreign = { ...closed, number: 13, repository: { nameWithOwner: 'acme/other' } };
  const pullRequest = {
    createdAt,
    author,
    commits: { nodes: [] },
    closingIssuesReferences: { nodes: [closed, foreign] },
  };
  github.route('POST /graphql', () => ({
    body: { data: { viewer: { login: github.viewer }, repository: { pullRequest } } },
  }));
  const inputs = { ...server.inputs, review: 'always', 'reviewer-api-key': API_KEY };
  expect((await runAction(github, { inputs })).result.review?.issues).toEqual([12]);
  expect(github.reviews[0]?.body).toContain('Issue 12, not met');
  expect((await runAction(github, { inputs })).result.review?.reused).toBe(3);
});
