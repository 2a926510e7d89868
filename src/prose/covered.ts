import type { Claim } from '../model/claim.js';

function keyOf({ origin, line }: Claim, name: string): string {
  return `${origin} ${line} ${name}`;
}

function namesExplainedBy(claim: Claim): string[] {
  if (claim.kind === 'scope') return claim.assertion.type === 'untouched' ? claim.assertion.paths : [];
  if (claim.kind === 'citation' || (claim.kind === 'value' && claim.firm)) return [claim.subject];
  return claim.kind === 'dependency' && claim.firm ? [claim.subject] : [];
}

/** A package, a setting or an untouched file looks like a symbol or a changed file too. The closer reading stands. */
export function withoutCovered(claims: readonly Claim[]): Claim[] {
  const explained = new Set(claims.flatMap((claim) => namesExplainedBy(claim).map((name) => keyOf(claim, name))));
  // What is added to a manifest may be a script or a key, so there the other reading is kept.
  const packages = claims.filter((claim) => claim.kind === 'dependency' && claim.firm && claim.file === null);
  const packageKeys = new Set(packages.map((claim) => keyOf(claim, claim.subject ?? '')));
  return claims.filter((claim) => {
    if (claim.kind !== 'file' && claim.kind !== 'symbol') return true;
    if (!claim.firm && explained.has(keyOf(claim, claim.subject))) return false;
    // "Added the `shop/cart` package" may well be a folder; with a version it is not.
    const name = claim.subject.replace(/@v?\d[\w.]*$/, '');
    return (claim.kind === 'file' && name === claim.subject) || !packageKeys.has(keyOf(claim, name));
  });
}
