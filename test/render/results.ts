import type { Finding, JudgedClaim, Result } from '../../src/model/result.js';

export const LINKS = { repositoryUrl: 'https://git.example/acme/shop', runUrl: 'https://git.example/acme/shop/runs/7' };

export function claim(more: Partial<JudgedClaim> = {}): JudgedClaim {
  return {
    kind: 'file',
    subject: 'cart.py',
    text: 'Fixed `cart.py`',
    line: 1,
    origin: 'body',
    verdict: 'contradicted',
    suspect: false,
    reason: 'The file exists, but this change does not touch it.',
    evidence: [{ path: 'cart.py', line: 1 }],
    blocking: (more.verdict ?? 'contradicted') === 'contradicted',
    ...more,
  };
}

export function finding(more: Partial<Finding> = {}): Finding {
  return {
    rule: 'undisclosed-change',
    level: 'warning',
    message: 'Not mentioned.',
    path: 'a.toml',
    line: null,
    ...more,
  };
}

export function result(more: Partial<Result> = {}): Result {
  return {
    schema: 1,
    conclusion: more.claims?.some(({ blocking }) => blocking) ? 'fail' : 'pass',
    claims: [],
    unchecked: [],
    findings: [],
    tests: null,
    notices: [],
    change: { base: 'b'.repeat(40), head: 'a'.repeat(40), files: 2 },
    waiver: null,
    contract: null,
    ...more,
  };
}
