import type { Claim } from '../../src/model/claim.js';
import type { ReportOrigin } from '../../src/model/report.js';
import { readReport } from '../../src/prose/index.js';

export function read(text: string, origin: ReportOrigin = 'body') {
  return readReport([{ origin, path: null, text }]);
}

function briefly(claim: Claim): unknown[] {
  switch (claim.kind) {
    case 'file':
    case 'symbol':
      return [claim.action, claim.from && `${claim.from} to`, claim.subject];
    case 'tests-added':
      return ['tests added', claim.count, ...claim.files];
    case 'tests-pass':
      return ['pass', ...Object.values(claim.scope)];
    case 'test-count':
      return ['count', claim.precision !== 'exact' && claim.precision, claim.passed];
    case 'pre-existing':
      return ['pre-existing', claim.count, ...claim.names];
    default:
      return [claim.kind, claim.subject];
  }
}

/** The claims of a text that could be contradicted, in a few words each. */
export function firmClaims(text: string, origin?: ReportOrigin): string[] {
  return read(text, origin)
    .claims.filter(({ firm }) => firm)
    .map((claim) => briefly(claim).filter(Boolean).join(' '))
    .sort();
}

export type Case = [text: string, ...claims: string[]];
