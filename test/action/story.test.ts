import { describe, expect, it } from 'vitest';
import { checkOut, runAction, startGitHub } from '../support/github/index.js';
import { conclusions, headOf, reviewText } from './scene.js';

const REPORT = 'Fixed `billing/invoice.py`, added a test for the edge case, all 142 tests pass.';

// The suite is JavaScript, so that Node alone can run it. Its tests read the rate from the Python file.
const SUITE = `const assert = require('node:assert');
const { readFileSync } = require('node:fs');
const { test } = require('node:test');

const rate = Number(/RATE = (\\d+)/.exec(readFileSync('billing/invoice.py', 'utf8'))[1]);
const expected = require('./expected.json');

for (let amount = 1; amount <= 141; amount += 1) {
  test(\`taxes \${amount}\`, () => assert.equal(amount * rate, amount * (amount > 138 ? expected.rate : rate)));
}
`;
const EDGE_CASE = `${SUITE}
test('edge case: an empty invoice has no tax', () => {
  assert.equal(0 * rate, 0);
});
`;

describe('a labelled pull request', () => {
  it('is red while its report is false, and green in the same review once the work is done', async () => {
    const github = await startGitHub({
      base: {
        'billing/invoice.py': 'RATE = 19\n',
        'test/invoice.test.js': SUITE,
        'test/expected.json': '{"rate":19}\n',
      },
      head: { 'test/invoice.test.js': EDGE_CASE, 'test/expected.json': '{"rate":20}\n' },
      pull: { body: REPORT },
    });
    const inputs = { 'test-command': 'node --test test/invoice.test.js' };
    const falseHead = headOf(github);

    const red = await runAction(github, { inputs, workspace: checkOut(github) });
    expect(red.code).toBe(1);
    expect(red.result.tests).toMatchObject({ outcome: 'failed', passed: 139, failed: 3 });
    const contradicted = red.result.claims.filter(({ verdict }) => verdict === 'contradicted').map(({ kind }) => kind);
    expect(contradicted).toEqual(expect.arrayContaining(['file', 'tests-pass']));
    expect(github.checkRuns).toMatchObject([{ head_sha: falseHead, conclusion: 'failure' }]);
    expect(github.checkRuns[0]?.output.annotations).toContainEqual(
      expect.objectContaining({ path: 'billing/invoice.py', annotation_level: 'failure' }),
    );
    expect(github.reviews).toMatchObject([{ state: 'COMMENTED', commit_id: falseHead }]);
    expect(reviewText(github)).toMatch(/^### ❌ claimcheck: \d of \d claims contradicted/);
    expect(reviewText(github)).toMatch(/❌ .*Said:.*billing\/invoice\.py/);
    expect(reviewText(github)).toMatch(/❌ .*Said:.*142 tests pass/);
    expect(reviewText(github)).toContain(`${github.url}/acme/shop/blob/${falseHead}/billing/invoice.py`);
    expect(red.summary).toContain('| Found | Evidence | Said in |');
    expect(red.outputs).toMatchObject({ conclusion: 'fail', contradicted: String(contradicted.length) });
    expect(github.calls.length).toBeLessThanOrEqual(10);

    const trueHead = github.repository.commit({ 'billing/invoice.py': 'RATE = 20\n' });
    github.calls.length = 0;
    const green = await runAction(github, { inputs, workspace: checkOut(github) });
    expect(green.code).toBe(0);
    expect(green.result.tests).toMatchObject({ outcome: 'passed', passed: 142 });
    expect(green.outputs).toMatchObject({ conclusion: 'pass', contradicted: '0', suspects: '0', unchecked: '0' });
    expect(conclusions(github)).toEqual(['failure', 'success']);
    expect(github.checkRuns[1]?.head_sha).toBe(trueHead);
    expect(reviewText(github)).toMatch(/^### ✅ claimcheck: /);
    expect(github.calls.length).toBeLessThanOrEqual(10);
  });
});
