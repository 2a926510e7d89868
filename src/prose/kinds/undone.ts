import type { Claim } from '../../model/claim.js';
import { cachedBy } from '../../text/cached-by.js';
import { nameOf } from '../../text/paths.js';
import { clausesIn, isTrial } from '../assertion.js';
import { isEdit } from '../grammar/clauses.js';
import { firstMatch, match, type Wording } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { isSeparator } from '../grammar/sentences.js';
import { flattened, is } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { type Mention, withoutFellows } from './mentions.js';
import { type Candidate, nameText } from './names.js';

export const UNDOING_WORDINGS: readonly Wording[] = [
  { pattern: '^ LEAD* undo', example: 'Reverted the change to `a.lock`' },
  { pattern: 'undo&past', example: 'The edit to `a.py` was rolled back' },
  { pattern: 'undo&!present $', example: '`a.py` を復元' },
  {
    pattern: "remove&past pronoun|'them' adverb|'afterwards'|'afterward'|sequence|elsewhere* $",
    example: 'then removed it again',
  },
];

export const takesBack = cachedBy((sentence: Sentence): boolean =>
  clausesIn(sentence).some((clause) => firstMatch(UNDOING_WORDINGS, clause) !== null),
);

/** The names, without their folders, that the report tells of as taken back, or as both added and gone. */
function undoneNames(all: readonly Candidate<Claim>[]): Set<string> {
  const named = all.flatMap(({ mention, edit }) =>
    edit ? { mention, edit, name: nameOf(nameText(mention.token)) } : [],
  );
  const isRemoved = ({ clause, token }: Mention): boolean =>
    match('remove&past ARTICLE|KIND|transient* @ KIND|adverb* $', clause, token) !== null;
  const edited = named.filter(({ edit, mention }) => edit.role === 'object' || isRemoved(mention));
  const added = new Set(edited.filter(({ edit }) => edit.action === 'add' || edit.from).map(({ name }) => name));
  const gone = edited.flatMap(({ edit, name }) => {
    const old = edit.from && nameOf(nameText(edit.from));
    return edit.action === 'remove' ? name : old && old !== name ? old : [];
  });
  const reverted = named.filter(({ mention }) => takesBack(mention.sentence)).map(({ name }) => name);
  return new Set([...reverted, ...gone.filter((name) => added.has(name))]);
}

export const UNCHANGED_WORDINGS: readonly Wording[] = [
  {
    pattern: '@ KIND|be|keep|adverb|subject-after|to-after|plain|MARK* unchanged|negative',
    example: '`a.py`: no change needed',
  },
  { pattern: '@&PATH ASIDE? MARK problem', example: 'src/a.ts(10,5): error TS2304' },
  { pattern: 'keep ARTICLE* @ KIND? unchanged', example: 'Left `a.py` as is' },
];

/** It is said to be unchanged, or only starts a compiler's message. */
function isLeftAlone({ sentence, clause, token }: Mention): boolean {
  const [start = 0, end = 0] = [clause[0]?.start, clause.at(-1)?.end];
  const after = sentence.tokens.filter((word) => word.start >= end);
  // What follows a colon is said of the label before it.
  const words = [
    ...sentence.tokens.filter((word) => word.start >= start && word.end <= end),
    ...(isSeparator(after[0]) ? after : []),
  ];
  const isDenied = words.some((word) => is(word, 'unchanged', 'problem') || word.verb?.form === 'negative');
  return isDenied && firstMatch(UNCHANGED_WORDINGS, withoutFellows(words, token), token) !== null;
}

/** A script that starts a command line is run, and not edited: "./gradlew apiDump". */
function isRun({ clause, token }: Mention): boolean {
  return clause[0] === token && token.text.startsWith('./') && clause.length > 1 && !clause.some(isEdit);
}

/** A trial, or something that is said not to be committed. */
function isOutsideChange({ sentence, clause }: Mention): boolean {
  const last = clausesIn(sentence).findLast((other) => other.length <= 3) ?? [];
  return isTrial(sentence) || [...flattened(clause), ...last].some(({ text }) => hasCue(text, 'uncommitted'));
}

export function withUndone<Read extends Claim>(all: readonly Candidate<Read>[]): Candidate<Read>[] {
  const undone = undoneNames(all);
  return all.map((candidate) => {
    const { claim, mention } = candidate;
    const isUndone =
      isOutsideChange(mention) ||
      (mention.token.name !== null &&
        (undone.has(nameOf(nameText(mention.token))) || isLeftAlone(mention) || isRun(mention)));

    return isUndone ? { ...candidate, claim: { ...claim, firm: false }, isUndone } : candidate;
  });
}
