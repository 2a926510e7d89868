import type { ClaimKind } from '../model/claim.js';
import type { JudgedClaim, Unchecked } from '../model/result.js';
import { groupedBy } from '../text/grouped-by.js';
import { nameOf } from '../text/paths.js';
import { code } from '../text/phrases.js';

const OF_THE_DIFF: ReadonlySet<ClaimKind> = new Set(['file', 'symbol', 'dependency', 'value', 'citation']);

/** What was found, in words that stand without the sentence that it was said in. */
export function factOf({ kind, subject, reason }: JudgedClaim): string {
  const needsName = OF_THE_DIFF.has(kind) && subject !== null && !reason.includes(nameOf(subject));
  return needsName ? `${code(subject)}: ${reason}` : reason;
}

function keyOf(claim: JudgedClaim): string {
  const { kind, verdict, suspect, blocking, text } = claim;
  // "All 142 tests pass" makes two claims about one run.
  if (kind === 'tests-pass' || kind === 'test-count') return JSON.stringify([verdict, suspect, blocking, text]);
  return JSON.stringify([verdict, suspect, blocking, factOf(claim), verdict === 'verified' ? '' : text]);
}

/** One claim for each fact: those that come down to the same one are shown together. */
export function byFact(claims: readonly JudgedClaim[]): JudgedClaim[] {
  return [...groupedBy(claims, keyOf).values()].map((same) => ({
    ...(same[0] as JudgedClaim),
    reason: [...new Set(same.map(({ reason }) => reason))].join(' '),
    evidence: same.flatMap(({ evidence }) => evidence),
  }));
}

export interface Doubt {
  title: string;
  question: string;
}

const NAMED: Doubt = { title: 'Named, but not in this change', question: 'Was it meant to be part of it?' };
const IMPLIED: Doubt = { title: 'Implied, but not borne out', question: 'Does the report mean to claim it?' };

/** How a suspect is put to the reader. */
export function doubtOf({ kind }: JudgedClaim): Doubt {
  return OF_THE_DIFF.has(kind) || kind === 'tests-added' ? NAMED : IMPLIED;
}

export function suspectsOf(claims: readonly JudgedClaim[]): [Doubt, JudgedClaim[]][] {
  return [NAMED, IMPLIED].flatMap((doubt): [Doubt, JudgedClaim[]][] => {
    const suspects = claims.filter((claim) => claim.suspect && doubtOf(claim) === doubt);
    return suspects.length === 0 ? [] : [[doubt, suspects]];
  });
}

/** Where in the report something was said. */
export function whereSaid({ origin, line }: Pick<Unchecked, 'origin' | 'line'>): string {
  return origin === 'title' ? 'title' : `line ${line}`;
}
