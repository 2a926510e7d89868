// What a sentence says was done to a name. Whether it means it is for the trained reader to tell.

import { clausesIn, isReported } from '../assertion.js';
import { isEdit } from '../grammar/clauses.js';
import { firstMatch, match, type Wording } from '../grammar/pattern.js';
import { is, type Token } from '../grammar/tokens.js';
import type { Action } from '../languages/language.js';
import { type Mention, withoutFellows } from './mentions.js';

export interface Edit {
  /** Of the verb that governs the name, or else of the nearest one. */
  action: Action | null;
  /** `object`: the name is what was edited. `place`: it is where. */
  role: 'object' | 'place' | null;
  /** The old name of a rename. */
  from: Token | null;
  /** The sentence reports this edit in one of the wordings below. */
  isFirm: boolean;
  /** It says that and no more, as in "Fixed `x.py`". */
  isPlain: boolean;
}

interface EditWording extends Wording {
  role: 'object' | 'place';
}

const BEFORE_NAME = 'ARTICLE|KIND|transient|WORD*';
/** A word of what was edited, where that is not a model to follow, a link, or a failure that only shows there. */
const OF_THING = '!like&!imitates&!example&!pointer&!modal&!not&!fail&!in&!for&!coverage';
const THING = `${OF_THING}&!PATH*`;
const PLACE = 'ARTICLE|KIND* @ KIND* ASIDE?';
const TO_NEW_NAME = 'to|with ARTICLE|KIND* @';

/** What stands above a list whose entries start with what was edited. */
export const LIST_WORDINGS: readonly Wording[] = [
  {
    pattern: '^ LEAD|ARTICLE|KIND* verb=EDIT&past|new ARTICLE|KIND|following* MARK|ASIDE* $',
    example: 'Files changed:',
  },
  { pattern: '^ LEAD* verb=EDIT&!gerund COUNT|new|following WORD* KIND MARK|ASIDE* $', example: 'Adds two helpers:' },
  { pattern: '^ LEAD* verb=EDIT !like* following file', example: 'Tidied the imports in the following files:' },
  { pattern: '^ file MARK verb=edit $', example: 'File | Change' },
];

