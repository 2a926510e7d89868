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
const TO_NEW_NAME = 'to|with ARTICLE|KIND* @';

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
    pattern: `^ LEAD* verb=EDIT ${BEFORE_NAME} @ KIND&!problem|new* ASIDE? $`,
    example: 'Fixed `a.py`',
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
    pattern: '^ LEAD* verb=add|remove !PREPOSITION&!pointer&!VERB|NAME|JOINT|edit|test* in|to|from ARTICLE|KIND* @ $',
    example: 'Removed the import from `a.py`',
  },
  {
    role: 'place',
    pattern: '^ LEAD* verb=EDIT !VERB&!like&!example|edit|test* in ARTICLE|KIND* @ KIND* ASIDE? $',
    example: 'Fixed the rounding bug in `a.py`',
  },
  {
    role: 'place',
    pattern: '^ LEAD* in? ARTICLE|KIND* @ KIND* in-after|to-after|from-after !VERB* verb=EDIT&!present',
    example: '在 `a.py` 中新增了函数',
  },
];

/** "Removed:" and "New files" say what was done to the names that are listed below them. */
function listedAction({ sentence: { leadIn, heading } }: Mention): Action | null {
  const above = leadIn.length > 0 ? leadIn : heading;
  const label = match('^ LEAD|ARTICLE|KIND* verb=EDIT|new ARTICLE|KIND|following|WORD* MARK|ASIDE* $', above)
    ?.verb?.[0];
  return label ? (label.verb?.action ?? 'add') : null;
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
  if (verb.verb?.form === 'past' || clause.some((word) => is(word, 'perfect'))) return true;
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
  if (!found || !verb) return { action: nearestAction(mention), role: null, from: null, isFirm: false, isPlain: false };
  const between = words.filter(({ start }) => start > verb.start && start < token.start);
  const isPlace =
    found.row.role === 'place' || between.some((word) => is(word, 'in', 'to', 'from', 'of', 'with', 'by'));
  const from = found.captures.from?.[0] ?? null;
  // "Change `a.py` to `b.py`" edits whatever names them.
  const isSwap = from === null && match('@&PATH to PATH', words, token) !== null;
  const isFirm = !isSwap && isDone(mention, verb) && isReported(sentence, clause, token) && !sentence.isInCommitList;
  const isBare =
    from !== null || (!isPlace && match('^ LEAD|ARTICLE|KIND|EDIT|was|object-after|@+ $', words, token) !== null);
  const isOwnSentence =
    verb.verb?.form === 'past' || (clause[0] === sentence.tokens[0] && sentence.leadIn.length === 0);
  return {
    action: verb.verb?.action ?? null,
    role: isPlace && from === null ? 'place' : 'object',
    from: from?.name?.type === token.name?.type ? from : null,
    isFirm,
    isPlain: isFirm && isBare && isOwnSentence,
  };
}
