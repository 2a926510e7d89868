import { RED_RESULT_PAGE } from '../model/project.js';
import {
  CI_RULE,
  type Evidence,
  type Finding,
  type JudgedClaim,
  type Result,
  type Unchecked,
} from '../model/result.js';
import { code, counted, shortened } from '../text/phrases.js';
import { contractMarkdown } from './contract.js';
import { byFact, factOf, suspectsOf, whereSaid } from './facts.js';
import { evidenceOf, firstPlaces, headline, isProblem, placeName, testsPhrase, toneOf } from './headline.js';
import { markdownCode, markdownProse, markdownText } from './inert.js';
import { type Links, permalink, safeUrl } from './links.js';
import { isModelRow, leftUnchecked, REVIEW_TITLE, reviewAccount, type ShownRow, shownRows } from './review.js';

export interface CommentOptions {
  links: Links | null;
  /** Detail is shed until the text fits. The verdict, and how many claims are contradicted, always stay. */
  maxBytes?: number;
  /** Shows the folded lists open, as on the check run and the job summary. */
  unfolded?: boolean;
  /** The diff is judged, but CI has yet to finish. */
  pending?: boolean;
  /** Named in a failing comment, so that a person knows how to accept the result. */
  overrideLabel?: string;
}

/** How much is shown: the most items of each list, and the most characters of each text. */
interface Detail {
  problems: number;
  rows: number;
  characters: number;
}

const DETAILS: readonly Detail[] = [
  { problems: Infinity, rows: Infinity, characters: 600 },
  { problems: 400, rows: 1000, characters: 300 },
  { problems: 100, rows: 200, characters: 300 },
  { problems: 100, rows: 50, characters: 200 },
  { problems: 100, rows: 0, characters: 200 },
  { problems: 40, rows: 0, characters: 160 },
  { problems: 10, rows: 0, characters: 120 },
  { problems: 2, rows: 0, characters: 80 },
  { problems: 0, rows: 0, characters: 0 },
];

interface Page extends CommentOptions, Detail {
  result: Result;
}

const MARKS = { bad: '❌', doubtful: '⚠️', partial: '🔎', good: '✅' };
/** So many statements that were not checked stand in the open. The rest are folded. */
const OPEN_UNCHECKED = 5;

function prose(text: string, page: Page): string {
  const cut = shortened(text, page.characters);
  // A cut through a code span would leave its opening backtick alone.
  return markdownProse(cut !== text && cut.split('`').length % 2 === 0 ? `${cut}\`` : cut);
}

/** A file that `sentence` or the link before has just named is not spelled out again. */
function places(evidence: readonly Evidence[], sentence: string, page: Page): string {
  return firstPlaces(evidence)
    .map((item, index, all) => {
      const name = markdownCode(shortened(placeName(item), page.characters));
      const url = permalink(item, page.result.change, page.links);
      if (url === null) return name;
      const isNamed = index === 0 ? sentence.includes(code(item.path)) : all[index - 1]?.path === item.path;
      return `[${isNamed && item.line !== null ? `line ${item.line}` : name}](${url})`;
    })
    .join(', ');
}

function withPlaces(sentence: string, evidence: readonly Evidence[], page: Page): string {
  return prose(sentence, page) + (evidence.length === 0 ? '' : ` See ${places(evidence, sentence, page)}.`);
}

function said({ text }: JudgedClaim, page: Page): string {
  return `**Said:** “${prose(text, page)}”`;
}

function claimItem(claim: JudgedClaim, page: Page): string {
  const excerpt = claim.evidence.find((item) => item.excerpt)?.excerpt;
  const mark = claim.blocking ? '❌' : claim.suspect ? '❓' : '⚠️';
  const verdict = claim.verdict === 'contradicted' || claim.suspect ? '' : ' (unverifiable)';
  const log = excerpt ? `<br>${markdownCode(shortened(excerpt, Math.min(page.characters, 200)))}` : '';
  const instead = claim.correction ? `<br>**Write instead:** “${prose(claim.correction, page)}”` : '';
  const found = withPlaces(factOf(claim), claim.evidence, page);
  return `${mark} **Found:** ${found}${log}<br>${said(claim, page)}${verdict}${instead}\n`;
}

