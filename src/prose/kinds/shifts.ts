// Things that are said to go from one amount to another: a package's version, or a setting's value.

import type { DependencyClaim, ValueClaim } from '../../model/claim.js';
import { clausesIn, isAsserted, isReported } from '../assertion.js';
import { isLiteral, joined } from '../grammar/amounts.js';
import { type Clause, isJoint } from '../grammar/clauses.js';
import { firstMatch, match, type Wording } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { bumpOf } from './bumps.js';
import { isPagePath } from './path-shapes.js';
import { quoted } from './said.js';
import { type Shift, valueChangeOf } from './values.js';

interface ShiftWording extends Wording {
  isLoose?: true;
}

const VERB = '^ LEAD|#for-a-while* verb=adjust|change';
const THING = 'thing=!PREPOSITION&!LITERAL&!JOINT&!ASIDE&!MARK&!EDIT&!be&!modal&!not&!history|of|CODE|#of-the-name+';
const NAMED = '^ LEAD|object|ARTICLE* thing=NAME|WORD|CODE|of-after|version|dependency|#of-the-name+';
const TO = 'to version? to=AMOUNT rest=ANY*';

export const SHIFT_WORDINGS: readonly ShiftWording[] = [
  {
    pattern: `^ LEAD|#for-a-while* verb=adjust|change|add ${THING} from|of? version? from=LITERAL ${TO}`,
    example: 'Raised `MAX_RETRIES` from 3 to 5',
  },
  { pattern: `${VERB} ${THING} from from=AMOUNT ${TO}`, example: 'Changed `LOG_LEVEL` from "info" to "debug"' },
  {
    pattern: `${VERB} ${THING} in|for place=!PREPOSITION+ from from=AMOUNT ${TO}`,
    example: 'Bumped `zod` in /web from 3.0.0 to 3.1.0',
  },
  { pattern: `${VERB} ${THING} ${TO}`, example: 'Bumped `retries` to 5' },
  { pattern: `^ LEAD* verb=#pin ${THING} in to=VERSION rest=ANY*`, example: 'Pinned flask at 3.0.1' },
  { pattern: `${VERB} thing=#pinned|#assigned $`, example: 'Set `MAX_RETRIES = 5`' },
  { pattern: `^ LEAD* verb=#pin thing=#pinned rest=ANY*`, example: 'Pinned `requests==2.31.0` in `requirements.txt`' },
  { pattern: '^ LEAD* verb=#upgrade to thing=WORD|NAME to=LITERAL rest=ANY*', example: 'Upgraded to lodash 4.17.21' },
  {
    pattern: '^ LEAD* verb=#upgrade !PREPOSITION+ to thing=WORD to=VERSION',
    example: 'Pin all jobs to Python 3.13',
    isLoose: true,
  },
  { pattern: '^ LEAD* verb=#upgrade determiner? thing=CODE dependency $', example: 'Upgraded the `lodash` dependency' },
  {
    pattern: `${NAMED} be|LEAD* verb=adjust|change? from|of? from=LITERAL verb=adjust|change|add? ${TO}`,
    example: '`MAX_RETRIES` 由 3 调整为 5',
  },
  {
    pattern: `${NAMED} be|LEAD* verb=adjust&!present&!gerund|change&past ${TO}`,
    example: '`lodash` was upgraded to 4.17.21',
  },
  {
    pattern: `${NAMED} object-after from=AMOUNT? from-after? to=AMOUNT to-after verb=adjust|change`,
    example: '`MAX_RETRIES` を 3 から 5 に変更しました',
  },
  {
    pattern: '^ thing=SYMBOL be now to=LITERAL instead|was|history? from=LITERAL? $',
    example: '`MAX_RETRIES` is now 5 instead of 3',
  },
];

/** "X (1 → 2)" and "X is now 2 (was 1)" read as if they had no parentheses. */
function withAmountsOpened(tokens: readonly Token[]): Token[] {
  return joined(tokens).flatMap((token) => {
    const inner = joined(token.inner);
    return (match('^ from? LITERAL to LITERAL $', inner) ?? match('^ was|history LITERAL $', inner)) ? inner : token;
  });
}

/** "Bumped X to 1 and Y to 2" as two clauses, each with the verb. */
function members(words: readonly Token[]): Token[][] {
  const verb = words.find((word) => word.verb);
  const parts: Token[][] = [[]];
  for (const [at, word] of words.entries()) {
    const last = words[at - 1];
    if (isJoint(word) && last && isLiteral(last)) parts.push(verb ? [verb] : []);
    else if (!isJoint(word) || parts.at(-1)?.length !== 1) parts.at(-1)?.push(word);
  }
  return parts;
}

/** "Set `DEBUG` to false to silence it" may tell the reader what to do, and "`README.md`: bump X" edits the page. */
function isDoubtful(sentence: Sentence, clause: Clause, { verb, from, rest }: Shift): boolean {
  const isTold = clause.some((word) => is(word, 'self', 'perfect', 'was'));
  const isAdvice =
    !isTold && !from && hasCue(verb?.text, 'set') && rest.length > 0 && !rest.some(({ name }) => name?.type === 'path');
  const isOfPage = [sentence.tokens[0], sentence.leadIn[0]].some(
    (word) => word?.name?.type === 'path' && isPagePath(word.name.path),
  );
  // "X was pinned to 1.2, but …" tells how the fault came about.
  const isStory = clause.some((word) => is(word, 'was')) && sentence.tokens.some((word) => is(word, 'but'));
  const isRough = flattened(clause).some((word) => is(word, 'about') && word.shape === 'mark');
  const isChatOrTopic =
    verb?.language.verbs === 'after-subject' &&
    (verb.verb?.form === 'gerund' || (sentence.origin === 'message' && verb.verb?.form === 'base' && !isTold));
  return isAdvice || isOfPage || isStory || isRough || isChatOrTopic;
}

function claimsIn(sentence: Sentence, clause: Clause, words: readonly Token[]): (DependencyClaim | ValueClaim)[] {
  const found = firstMatch(SHIFT_WORDINGS, words);
  const {
    thing = [],
    verb: [verb] = [],
    from: [from] = [],
    to: [to] = [],
    rest = [],
    place = [],
  } = found?.captures ?? {};
  const anchor = verb ?? clause[0];
  if (!found || !anchor || !isAsserted(sentence, anchor) || hasCue(rest[0]?.text, 'measure')) return [];
  const shift: Shift = {
    verb,
    thing,
    from,
    to,
    rest: [...place, ...rest],
    isPlaced: place.length > 0 || is(rest[0], 'in'),
  };
  const read = bumpOf(shift) ?? valueChangeOf(shift);
  if (read === null || (clause.some((word) => is(word, 'history')) && !is(words.at(-2), 'history'))) return [];
  const firm =
    read.firm && !found.row.isLoose && isReported(sentence, words, anchor) && !isDoubtful(sentence, clause, shift);
  return [{ ...read, ...quoted(sentence, clause, thing[0]), firm }];
}

export function shiftClaims(sentence: Sentence): (DependencyClaim | ValueClaim)[] {
  return clausesIn(sentence).flatMap((clause, at, all) => {
    if (!flattened(clause).some((token) => isLiteral(token) || token.shape === 'code')) return [];
    // "`X`: raised from 3 to 5".
    const label =
      all[at - 1]?.length === 1 && all[at - 1]?.[0]?.shape === 'code' && match('^ EDIT? from? LITERAL', clause)
        ? (all[at - 1] ?? [])
        : [];
    return members(withAmountsOpened([...label, ...clause])).flatMap((words) => claimsIn(sentence, clause, words));
  });
}
