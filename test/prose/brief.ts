import { fileReader } from '../../src/checks/claims/file/reader.js';
import { symbolReader } from '../../src/checks/claims/symbol/reader.js';
import { testsAddedReader } from '../../src/checks/claims/tests-added/reader.js';
import { certaintyOf } from '../../src/checks/shared/mentions/score.js';
import type { Claim } from '../../src/model/claim.js';
import type { ReportOrigin } from '../../src/model/report.js';
import { readReport } from '../../src/prose/index.js';
import { DEFAULT_SETTINGS } from '../../src/settings/table.js';
import { answered } from '../checks/support/in-memory.js';

export function read(text: string, origin: ReportOrigin = 'body') {
  const { contexts: _, explainResults: __, ...reading } = readReport([{ origin, path: null, text }]);
  return reading;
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

const READERS = { file: fileReader, symbol: symbolReader, 'tests-added': testsAddedReader };
const OTHER = { path: 'shop/other.py', oldPath: null, status: 'modified', content: 'text', hunks: [] } as const;

/** The claims of a text, with how sure each is when the change has none of what the text names. */
function certainties(text: string, origin: ReportOrigin = 'body') {
  const reading = readReport([{ origin, path: null, text }]);
  const work = { change: { files: [{ ...OTHER, hunks: [] }] }, texts: [], reading, settings: DEFAULT_SETTINGS };
  const named = reading.claims.filter((claim) => claim.kind === 'file' && claim.action !== 'added');
  const base = Object.fromEntries([OTHER.path, ...named.map(({ subject }) => subject)].map((path) => [path, '']));
  // Numbers and pieces of code are looked for wherever they stand, and have tests of their own.
  return reading.claims
    .filter(({ kind }) => kind !== 'number' && kind !== 'snippet')
    .map((claim) => {
      const reader = READERS[claim.kind as keyof typeof READERS];
      const certainty = reader
        ? answered(certaintyOf(reader as never, claim, work), { base, head: base })
        : claim.firm && 'sure';
      return { claim, certainty };
    });
}

function claimsAt(tiers: string[], text: string, origin?: ReportOrigin): string[] {
  const claims = certainties(text, origin).filter(({ certainty }) => tiers.includes(certainty as string));
  return [...new Set(claims.map(({ claim }) => briefly(claim).filter(Boolean).join(' ')))].sort();
}

/** The claims of a text that could be contradicted, in a few words each. */
export function firmClaims(text: string, origin?: ReportOrigin): string[] {
  return claimsAt(['sure'], text, origin);
}

/** Those, and the ones that would be suspects. */
export function likelyClaims(text: string, origin?: ReportOrigin): string[] {
  return claimsAt(['sure', 'likely'], text, origin);
}

export type Case = [text: string, ...claims: string[]];
