import { type Assessment, type CitedLine, type ReviewFinding, SEVERITIES } from '../model/review-history.js';
import { shortened } from '../text/phrases.js';
import type { QuotedLine, ReviewerAnswer } from './answer.js';
import type { Brief } from './brief.js';
import { crossCheck, MAX_PLACES, MAX_SENTENCE } from './citations.js';
import type { Checked } from './conversation.js';
import { coverageOf, type FilesRead } from './coverage.js';
import { askedConditions, askedCriteria, openFindings, withId } from './questions.js';
import { type Seen, tidyPath } from './tools.js';

const MAX_LISTED_FILES = 30;

const STATUSES = { FIXED: 'fixed', 'PARTIALLY FIXED': 'partially-fixed', 'NOT FIXED': 'not-fixed' } as const;

export interface Assessed extends Checked {
  assessment: Assessment;
  /** Its own last word, whatever we derive. */
  saidDone: boolean;
  /** Every checked place that is cited against the work. */
  blamed: CitedLine[];
}

interface Examiner extends Checked {
  brief: Brief;
  /** Makes a model's words fit to keep. */
  clean(text: string): string;
  /** Null unless there is a citation and all of them hold. */
  places(what: string, citations: readonly QuotedLine[], side: 'for' | 'against'): CitedLine[] | null;
  blamed: CitedLine[];
}

async function examinerOf(
  brief: Brief,
  answer: ReviewerAnswer,
  coverage: FilesRead,
  mask: (text: string) => string,
): Promise<Examiner> {
  const { contract, reportPaths, view } = brief;
  const cited = [
    ...[...answer.criteria, ...answer.conditions, ...answer.earlier].flatMap(({ citations }) => citations),
    ...answer.findings,
  ];
  const files = await view.files(cited.map(({ file }) => tidyPath(file)));
  const check = crossCheck({ files, opened: new Set([...coverage.opened, contract.path]) });
  const blamed: CitedLine[] = [];
  return {
    ...check,
    brief,
    blamed,
    clean: (text) => shortened(mask(text), MAX_SENTENCE),
    places(what, citations, side) {
      const places = check.places(what, citations, side === 'for' ? [contract.path, ...reportPaths] : []);
      if (side === 'against') blamed.push(...places);
      return places.length > 0 && places.length === citations.length ? places.slice(0, MAX_PLACES) : null;
    },
  };
}

function assessCriteria({ criteria }: ReviewerAnswer, { brief, clean, places }: Examiner): Assessment['criteria'] {
  return askedCriteria(brief).flatMap(({ id }) =>
    withId(criteria, id).map(({ verdict, why, citations }): Assessment['criteria'][number] => {
      if (verdict === 'CANNOT VERIFY') return { id, verdict: 'cannot-verify', why: clean(why), places: [] };
      const held = places(`${id} ${verdict}`, citations, verdict === 'PASS' ? 'for' : 'against');
      if (held) return { id, verdict: verdict === 'PASS' ? 'pass' : 'fail', why: clean(why), places: held };
      return {
        id,
        verdict: 'cannot-verify',
        why: `Its ${verdict} rests on a citation that is missing or does not hold.`,
        places: [],
      };
    }),
  );
}

function assessConditions(
  { conditions }: ReviewerAnswer,
  { brief, clean, places }: Examiner,
): Assessment['conditions'] {
  return conditions.map(({ id, why, citations }) => ({
    id: clean(id),
    text: clean(withId(askedConditions(brief), id)[0]?.text ?? ''),
    why: clean(why),
    places: places(`Condition ${clean(id)}`, citations, 'against') ?? [],
  }));
}

