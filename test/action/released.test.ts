import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decodeRecord } from '../../src/github/record.js';
import { checkOut, runAction } from '../support/github/index.js';
import { user } from '../support/github/state.js';
import { openReviewedPull, REVIEWER } from './released.js';

const body = readFileSync(new URL('../fixtures/github/review-1.0.0.md', import.meta.url), 'utf8');
const stored = JSON.parse(inflateRawSync(Buffer.from(/record v1 (\S+)/.exec(body)[1], 'base64')).toString());

it("opens all of the record in release 1.0.0's review", () => {
  expect(stored.history).toMatchObject({
    contradicted: [{}],
    review: { rounds: [{}] },
    override: { by: 'maintainer' },
  });
  expect(decodeRecord(body)).toEqual({ ...stored, isRed: false, alerts: 0 });
});

it("goes on from that review, with its override and its rounds, under that release's permissions", async () => {
  const github = await openReviewedPull();
  github.reviews.push({ id: 1000, user: user(github.viewer), body, state: 'COMMENTED', commit_id: '' });
  github.label('claimcheck-override');
  const run = await runAction(github, { inputs: REVIEWER, workspace: checkOut(github) });
  expect(run, run.log).toMatchObject({ code: 0, result: { waiver: { type: 'override', by: 'maintainer' } } });
  const { history } = decodeRecord(github.reviews[0].body);
  expect([history.override, history.review]).toEqual([stored.history.override, stored.history.review]);
  expect(run.log).not.toContain('Review round');
  expect([github.reviews.length, github.comments, github.statuses]).toEqual([1, [], []]);
});
