import picocolors from 'picocolors';
import { isProblem } from '../render/headline.js';
import { inertLine } from '../render/inert.js';
import { counted, shortened } from '../text/phrases.js';
import type { Audit, CheckedCommit, SkippedCommit } from './audit.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const MAX_QUOTE = 200;
const MAX_PROBLEMS = 8;
const SHORT_ID = 10;

function quoted(text: string): string {
  return inertLine(shortened(text, MAX_QUOTE));
}

function commitLines(commit: CheckedCommit, { bold, dim, red, yellow }: Colours): string[] {
  const problems = [
    ...commit.claims
      .filter(isProblem)
      .map(({ kind, text, reason, blocking }) => [
        `  ${blocking ? red(`✗ ${kind}`) : yellow(`! ${kind}`)}  "${quoted(text)}"`,
        `      ${inertLine(reason)}`,
      ]),
    ...commit.findings
      .filter(({ level }) => level === 'error')
      .map(({ rule, message }) => [`  ${red(`✗ ${rule}`)}`, `      ${inertLine(message)}`]),
  ];
  if (problems.length === 0) return [];
  const about = [commit.date.slice(0, 10), ...(commit.agent === null ? [] : [commit.agent])].join(', ');
  return [
    `${yellow(commit.id.slice(0, SHORT_ID))}  ${bold(quoted(commit.subject))} ${dim(`(${about})`)}`,
    ...problems.slice(0, MAX_PROBLEMS).flat(),
    ...(problems.length > MAX_PROBLEMS ? [dim(`  and ${problems.length - MAX_PROBLEMS} more, in --format json`)] : []),
  ];
}

function skippedLine({ id, reason }: SkippedCommit): string {
  return `Skipped ${id.slice(0, SHORT_ID)}: ${inertLine(reason)}`;
}

function summaryLines({ summary, commits }: Audit, { bold }: Colours): string[] {
  const { searched, checked, red, withoutClaims, claims, causes } = summary;
  const merges = commits.filter(({ merged }) => merged > 0).length;
  const share = `${Number(((100 * red) / checked).toFixed(1))}%`;
  const byCause = Object.entries(causes).map(([cause, count]) => `${cause} ${count}`);
  return [
    `Checked ${checked} of the last ${counted(searched, 'commit')}. Nothing was run, so test results are not judged.`,
    ...(merges > 0 ? [`Merges among them, each judged as a whole: ${merges}.`] : []),
    `${withoutClaims} of ${counted(checked, 'description')} gave nothing to check.`,
    `Claims: ${claims.verified} verified, ${claims.contradicted} contradicted, ${claims.unverifiable} unverifiable.`,
    ...(byCause.length > 0 ? [`Red commits by cause: ${byCause.join(', ')}.`] : []),
    bold(`The gate would have been red on ${red} of ${counted(checked, 'commit')} (${share}).`),
  ];
}

function emptyLines({ summary, skipped }: Audit): string[] {
  if (skipped.length > 0) return ['No commit could be checked.'];
  return [
    `Found no agent-written commit among ${counted(summary.searched, 'commit')}.`,
    'Name your agents with the settings `agent-authors` or `agent-markers`, or check every commit with --all.',
  ];
}

/** The summary comes last, next to the prompt. */
export function renderAudit(audit: Audit, { colour }: { colour: boolean }): string {
  const colours = picocolors.createColors(colour);
  const sections = [
    ...audit.commits.map((commit) => commitLines(commit, colours)),
    audit.skipped.map(skippedLine),
    audit.commits.length > 0 ? summaryLines(audit, colours) : emptyLines(audit),
  ];
  const paragraphs = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}