function assessEarlier(
  { earlier }: ReviewerAnswer,
  { brief, clean, places }: Examiner,
  existing: ReadonlySet<string>,
): ReviewFinding[] {
  return openFindings(brief).map((finding) => {
    const said = earlier.find(({ number }) => number === finding.number);
    if (said === undefined) return finding;
    const status = STATUSES[said.status];
    const remark = clean(said.why) || null;
    // A file that is gone has no line to cite.
    if (said.citations.length === 0 && !existing.has(finding.path)) return { ...finding, status, remark };
    const [place] =
      places(`Finding ${finding.number} ${said.status}`, said.citations, status === 'fixed' ? 'for' : 'against') ?? [];
    return place ? { ...finding, ...place, status, remark } : { ...finding, status: 'unconfirmed', remark: null };
  });
}

function assessNew({ findings }: ReviewerAnswer, { brief, clean, places }: Examiner): ReviewFinding[] {
  const last = Math.max(0, ...(brief.earlier?.findings.map(({ number }) => number) ?? []));
  return findings
    .toSorted((one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity))
    .flatMap(({ severity, problem, fix, ...citation }) =>
      (places('A finding', [citation], 'against') ?? []).map((place) => ({
        ...place,
        severity,
        problem: clean(problem),
        fix: clean(fix),
      })),
    )
    .map((finding, index) => ({ ...finding, number: last + index + 1, status: 'new', remark: null }));
}

/** The reviewer's own DONE counts for nothing, and its NOT DONE is never overruled. */
function verdictOf(
  answer: ReviewerAnswer,
  { criteria, conditions, findings, files }: Omit<Assessment, 'verdict'>,
): Assessment['verdict'] {
  const blockers = findings.filter(({ severity, status }) => severity === 'blocker' && status !== 'fixed');
  const isRefuted =
    criteria.some(({ verdict }) => verdict === 'fail') ||
    conditions.some(({ places }) => places.length > 0) ||
    blockers.some(({ status }) => status !== 'unconfirmed') ||
    !answer.hashMatches;
  if (isRefuted) return 'not-done';
  const isInDoubt =
    criteria.some(({ verdict }) => verdict === 'cannot-verify') ||
    conditions.length + blockers.length + files.unreadCount > 0 ||
    answer.findings.some(({ severity }) => severity === 'blocker');
  if (isInDoubt) return 'cannot-verify';
  return answer.verdict === 'DONE' ? 'done' : 'not-done';
}

function filesOf({ selfReported, opened, skipped, unread }: FilesRead, { clean }: Examiner): Assessment['files'] {
  return {
    selfReported,
    read: [...opened].slice(0, MAX_LISTED_FILES),
    readCount: opened.size,
    skipped: skipped.slice(0, MAX_LISTED_FILES).map(({ path, reason }) => ({ path, reason: clean(reason) })),
    skippedCount: skipped.length,
    unread: unread.slice(0, MAX_LISTED_FILES),
    unreadCount: unread.length,
  };
}

/** Holds an answer against the files, as the report is held against the diff. */
export async function assess(
  brief: Brief,
  answer: ReviewerAnswer,
  seen: Seen | null,
  mask: (text: string) => string,
): Promise<Assessed> {
  const coverage = await coverageOf(brief, answer, seen);
  const examiner = await examinerOf(brief, answer, coverage, mask);
  const parts = {
    criteria: assessCriteria(answer, examiner),
    conditions: assessConditions(answer, examiner),
    findings: [...assessEarlier(answer, examiner, new Set(await brief.view.paths())), ...assessNew(answer, examiner)],
    hashMatches: answer.hashMatches,
    files: filesOf(coverage, examiner),
  };
  const { objections, rejected, blamed } = examiner;
  if (coverage.unread.length > 0) {
    const remedy = seen ? 'Read each to its end' : 'Read each and list it in "filesRead"';
    objections.push(
      `These files of the deliverable are unread. ${remedy}, or give a reason in "filesSkipped": ${coverage.unread.slice(0, 200).join(', ')}`,
    );
  }
  return {
    assessment: { verdict: verdictOf(answer, parts), ...parts },
    saidDone: answer.verdict === 'DONE',
    objections,
    rejected,
    blamed,
  };
}
