import { LOCK_PHRASES } from '../contract/breach.js';
import type { ContractSummary, ReviewSummary } from '../model/contract.js';
import type { Assessment, ReviewFinding, RoundRow } from '../model/review-history.js';
import { code, codeList, counted } from '../text/phrases.js';
import { inertLine, markdownProse, markdownText } from './inert.js';

const COLUMNS = ['Round', 'Verdict', 'Findings', 'Rejected citations', 'Time', 'Tokens', 'Cached tokens'];
const VERDICTS = { done: 'DONE', 'not-done': 'NOT DONE', 'cannot-verify': 'CANNOT VERIFY', 'no-answer': 'no answer' };
const CONTROLS = {
  passed: 'It passed the negative control.',
  failed: 'It failed the negative control.',
  off: 'The negative control is switched off.',
  'not-run': '',
};
const MAX_NAMED_FILES = 8;

function cellsOf({ round, verdict, findings, rejectedCitations, seconds, tokens, cachedTokens }: RoundRow): string[] {
  const counts = {
    new: findings.new,
    fixed: findings.fixed,
    'partially fixed': findings.partiallyFixed,
    'not fixed': findings.notFixed,
  };
  const found = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []));
  const amount = (count: number | null): string => count?.toLocaleString('en-US') ?? 'unknown';
  return [
    String(round),
    VERDICTS[verdict],
    found.join(', ') || 'none',
    String(rejectedCitations),
    `${seconds} s`,
    amount(tokens),
    amount(cachedTokens),
  ];
}

function heading({ path, hash, lock, criteria }: ContractSummary): string {
  const locked = lock === null ? 'with no lock that holds' : `locked ${LOCK_PHRASES[lock]}`;
  return `Contract ${code(path)}: ${counted(criteria, 'criterion', 'criteria')}, ${locked}, SHA-256 ${code(hash)}.`;
}

function standing({ reviewer, approved, needsPerson, reused, control, maxRounds, rounds }: ReviewSummary): string {
  const spent = rounds.filter(({ verdict }) => verdict === 'not-done' || verdict === 'cannot-verify').length;
  const outcome = approved ? 'approves' : `does not approve (${spent} of ${counted(maxRounds, 'round')} spent)`;
  return [
    `The reviewer, ${code(reviewer)}, ${outcome}.`,
    needsPerson ? 'A person must take over.' : '',
    reused ? 'Its earlier answer on the same work was reused.' : '',
    CONTROLS[control],
  ]
    .filter(Boolean)
    .join(' ');
}

function coverage({ files }: Assessment): string[] {
  const { selfReported, read, readCount, skipped, skippedCount, unread, unreadCount } = files;
  const named = (paths: readonly string[], count: number): string =>
    count > MAX_NAMED_FILES
      ? `${paths.slice(0, MAX_NAMED_FILES).map(code).join(', ')} and ${count - MAX_NAMED_FILES} more`
      : codeList(paths, MAX_NAMED_FILES);
  return [
    `Files read (${selfReported ? 'self-reported' : 'from its tool calls'}): ${named(read, readCount) || 'none'}.`,
    ...skipped.slice(0, MAX_NAMED_FILES).map(({ path, reason }) => `Skipped ${code(path)}: ${reason}`),
    ...(skippedCount > MAX_NAMED_FILES
      ? [`Skipped ${counted(skippedCount - MAX_NAMED_FILES, 'more file')}, with reasons.`]
      : []),
    ...(unreadCount > 0 ? [`Unread without a reason: ${named(unread, unreadCount)}.`] : []),
  ];
}

/** Open findings of a refusal stand among the gate's own, so only the others are told here. */
function details({ assessment, approved }: ReviewSummary): string[] {
  if (assessment === null) return [];
  const finding = ({ number, severity, status, path, line, problem, fix }: ReviewFinding): string =>
    status === 'fixed'
      ? `Finding ${number} is fixed: ${problem}`
      : `Finding ${number} (${severity}) at ${code(`${path}:${line}`)}: ${problem} Fix: ${fix}`;
  return [
    ...assessment.findings.filter(({ status }) => approved || status === 'fixed').map(finding),
    ...coverage(assessment),
  ];
}

export function contractMarkdown(contract: ContractSummary): string {
  const { review } = contract;
  if (review === null) return markdownProse(heading(contract));
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const table = [
    row(COLUMNS),
    row(COLUMNS.map(() => '---')),
    ...review.rounds.map((round) => row(cellsOf(round).map(markdownText))),
  ];
  return [
    `${markdownProse(heading(contract))} ${markdownProse(standing(review))}`,
    review.rounds.length > 0 ? table.join('\n') : '',
    details(review)
      .map((detail) => `- ${markdownProse(detail)}`)
      .join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = COLUMNS.map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
  return rows.map((cells) => `  ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd());
}

export function contractLines(contract: ContractSummary): string[] {
  const { review } = contract;
  const rounds = review?.rounds.length
    ? [...aligned([COLUMNS, ...review.rounds.map(cellsOf)]), ...details(review), `Full answers: ${review.folder}`]
    : [];
  return [heading(contract), ...(review ? [standing(review)] : []), ...rounds].map(inertLine);
}
