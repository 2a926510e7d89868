import { describe, expect, it } from 'vitest';
import type { FindingRule, Observation } from '../../../src/checks/check.js';
import { missingTestClaim } from '../../../src/checks/findings/missing-test-claim.js';
import type { ReportOrigin } from '../../../src/model/report.js';
import { answer, type World, workIn } from '../support/runs.js';

const find = (rule: FindingRule, world: World) => answer(rule.find(workIn(world)), world) as Observation[];

describe('missing-test-claim', () => {
  it.each<[ReportOrigin, string, boolean, string[]]>([
    ['report-file', 'src/cart.py', false, ['error']],
    ['body', 'src/cart.py', false, ['warning']],
    ['text', 'src/cart.py', false, ['warning']],
    ['title', 'src/cart.py', false, []],
    ['report-file', 'src/cart.py', true, []],
    ['report-file', 'docs/guide.md', false, []],
    ['report-file', 'tests/test_cart.py', false, []],
  ])('for a %s on %s, tests mentioned: %s', (origin, path, mentioned, levels) => {
    const world = {
      head: { [path]: 'x' },
      texts: [{ origin, path: null, text: 'Done.' }],
      reading: { tests: { mentioned } },
    };
    expect(find(missingTestClaim, world).map(({ level }) => level)).toEqual(levels);
  });
});
