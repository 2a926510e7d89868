import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeRecord, emptyRecord, encodeRecord } from '../../src/github/record.js';
import type { Result } from '../../src/model/result.js';
import { renderComment } from '../../src/render/comment.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { claimcheck } from '../support/cli.js';
import { NO_RUNS } from '../support/gate.js';
import { runAction, startGitHub } from '../support/github/index.js';
import { closeIssues } from '../support/github/issues.js';
import { createRepository, type Files, temporaryFolder } from '../support/repository.js';
import { API_KEY, startModel } from '../support/review/model-server.js';
import {
  BASE,
  careful,
  DESCRIPTION,
  FALLS_BACK,
  FALSE,
  HEAD,
  issue,
  pullRequest,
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
  const runs = { ...NO_RUNS, tests: () => Promise.reject(new Error('The tests were run first.')) };
  const settings = { reviewer: null, reviewerModel: null, reviewerUrl: null };
  await expect(push({ settings, runs, report: 'All tests pass.' })).rejects.toThrow('needs a reviewer');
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
  expect(comment).toContain('1 statement refuted by a model, 1 statement supported by a model');
  expect(comment).not.toMatch(/✅|statement-refuted|no longer contains|not checked/i);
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

test('a removed line can be cited', async () => {
  const citations = [{ file: '.claimcheck/before/limit.js', line: 1, quote: 'limit = 10' }];
  const { push } = await underReview(
    careful((opinion, { text }) => (text === TRUE ? { ...opinion, citations } : opinion)),
  );
  expect((await push()).review?.rows[0]?.evidence).toEqual([{ path: 'limit.js', line: 1, at: 'base' }]);
});

test('many statements are put in groups, and all are judged', async () => {
  const { push, server } = await underReview();
  const more = Array.from({ length: 45 }, (_, index) => `- The worker now waits for shard ${index} to drain.`);
  const { review } = await push({ report: [...more, '', FALSE].join('\n') });
  expect(server.requests.map(({ conversation }) => statementsIn(conversation.messages[0] ?? '').length)).toEqual([
    41, 7, 1,
  ]);
  expect(review?.rows).toHaveLength(46);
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

test('the Action reads the closed issue, keeps its rows in its review, and marks what a push fixes', async () => {
  const server = await startModel('anthropic', careful());
  const github = await startGitHub({ base: BASE, head: HEAD, pull: { body: DESCRIPTION } });
  closeIssues(github, [issue(), { ...issue(), number: 13, repository: 'acme/other' }]);
  const inputs = { ...server.inputs, review: 'always', 'reviewer-api-key': API_KEY, levels: 'issue-unmet=error' };
  const first = await runAction(github, { inputs });
  expect([first.code, first.result.review?.issues]).toEqual([1, [12]]);
  expect(readdirSync(first.outputs['review-folder'] ?? '')).toEqual(['statement-answers.json']);
  expect(github.reviews[0]?.body).toMatch(/❌ \*\*Issue 12, not met[\s\S]*⚠️ \*\*Refuted/);

  github.repository.commit({ 'load.js': reader(FALLS_BACK) });
  const second = await runAction(github, { inputs });
  expect([second.code, second.result.review?.reused]).toEqual([0, 1]);
  expect(github.reviews[0]?.body).toMatch(/Supported, FIXED[\s\S]*Issue 12, met, FIXED/);
});

test('the Action names the permission that it lacks, and a missing key fails it only where the rows block', async () => {
  const github = await startGitHub({ base: BASE, head: HEAD, pull: { body: DESCRIPTION } });
  closeIssues(github, null);
  const server = await startModel('anthropic', careful());
  const [inputs, env] = [{ ...server.inputs, review: 'always' }, { ANTHROPIC_API_KEY: '' }];
  expect((await runAction(github, { inputs, env })).code).toBe(0);
  expect(github.reviews[0]?.body).toContain('There is no API key');
  expect(github.reviews[0]?.body).toContain('lacks the permission `issues: read`');
  expect((await runAction(github, { inputs: { ...inputs, levels: 'statement-refuted=error' }, env })).code).toBe(1);
});

test('rows that outgrow our review give way, the refutations last', async () => {
  const { push, stored } = await underReview();
  await push();
  const [supported, refuted] = stored.history.statements?.rows ?? [];
  const many = Array.from({ length: 400 }, () => ({ ...supported, why: randomBytes(150).toString('hex') }));
  const history = { ...stored.history, statements: { ...stored.history.statements, rows: [...many, refuted] } };
  const shown = Array.from({ length: 500 }, (_, index) => `${index}`);
  expect(decodeRecord(encodeRecord({ ...emptyRecord(), shown, history }))).toMatchObject({
    shown,
    history: { statements: { rows: [{ text: FALSE }] } },
  });
});

test('the hook asks about work and not about talk, and holds no agent for a reviewer that is down', async () => {
  const server = await startModel('openai-compatible', careful());
  const repository = createRepository(BASE);
  const env = { XDG_STATE_HOME: temporaryFolder() };
  const flags = ['--review', 'always', '--levels', 'statement-refuted=error', ...server.flags];
  async function turn(files: Files, message: string) {
    const send = (event: object) => {
      const input = JSON.stringify({ session_id: 'one', cwd: repository.root, transcript_path: null, ...event });
      return claimcheck(['hook', ...flags], { cwd: repository.root, env, input });
    };
    await send({ hook_event_name: 'UserPromptSubmit', prompt: 'Go on.' });
    repository.write(files);
    const { stdout } = await send({
      hook_event_name: 'Stop',
      last_assistant_message: message,
      stop_hook_active: false,
    });
    return JSON.parse(stdout || '{}');
  }
  expect(await turn(HEAD, DESCRIPTION)).toMatchObject({
    decision: 'block',
    reason: expect.stringContaining('A miss throws'),
  });
  server.requests.length = 0;
  await turn({}, 'The reader is in `load.js:1`. It looks into the cache first.');
  expect(server.requests).toEqual([]);

  server.model = () => 'refuse';
  const down = await turn({ 'load.js': reader(FALLS_BACK) }, DESCRIPTION);
  expect(down).toEqual({ systemMessage: expect.stringContaining('It refused') });
  expect(server.requests[0]?.conversation.messages[0]).toContain('only the latest steps');
});

test('words are not judged apart from a statement that holds them', async () => {
  const { push, server } = await underReview();
  await push({
    report: 'Removed `never_there` from the loader, which made the queue slow.',
    settings: { reviewerControl: false },
  });
  const texts = statementsIn(server.requests[0]?.conversation.messages[0] ?? '').map(({ text }) => text);
  expect(texts.filter((text) => text.includes('never_there'))).toHaveLength(1);
});

test("a file whose content the clone lacks is a note in a command's copy", async () => {
  const repository = createRepository({ ...BASE, 'film.mp4': 'frames\n' });
  repository.commit(HEAD);
  const id = repository.git('rev-parse', 'work:film.mp4');
  rmSync(join(repository.root, '.git/objects', id.slice(0, 2), id.slice(2)));
  const seen = join(temporaryFolder(), 'seen');
  const reviewerCommand = `cat film.mp4 > "${seen}"`;
  await pullRequest(repository, { review: 'always', reviewerCommand }, DESCRIPTION).push();
  expect(readFileSync(seen, 'utf8')).toBe('This file exists, but the clone lacks its content.\n');
});
