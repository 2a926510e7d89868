import type { JudgedWork } from '../checks/check.js';
import type { Claim } from '../model/claim.js';
import type { Reading, Statement } from '../model/report.js';
import type { Unchecked } from '../model/result.js';
import { bare } from '../prose/claim-words.js';
import { uncoveredIn } from '../prose/uncovered.js';
import { groupedBy } from '../text/grouped-by.js';

/** Enough of a claim's words to find them by, and less than any that were cut short. */
const QUOTE = 120;

/**
 * The claims that were read from each statement of one text. A statement may be wrapped over several lines, and a line
 * may hold thousands, so the search goes on from the last find.
 */
function claimsByStatement(statements: readonly Statement[], claims: readonly Claim[]): Map<string, Claim[]> {
  const found: { text: string; claim: Claim }[] = [];
  let [first, end, last] = [0, 0, 0];
  for (const claim of claims.toSorted((one, other) => one.line - other.line)) {
    while ((statements[first + 1]?.line ?? Infinity) < claim.line) first += 1;
    while ((statements[end]?.line ?? Infinity) <= claim.line) end += 1;
    const quote = claim.text.replace(/^…/, '').slice(0, QUOTE);
    const from = statements[last]?.line === claim.line ? last : first;
    for (let step = 0; step < end - first; step += 1) {
      const at = first + ((from - first + step) % (end - first));
      const { text, line } = statements[at] as Statement;
      const isEarlierLine = line < claim.line && statements[at + 1]?.text.includes(quote) && at + 1 < end;
      if (isEarlierLine || !text.includes(quote)) continue;
      found.push({ text, claim });
      last = at;
      break;
    }
  }
  const groups = groupedBy(found, ({ text }) => text);
  return new Map([...groups].map(([text, group]) => [text, group.map(({ claim }) => claim)]));
}

/** The statements, and parts of statements, that no claim covers. What is said twice is listed once. */
export function uncheckedIn({ statements }: Reading, judged: JudgedWork['judged']): Unchecked[] {
  const claims = groupedBy(
    judged.map(({ claim }) => claim),
    ({ origin }) => origin,
  );
  const named = new Map(judged.flatMap(({ claim }) => (claim.subject ? [[bare(claim.subject), claim] as const] : [])));
  const suite = judged.find(({ claim }) => claim.kind === 'tests-pass' && claim.scope.type === 'suite')?.claim;
  const listed = new Map<string, Unchecked>();
  for (const [origin, own] of groupedBy(statements, (statement) => statement.origin)) {
    const claimsIn = claimsByStatement(own, claims.get(origin) ?? []);
    for (const [index, statement] of own.entries()) {
      const { line } = statement;
      const standsApart = line - (own[index - 1]?.line ?? -1) > 1 && index < own.length - 1;
      for (const text of uncoveredIn(statement, {
        own: claimsIn.get(statement.text) ?? [],
        named,
        suite,
        standsApart,
      })) {
        const key = text.toLowerCase().replace(/[.。]$/, '');
        if (!listed.has(key)) listed.set(key, { text, line, origin: statement.origin });
      }
    }
  }
  return [...listed.values()];
}
