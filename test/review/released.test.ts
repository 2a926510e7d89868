// The samples in `fixtures/released-review` were written by release b5a99dd.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeRecord } from '../../src/github/record.js';
import { runAction, startGitHub } from '../support/github/index.js';
import { API_KEY, startModel } from '../support/review/model-server.js';
import { BASE, CONTRACT, createProject, REPORT, SOUND } from '../support/review/project.js';
import { reviewer } from '../support/review/reviewers.js';

const SAMPLES = fileURLToPath(new URL('../fixtures/released-review', import.meta.url));
const ROUNDS = [
  { round: 1, verdict: 'not-done', findings: { new: 2 } },
  { round: 2, verdict: 'done', findings: { fixed: 2 } },
];

test('a local lock and its rounds go on where they stood', async () => {
  const server = await startModel('openai-compatible', reviewer());
  const project = createProject({ ...SOUND, 'CONTRACT.md': CONTRACT }, { base: { '.gitignore': '.agent/\n' } });
  project.env.CLAIMCHECK_SIGNING_KEY = 'sample-signing-key';
  cpSync(join(SAMPLES, 'claimcheck'), join(project.root, '.git/claimcheck'), { recursive: true });
  const { contract } = await project.verify(...server.flags);
  expect(contract).toMatchObject({ lock: 'local', review: { approved: true, rounds: ROUNDS } });
  expect(readdirSync(contract?.review?.folder ?? '')).toContain('round-1.json');
  const controls = (root: string) =>
    JSON.parse(readFileSync(join(root, 'claimcheck/reviews/controls.json'), 'utf8')).controls;
  expect(controls(join(project.root, '.git'))).toContainEqual(controls(SAMPLES)[0]);
});

test('the rounds in our review open whole, and go on', async () => {
  const sample = readFileSync(join(SAMPLES, 'record.txt'), 'utf8').trim();
  expect(decodeRecord(sample)).toMatchObject(
    JSON.parse(inflateRawSync(Buffer.from(sample.split(' ')[4] ?? '', 'base64')).toString()),
  );
  const server = await startModel('openai-compatible', reviewer());
  const github = await startGitHub({ base: BASE, head: SOUND, pull: { body: REPORT } });
  await runAction(github, {});
  for (const review of github.reviews) review.body = review.body.replace(/<!-- claimcheck record .*-->/, sample);
  const inputs = { ...server.inputs, 'reviewer-api-key': API_KEY, 'signing-key': 'sample-signing-key' };
  expect((await runAction(github, { inputs })).result.contract?.review).toMatchObject({
    approved: true,
    rounds: ROUNDS,
  });
});
