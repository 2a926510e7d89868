import picocolors from 'picocolors';
import type { Evidence, Finding, JudgedClaim, Result } from '../model/result.js';
import { shortened } from '../text/phrases.js';
import { contractLines } from './contract.js';
import { evidenceOf, firstPlaces, headline, isProblem, placeName, testsPhrase, toneOf } from './headline.js';
import { inertLine } from './inert.js';
import { bySentence } from './sentences.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const MAX_QUOTE = 200;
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
    unverifiable: colours.yellow('? unverifiable'),
  }[claim.verdict];
  const words = `"${inertLine(shortened(claim.text, MAX_QUOTE))}"`;
  const reason = inertLine(claim.reason);
  if (!isProblem(claim)) return [`${mark}  ${words}`, INDENT + colours.dim(reason)];
  return [`${mark}  ${colours.bold(words)}`, INDENT + reason, ...evidenceLines(claim.evidence, colours)];
}

function findingLines(finding: Finding, colours: Colours): string[] {
  const mark = finding.level === 'error' ? colours.red(colours.bold('✗ error')) : colours.yellow('! warning');
  const places = finding.line === null ? [] : evidenceOf(finding);
  return [`${mark}  ${finding.rule}`, INDENT + inertLine(finding.message), ...evidenceLines(places, colours)];
}

/** What needs attention comes last, next to the verdict and the prompt. */
export function renderTerminal(result: Result, { colour }: { colour: boolean }): string {
  const colours = picocolors.createColors(colour);
  const claims = (keep: (claim: JudgedClaim) => boolean): string[] =>
    bySentence(result.claims.filter(keep)).flatMap((claim) => claimLines(claim, colours));
  const findings = (level: Finding['level']): string[] =>
    result.findings.filter((finding) => finding.level === level).flatMap((finding) => findingLines(finding, colours));
  const paint = { bad: colours.red, doubtful: colours.yellow, good: colours.green }[toneOf(result)];
  const sections = [
    claims((claim) => claim.verdict === 'verified'),
    claims((claim) => claim.verdict === 'unverifiable' && !claim.blocking),
    findings('warning'),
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
