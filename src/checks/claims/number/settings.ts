import { addedLines, type Change, type ChangedFile, type Commit } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { isComment, roleOf } from '../../shared/changed-lines.js';
import { squashed, stem, wordsOf } from '../../shared/words.js';
import { assignmentsIn } from '../value/assignment.js';
import { holdsValue, mayHold } from '../value/quantity.js';

/** A new line that gives a name a number. */
export interface DefinedValue {
  name: string;
  literal: string;
  path: string;
  line: number;
  /** A user can give it another value, so a report may name one that is not the default. */
  isDefault: boolean;
}

const MAX_LINE_LENGTH = 400;
const AMOUNT = /^(?:["']?[\d.]+[a-z]{0,3}["']?$|[^"']*\d)/i;
/** The fallback of an environment variable, a key or a flag: `get("LIMIT", 5)`, `env.LIMIT ?? 5`, `"--limit", default=5`. */
const FALLBACK =
  /(?:(?:get|getenv|fetch|env\w*)\(["']([\w.-]+)["'], ?|\b(\w+)["'\])]{0,3} (?:\?\?|\|\||or) |["']--([\w-]+)["'].{0,80}\bdefault=)["']?(\d[\d_.]*)["']?(?=[,;)]|$)/i;

function settingsOf(file: ChangedFile): DefinedValue[] {
  if (!['source', 'config', 'ci'].includes(roleOf(file))) return [];
  return addedLines(file).flatMap(({ line, text }) => {
    if (text.length > MAX_LINE_LENGTH || !/\d/.test(text) || isComment(text)) return [];
    const statement = text.replace(/\s+(?:#|\/\/) .*/, '');
    const [, ...parts] = FALLBACK.exec(statement) ?? [];
    const [key, fallback = null] = parts.filter(Boolean);
    const isDefault = key !== undefined || roleOf(file) !== 'source';
    return [...assignmentsIn(statement), ...(key ? [{ name: key, literal: fallback }] : [])].flatMap(
      ({ name, literal }) =>
        literal && AMOUNT.test(literal)
          ? [{ name, literal, path: file.path, line, isDefault: isDefault || /["']/.test(literal) }]
          : [],
    );
  });
}

const indexOf = cachedBy(({ files }: Change) => {
  const isSource = (file: ChangedFile): number => Number(roleOf(file) === 'source');
  const all = files.toSorted((one, other) => isSource(other) - isSource(one)).flatMap(settingsOf);
  return {
    byName: groupedBy(all, ({ name }) => squashed(name)),
    byWord: groupedBy(all, ({ name }) => new Set(wordsOf(name).map(stem))),
  };
});

export function settingsNamed(name: string, change: Change): DefinedValue[] {
  return indexOf(change).byName.get(squashed(name)) ?? [];
}

export function settingsWithWord(word: string, change: Change): DefinedValue[] {
  return indexOf(change).byWord.get(stem(word)) ?? [];
}

/** The commit that gave one of these settings its present value, if an earlier one gave it the amount. */
export function* commitThatChanged(now: DefinedValue, amount: string): Inquiry<Commit | undefined> {
  const commits = yield* ask('commits', null);
  const valuesIn = (commit: Commit): string[] => settingsNamed(now.name, commit).map(({ literal }) => literal);
  const then = commits.findLastIndex((commit) => valuesIn(commit).some((literal) => holdsValue(literal, amount)));
  if (then < 0 || mayHold(now.literal, amount)) return undefined;
  return commits.slice(then + 1).find((commit) => valuesIn(commit).includes(now.literal));
}