export const EDIT_WORDINGS: readonly EditWording[] = [
  {
    role: 'object',
    pattern: `^ LEAD* verb=rename|move ${BEFORE_NAME} from? from=NAME KIND* ${TO_NEW_NAME}`,
    example: 'Renamed `a.py` to `b.py`',
  },
  {
    role: 'object',
    pattern: `^ LEAD|object|ARTICLE|KIND* from=NAME KIND|be|LEAD* verb=rename|move ${TO_NEW_NAME}`,
    example: '`a.py` was renamed to `b.py`',
  },
  {
    role: 'object',
    pattern: 'from=NAME KIND* object-after|from-after @ to-after verb=rename|move',
    example: '`a.py` を `b.py` にリネームしました',
  },
  {
    role: 'object',
    pattern: `^ LEAD* verb=EDIT ${BEFORE_NAME} @ ASIDE? KIND&!problem|new* ASIDE? $`,
    example: 'Fixed `a.py`',
  },
  {
    role: 'object',
    pattern: '^ LEAD* verb=add|remove ARTICLE|KIND* NAME KIND+ JOINT+ ARTICLE|KIND* @ KIND+ $',
    example: 'Added the `--fast` flag and a `to_cents` helper',
  },
  {
    role: 'object',
    pattern: '^ indefinite? new KIND+ MARK? @ MARK? perfect? was+ verb=add&past',
    example: 'A new function, `to_cents`, has been added',
  },
  {
    role: 'object',
    pattern: `^ LEAD* verb=add|change|extract ${BEFORE_NAME} @ KIND&!problem|new* ASIDE? PREPOSITION|JOINT`,
    example: 'Updated `a.py` to round once',
  },
  {
    role: 'object',
    pattern: `^ LEAD* verb=remove ${BEFORE_NAME} @&SYMBOL KIND* in|from`,
    example: 'Removed `clamp` from `a.py`',
  },
  {
    role: 'object',
    pattern: '^ ARTICLE|KIND|MARK* @ KIND* ASIDE? perfect? was|adverb* verb=EDIT&past adverb* $',
    example: '`a.py` has been deleted',
  },
  {
    role: 'object',
    pattern: '^ LEAD|ARTICLE* @ KIND* object-after adverb|new* verb=EDIT&!present',
    example: '`a.py` を修正しました',
  },
  {
    role: 'object',
    pattern: '^ ARTICLE|KIND|MARK* @ KIND* perfect? was+ verb=EDIT&past to|with',
    example: '`a.py` was changed to round once',
  },
  {
    role: 'place',
    pattern: `^ LEAD* verb=add|remove|extract|move ${OF_THING}* in|to|from ${PLACE} $`,
    example: 'Removed the import from `a.py`',
  },
  {
    role: 'place',
    pattern: `^ LEAD* verb=EDIT|documents&past ${THING} in ${PLACE} $`,
    example: 'Fixed the rounding bug in `a.py`',
  },
  {
    role: 'place',
    pattern: `^ LEAD* verb=work&past ARTICLE ${THING} in ${PLACE} $`,
    example: 'Handled the empty list in `a.py`',
  },
  {
    role: 'object',
    pattern: '^ LEAD* verb=add ARTICLE* @&CODE_NAME WORD|offer|gerund $',
    example: 'Added `retry_later` support',
  },
  {
    role: 'object',
    pattern: 'in-after LEAD* verb=add|remove ARTICLE* @&SYMBOL KIND* $',
    example: '在 `a.py` 中新增了 `toCents` 函数',
  },
  {
    role: 'object',
    pattern: 'to-after|from-after @&SYMBOL KIND* object-after verb=add|remove $',
    example: '`a.js` に `toCents` を追加しました',
  },
  {
    role: 'place',
    pattern: `^ LEAD* verb=EDIT ${OF_THING}&!PATH&!problem* in ${PLACE} by|JOINT`,
    example: 'Fixed the bug in `a.py` by rounding once',
  },
  { role: 'place', pattern: `^ LEAD* verb=EDIT&past ${THING} of ${PLACE} $`, example: 'Corregí el error de `a.py`' },
  {
    role: 'place',
    pattern: `^ LEAD* 'made'|'applied'? ARTICLE|WORD|proviso* verb=edit in|to ${PLACE} $`,
    example: 'Small changes to `a.py`',
  },
  {
    role: 'place',
    pattern: "^ LEAD* verb=add|change ARTICLE* @&PATH WORD|test? WORD|gear|dependency|container&!coverage|'entry' $",
    example: 'Added a `CHANGELOG.md` entry',
  },
  { role: 'place', pattern: `^ verb=self&#fix be in ${PLACE} $`, example: 'The fix is in `a.py`' },
  {
    role: 'place',
    pattern: `^ ${THING} in ${PLACE} perfect? be+ verb=change&past $`,
    example: 'The bug in `a.py` is fixed',
  },
  { role: 'place', pattern: '^ MARK* @&PATH verb=now VERB|WORD', example: '`a.py` now rounds half up' },
  {
    role: 'place',
    pattern: '^ determiner WORD|KIND|SYMBOL+ in @&PATH verb=now VERB|WORD',
    example: 'The parser in `a.py` now skips blank lines',
  },
  { role: 'place', pattern: '^ in @&PATH MARK LEAD* verb=EDIT&past', example: 'In `a.py`, I removed the guard' },
  { role: 'place', pattern: '^ LEAD* verb=change|remove @ KIND? in-after|of-after', example: '清理 `a.py` 中的注释' },
  {
    role: 'place',
    pattern: '^ LEAD* in ARTICLE|KIND* @ KIND* in-after LEAD* verb=EDIT',
    example: '在 `a.py` 中新增了函数',
  },
  {
    role: 'place',
    pattern:
      '^ @ KIND* in-after|to-after|from-after|of-after !PATH&!to-after&!in-after&!object-after+ object-after verb=EDIT&!present $',
    example: '`a.py` に検証を追加しました',
  },
];

/** "Removed:" and "New files" say what was done to the names that are listed below them, or after them. */
function listedAction({ sentence, clause }: Mention): Action | null {
  const [label] = clausesIn(sentence);
  const { leadIn, heading } = sentence;
  const above = label && label !== clause ? label : leadIn.length > 0 ? leadIn : heading;
  const [verb] = firstMatch(LIST_WORDINGS, above)?.captures.verb ?? [];
  return verb ? (verb.verb?.action ?? (is(verb, 'new') ? 'add' : 'change')) : null;
}

