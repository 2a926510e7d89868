import type { Finding, JudgedClaim, Result } from '../../src/model/result.js';

export function claim(fields: Partial<JudgedClaim> = {}): JudgedClaim {
  const said = { kind: 'file', subject: 'a.py', text: 'Fixed `a.py`', line: 3, origin: 'body' } as const;
  const evidence = [{ path: 'a.py', line: 1 }];
  return {
    ...said,
    verdict: 'contradicted',
    suspect: false,
    reason: 'Unchanged.',
    evidence,
    blocking: true,
    ...fields,
  };
}

export function finding(fields: Partial<Finding> = {}): Finding {
  return { rule: 'check-failed', level: 'error', message: '3 of 142 tests fail.', path: null, line: null, ...fields };
}

export function failure(...problems: (JudgedClaim | Finding)[]): Result {
  return {
    schema: 1,
    conclusion: 'fail',
    claims: problems.filter((problem) => 'kind' in problem),
    unchecked: [],
    findings: problems.filter((problem) => 'rule' in problem),
    tests: null,
    notices: [],
    change: { base: 'a'.repeat(40), head: 'b'.repeat(40), files: 1 },
    waiver: null,
    contract: null,
  };
}
