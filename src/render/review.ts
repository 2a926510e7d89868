import type { Evidence, Finding, Result } from '../model/result.js';
import type { ReviewRow, StatementReview } from '../model/statement-review.js';
import { code, counted } from '../text/phrases.js';

export const REVIEW_TITLE = "A model's judgement, not proof";

const FOLLOW_UPS = {
  fixed: ', FIXED',
  'not-fixed': ', NOT FIXED',
  unconfirmed: ', not shown to be fixed',
};

/** A model's row, in words that are yet to be escaped. It never gets the tick of a proved fact. */
export interface ShownRow {
  /** Our own words. */
  label: string;
  text: string;
  why: string;
  evidence: Evidence[];
  /** `news` is what became of an earlier refutation. */
  weight: 'error' | 'warning' | 'news' | 'quiet';
}

const REVIEW_RULES = ['statement-refuted', 'issue-unmet'];

/** These findings are shown as the model's rows, apart from what git and tests proved. */
export function isModelRow({ rule, path }: Finding): boolean {
  return REVIEW_RULES.includes(rule) && path !== null;
}

export function isIncompleteReview({ rule, path }: Finding): boolean {
  return REVIEW_RULES.includes(rule) && path === null;
}

/** The statements that neither a rule nor the model has settled. */
export function leftUnchecked({ unchecked, review }: Result): Result['unchecked'] {
  const settled = new Set(review?.rows.flatMap(({ verdict, text }) => (verdict === 'cannot-verify' ? [] : text)));
  return unchecked.filter(({ text }) => !settled.has(text));
}

/** The model's part of the headline. */
export function reviewPhrases({ review, findings }: Result): string[] {
  const supported = review?.rows.filter(({ issue, verdict }) => issue === null && verdict === 'supported').length ?? 0;
  const found = (id: string): number => findings.filter((one) => isModelRow(one) && one.rule === id).length;
  const [refuted, unmet] = [found('statement-refuted'), found('issue-unmet')];
  return [
    refuted > 0 && `${counted(refuted, 'statement')} refuted`,
    unmet > 0 && `${counted(unmet, 'demand')} found unmet`,
    supported > 0 && `${counted(supported, 'statement')} supported`,
  ].flatMap((phrase) => (phrase ? `${phrase} by a model` : []));
}

function labelOf({ verdict, issue, followUp }: ReviewRow): string {
  if (followUp === 'withdrawn') return 'FIXED, no longer said';
  const words =
    issue === null
      ? { supported: 'Supported', refuted: 'Refuted', 'cannot-verify': 'Cannot verify' }[verdict]
      : `Issue ${issue}, ${{ supported: 'met', refuted: 'not met', 'cannot-verify': 'cannot verify' }[verdict]}`;
  return words + (followUp === null ? '' : FOLLOW_UPS[followUp]);
}

/** Errors first. */
export function shownRows({ review, findings }: Result): ShownRow[] {
  const levels = new Map(findings.map(({ rule, level }) => [rule, level]));
  const rows = (review?.rows ?? []).map((row): ShownRow => {
    const shown = { ...row, label: labelOf(row) };
    if (row.followUp === 'withdrawn') return { ...shown, why: '', evidence: [], weight: 'news' };
    if (row.verdict !== 'refuted') return { ...shown, weight: row.followUp === null ? 'quiet' : 'news' };
    return { ...shown, weight: levels.get(row.issue === null ? 'statement-refuted' : 'issue-unmet') ?? 'warning' };
  });
  return ['error', 'warning', 'news', 'quiet'].flatMap((weight) => rows.filter((row) => row.weight === weight));
}

/** Who judged, and what this run cost. */
export function reviewAccount({
  reviewer,
  rows,
  reused,
  control,
  seconds,
  tokens,
  cachedTokens,
}: StatementReview): string {
  const amount = (count: number): string => count.toLocaleString('en-US');
  const spent = tokens === null ? 'tokens unknown' : `${amount(tokens)} tokens (${amount(cachedTokens ?? 0)} cached)`;
  return [
    reused > 0 && reused === rows.length && seconds === 0
      ? `By ${code(reviewer)}, at no cost.`
      : `By ${code(reviewer)}: ${seconds} s, ${spent}.`,
    reused > 0 ? `${counted(reused, 'row was', 'rows were')} kept from an earlier run.` : '',
    {
      passed: 'It found the planted false statement.',
      off: 'The negative control is switched off.',
      failed: '',
      'not-run': '',
    }[control],
    'Its quotes were checked against the files, and each refutation had a second look.',
  ]
    .filter(Boolean)
    .join(' ');
}
