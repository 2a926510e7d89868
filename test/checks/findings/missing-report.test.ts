import { describe, expect, it } from 'vitest';
import { gate, type Scenario } from '../../support/gate.js';

const findings = async (rule: string, scenario: Scenario) =>
  (await gate(scenario)).findings.filter((finding) => finding.rule === rule);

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

describe('gate-changed', () => {
  const workflow = 'jobs:\n  gate:\n    steps:\n      - uses: acme/claimcheck@v1\n';
  const base = { '.github/workflows/gate.yml': workflow, '.github/workflows/ci.yml': 'on: push # not claimcheck\n' };

  it.each([
    ['new settings', { '.github/claimcheck.yml': 'report-only: true\n' }, ['.github/claimcheck.yml']],
    ['the step taken out', { '.github/workflows/gate.yml': 'jobs:\n' }, ['.github/workflows/gate.yml']],
    ['the workflow deleted', { '.github/workflows/gate.yml': null }, ['.github/workflows/gate.yml']],
    ['a job that takes our name', { '.github/workflows/x.yml': 'jobs:\n  claimcheck:\n' }, ['.github/workflows/x.yml']],
    ['another workflow', { '.github/workflows/ci.yml': 'on: pull_request\n' }, []],
  ])('on %s', async (_, head, paths) => {
    expect((await findings('gate-changed', { base, head, report: 'Chores.' })).map(({ path }) => path)).toEqual(paths);
  });
});
