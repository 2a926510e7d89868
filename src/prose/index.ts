import type { Claim } from '../model/claim.js';
import type { Reading, ReportText, Statement } from '../model/report.js';
import { withoutCovered } from './covered.js';
import { isEdit } from './grammar/clauses.js';
import type { Sentence } from './grammar/sentence.js';
import { flattened } from './grammar/tokens.js';
import { amountClaims } from './kinds/amounts.js';
import { citationClaims } from './kinds/citation.js';
import { fileClaims } from './kinds/file.js';
import { pastedOutput } from './kinds/pasted-output.js';
import { runReport } from './kinds/results.js';
import { framesOf } from './kinds/said.js';
import { scopeClaims } from './kinds/scope.js';
import { symbolClaims } from './kinds/symbol.js';
import { testsAddedClaims } from './kinds/tests-added.js';
import { listsCommits } from './markdown/tidy.js';
import { outlineOf } from './outline.js';
import { reconcile } from './reconcile.js';

const READERS: readonly ((sentence: Sentence) => Claim[])[] = [
  fileClaims,
  symbolClaims,
  testsAddedClaims,
  amountClaims,
  scopeClaims,
  citationClaims,
];

function statementOf({ source, tokens, line, origin }: Sentence): Statement {
  const text = source.slice(tokens[0]?.start, tokens.at(-1)?.end).replace(/\s+/g, ' ');
  return { text, line: line + (tokens[0]?.row ?? 0), origin };
}

function namesIn({ tokens }: Sentence): string[] {
  return flattened(tokens).flatMap(({ name, shape, text }) => {
    if (name?.type === 'path') return [name.path];
    return name?.type === 'symbol' ? [name.name] : shape === 'code' ? [text] : [];
  });
}

function describesWork(sentence: Sentence): boolean {
  const isHeading = sentence.place === 'heading' && sentence.tokens.length < 3;
  return (
    !isHeading &&
    framesOf(sentence).some(
      ({ clause }) => clause.stance === 'asserted' && isEdit(clause.verb) && clause.phrases.length > 0,
    )
  );
}

/** Finds the author's own statements in Markdown texts, and the claims among them. */
export function readReport(texts: readonly ReportText[]): Reading {
  const outlines = texts.map(({ text, origin }) => outlineOf(text, origin));
  const sentences = outlines.flatMap((outline) => outline.sentences);
  const runs = sentences.map(runReport);
  const pasted = outlines.flatMap((outline) => outline.code).map(pastedOutput);
  const found = sentences.flatMap((sentence, index) => [
    ...READERS.flatMap((read) => read(sentence)),
    ...(runs[index]?.claims ?? []),
  ]);
  const histories = new Set(texts.filter(({ text }) => listsCommits(text)).map(({ origin }) => origin));
  const current = [...found, ...pasted.flatMap((report) => report.claims)].map((claim) =>
    claim.line > 1 && histories.has(claim.origin) ? { ...claim, firm: false } : claim,
  );
  const claims = reconcile(withoutCovered(current), sentences);
  const isSaid = (what: keyof Reading['tests']): boolean => [...runs, ...pasted].some(({ tests }) => tests[what]);
  return {
    claims,
    statements: sentences.map(statementOf),
    mentions: [...new Set(sentences.flatMap(namesIn))],
    describesWork:
      sentences.some(describesWork) ||
      claims.some((claim) => claim.kind === 'file' && claim.firm && claim.standing !== 'peer'),
    tests: {
      mentioned: isSaid('mentioned'),
      admitsFailure: isSaid('admitsFailure'),
      admitsNotRun: isSaid('admitsNotRun'),
    },
  };
}
