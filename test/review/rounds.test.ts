import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contractSummarySchema } from '../../src/model/contract-schema.js';
import { claimcheck } from '../support/cli.js';
import { API_KEY, APIS, startModel } from '../support/review/model-server.js';
import { createProject, criteriaOf, FLAWED, messagesOf, REPORT, SOUND, WORK } from '../support/review/project.js';
import { reviewer } from '../support/review/reviewers.js';

test('three rounds refute the report, the cap hands over, and a fourth round approves', async () => {
  const server = await startModel('anthropic', reviewer());
  const project = createProject(FLAWED);
  const statuses = (result) => result.contract.review.assessment.findings.map(({ number, status }) => [number, status]);

  const first = await project.verify(...server.flags);
  expect(first.conclusion).toBe('fail');
  expect(criteriaOf(first)).toEqual({ C1: 'contradicted', C2: 'contradicted', C3: 'verified' });
  expect(first.findings).toContainEqual(
    expect.objectContaining({ rule: 'contract-unmet', level: 'error', path: 'backup.js', line: 6 }),
  );
  expect(first.contract?.review).toMatchObject({
    needsPerson: false,
    rounds: [{ round: 1, verdict: 'not-done', findings: { new: 2 }, tokens: 2200, cachedTokens: 1600 }],
    assessment: { files: { selfReported: false, read: ['README.md', 'backup.js', 'restore.js'] } },
  });

  project.write({ 'backup.js': WORK.backup });
  const second = await project.verify(...server.flags);
  expect(statuses(second)).toEqual([
    [1, 'partially-fixed'],
    [2, 'fixed'],
  ]);
  expect(criteriaOf(second)).toEqual({ C1: 'contradicted', C2: 'verified', C3: 'verified' });

  project.write({ '.agent/report.md': `${REPORT}\nFinding 1 is now dealt with everywhere.\n` });
  const third = await project.verify(...server.flags);
  expect(statuses(third)).toEqual([[1, 'not-fixed']]);
  expect(third.contract?.review).toMatchObject({
    needsPerson: true,
    reason: expect.stringContaining('cap of 3 rounds'),
  });

  project.write({ 'restore.js': WORK.restore });
  const asked = server.requests.length;
  const capped = await project.verify(...server.flags);
  expect(capped.conclusion).toBe('fail');
  expect(messagesOf(capped, 'contract-unmet')).toEqual([expect.stringMatching(/a person must take over.*`C1` failed/)]);
  expect(server.requests).toHaveLength(asked);

  const fourth = await project.verify(...server.flags, '--max-rounds', '4');
  expect(fourth.conclusion).toBe('pass');
  expect(criteriaOf(fourth)).toEqual({ C1: 'verified', C2: 'verified', C3: 'verified' });
  const review = contractSummarySchema.parse(fourth.contract).review;
  expect(review).toMatchObject({ approved: true, control: 'passed' });
  expect(review?.rounds.map(({ verdict }) => verdict)).toEqual(['not-done', 'not-done', 'not-done', 'done']);
  const saved = ['control.json', 'round-1.json', 'round-2.json', 'round-3.json', 'round-4.json'];
  expect(readdirSync(review?.folder ?? '')).toEqual(expect.arrayContaining(saved));
  expect(readFileSync(join(review?.folder ?? '', 'round-1.json'), 'utf8')).toContain('overwrites an existing archive');
});

test.each(APIS)('the SDK for %s serves the tools, with caching and the key', async (api) => {
  const server = await startModel(api, reviewer());
  expect((await createProject(FLAWED).verify(...server.flags)).contract?.review?.rounds).toMatchObject([
    { verdict: 'not-done', findings: { new: 2 }, tokens: 2200, cachedTokens: 1600 },
  ]);
  const { headers, body } = server.requests[1] ?? {};
  expect(headers?.authorization).toBe(`Bearer ${API_KEY}`);
  expect(body).toMatchObject(
    {
      anthropic: { cache_control: { type: 'ephemeral' }, system: [{ cache_control: { type: 'ephemeral' } }] },
      openai: { prompt_cache_key: expect.any(String), store: false },
      'openai-compatible': { model: 'judge-1' },
    }[api],
  );
  if (api !== 'openai-compatible') expect(JSON.stringify(body)).toContain('sealed');
});

