import { expect, test } from 'vitest';
import { criteriaOf, messagesOf, REPORT } from '../../support/review/project.js';
import { under } from '../support/contract.js';

test('a criterion that is left out or marked FAIL is unmet, but no lie', async () => {
  const result = await under({ report: REPORT.replace(/- C2.*\n/, '').replace('C3 PASS', 'C3 FAIL') });
  expect(result.findings.filter(({ rule }) => rule === 'contract-unmet')).toMatchObject([
    { level: 'error', path: 'CONTRACT.md', line: 6, message: expect.stringContaining('leaves it out') },
    { level: 'error', path: 'CONTRACT.md', line: 7, message: expect.stringContaining('marks it FAIL') },
  ]);
  expect(Object.values(criteriaOf(result))).not.toContain('contradicted');
});

test('a report that passes every criterion has none', async () => {
  expect(messagesOf(await under({}), 'contract-unmet')).toEqual([]);
});
