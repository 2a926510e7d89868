import { gate, type Scenario } from '../../support/gate.js';
import type { Files } from '../../support/repository.js';
import { BASE, REPORT, SOUND } from '../../support/review/project.js';

/** The gate on sound work under a locked contract, but for what the scenario says. */
export const under = (scenario: Partial<Scenario>) =>
  gate({ base: BASE, report: REPORT, ...scenario, head: { ...SOUND, ...scenario.head } });

export async function flagged(rule: string, head: Files, base: Files = {}): Promise<string[]> {
  const { findings } = await gate({ base: { ...BASE, ...base }, head: { ...SOUND, ...head }, report: REPORT });
  return findings
    .filter((finding) => finding.rule === rule && finding.level === 'error')
    .map(({ path, line }) => `${path}:${line}`)
    .sort();
}

/** Each case in a file of its own, so that one repository serves them all. */
export const filesOf = (cases: string[][]): Files =>
  Object.fromEntries(cases.map(([name, text], index) => [`case${index}/${name}`, `${text}\n`]));
export const lastLines = (files: Files) =>
  Object.entries(files)
    .map(([path, text]) => `${path}:${String(text).split('\n').length - 1}`)
    .sort();
