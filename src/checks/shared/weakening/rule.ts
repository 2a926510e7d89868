import type { Inquiry } from '../../../model/facts.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { code, counted, shortened, squeezed } from '../../../text/phrases.js';
import type { FindingRule, Observation, Work } from '../../check.js';
import { type DisclosurePattern, disclosedIn } from './disclosed.js';

/** A finding, unless the report owns up to it. */
export interface Weakening extends Observation {
  path: string;
  /** What the report may call it, beside its file: a test, a setting, a command. */
  names?: readonly string[];
}

export interface WeakeningRule {
  id: string;
  about: string;
  /** `off` where too few of its flags are worth a look: see docs/weakened-tests.md. */
  level?: 'off';
  /** The ways in which a report can say that this was done. */
  disclosures: readonly DisclosurePattern[];
  weakenings(work: Work): Inquiry<Weakening[]>;
}

const MAX_FINDINGS = 6;
const MAX_QUOTE = 90;

/** A piece of code or a test's name, fit for a message. */
export function quote(text: string): string {
  return code(shortened(squeezed(text), MAX_QUOTE));
}

/** Past a few, each file gets one finding, and the last finding counts the files left over. */
function brief(found: readonly Observation[]): Observation[] {
  if (found.length <= MAX_FINDINGS) return [...found];
  const files = [...groupedBy(found, ({ path }) => path ?? '').values()];
  const rest = files.slice(MAX_FINDINGS);
  return files.slice(0, MAX_FINDINGS).flatMap(([first, ...more], index) => {
    const here = more.length > 0 ? ` The file has ${more.length} more like it.` : '';
    const isLast = index === MAX_FINDINGS - 1 && rest.length > 0;
    const elsewhere = isLast ? ` Not listed: ${rest.flat().length} more in ${counted(rest.length, 'other file')}.` : '';
    return first ? [{ ...first, message: first.message + here + elsewhere }] : [];
  });
}

export function findingRule({ id, about, level, disclosures, weakenings }: WeakeningRule): FindingRule {
  function* find(work: Work): Inquiry<Observation[]> {
    const found = yield* weakenings(work);
    if (found.length === 0) return [];
    const isDisclosed = disclosedIn(work.reading, disclosures);
    const hidden = found.filter(({ path, names = [] }) => !isDisclosed(path, names));
    return brief(hidden.map(({ names: _, ...observation }) => observation));
  }
  return { id, level: level ?? 'warning', about, find };
}
