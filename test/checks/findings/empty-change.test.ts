import { describe, expect, it } from 'vitest';
import { findings } from '../support/findings.js';

describe('empty-change', () => {
  it.each([
    ['work that is described, with no change', {}, 'I fixed the rounding in `a.py`.', ['error']],
    ['the same with a change', { 'a.py': 'x = 2\n' }, 'I fixed the rounding in `a.py`.', []],
    ['a report that describes no work', {}, 'No change is needed.', []],
  ])('on %s', async (_, head, report, levels) => {
    const found = await findings('empty-change', { base: { 'a.py': 'x = 1\n' }, head, report });
    expect(found.map(({ level }) => level)).toEqual(levels);
  });
});
