import { describe, expect, it } from 'vitest';
import { findings } from '../support/findings.js';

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
