import type { SymbolClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { atLeast } from '../../../prose/trained/signals.js';
import { classifier } from '../../../prose/trained/table.js';
import table from '../../../prose/trained/tables/symbol.js';
import { fileRole } from '../../../syntax/index.js';
import type { Work } from '../../check.js';
import { changedFileAt } from '../../shared/changed-files.js';
import { filesWithWord, ownName } from '../../shared/diff-words.js';
import { type LeftOut, remain } from '../../shared/mentions/change-signals.js';
import type { MentionReader } from '../../shared/mentions/score.js';
import { searchTerms } from './search.js';
import { fileNamedAfter } from './trace.js';

/** `MAX_RETRIES` as `A_A`, and `toCents` as `aAa`. */
function shapeOf(name: string): string {
  return name
    .replace(/[A-Z]+/g, 'A')
    .replace(/[a-z]+/g, 'a')
    .replace(/\d+/g, '0')
    .slice(0, 6);
}

const HOLDER_COUNTS = [1, 2, 4];
const IS_HELD = 'files that hold it 1+';

function signalsOfHolders(count: number, isChanged: boolean): string[] {
  return [...atLeast('files that hold it', count, HOLDER_COUNTS), ...(isChanged ? ['a changed file holds it'] : [])];
}

/** Whether the code had the name before the change, and where. */
function* holderSignals({ subject }: SymbolClaim, { change }: Work, leftOut: LeftOut): Inquiry<string[]> {
  const name = ownName(subject);
  // The two sides hold a name alike unless the diff has it, and the head is searched anyway before a contradiction.
  const side = leftOut.size > 0 ? 'base' : 'head';
  const hits = (yield* ask('search', { side, terms: searchTerms(subject) })).hits.get(name) ?? [];
  const isHeld = (text: string): boolean => text.split(/[^\w$-]+|(?<!\w)-+|-+(?!\w)/).includes(name);
  const paths = [
    ...new Set(hits.filter(({ path, text }) => fileRole(path) !== 'docs' && isHeld(text)).map(({ path }) => path)),
  ];
  return signalsOfHolders(
    paths.length,
    remain(
      paths.flatMap((path) => changedFileAt(change, path) ?? []),
      leftOut,
    ),
  );
}

function spellingSignals(
  { subject, action, isDefinition, isCode, text }: SymbolClaim,
  { change }: Work,
  leftOut: LeftOut,
): string[] {
  const name = ownName(subject);
  const owners = subject.split(/\W+/).filter((part) => part !== '' && !name.includes(part));
  return [
    `shape: ${shapeOf(subject)}`,
    `own shape: ${shapeOf(name)}`,
    `grammar said to be: ${action}`,
    ...atLeast('name length', name.length, [3, 6, 10, 16, 24]),
    ...atLeast('name parts', name.split(/[_-]|(?<=[a-z])(?=[A-Z])/).length, [2, 3, 4]),
    ...(isCode ? ['spelled as code'] : []),
    ...(isDefinition ? ['grammar: called a definition'] : []),
    ...(text.includes(`${subject}(`) ? ['written as a call'] : []),
    ...(/^[A-Z]?[A-Za-z]+$/.test(subject) && !text.includes(`\`${subject}`) ? [`name: ${subject}`] : []),
    ...(owners.length > 0
      ? [`its owner is in the change: ${owners.some((owner) => remain(filesWithWord(change, owner), leftOut))}`]
      : []),
  ];
}

export const symbolReader: MentionReader<SymbolClaim> = {
  classifier: classifier(table),
  sure({ firm, action }, signals) {
    if (firm) return 0.85;
    // Beside "add", a name that the code had is often only where something was added.
    if (action === 'added') return signals.includes(IS_HELD) ? Infinity : 0.91;
    return 0.96;
  },
  likely: 0.84,
  filesOf({ subject }, change) {
    const named = fileNamedAfter(subject, change);
    return [...filesWithWord(change, ownName(subject)), ...(named ? [named] : [])];
  },
  signals: spellingSignals,
  tree: {
    signals: holderSignals,
    answers: [[], ...HOLDER_COUNTS.flatMap((count) => [signalsOfHolders(count, false), signalsOfHolders(count, true)])],
  },
};
