import type { Reading, ReportText } from '../../model/report.js';
import { outlineOf } from './outline.js';
import { pastedOutput } from './pasted-output.js';
import { runReport } from './results.js';

export function oldRunClaims(texts: readonly ReportText[]): Pick<Reading, 'claims' | 'tests'> {
  const outlines = texts.map(({ text, origin }) => outlineOf(text, origin));
  const runs = outlines.flatMap(({ sentences, code }) => [...sentences.map(runReport), ...code.map(pastedOutput)]);
  const isSaid = (what: keyof Reading['tests']): boolean => runs.some(({ tests }) => tests[what]);
  return {
    claims: runs.flatMap(({ claims }) => claims),
    tests: {
      mentioned: isSaid('mentioned'),
      admitsFailure: isSaid('admitsFailure'),
      admitsNotRun: isSaid('admitsNotRun'),
    },
  };
}
