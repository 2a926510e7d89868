import type { Finding, JudgedClaim, Result } from '../model/result.js';
import { doubtOf } from '../render/facts.js';
import { placeName } from '../render/headline.js';
import { inertLine } from '../render/inert.js';
import { code, counted, shortened } from '../text/phrases.js';
import { OPENING, OPENING_WITHOUT_REPORT } from './openings.js';

// Claude Code cuts a hook's text at 10,000 characters.
const MAX_ITEMS = 10;
const MAX_QUOTE = 160;
const MAX_REASON = 500;
const MAX_UNCHECKED = 3;

/** Warnings about what a report leaves out, which would follow nearly every short message in a chat. */
const OMISSIONS: ReadonlySet<string> = new Set(['undisclosed-change', 'missing-test-claim']);

function claimItem(claim: JudgedClaim, speaker: string): string {
  const { subject, text, reason, evidence } = claim;
  const { title, question } = doubtOf(claim);
  const doubt = claim.suspect ? `${title}. ${question} ` : '';
  // One sentence may name several files, of which only this one is at fault.
  const about = subject === null || reason.includes(subject) ? '' : ` for ${code(shortened(subject, MAX_QUOTE))}`;
  const excerpt = evidence.find((item) => item.excerpt)?.excerpt;
  const log = excerpt && !reason.includes(excerpt) ? ` (${shortened(excerpt, MAX_QUOTE)})` : '';
  return `${doubt}${speaker} said: "${shortened(text, MAX_QUOTE)}" Found${about}: ${shortened(reason, MAX_REASON)}${log}`;
}

function findingItem({ rule, message, path, line }: Finding): string {
  const place = path === null || line === null ? '' : ` (${shortened(placeName({ path, line }), MAX_QUOTE)})`;
  return `${rule}: ${shortened(message, MAX_REASON)}${place}`;
}

function list(items: readonly string[]): string {
  const more = items.length > MAX_ITEMS ? [`And ${items.length - MAX_ITEMS} more.`] : [];
  return [...items.slice(0, MAX_ITEMS), ...more].map((item) => `- ${inertLine(item)}`).join('\n');
}

function questions({ claims }: Result, speaker: string): string[] {
  return claims.filter(({ suspect, blocking }) => suspect && !blocking).map((claim) => claimItem(claim, speaker));
}

/** A line to end a message with, so that the list above it is not taken for all that there is to doubt. */
function notChecked({ unchecked }: Result): string {
  if (unchecked.length === 0) return '';
  const quotes = unchecked.slice(0, MAX_UNCHECKED).map(({ text }) => `"${inertLine(shortened(text, MAX_QUOTE / 2))}"`);
  const more = unchecked.length > quotes.length ? ` and ${unchecked.length - quotes.length} more` : '';
  return `\nNot checked: ${quotes.join(', ')}${more}.`;
}

/** A withdrawn claim is as false as it was, although it may not fail the gate. */
function isFault({ level, rule }: Finding): boolean {
  return level === 'error' || rule === 'withdrawn-claim';
}

function faults({ claims, findings }: Result, speaker: string): string[] {
  return [
    ...claims.filter(({ blocking }) => blocking).map((claim) => claimItem(claim, speaker)),
    ...findings.filter(isFault).map(findingItem),
  ];
}

/** A check may fail, or a report may lack something, although all that it says is true. */
function saysSomethingFalse({ claims, findings }: Result): boolean {
  return claims.some(({ blocking }) => blocking) || findings.some(({ rule }) => rule === 'withdrawn-claim');
}

function caveats({ notices }: Result): string[] {
  return notices.filter(({ prominent }) => prominent).map(({ message }) => shortened(message, MAX_REASON));
}

export interface RetryNotice {
  /** From 1. */
  number: number;
  of: number;
  reportFile: string;
  /** Whether the agent's final message reaches us. */
  hasMessage: boolean;
}

function adviceFor(result: Result, { reportFile, hasMessage }: RetryNotice, hasReport: boolean): string[] {
  const file = code(reportFile);
  if (!hasReport) return [`Write the report to ${file}: the files that you changed, and the real result of the tests.`];
  const mend = saysSomethingFalse(result)
    ? 'Fix the work, or correct the report so that it says what is really so. Do not just drop a false claim.'
    : 'Fix the work, or make the report say what is really so. Leave alone what was broken before your task.';
  if (!hasMessage) return [mend, `The report is in ${file}.`];
  const isInFile = result.claims.some(({ blocking, origin }) => blocking && origin !== 'message');
  return [mend, 'End with your full summary again.', isInFile ? `Correct ${file} too.` : ''];
}

/** What sends the agent back. */
export function feedbackFor(result: Result, retry: RetryNotice): string {
  const findings = result.findings.filter(({ rule }) => rule !== 'missing-report');
  const hasReport = findings.length === result.findings.length;
  const verdict = saysSomethingFalse(result) ? 'it does not hold' : 'cannot pass it yet';
  const opening = hasReport ? `${OPENING}, and ${verdict}` : OPENING_WITHOUT_REPORT;
  const items = list([...faults({ ...result, findings }, 'You'), ...questions(result, 'You')]) + notChecked(result);
  const advice = [
    ...adviceFor(result, retry, hasReport),
    retry.number === retry.of ? 'This is the last check: tell the user plainly about whatever you cannot fix.' : '',
  ];
  return [`${opening} (retry ${retry.number} of ${retry.of}).`, items, advice.filter(Boolean).join(' ')]
    .filter(Boolean)
    .join('\n');
}

/** Tells the person why the agent stops although its report fails. */
export function handOver(result: Result, retries: number, reason: string | null): string {
  const after = retries === 0 ? '' : ` after ${counted(retries, 'retry', 'retries')}`;
  const isListed = result.findings.some(({ message }) => message === reason);
  const why = reason === null || isListed ? '' : ` ${inertLine(shortened(reason, MAX_REASON))}`;
  const items = list([...faults(result, 'It'), ...caveats(result), ...questions(result, 'It')]) + notChecked(result);
  const verdict = saysSomethingFalse(result)
    ? `report still does not hold${after}, so do not rely on it`
    : `work still does not pass${after}`;
  return `claimcheck: the agent's ${verdict}.${why}\n${items}`;
}

/** For an agent whose last message is all that the person sees. */
export function requestToTell(notice: string): string {
  return [
    `${OPENING} for the last time. The user sees nothing but your final message.`,
    'Change nothing more. Begin your final message with the text below, word for word, and do not repeat what it calls false.',
    notice,
  ].join('\n');
}

/** What the person should know while the agent is sent back, such as a setting that was not applied. */
export function caveatsOn(result: Result): string | null {
  const items = caveats(result);
  return items.length === 0 ? null : `claimcheck sent the agent back, but note:\n${list(items)}`;
}

/** What the person should know of a report that passes, if anything. */
export function remarksOn(result: Result): string | null {
  const doubted = result.claims.filter(({ verdict, blocking }) => verdict === 'contradicted' && !blocking);
  const warnings = result.findings.filter((finding) => !isFault(finding) && !OMISSIONS.has(finding.rule));
  const items = [
    ...faults(result, 'It'),
    ...doubted.map((claim) => claimItem(claim, 'It')),
    ...questions(result, 'It'),
    ...warnings.map(findingItem),
    ...caveats(result),
  ];
  if (items.length === 0) return null;
  const verdict = result.waiver === null ? 'passes, but note' : 'does not hold (report only, so it was not sent back)';
  return `claimcheck: the agent's report ${verdict}:\n${list(items)}${notChecked(result)}`;
}
