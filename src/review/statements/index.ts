import { isDeepStrictEqual } from 'node:util';
import type { Comparison } from '../../change/comparison.js';
import type { Change } from '../../model/change.js';
import type { Progress } from '../../model/ports.js';
import type { ReportText } from '../../model/report.js';
import type { Settings } from '../../model/settings.js';
import type { StatementHistory, StatementReview, StoredRow } from '../../model/statement-review.js';
import type { Issue } from '../../model/task.js';
import { squeezed } from '../../text/phrases.js';
import { reportOf } from '../brief.js';
import { type ReviewLog, type ReviewSetup, type Session, startSession } from '../conversation.js';
import type { Signer } from '../signature.js';
import { basisOf, believed, followUpOf, isOpen, issueMark, keyOf, signed } from './memory.js';
import { fitting, type Item } from './prompt.js';
import { type Refutation, refute } from './refute.js';
import { showChange } from './shown-change.js';

export interface StatementRequest extends ReviewSetup {
  settings: Settings;
  comparison: Comparison;
  otherBases?: readonly Comparison[] | undefined;
  change: Change;
  texts: readonly ReportText[];
  /** What the rules left open. */
  statements: readonly Item[];
  /** What they settled. */
  facts: readonly string[];
  /** Null if they could not be read. */
  issues: readonly Issue[] | null;
  /** Why the reviewer cannot be asked, if it cannot. */
  obstacle: string | null;
  stored: StatementHistory | null;
  signer: Signer;
  progress: Progress;
}

async function ask(request: StatementRequest, session: Session, items: Item[], unlisted: Issue[]): Promise<Refutation> {
  const { comparison, secrets, settings, texts, facts, obstacle, reviewer, progress } = request;
  const idle: Refutation = { rulings: [], control: settings.reviewerControl ? 'not-run' : 'off', failure: null };
  if (items.length + unlisted.length === 0) return idle;
  if (obstacle !== null) return { ...idle, failure: obstacle };
  return progress(`Review of the statements by ${reviewer.name}`, async () => {
    const change = await showChange(comparison, request.change, secrets);
    const description = reportOf(texts);
    const reportPaths = texts.flatMap(({ path }) => path ?? []);
    const printed = fitting(change.files, description);
    const [isPartial, issues] = [Boolean(request.otherBases?.length), request.issues ?? []];
    const matter = { change, description, isPartial, reportPaths, facts, issues, items, unlisted, printed };
    return refute(session, matter, settings.reviewerControl);
  });
}

/** Has the statements and the issues' demands judged, except those whose earlier rows still hold. */
export async function reviewStatements(
  request: StatementRequest,
): Promise<{ review: StatementReview; history: StatementHistory; log: ReviewLog }> {
  const { statements, reviewer, settings, signer } = request;
  const stored = believed(request.stored, signer);
  const grounds = {
    ...request,
    description: reportOf(request.texts),
    judge: `${reviewer.identity} ${settings.reviewerControl}`,
  };
  const basisThen = await basisOf(grounds, stored.rows);
  const holds = (row: StoredRow): boolean => row.basis === basisThen(row);
  const earlier = new Map(stored.rows.map((row) => [keyOf(row), row]));

  const issues = request.issues ?? [];
  const listed = issues.filter((issue) => stored.issues.some((mark) => isDeepStrictEqual(mark, issueMark(issue))));
  const unlisted = issues.filter((issue) => !listed.includes(issue));
  const demands = stored.rows.filter(({ issue }) => listed.some(({ number }) => number === issue));
  const items = new Map([...statements, ...demands].map((item): [string, Item] => [keyOf(item), item]));
  const kept = stored.rows.filter((row) => items.has(keyOf(row)) && row.followUp !== 'withdrawn' && holds(row));
  const keptKeys = new Set(kept.map(keyOf));

  const session = startSession(request);
  const open = [...items].flatMap(([key, item]) => (keptKeys.has(key) ? [] : item));
  const { rulings, control, failure } = await ask(request, session, open, unlisted);
  const basisNow = await basisOf(grounds, rulings);
  const fresh = rulings.map((one) => ({
    ...one,
    followUp: followUpOf(one, earlier.get(keyOf(one))),
    basis: basisNow(one),
  }));
  // A statement that is still made, and that the rules have settled since, is theirs to report.
  const said = squeezed(grounds.description);
  const withdrawn = stored.rows
    .filter((row) => row.issue === null && !items.has(keyOf(row)) && !said.includes(row.text))
    .filter((row) => isOpen(row) || (row.followUp === 'withdrawn' && holds(row)))
    .map((row): StoredRow => ({ ...row, followUp: 'withdrawn', basis: basisThen(row) }));

  const rows = new Map([...kept, ...fresh, ...withdrawn].map((row) => [keyOf(row), row]));
  // A row that a failure left unjudged is not shown, but is stored, so that the next run asks about it again.
  const owed = stored.rows.filter((row) => items.has(keyOf(row)) && !rows.has(keyOf(row)));
  const { seconds, usage } = session.log;
  return {
    review: {
      reviewer: reviewer.name,
      rows: [...rows.values()].map(({ isLocal: _, basis: __, ...row }) => row),
      reused: kept.length,
      control,
      failure,
      issues: request.issues?.map(({ number }) => number) ?? null,
      seconds,
      tokens: usage?.tokens ?? null,
      cachedTokens: usage?.cachedTokens ?? null,
    },
    history: signed([...rows.values(), ...owed], (failure === null ? issues : listed).map(issueMark), signer),
    log: session.log,
  };
}
