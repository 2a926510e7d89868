import type { Comparison } from '../../change/comparison.js';
import type { Change } from '../../model/change.js';
import type { ReviewRow, StatementHistory, StoredRow } from '../../model/statement-review.js';
import type { Issue } from '../../model/task.js';
import { digestOf } from '../../state/digest.js';
import type { Signer } from '../signature.js';
import type { Ruling } from './look.js';
import type { Item } from './prompt.js';

const DIGEST_LENGTH = 24;

export function keyOf({ issue, text }: Item): string {
  return `${issue} ${text}`;
}

export function issueMark({ number, title, body }: Issue): StatementHistory['issues'][number] {
  return { number, digest: digestOf(title, body).slice(0, DIGEST_LENGTH) };
}

export interface Grounds {
  comparison: Comparison;
  change: Change;
  description: string;
  /** The reviewer, and whether it is put to the control. */
  judge: string;
}

/**
 * Gives a digest of what each of these rulings rests on, by content, so that a rebase or an empty commit changes nothing.
 * A refutation rests on the whole change and description, since an edit anywhere may answer it.
 */
export async function basisOf(grounds: Grounds, rulings: readonly Ruling[]): Promise<(ruling: Ruling) => string> {
  const { comparison, change, description, judge } = grounds;
  const changed = change.files.flatMap(({ path, oldPath }) => [path, oldPath ?? path]);
  const paths = [...new Set([...changed, ...rulings.flatMap(({ evidence }) => evidence.map(({ path }) => path))])];
  const sides = [await comparison.base.entries(paths), await comparison.head.entries(paths)];
  const state = (path: string): unknown => [path, sides.map((side) => [side.get(path)?.mode, side.get(path)?.id])];
  const whole = digestOf(changed.map(state));
  const described = digestOf(description);
  return ({ verdict, isLocal, evidence }) =>
    digestOf(
      judge,
      evidence.map(({ path }) => state(path)),
      verdict === 'supported' && isLocal ? null : whole,
      verdict === 'refuted' ? described : null,
    ).slice(0, DIGEST_LENGTH);
}

export function isOpen({ verdict, followUp }: ReviewRow): boolean {
  return followUp === 'unconfirmed' || (verdict === 'refuted' && followUp !== 'withdrawn');
}

export function followUpOf({ verdict }: Ruling, earlier: ReviewRow | undefined): ReviewRow['followUp'] {
  if (earlier === undefined || (earlier.verdict !== 'refuted' && earlier.followUp === null)) return null;
  return ({ supported: 'fixed', refuted: 'not-fixed', 'cannot-verify': 'unconfirmed' } as const)[verdict];
}

export function signed(rows: StoredRow[], issues: StatementHistory['issues'], signer: Signer): StatementHistory {
  return { version: 1, rows, issues, signature: signer.sign('statements', rows, issues) };
}

/** Without a signature that holds, only refutations are believed, as the author gains nothing by forging one. */
export function believed(stored: StatementHistory | null, signer: Signer): Pick<StatementHistory, 'rows' | 'issues'> {
  if (stored && signer.isSigned(stored.signature, 'statements', stored.rows, stored.issues)) return stored;
  return {
    rows: stored?.rows.filter(({ verdict, followUp }) => verdict === 'refuted' && followUp !== 'withdrawn') ?? [],
    issues: [],
  };
}
