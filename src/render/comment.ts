import type { Evidence, Finding, JudgedClaim, Result } from '../model/result.js';
import { code, counted, shortened } from '../text/phrases.js';
import { contractMarkdown } from './contract.js';
import { evidenceOf, firstPlaces, headline, isProblem, placeName, tally, testsPhrase, toneOf } from './headline.js';
import { markdownCode, markdownProse, markdownText } from './inert.js';
import { type Links, permalink, safeUrl } from './links.js';
import { bySentence } from './sentences.js';

export interface CommentOptions {
  links: Links | null;
  /** Detail is shed until the text fits. The verdict, and how many claims are contradicted, always stay. */
  maxBytes?: number;
  /** Shows the table of all claims open, as on the check run and the job summary. */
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

const VERDICT_LABELS = { contradicted: '❌ contradicted', unverifiable: '❔ unverifiable', verified: '✅ verified' };

function prose(text: string, page: Page): string {
  const cut = shortened(text, page.characters);
  // A cut through a code span would leave its opening backtick alone.
  return markdownProse(cut !== text && cut.split('`').length % 2 === 0 ? `${cut}\`` : cut);
}

/** A file that `said` or the link before has just named is not spelled out again. */
function places(evidence: readonly Evidence[], said: string, page: Page): string {
  return firstPlaces(evidence)
    .map((item, index, all) => {
      const name = markdownCode(shortened(placeName(item), page.characters));
      const url = permalink(item, page.result.change, page.links);
      if (url === null) return name;
      const isNamed = index === 0 ? said.includes(code(item.path)) : all[index - 1]?.path === item.path;
      return `[${isNamed && item.line !== null ? `line ${item.line}` : name}](${url})`;
    })
    .join(', ');
}

function withPlaces(sentence: string, evidence: readonly Evidence[], page: Page): string {
  return prose(sentence, page) + (evidence.length === 0 ? '' : ` See ${places(evidence, sentence, page)}.`);
}

function claimItem(claim: JudgedClaim, page: Page): string {
  const excerpt = claim.evidence.find((item) => item.excerpt)?.excerpt;
  const verdict = claim.verdict === 'contradicted' ? '' : ' (unverifiable)';
  const said = `${claim.blocking ? '❌' : '⚠️'} **Said:** “${prose(claim.text, page)}”${verdict}`;
  const log = excerpt ? `<br>${markdownCode(shortened(excerpt, Math.min(page.characters, 200)))}` : '';
  return `${said}<br>**Found:** ${withPlaces(claim.reason, claim.evidence, page)}${log}\n`;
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

function claimTable(page: Page): string {
  const { claims } = page.result;
  if (claims.length === 0) return '';
  const verdicts = Object.keys(VERDICT_LABELS) as JudgedClaim['verdict'][];
  const counts = tally(page.result);
  const parts = verdicts.filter((verdict) => counts[verdict] > 0).map((verdict) => `${counts[verdict]} ${verdict}`);
  const title = `All claims: ${parts.join(', ')}`;
  if (page.rows === 0) return `${title}. The JSON result lists them.`;
  const row = (claim: JudgedClaim): string => {
    const cells = [prose(claim.text, page), prose(claim.reason, page), places(claim.evidence.slice(0, 1), '', page)];
    return `| ${VERDICT_LABELS[claim.verdict].replace(' ', '&nbsp;')} | ${cells.join(' | ')} |`;
  };
  const sorted = verdicts.flatMap((verdict) => claims.filter((claim) => claim.verdict === verdict));
  const table = `| Verdict | Said | Found | Evidence |\n|---|---|---|---|\n${capped(sorted, page.rows, row, 'claim')}`;
  return folded(title, table, page.unfolded === true);
}

/** Signs of gaming the gate must be seen without a click, whatever their level. */
function isProminent(finding: Finding): boolean {
  return finding.level === 'error' || finding.rule === 'withdrawn-claim' || finding.rule === 'gate-changed';
}

function warnings(page: Page): string {
  const found = page.result.findings.filter((finding) => !isProminent(finding));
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

function footer({ result, links, overrideLabel, pending }: Page): string {
  const runUrl = links?.runUrl ? safeUrl(links.runUrl) : null;
  const parts = [
    `Checked ${result.change.head?.slice(0, 7) ?? 'the working tree'}, ${counted(result.change.files, 'changed file')}`,
    result.tests ? `Tests: ${testsPhrase(result.tests)}` : '',
    runUrl ? `[Run](${runUrl})` : '',
  ];
  const override = overrideLabel ? ` A maintainer can accept it with the label ${markdownCode(overrideLabel)}.` : '';
  const advice =
    result.conclusion === 'fail' && !pending ? `To pass, fix the work or correct the report.${override}\n\n` : '';
  return `${advice}<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

function render(page: Page): string {
  const { result } = page;
  const mark = page.pending ? '⏳' : { bad: '❌', doubtful: '⚠️', good: '✅' }[toneOf(result)];
  const sections = [
    `### ${mark} claimcheck: ${headline(result)}${page.pending ? ' so far; waiting for CI' : ''}`,
    ...remarks(page),
    capped(
      bySentence(result.claims.filter(isProblem)),
      page.problems,
      (claim) => claimItem(claim, page),
      'failing claim',
    ),
    capped(result.findings.filter(isProminent), page.problems, (finding) => findingItem(finding, page), 'finding'),
    result.contract && page.problems > 10 ? contractMarkdown(result.contract) : '',
    claimTable(page),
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
