import type { Claim } from '../../model/claim.js';
import type { Reading } from '../../model/report.js';
import { fileRole } from '../../syntax/index.js';
import { cachedBy } from '../../text/cached-by.js';
import type { Work } from '../check.js';
import { changedPaths, matchPaths } from './paths/index.js';

function filesNamedBy(claim: Claim): (string | null)[] {
  switch (claim.kind) {
    case 'file':
      return [claim.subject, claim.from];
    case 'symbol':
    case 'dependency':
    case 'value':
      return [claim.file];
    case 'tests-added':
      return claim.files;
    default:
      return [];
  }
}

/** The paths that are said to be untouched, as they were written. */
export function deniedPaths({ claims }: Reading): Set<string> {
  return new Set(
    claims.flatMap((claim) =>
      claim.kind === 'scope' && claim.assertion.type === 'untouched' ? claim.assertion.paths : [],
    ),
  );
}

/** The changed files that the report says were changed. "Added tests" says it of every test file. */
export const claimedFiles: (work: Work) => ReadonlySet<string> = cachedBy(({ change, reading }: Work) => {
  const paths = changedPaths(change);
  const denied = deniedPaths(reading);
  // "Did not touch X" mentions X too, and must not excuse itself.
  const namesIn = (claim: Claim): (string | null)[] =>
    filesNamedBy(claim).filter((name) => claim.firm || !denied.has(name ?? ''));
  const names = new Set(reading.claims.flatMap(namesIn));
  const named = [...names].flatMap((name) => (name === null ? [] : matchPaths(name, paths)));
  const addsTests = reading.claims.some(({ kind }) => kind === 'tests-added');
  return new Set([...named, ...(addsTests ? paths.filter((path) => fileRole(path) === 'test') : [])]);
});
