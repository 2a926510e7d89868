import type { JudgedWork } from '../checks/check.js';
import type { Reading } from '../model/report.js';
import type { Unchecked } from '../model/result.js';

/** The statements that no claim was read from. */
export function uncheckedIn({ statements }: Reading, judged: JudgedWork['judged']): Unchecked[] {
  const covered = new Set(judged.map(({ claim }) => `${claim.origin} ${claim.line}`));
  return statements
    .filter(({ origin, line }) => !covered.has(`${origin} ${line}`))
    .map(({ text, line, origin }) => ({ text, line, origin }));
}
