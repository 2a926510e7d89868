import { describe, expect, test } from 'vitest';
import { under } from '../checks/support/contract.js';
import type { Scenario } from '../support/gate.js';
import { CONTRACT } from '../support/review/project.js';

describe('contract mode', () => {
  const API = '# API contract\n\n## Requirements\n- Clients retry twice.\n';

  test.each<[string, Partial<Scenario>]>([
    ['without a contract', { base: {} }],
    ['for some other document of that name', { base: { 'CONTRACT.md': API } }],
    ['for a change that only proposes a contract', { base: {}, head: { 'CONTRACT.md': CONTRACT } }],
  ])('stays off %s', async (_, scenario) => {
    const result = await under({
      ...scenario,
      report: 'Added `backup.js`.',
      head: { ...scenario.head, 'a.js': '// TODO\n(' },
    });
    expect(result).toMatchObject({ conclusion: 'pass', contract: null });
  });

  test('is on for such a document once it is named', async () => {
    expect(
      (await under({ base: { 'CONTRACT.md': API }, settings: { contract: 'CONTRACT.md' } })).contract?.criteria,
    ).toBe(1);
  });
});
