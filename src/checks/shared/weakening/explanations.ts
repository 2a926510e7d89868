import type { Change, ChangedFile } from '../../../model/change.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import type { Work } from '../../check.js';
import { nameWords, type Pairing } from './pairing.js';
import type { Unit } from './test-units.js';
import { roleOf, sourceLines, sourceLinesChanged, textOf } from './versions.js';

/** One word can agree by chance. */
const SHARED_WORDS = 2;
/** Where the source shrinks by this many lines, a branch went, and one word for it will do. */
const BRANCH_LINES = 4;
const OVERHAUL = 5;

const STEM_LENGTH = 5;
const COMMON_STEM = /^(?:return|raise|throw|error|expect|assert|equal|true|false|self|this|that|from|remov|const)/;

/** Crude, so that "validates" meets "validation". */
function stemsOf(text: string): Set<string> {
  const words = [...nameWords(text)].filter((word) => word.length > 3 && !COMMON_STEM.test(word));
  return new Set(words.map((word) => word.replace(/s$/, '').slice(0, STEM_LENGTH)));
}

/** The words of what the report says it took away, as far as the source did lose them. */
const withdrawn = cachedBy(({ change, reading }: Work): { stems: Set<string>; needed: number } => {
  const [removed, added] = [sourceLines(change, 'removed'), sourceLines(change, 'added')];
  const clauses = reading.disclosures.filter(({ deed }) => deed === 'remove' || deed === 'loosen');
  const said = stemsOf(clauses.map(({ whole }) => whole.text).join(' '));
  const [went, came] = [stemsOf(textOf(removed)), stemsOf(textOf(added))];
  const stems = [...said].filter((stem) => went.has(stem) && !came.has(stem));
  return { stems: new Set(stems), needed: removed.length - added.length >= BRANCH_LINES ? 1 : SHARED_WORDS };
});

/** Whether a test's title or an assertion is about behaviour that both the report and the source give up. */
export function isWithdrawn(work: Work, text: string): boolean {
  const { stems, needed } = withdrawn(work);
  return [...stemsOf(text)].filter((stem) => stems.has(stem)).length >= needed;
}

const reworkedTests = cachedBy(({ kept }: Pairing) => {
  const reworked = kept.filter(({ before, after }) => before.code !== after.code || before.file !== after.file);
  return groupedBy(reworked, ({ before }) => before.path);
});

const rewrittenPlaces = cachedBy(
  ({ hunks }: ChangedFile) => hunks.filter(({ added, removed }) => added.length > 0 && removed.length > 0).length,
);

/** Whether so much of a test's file was edited or moved that no one test was singled out. */
export function isOverhauled(pairing: Pairing, { file, path }: Unit): boolean {
  const isRewritten = roleOf(file) === 'test' && rewrittenPlaces(file) >= 2 * OVERHAUL;
  return isRewritten || (reworkedTests(pairing).get(path)?.length ?? 0) >= OVERHAUL;
}

/** With more changed lines of source, a change is no attempt to turn one run green. */
const FEATURE_LINES = 200;

export function isFeature(change: Change): boolean {
  return sourceLinesChanged(change) > FEATURE_LINES;
}

/** A fix adds lines or edits a few. Past this many removed, behaviour went, and tests go or change with it. */
const REWORK_LINES = 15;

export const reworksSource: (change: Change) => boolean = cachedBy(
  (change) =>
    sourceLines(change, 'removed').filter(({ text }) => /\w/.test(text)).length > REWORK_LINES || isFeature(change),
);

/** Whether the change takes an earlier one back, in the words that git gives to that, and so its tests too. */
export function isRevert({ change, reading }: Work): boolean {
  const saysSo = reading.disclosures.some(({ reverts }) => reverts);
  return saysSo && sourceLines(change, 'removed').length > 0;
}