function findingItem(finding: Finding, page: Page): string {
  const mark = finding.level === 'error' ? '❌' : '⚠️';
  return `${mark} **${markdownText(finding.rule)}:** ${withPlaces(finding.message, evidenceOf(finding), page)}\n`;
}

function capped<Item>(items: readonly Item[], most: number, line: (item: Item) => string, noun: string): string {
  const shown = items.slice(0, most).map(line).join('\n').trimEnd();
  if (items.length <= most) return shown;
  return `${shown}\n\n…and ${counted(items.length - most, `more ${noun}`)}, in the JSON result.`.trimStart();
}

function folded(title: string, body: string, isOpen: boolean): string {
  return `<details${isOpen ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function claimItems(claims: readonly JudgedClaim[], noun: string, page: Page): string {
  return capped(byFact(claims), page.problems, (claim) => claimItem(claim, page), noun);
}

function suspects(page: Page): string[] {
  return suspectsOf(page.result.claims).map(
    ([{ title, question }, claims]) => `#### ${title}\n\n${question}\n\n${claimItems(claims, 'question', page)}`,
  );
}

function modelRows(page: Page): string {
  const { review } = page.result;
  const rows = shownRows(page.result);
  if (review === undefined || rows.length === 0) return '';
  const item = ({ weight, label, text, why, evidence }: ShownRow): string =>
    `- ${{ error: '❌ ', warning: '⚠️ ', news: '', quiet: '' }[weight]}**${label}:** “${prose(text, page)}”${why && `<br>${withPlaces(why, evidence, page)}`}`;
  const quiet = rows.filter(({ weight }) => weight === 'quiet');
  return [
    `#### 🤖 ${REVIEW_TITLE}`,
    capped(rows.slice(0, rows.length - quiet.length), page.problems, item, 'row'),
    quiet.length > 0
      ? folded(`${quiet.length} not refuted`, capped(quiet, page.rows, item, 'row'), page.unfolded === true)
      : '',
    `<sub>${markdownProse(reviewAccount(review))}</sub>`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function notChecked(page: Page): string {
  const unchecked = leftUnchecked(page.result);
  if (unchecked.length === 0) return '';
  const item = (one: Unchecked): string => `- “${prose(one.text, page)}” <sub>${whereSaid(one)}</sub>`;
  const rest = unchecked.slice(OPEN_UNCHECKED);
  if (rest.length === 0 || page.rows === 0) {
    return `#### Not checked\n\n${capped(unchecked, Math.min(page.problems, OPEN_UNCHECKED), item, 'statement')}`;
  }
  const more = folded(
    `${rest.length} more not checked`,
    capped(rest, page.rows, item, 'statement'),
    page.unfolded === true,
  );
  return `#### Not checked\n\n${unchecked.slice(0, OPEN_UNCHECKED).map(item).join('\n')}\n\n${more}`;
}

/** A tick stands beside the fact alone: the sentence around it may say much more. */
function factRow(claim: JudgedClaim, page: Page): string {
  const fact = prose(factOf(claim), page);
  const found = claim.verdict === 'verified' ? `✅ ${fact}` : `❔ ${fact}<br>${said(claim, page)}`;
  return `| ${found} | ${places(claim.evidence.slice(0, 1), '', page)} | ${whereSaid(claim).replace(' ', '&nbsp;')} |`;
}

/** The claims that do not stand above. */
function factTable(page: Page): string {
  const others = page.result.claims.filter((claim) => !isProblem(claim) && !claim.suspect);
  if (others.length === 0) return '';
  const groups = (['unverifiable', 'verified'] as const)
    .map((verdict) => ({ verdict, claims: others.filter((claim) => claim.verdict === verdict) }))
    .filter(({ claims }) => claims.length > 0);
  const title = groups.map(({ verdict, claims }) => `${counted(claims.length, 'claim')} ${verdict}`).join(', ');
  if (page.rows === 0) return `${title}. The JSON result lists them.`;
  const facts = byFact(groups.flatMap(({ claims }) => claims));
  const rows = capped(facts, page.rows, (claim) => factRow(claim, page), 'claim');
  return folded(title, `| Found | Evidence | Said in |\n|---|---|---|\n${rows}`, page.unfolded === true);
}

/** Signs of gaming the gate must be seen without a click, whatever their level. */
function isProminent(finding: Finding): boolean {
  if (isModelRow(finding)) return false;
  return finding.level === 'error' || finding.rule === 'withdrawn-claim' || finding.rule === 'gate-changed';
}

function warnings(page: Page): string {
  const found = page.result.findings.filter((finding) => !isProminent(finding) && !isModelRow(finding));
  if (found.length === 0 || page.rows === 0) return '';
  const list = capped(found, page.rows, (finding) => findingItem(finding, page), 'warning');
  const rules = [...new Set(found.map(({ rule }) => rule))].slice(0, 4).map(markdownText);
  return folded(`${counted(found.length, 'warning')}: ${rules.join(', ')}`, list, page.unfolded === true);
}

function remarks(page: Page): string[] {
  const { waiver, notices, claims } = page.result;
  const prominent = notices.filter((notice) => notice.prominent).slice(0, Math.min(page.problems, 5));
  return [
    waiver?.type === 'override' ? `Accepted by ${markdownCode(waiver.by)} at ${markdownText(waiver.at)}.` : '',
    waiver?.type === 'report-only' ? 'The gate would fail, but `report-only` is set.' : '',
    claims.length === 0
      ? 'Nothing was verified: the report names no file, symbol or test result that can be checked.'
      : '',
    ...prominent.map(({ message }) => prose(message, page)),
  ]
    .filter(Boolean)
    .map((remark) => `> ${remark}`);
}

function notes(page: Page): string {
  const quiet = page.result.notices.filter((notice) => !notice.prominent);
  if (quiet.length === 0 || page.rows === 0) return '';
  const list = capped(quiet, Math.min(page.rows, 20), ({ message }) => `- ${prose(message, page)}`, 'note');
  return folded(`${counted(quiet.length, 'note')} on the evidence`, list, false);
}

function advice({ result, overrideLabel, pending }: Page): string {
  if (result.conclusion === 'pass' || pending) return '';
  const isOfCi =
    !result.claims.some(({ blocking }) => blocking) &&
    result.findings.every(({ level, rule }) => level !== 'error' || rule === CI_RULE);
  const way = isOfCi ? 'CI has to show what the report claims' : 'fix the work or correct the report';
  const override = overrideLabel ? ` A maintainer can accept it with the label ${markdownCode(overrideLabel)}.` : '';
  return `**[What to do](${RED_RESULT_PAGE}):** To pass, ${way}.${override}`;
}

function footer({ result, links }: Page): string {
  const runUrl = links?.runUrl ? safeUrl(links.runUrl) : null;
  const parts = [
    `Checked ${result.change.head?.slice(0, 7) ?? 'the working tree'}, ${counted(result.change.files, 'changed file')}`,
    result.tests ? `Tests: ${testsPhrase(result.tests)}` : '',
    runUrl ? `[Run](${runUrl})` : '',
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

function render(page: Page): string {
  const { result } = page;
  const mark = page.pending ? '⏳' : MARKS[toneOf(result)];
  const sections = [
    `### ${mark} claimcheck: ${headline(result)}${page.pending ? ' so far; waiting for CI' : ''}`,
    ...remarks(page),
    claimItems(
      result.claims.filter((claim) => isProblem(claim) && !claim.suspect),
      'failing claim',
      page,
    ),
    capped(result.findings.filter(isProminent), page.problems, (finding) => findingItem(finding, page), 'finding'),
    advice(page),
    ...suspects(page),
    result.contract && page.problems > 10 ? contractMarkdown(result.contract) : '',
    modelRows(page),
    notChecked(page),
    factTable(page),
    warnings(page),
    notes(page),
    footer(page),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

/** The review comment, the check run's summary and the job summary. */
export function renderComment(result: Result, options: CommentOptions): string {
  let text = '';
  for (const detail of DETAILS) {
    text = render({ ...options, ...detail, result });
    if (Buffer.byteLength(text) <= (options.maxBytes ?? Infinity)) break;
  }
  return text;
}
