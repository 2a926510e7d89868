import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { SETTINGS } from '../../src/settings/table.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { runAction } from '../support/github/index.js';
import { FALSE_REPORT, openPull, TRUE_REPORT } from './scene.js';

const manifest = parse(readFileSync(join(PROJECT_ROOT, 'action.yml'), 'utf8'));
const OTHER_INPUTS = ['commit-status', 'github-token', 'mention-token', 'reviewer-api-key', 'signing-key'];

describe('action.yml', () => {
  it('has one input for each setting and each secret, and one for the kind of check', () => {
    expect(Object.keys(manifest.inputs).sort()).toEqual([...OTHER_INPUTS, ...SETTINGS.map(({ key }) => key)].sort());
  });

  it('gives no setting a default, which would override the settings file', () => {
    expect(SETTINGS.filter(({ key }) => 'default' in manifest.inputs[key])).toEqual([]);
  });

  it('declares the outputs that a checked and a skipped run set', async () => {
    const github = await openPull(TRUE_REPORT);
    const declared = Object.keys(manifest.outputs).sort();
    expect(Object.keys((await runAction(github)).outputs).sort()).toEqual(declared);
    expect(Object.keys((await runAction(github, { event: 'merge_group' })).outputs).sort()).toEqual(declared);
  });
});

describe('inputs', () => {
  it('may all be absent but the token', async () => {
    const github = await openPull(FALSE_REPORT);
    const absent = Object.fromEntries(Object.keys(manifest.inputs).map((name) => [name, undefined]));
    const run = await runAction(github, { inputs: { ...absent, 'github-token': github.token } });
    expect(run.outputs).toMatchObject({ conclusion: 'fail', verified: '1', contradicted: '1' });
  });

  it('override the settings file, unless they are empty', async () => {
    const github = await openPull(FALSE_REPORT, { base: { '.github/claimcheck.yml': 'report-only: true\n' } });
    expect((await runAction(github)).code).toBe(0);
    expect(github.checkRuns[0]?.conclusion).toBe('neutral');
    expect((await runAction(github, { inputs: { 'report-only': 'false' } })).code).toBe(1);
  });

  it('take lists and levels one per line', async () => {
    const github = await openPull(FALSE_REPORT, { head: { 'x.cfg': '1\n', 'y.cfg': '1\n' } });
    const inputs = { ignore: 'x.cfg\r\n\n  y.cfg\n', levels: 'file=warning\nundisclosed-change=error\n' };
    expect((await runAction(github, { inputs })).outputs).toMatchObject({ conclusion: 'pass', contradicted: '1' });
  });

  it.each([
    [{ 'report-only': 'maybe' }, '`report-only` must be true or false'],
    [{ 'github-token': '' }, 'The input `github-token` is empty'],
  ])('that are wrong fail the job with one message: %o', async (inputs, message) => {
    const run = await runAction(await openPull(TRUE_REPORT), { inputs });
    expect(run.code).toBe(1);
    expect(run.commands).toEqual([{ name: 'error', line: expect.stringContaining(message) }]);
  });
});