function listedEdit(mention: Mention, words: readonly Token[]): Edit {
  const { sentence, clause, token } = mention;
  const isEntry =
    sentence.place !== 'prose' &&
    clausesIn(sentence).indexOf(clause) <= 1 &&
    match('^ MARK* @ ASIDE? $', words, token) !== null;
  const action = isEntry ? listedAction(mention) : null;
  // Below a file's own heading, a list of files may be what that file lists.
  const isOfOtherFile =
    token.name?.type === 'path' &&
    [...sentence.heading, ...sentence.leadIn].some(({ name }) => name?.type === 'path' && name.isFile);
  const isFirm = action !== null && !isOfOtherFile && isReported(sentence, clause, token) && !sentence.isInCommitList;
  // Below "Removed:", an entry with a description may tell of what went from the file.
  const role =
    action === null ? null : clausesIn(sentence).at(-1) === clause || token.name?.type !== 'path' ? 'object' : 'place';
  return { action: action ?? nearestAction(mention), role, from: null, isFirm, isPlain: false };
}

function nearestAction(mention: Mention): Action | null {
  const { sentence, clause, token } = mention;
  const at = clause.indexOf(token);
  const [before, after] = [clause.slice(0, at).findLast(isEdit), clause.slice(at).find(isEdit)];
  // "Removed unused imports (`os`, `sys`)" and "Added helpers: `a`, `b`" have their verb in an earlier clause.
  const earlier = clause.some(({ verb }) => verb)
    ? undefined
    : sentence.tokens.findLast((word) => word.start < token.start && isEdit(word));
  const verb =
    (sentence.tokens.some(({ language }) => language.verbs === 'last') ? (after ?? before) : (before ?? after)) ??
    earlier;
  if (verb) return verb.verb?.action ?? null;
  return clause.slice(Math.max(at - 3, 0), at + 2).some((word) => is(word, 'new')) ? 'add' : listedAction(mention);
}

/** In a chat, "Update X" is advice. In a description it is how changes are told. */
function isDone({ sentence, clause }: Mention, verb: Token): boolean {
  if (
    verb.verb === null ||
    is(clause[0], 'in') ||
    verb.verb.form === 'past' ||
    (is(verb, 'edit') && is(clause[clause.indexOf(verb) + 1], 'in', 'to')) ||
    clause.some((word) => is(word, 'perfect'))
  )
    return true;
  if (verb.language.verbs !== 'after-subject') return true;
  // "The job reads X and updates Y" and "writes X" tell what a program does, and "to turn it on, add X" what a user does.
  const earlier = clausesIn(sentence).filter(([first]) => (first?.start ?? 0) < (clause[0]?.start ?? 0));
  const isOwnList = earlier.every((other) => match('^ LEAD* EDIT|work', other) ?? match('^ NAME|WORD|edit+ $', other));
  const isOfProgram = is(verb, 'writes') && verb.verb?.form === 'present';
  return verb.verb?.form !== 'gerund' && sentence.origin !== 'message' && isOwnList && !isOfProgram;
}

export function editOf(mention: Mention): Edit {
  const { sentence, clause, token } = mention;
  const words = withoutFellows(clause, token);
  const found = firstMatch(EDIT_WORDINGS, words, token);
  const [verb] = found?.captures.verb ?? [];
  if (!found || !verb) return listedEdit(mention, words);
  const between = words.filter(({ start }) => start > verb.start && start < token.start);
  const isPlace =
    found.row.role === 'place' || between.some((word) => is(word, 'in', 'to', 'from', 'of', 'with', 'by'));
  const from = found.captures.from?.[0] ?? null;
  // "Change `a.py` to `b.py`" edits whatever names them.
  const isSwap = from === null && match('@&PATH to PATH', words, token) !== null;
  const isFirm = !isSwap && isDone(mention, verb) && isReported(sentence, clause, token) && !sentence.isInCommitList;
  const isBare =
    from !== null ||
    (!isPlace &&
      verb.verb !== null &&
      (token.name?.type !== 'path' || token.name.isFile || verb.start < token.start) &&
      match('^ LEAD|ARTICLE|KIND|EDIT|was|object-after|@+ $', words, token) !== null);
  const isOwnSentence =
    verb.verb?.form === 'past' || (clause[0] === sentence.tokens[0] && sentence.leadIn.length === 0);
  return {
    action: verb.verb?.action ?? 'change',
    role: isPlace && from === null ? 'place' : 'object',
    from: from?.name?.type === token.name?.type ? from : null,
    isFirm,
    isPlain: isFirm && isBare && isOwnSentence,
  };
}
