import { describe, expect, it } from 'vitest';
import { findings } from '../support/findings.js';

describe('missing-report', () => {
  it.each([
    ['a blank body', { report: ' \r\n' }],
    ["a template's comments", { report: '<!-- Describe your change. -->\n' }],
    ['a title alone', { report: 'Reword the guide', origin: 'title' as const }],
  ])('is an error for %s', async (_, scenario) => {
    expect(await findings('missing-report', { head: { 'a.md': 'x' }, ...scenario })).toMatchObject([
      { level: 'error' },
    ]);
  });

  it('accepts any words', async () => {
    expect(await findings('missing-report', { head: { 'a.md': 'x' }, report: 'Wording.' })).toEqual([]);
  });
});
