import type { ExplainedClaim, ExplainedStatement } from '../model/result.js';
import { inertLine } from './inert.js';

const CERTAINTIES: Record<ExplainedClaim['certainty'], string> = {
  sure: 'a claim',
  likely: 'likely a claim',
  mention: 'a mention',
};

function claimLines({ kind, subject, action, certainty, score, signals }: ExplainedClaim): string[] {
  const what = [kind, subject, action && `(${action})`].filter(Boolean).join(' ');
  const how = score === null ? 'by its wording' : `score ${score}`;
  return [
    `  ${inertLine(what)}: ${CERTAINTIES[certainty]}, ${how}`,
    ...signals.map(
      ({ signal, weight }) => `    ${weight < 0 ? '-' : '+'}${Math.abs(weight).toFixed(2)}  ${inertLine(signal)}`,
    ),
  ];
}

export function renderExplanation(statements: readonly ExplainedStatement[]): string {
  const blocks = statements.map(({ text, line, origin, read }) => [
    `${origin === 'title' ? 'Title' : `Line ${line}`}: "${inertLine(text)}"`,
    ...(read.length > 0 ? read.flatMap(claimLines) : ['  nothing to check']),
  ]);
  return blocks.map((lines) => `${lines.join('\n')}\n\n`).join('');
}
