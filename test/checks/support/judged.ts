import type { ClaimKind } from '../../../src/model/claim.js';
import { gate } from '../../support/gate.js';
import type { Files } from '../../support/repository.js';

export type Row = [report: string, verdict: string | null, reason?: string];

/** The reports stand as paragraphs of one, so that a table of cases needs only one repository. */
async function judged(kind: ClaimKind, base: Files, head: Files, reports: string[]) {
  const { claims } = await gate({ base, head, report: reports.join('\n\n') });
  return reports.map((_, index) => claims.find((claim) => claim.kind === kind && claim.line === 2 * index + 1));
}

export async function mismatches(kind: ClaimKind, base: Files, head: Files, rows: Row[]) {
  const claims = await judged(
    kind,
    base,
    head,
    rows.map(([report]) => report),
  );
  return rows.flatMap(([report, verdict, reason = ''], index) => {
    const claim = claims[index];
    const fits = (claim?.verdict ?? null) === verdict && (claim?.reason ?? '').includes(reason);
    return fits ? [] : [`${report} => ${claim?.verdict}: ${claim?.reason}`];
  });
}
