import { describe, expect, test } from 'vitest';
import type { Scenario } from '../../support/gate.js';
import { BASE, CONTRACT, criteriaOf, REPORT, sha256 } from '../../support/review/project.js';
import { under } from '../support/contract.js';

const HASH = sha256(CONTRACT);

describe('criterion', () => {
  test.each([
    ['', 'contradicted', /cites no `file:line`/],
    ['backup.js', 'contradicted', /cites no `file:line`/],
    ['backup.js:400', 'contradicted', /has only 8 lines/],
    ['missing.js:1', 'contradicted', /does not exist/],
    ['../outside.js:1', 'contradicted', /outside the repository/],
    ['missing.js:1 and backup.js:2', 'unverifiable', /cited line opens/],
    ['test.log:7', 'unverifiable', /cannot be read here/],
  ])('a PASS that cites "%s" is %s', async (citation, verdict, reason) => {
    const { claims } = await under({ report: REPORT.replace('C2 PASS backup.js:5', `C2 PASS ${citation}`) });
    expect(claims).toContainEqual(
      expect.objectContaining({ subject: 'C2', line: 4, verdict, reason: expect.stringMatching(reason) }),
    );
  });

  const commanded = CONTRACT.replace('archive.', 'archive. Command: `node -c backup.js`').replace(
    'each script.',
    'each script. Command: `node -e "process.exit(3)"`',
  );
  const report = REPORT.replace(HASH, sha256(commanded));

  test('a command of the base branch decides it', async () => {
    const result = await under({ base: { 'CONTRACT.md': commanded }, report });
    expect(criteriaOf(result)).toEqual({ C1: 'unverifiable', C2: 'verified', C3: 'contradicted' });
  });

  test.each<Partial<Scenario>>([{ base: BASE }, { base: {}, settings: { contractHash: sha256(commanded) } }])(
    'a command from anywhere else is not run (%#)',
    async (scenario) => {
      const result = await under({ ...scenario, head: { 'CONTRACT.md': commanded }, report });
      expect(criteriaOf(result)).toEqual({ C1: 'unverifiable', C2: 'unverifiable', C3: 'unverifiable' });
    },
  );
});