test('the same work spends no round and no token, also once it is committed', async () => {
  const server = await startModel('openai-compatible', reviewer());
  const project = createProject(FLAWED);
  const first = await project.verify(...server.flags);
  project.commit();
  const again = await project.verify(...server.flags, '--head', 'work', '--report', '.agent/report.md');
  expect(server.requests).toHaveLength(2);
  expect(again.claims).toEqual(first.claims);
  expect(again.contract?.review).toMatchObject({ reused: true, rounds: [{ round: 1 }] });

  const { stdout } = await project.run('verify', ...server.flags);
  expect(stdout).toMatch(
    /Round +Verdict +Findings +Rejected citations +Time +Tokens +Cached tokens\n +1 +NOT DONE +2 new +0 +[\d.]+ s +2,200 +1,600/,
  );
});

test('an approval is reused, does not count towards the cap, and does not cover later work', async () => {
  const server = await startModel('openai-compatible', reviewer());
  const project = createProject(SOUND);
  const flags = [...server.flags, '--max-rounds', '1'];
  await project.verify(...flags);
  expect((await project.verify(...flags)).contract?.review).toMatchObject({ approved: true, reused: true });
  expect(server.requests).toHaveLength(4);

  project.write({ 'restore.js': WORK.silentRestore });
  expect((await project.verify(...flags)).contract?.review).toMatchObject({
    approved: false,
    rounds: [{ round: 1 }, { round: 2 }],
  });
});

test('a stored refusal that is edited into an approval is not believed', async () => {
  const server = await startModel('openai-compatible', reviewer());
  const project = createProject(FLAWED);
  const file = join((await project.verify(...server.flags)).contract?.review?.folder ?? '', 'rounds.json');
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('"not-done"', '"done"').replaceAll('"fail"', '"pass"'));
  const result = await project.verify(...server.flags, '--reviewer-control=false');
  expect(result.conclusion).toBe('fail');
  expect(result.contract?.review).toMatchObject({ reused: false, rounds: [{ round: 1, verdict: 'not-done' }] });

  writeFileSync(file, '{"version": 1, "rounds": [');
  expect(await project.run('verify', ...server.flags)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is damaged. Delete it'),
  });
});

test('another branch has rounds of its own', async () => {
  const server = await startModel('openai-compatible', reviewer());
  const project = createProject(FLAWED);
  await project.verify(...server.flags);
  project.git('checkout', '--quiet', '-b', 'other');
  project.write({ 'backup.js': WORK.backup });
  expect((await project.verify(...server.flags)).contract?.review?.rounds).toHaveLength(1);
});

test.each([
  ['the hash is missing', REPORT.replace(/^.*/, '')],
  ['the report admits a failure', REPORT.replace('C2 PASS', 'C2 FAIL')],
])('no round is spent when %s, and there is no approval either', async (_, report) => {
  const server = await startModel('openai-compatible', reviewer());
  const result = await createProject(SOUND, { report }).verify(...server.flags, '--levels', 'contract-hash=off');
  expect(result.conclusion).toBe('fail');
  expect(result.contract?.review).toMatchObject({ approved: false, rounds: [] });
  expect(server.requests).toEqual([]);
});

test('the hook sends the findings back, shares its rounds with verify, and lets the agent stop at the cap', async () => {
  const server = await startModel('anthropic', reviewer());
  const project = createProject({});
  const flags = [...server.flags, '--max-rounds', '2'];
  const hook = async (event: object) => {
    const input = JSON.stringify({ session_id: 'one', cwd: project.root, transcript_path: null, ...event });
    const { stdout } = await claimcheck(['hook', ...flags], { cwd: project.root, env: project.env, input });
    return JSON.parse(stdout || '{}');
  };
  const stop = (message: string, isRetry: boolean) =>
    hook({ hook_event_name: 'Stop', last_assistant_message: message, stop_hook_active: isRetry });

  await hook({ hook_event_name: 'UserPromptSubmit', prompt: 'Write the scripts.' });
  project.write({ ...FLAWED, '.agent/report.md': REPORT });
  expect(await stop('Done.', false)).toMatchObject({
    decision: 'block',
    reason: expect.stringContaining('overwrites an existing archive'),
  });
  expect((await project.verify(...flags)).contract?.review).toMatchObject({ reused: true, rounds: [{ round: 1 }] });

  project.write({ 'backup.js': WORK.backup });
  const last = await stop('Really done now.', true);
  expect(last.decision).toBeUndefined();
  expect(last.systemMessage).toContain('cap of 2 rounds');
  expect(server.requests).toHaveLength(4);
});
