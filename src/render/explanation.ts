import type { ExplainedResult, WeighedSignal } from '../model/report.js';
import type { ExplainedClaim, ExplainedStatement } from '../model/result.js';
import { inertLine } from './inert.js';

const CERTAINTIES: Record<ExplainedClaim['certainty'], string> = {
  sure: 'a claim',
  likely: 'likely a claim',
  mention: 'a mention',
};

function signalLines(signals: readonly WeighedSignal[]): string[] {
  return signals.map(
    ({ signal, weight }) => `    ${weight < 0 ? '-' : '+'}${Math.abs(weight).toFixed(2)}  ${inertLine(signal)}`,
  );
}

function claimLines({ kind, subject, action, certainty, score, signals }: ExplainedClaim): string[] {
  const what = [kind, subject, action && `(${action})`].filter(Boolean).join(' ');
  return [
    `  ${inertLine(what)}: ${CERTAINTIES[certainty]}${score === null ? '' : `, score ${score}`}`,
    ...signalLines(signals),
  ];
}

function resultLines({ word, reading, isRead, score, signals }: ExplainedResult): string[] {
  const how = `${isRead ? 'read' : 'not read'} as ${reading}`;
  return [`  "${inertLine(word)}": ${how}, score ${Number(score.toFixed(3))}`, ...signalLines(signals)];
}

export function renderExplanation(statements: readonly ExplainedStatement[]): string {
  const blocks = statements.map(({ text, line, origin, read, results }) => {
    const lines = [...results.flatMap(resultLines), ...read.flatMap(claimLines)];
    return [
      `${origin === 'title' ? 'Title' : `Line ${line}`}: "${inertLine(text)}"`,
      ...(lines.length > 0 ? lines : ['  nothing to check']),
    ];
  });
  return blocks.map((lines) => `${lines.join('\n')}\n\n`).join('');
}
