import type { JudgedWork, Judgement } from '../checks/check.js';
import { type ClaimKind, RUN_KINDS } from '../model/claim.js';
import type { Notice } from '../model/result.js';
import type { StatementHistory, StatementReview } from '../model/statement-review.js';
import type { Issue } from '../model/task.js';
import { statementArchive } from '../review/archive.js';
import { editedReviewer, type Reviewer, reviewerOf } from '../review/backends/index.js';
import { filesWithSecrets, redactionNotices, redactionOf } from '../review/redaction.js';
import { sameModelNotice } from '../review/same-model.js';
import { reviewStatements } from '../review/statements/index.js';
import type { Item } from '../review/statements/prompt.js';
import { CannotRunError, messageOf } from '../text/errors.js';
import { groupedBy } from '../text/grouped-by.js';
import type { GateRequest } from './request.js';
import { uncheckedIn } from './unchecked.js';

/** No reading of the files can settle these, or the contract's own review does. */
const NOT_FOR_A_READER: ReadonlySet<ClaimKind> = new Set([...RUN_KINDS, 'coverage', 'commit', 'criterion']);

/** Of one line. It keeps a huge paragraph linear. */
const MAX_COMPARED = 100;

export interface StatementStage {
  review: StatementReview;
  /** For the caller's history record. */
  history: StatementHistory | undefined;
  notices: Notice[];
}

/** A rule's reason may quote a value without the name that would have it masked. So none on a secret's file is told. */
async function tellable({ comparison, secrets }: GateRequest, { change, judged }: JudgedWork): Promise<Set<Judgement>> {
  const judgements = judged.map(({ judgement }) => judgement);
  const pathsOf = ({ evidence }: Judgement): string[] => evidence.flatMap(({ path, at }) => (at === 'run' ? [] : path));
  const secret = await filesWithSecrets(comparison, judgements.flatMap(pathsOf), redactionOf(change, secrets));
  return new Set(judgements.filter((judgement) => !pathsOf(judgement).some((path) => secret.has(path))));
}

/** Words that lie within a longer statement of their line are judged with that, since each refutation costs a call. */
function withoutParts(open: readonly (Pick<Item, 'text' | 'note'> & { line: number })[]): Item[] {
  return [...groupedBy(open, ({ line }) => String(line)).values()].flatMap((ofLine) => {
    const longestFirst = ofLine.slice(0, MAX_COMPARED).sort((one, other) => other.text.length - one.text.length);
    const wholes = groupedBy(
      ofLine,
      ({ text }) => longestFirst.find((whole) => whole.text.includes(text))?.text ?? text,
    );
    return [...wholes].map(([text, parts]) => {
      const notes = new Set(parts.flatMap(({ note }) => note ?? []));
      return { text, note: [...notes].join(' ') || undefined, issue: null };
    });
  });
}

/** A claim that the rules verified or contradicted is not among them, so a model cannot overturn it. */
function openStatements({ reading, judged }: JudgedWork, told: ReadonlySet<Judgement>): Item[] {
  const contradicted = new Set(
    judged.filter(({ judgement }) => judgement.verdict === 'contradicted').map(({ claim }) => claim.text),
  );
  const undecided = judged
    .filter(
      ({ claim, judgement }) =>
        judgement.verdict === 'unverifiable' && !NOT_FOR_A_READER.has(claim.kind) && !contradicted.has(claim.text),
    )
    .map(({ claim, judgement }) => ({
      ...claim,
      note: judgement.suspect && told.has(judgement) ? `A rule doubts it: ${judgement.reason}` : undefined,
    }));
  const unchecked = uncheckedIn(reading, judged).map((one) => ({ ...one, note: undefined }));
  return withoutParts([...unchecked, ...undecided].sort((one, other) => one.line - other.line));
}

async function closedIssues({ task, settings }: GateRequest, notices: Notice[]): Promise<Issue[] | null> {
  if (task === undefined || settings.levels['issue-unmet'] === 'off') return [];
  return task.issues().catch((error: unknown) => {
    notices.push({ message: `No issue's demands were reviewed. ${messageOf(error)}`, prominent: false });
    return null;
  });
}

export function requireReviewer({ settings, secrets, mayRunCommands }: GateRequest): Reviewer {
  const reviewer = reviewerOf(settings, secrets, mayRunCommands);
  if (reviewer !== null) return reviewer;
  throw new CannotRunError('`review: always` needs a reviewer. Set `reviewer` or `reviewer-command`.');
}

/** The review that `review: always` asks for. */
export async function reviewOpenStatements(
  request: GateRequest,
  work: JudgedWork,
  stored: StatementHistory | undefined,
): Promise<StatementStage> {
  const { comparison, settings, secrets, texts } = request;
  const reviewer = requireReviewer(request);
  const told = await tellable(request, work);
  const notices: Notice[] = [];
  const archive = await statementArchive(request, stored ?? null);
  const edited = editedReviewer(settings, work.change);
  const { review, history, log } = await reviewStatements({
    ...request,
    ...archive,
    reviewer,
    change: work.change,
    statements: settings.levels['statement-refuted'] === 'off' ? [] : openStatements(work, told),
    facts: [...new Set([...told].flatMap(({ verdict, reason }) => (verdict === 'unverifiable' ? [] : reason)))],
    issues: await closedIssues(request, notices),
    obstacle: reviewer.obstacle ?? (edited && `It was not asked, since ${edited}`),
  });
  const kept = archive.save(history, log);
  if (review.failure !== null) {
    notices.push({
      message: `The model's review is incomplete, and the rules' verdicts stand. ${review.failure}`,
      prominent: true,
    });
  }
  if (review.rows.length + log.exchanges.length > 0) {
    const sameModel = await sameModelNotice(comparison, texts, reviewer);
    notices.push(...(await redactionNotices(comparison, work.change, secrets)), ...(sameModel ? [sameModel] : []));
  }
  return { review, history: kept, notices };
}
