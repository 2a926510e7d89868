import { addedLines, type ChangedFile, type DiffLine, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { MAX_LINE } from '../../syntax/source.js';
import { groupedBy } from '../../text/grouped-by.js';
import { code } from '../../text/phrases.js';
import type { Work } from '../check.js';
import type { Weakening, WeakeningRule } from '../shared/weakening/rule.js';
import { basePath, isSample, roleOf, type Versions, versionsOf } from '../shared/weakening/versions.js';

/** Names that mean a coverage threshold wherever they stand. */
const OWN_NAME = /fail[-_]under(?:-\w+)?|min(?:imum)?[-_]?coverage\w*|coverage[-_]?(?:threshold|min\w*)/;
/** Names that mean one in a file about coverage. */
const SHARED_NAME = /lines?|branch(?:es)?|functions|statements|minimum|minBound|minValue|min|target|threshold|total/;
const THRESHOLD = new RegExp(
  `(?<![a-z])(?:(${OWN_NAME.source})|(${SHARED_NAME.source}))["']?[ :=>("']{1,6}(?:line: )?(\\d+(?:\\.\\d+)?)(?!\\w|\\.\\d)`,
  'gi',
);
const ABOUT_COVERAGE = /coverage|jacoco|kover|codecov|coverlet|\bnyc|\bc8|\.csproj\b/i;

/** A value that is prose, as in a list of tasks. */
const SENTENCE = /^\s*"\w+": "(?:[A-Za-z]+,? ){5}/;

interface Threshold {
  name: string;
  value: number;
  line: number;
  isOwnName: boolean;
}

function thresholds(lines: readonly DiffLine[]): Threshold[] {
  return lines
    .filter(({ text }) => !SENTENCE.test(text.slice(0, MAX_LINE)))
    .flatMap(({ line, text }) =>
      [
        ...text
          .slice(0, MAX_LINE)
          .replace(/(?:^|\s)(?:#|\/\/).*/, '')
          .matchAll(THRESHOLD),
      ].map(([, own, shared, value]) => {
        return { name: own ?? shared ?? '', value: Number(value), line, isOwnName: own !== undefined };
      }),
    );
}

/** A share or a percentage that somebody would demand; other numbers share these names. */
function isPlausible({ value }: Threshold): boolean {
  return (value > 0 && value <= 1) || (value >= 10 && value <= 100);
}

function canHoldThreshold(file: ChangedFile): boolean {
  const isSettings = ['config', 'manifest', 'ci'].includes(roleOf(file));
  // The settings of a package that is deleted whole have nothing left to measure.
  if (file.status === 'deleted' && !ABOUT_COVERAGE.test(file.path)) return false;
  return (isSettings || /(?:_helper\.rb|\.sh|\.gradle)$/.test(file.path)) && !isSample(file.path);
}

/** How far above a threshold the word that makes it one of coverage may stand. */
const REACH = 40;

function lowered({ file, beforeText }: Versions, elsewhere: ReadonlyMap<string, Threshold[]>): Weakening[] {
  const lines = beforeText.split('\n');
  const isOfCoverage = ({ isOwnName, name, line }: Threshold): boolean =>
    // In Codecov's settings a `threshold` is the drop that is allowed.
    !(name === 'threshold' && file.path.includes('codecov')) &&
    (isOwnName || ABOUT_COVERAGE.test([file.path, ...lines.slice(Math.max(0, line - REACH), line + 5)].join('\n')));
  const added = groupedBy(thresholds(addedLines(file)).reverse(), ({ name }) => name);
  return thresholds(removedLines(file))
    .filter(isOfCoverage)
    .flatMap((old): Weakening[] => {
      const now = added.get(old.name)?.pop();
      const setting = `The coverage threshold ${code(old.name)}`;
      if (now) {
        const message = `${setting} was lowered from ${old.value} to ${now.value}.`;
        return now.value < old.value ? [{ path: file.path, line: now.line, message }] : [];
      }
      const isMoved = !isPlausible(old) || elsewhere.has(String(old.value));
      const message = `${setting} of ${old.value} was removed.`;
      return isMoved ? [] : [{ path: basePath(file), line: old.line, at: 'base', message }];
    });
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const settings = change.files.filter(canHoldThreshold);
  const files = settings.filter((file) => thresholds(removedLines(file)).length > 0);
  if (files.length === 0) return [];
  const byValue = groupedBy(thresholds(settings.flatMap(addedLines)), ({ value }) => String(value));
  // Thresholds come in sets, and one finding leads the reader to them all.
  return (yield* versionsOf(files)).flatMap((versions) => lowered(versions, byValue).slice(0, 1));
}

export const coverageLowered: WeakeningRule = {
  id: 'coverage-lowered',
  about: 'A coverage threshold was lowered or removed.',
  disclosures: [
    { deeds: ['loosen', 'remove', 'skip'], of: 'coverage' },
    { deeds: ['change'], of: 'threshold' },
  ],
  weakenings,
};
