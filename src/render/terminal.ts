import picocolors from 'picocolors';
import type { Evidence, Finding, JudgedClaim, Result } from '../model/result.js';
import { shortened } from '../text/phrases.js';
import { contractLines } from './contract.js';
import { byFact, factOf, suspectsOf, whereSaid } from './facts.js';
import { evidenceOf, firstPlaces, headline, isProblem, placeName, testsPhrase, toneOf } from './headline.js';
import { inertLine } from './inert.js';
import { isModelRow, leftUnchecked, REVIEW_TITLE, reviewAccount, shownRows } from './review.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const MAX_QUOTE = 200;
const MAX_UNCHECKED = 20;
const INDENT = '    ';

function evidenceLines(evidence: readonly Evidence[], { dim }: Colours): string[] {
  return firstPlaces(evidence)
    .map(
      (item) =>
        `${placeName(item)}${item.at === 'base' ? ' (at the base)' : ''}${item.excerpt ? `: ${item.excerpt}` : ''}`,
    )
    .map((line) => INDENT + dim(`at ${inertLine(shortened(line, MAX_QUOTE))}`));
}

function claimLines(claim: JudgedClaim, colours: Colours): string[] {
  const mark = {
    verified: colours.green('✓ verified'),
    contradicted: colours.red(colours.bold('✗ contradicted')),
    unverifiable: colours.yellow(claim.suspect ? '?' : '? unverifiable'),
  }[claim.verdict];
  const fact = inertLine(factOf(claim));
  // A tick stands beside the fact alone: the sentence around it may say much more.
  if (claim.verdict === 'verified') return [`${mark}  ${fact}`];
  const said = `Said: "${inertLine(shortened(claim.text, MAX_QUOTE))}"`;
  if (!isProblem(claim) && !claim.suspect) return [`${mark}  ${fact}`, INDENT + colours.dim(said)];
  const sign = claim.suspect && claim.blocking ? colours.red('✗') : mark;
  const instead = claim.correction ? [`${INDENT}Write instead: "${inertLine(claim.correction)}"`] : [];
  return [`${sign}  ${colours.bold(fact)}`, INDENT + said, ...instead, ...evidenceLines(claim.evidence, colours)];
}

function uncheckedLines(result: Result, { bold, dim }: Colours): string[] {
  const unchecked = leftUnchecked(result);
  const lines = unchecked
    .slice(0, MAX_UNCHECKED)
    .map((one) => `${INDENT}"${inertLine(shortened(one.text, MAX_QUOTE))}" ${dim(`(${whereSaid(one)})`)}`);
  if (unchecked.length > lines.length)
    lines.push(`${INDENT}…and ${unchecked.length - lines.length} more, in the JSON result.`);
  return lines.length === 0 ? [] : [bold('Not checked'), ...lines];
}

function findingLines(finding: Finding, colours: Colours): string[] {
  const mark = finding.level === 'error' ? colours.red(colours.bold('✗ error')) : colours.yellow('! warning');
  const places = finding.line === null ? [] : evidenceOf(finding);
  return [`${mark}  ${finding.rule}`, INDENT + inertLine(finding.message), ...evidenceLines(places, colours)];
}

function modelLines(result: Result, colours: Colours): string[] {
  const { bold, dim, red, yellow } = colours;
  const lines = shownRows(result)
    .reverse()
    .flatMap(({ weight, label, text, why, evidence }) => [
      `${{ error: red(`✗ ${label}`), warning: yellow(`! ${label}`), news: label, quiet: dim(label) }[weight]}  "${inertLine(shortened(text, MAX_QUOTE))}"`,
      ...(weight === 'quiet' || why === '' ? [] : [INDENT + inertLine(why), ...evidenceLines(evidence, colours)]),
    ]);
  return result.review && lines.length > 0
    ? [bold(REVIEW_TITLE), ...lines, dim(inertLine(reviewAccount(result.review)))]
    : [];
}

/** What needs attention comes last, next to the verdict and the prompt. */
export function renderTerminal(result: Result, { colour }: { colour: boolean }): string {
  const colours = picocolors.createColors(colour);
  const linesOf = (claims: readonly JudgedClaim[]): string[] =>
    byFact(claims).flatMap((claim) => claimLines(claim, colours));
  const claims = (keep: (claim: JudgedClaim) => boolean): string[] =>
    linesOf(result.claims.filter((claim) => !claim.suspect && keep(claim)));
  const findings = (level: Finding['level']): string[] =>
    result.findings
      .filter((finding) => finding.level === level && !isModelRow(finding))
      .flatMap((finding) => findingLines(finding, colours));
  const paint = { bad: colours.red, doubtful: colours.yellow, partial: String, good: colours.green }[toneOf(result)];
  const sections = [
    claims((claim) => claim.verdict === 'verified'),
    claims((claim) => claim.verdict === 'unverifiable' && !claim.blocking),
    uncheckedLines(result, colours),
    findings('warning'),
    ...suspectsOf(result.claims).map(([{ title, question }, suspects]) => [
      colours.yellow(colours.bold(`${title}. ${question}`)),
      ...linesOf(suspects),
    ]),
    modelLines(result, colours),
    [...claims(isProblem), ...findings('error')],
    result.contract ? contractLines(result.contract) : [],
    [
      ...result.notices.map(({ message }) => `Note: ${inertLine(message)}`),
      ...(result.tests ? [`Tests: ${testsPhrase(result.tests)}`] : []),
      paint(colours.bold(`${result.conclusion.toUpperCase()}  ${headline(result)}`)),
    ],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
