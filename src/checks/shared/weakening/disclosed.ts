import type { Deed, DisclosedTopic } from '../../../model/disclosure.js';
import type { Reading } from '../../../model/report.js';
import { fileRole } from '../../../syntax/index.js';
import { nameOf } from '../../../text/paths.js';

/** A disclosure that has one of the deeds, if any are given, and speaks of the topic. */
export interface DisclosurePattern {
  deeds?: readonly Deed[];
  /** `name`: it names the very test, setting or file. */
  of: DisclosedTopic | 'name';
  /** A second topic that it must have. */
  and?: DisclosedTopic;
  /** A deed that says the opposite: a stub that was removed is not owned up to. */
  unless?: Deed;
}

function namesSource(word: string): boolean {
  return word.includes('/') && /\.[a-z]+$/.test(word) && !/test|spec/.test(word) && fileRole(word) === 'source';
}

/** Whether the report owns up to a finding in this file, about these names. */
export function disclosedIn(
  reading: Reading,
  patterns: readonly DisclosurePattern[],
): (path: string, names: readonly string[]) => boolean {
  const naming: string[] = [];
  for (const { deeds, of, and, unless } of patterns) {
    for (const { deed, whole, object, isParticular } of reading.disclosures) {
      if (deed === unless || (deeds && !deeds.some((one) => one === deed))) continue;
      const { text, topics } = deeds ? object : whole;
      if ((of !== 'name' && !topics.includes(of)) || (and && !whole.topics.includes(and))) continue;
      if (of !== 'name' && !isParticular) return () => true;
      naming.push(text);
    }
  }
  // What was done to a source file says nothing of the tests in it, or of those that share its name.
  const text = naming.join('\n').replace(/[\w./-]{3,200}/g, (word) => (namesSource(word) ? '' : word));
  const words = new Set(text.match(/[\w-]+(?:\.[\w-]+)*/g)?.flatMap((word) => [word, ...word.split('.')]));
  const isNamed = (name: string): boolean => words.has(name) || (/[^\w.-]/.test(name) && text.includes(name));
  return (path, names) => [nameOf(path).replace(/^\./, ''), ...names].some((name) => isNamed(name.toLowerCase()));
}
