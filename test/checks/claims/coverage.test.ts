import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claimcheck } from '../../support/cli.js';
import { createRepository } from '../../support/repository.js';
import { told } from '../support/in-memory.js';

const commits = [{ 'cart.py': 'SIZE = 2\n' }];
const facts = (runs: object[]) => ({ tests: () => ({ runs }), coverageReports: () => [] });
const RUN = { source: 'pytest', coverage: { totals: [61.4], parts: [100, 40] } };

test.each([
  ['Coverage is now 98%.', 'contradicted'],
  ['Coverage went from 61% to 98%.', 'contradicted'],
  ['The suite has 98% test coverage.', 'contradicted'],
  ['覆盖率提升到 98%。', 'contradicted'],
  ['カバレッジは 98% です。', 'contradicted'],
  ['La cobertura es ahora del 98%.', 'contradicted'],
  ['Độ phủ hiện là 98%.', 'contradicted'],
  ['Coverage is now 61%.', 'verified'],
  ['Coverage is above 50%.', 'verified'],
  ['Coverage is now 63%.', 'unverifiable'],
  ['`cart.py` has 100% coverage.', 'unverifiable'],
  ['The new code has 95% coverage.', 'unverifiable'],
  ['Raised the threshold to 98% coverage.', 'no claim'],
  ['Coverage should reach 98%.', 'no claim'],
])('%s', (report, verdict) => {
  expect(told({ commits, facts: facts([RUN]) }, 'coverage', report).verdict).toBe(verdict);
});

test('only doubts by one of several runs', () => {
  const shards = facts([RUN, { ...RUN, source: 'other shard' }]);
  expect(told({ commits, facts: shards }, 'coverage', 'Coverage is now 98%.').verdict).toBe('suspect');
});

test('says what would settle it', () => {
  expect(told({ commits, facts: facts([]) }, 'coverage', 'Coverage is now 98%.')).toMatchObject({
    verdict: 'unverifiable',
    reason: expect.stringContaining('No coverage was measured'),
  });
});

test('reads a report in the checkout, and only doubts by one that is older than the edit', async () => {
  const { root, write } = createRepository({ '.gitignore': 'coverage/\n' });
  write({ 'cart.js': 'a', 'coverage/lcov.info': 'SF:cart.js\nLF:100\nLH:61\nend_of_record\n' });
  const verify = async () => {
    const flags = ['verify', '--report', '-', '--format', 'json'];
    return JSON.parse((await claimcheck(flags, { cwd: root, input: 'Coverage is now 98%.' })).stdout).claims;
  };
  expect(await verify()).toMatchObject([{ verdict: 'contradicted', correction: 'Coverage is now 61%.' }]);
  utimesSync(join(root, 'coverage/lcov.info'), 0, 0);
  expect(await verify()).toMatchObject([{ suspect: true }]);
});
