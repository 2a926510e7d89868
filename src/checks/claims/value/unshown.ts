import type { Change } from '../../../model/change.js';
import type { ValueClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { code, shortened } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable } from '../../check.js';
import { type ChangedLine, linesNaming, placeOfLine, takesEffect } from '../../shared/changed-lines.js';
import { nameTest, wordsOf } from '../../shared/words.js';
import { assignmentTo, keyOf } from './assignment.js';
import { isIn, replacements, type ValueEdit } from './edits.js';
import { holdsValue, isAmount, mayHold } from './quantity.js';
import { type StandingValue, standingValue } from './standing.js';

const CODE_NAME = /_|[a-z][A-Z]|^[A-Z][A-Z\d]+$/;
const CONSTANT = /^[A-Z][A-Z\d_]+$/;
const DEFINES_CONSTANT = /\b[A-Z][A-Z\d_]{2,80} ?[:=]/;
const MAX_QUOTE = 60;

/** A line that may set the value through an expression, in another unit, or under a kindred name. */
function possibleEdit(claim: ValueClaim, edits: readonly ValueEdit[], change: Change): ChangedLine | undefined {
  const key = keyOf(claim.subject);
  const isOpen = (text: string): boolean => mayHold(text, claim.to) || assignmentTo(key, text)?.literal === null;
  const own = edits.find((edit) => takesEffect(edit.line) && isOpen(edit.code));
  if (own) return own.line;
  const holdsName = nameTest(key);
  const words = wordsOf(claim.subject).filter((word) => word.length > 3);
  const isKindred = (text: string): boolean =>
    !holdsName(text) &&
    !(CONSTANT.test(key) && DEFINES_CONSTANT.test(text)) &&
    (!CODE_NAME.test(key) || wordsOf(text).some((word) => words.includes(word)));
  return replacements(claim, change).find((line) => takesEffect(line) && isKindred(line.text));
}

function judgeSettings(
  settings: readonly StandingValue[],
  claim: ValueClaim,
  edits: readonly ValueEdit[],
  change: Change,
): Judgement | null {
  const { subject, from, to } = claim;
  const edited = settings.find(({ path, line }) =>
    edits.some((edit) => edit.line.file.path === path && edit.line.line === line),
  );
  const stale = settings.find(({ literal }) => from !== null && holdsValue(literal, from));
  const real = edited ?? stale ?? settings[0];
  if (real === undefined) return null;
  const place = [{ path: real.path, line: real.line }];
  const where = `In ${code(real.path)}, ${code(subject)}`;
  const value = code(shortened(real.literal, MAX_QUOTE));
  // Without an old value, "sets x to 5" as often tells what code does when it runs.
  const tellsOfEdit = from !== null || edited !== undefined || CONSTANT.test(keyOf(subject)) || isIn(claim, real.path);
  const isComparable = isAmount(to) === isAmount(real.literal);
  if (!tellsOfEdit || (!isComparable && real !== edited && real !== stale)) return null;
  const isTheSetting = real === stale || (settings.length === 1 && isComparable);
  if (!mayHold(real.literal, to)) {
    const reason = `${where} is ${edited ? 'now' : 'still'} ${value}, not ${code(to)}.`;
    return (isTheSetting ? contradicted : unverifiable)(reason, place);
  }
  // Documentation or a test may be catching up with the code.
  const isFollowedUp = from === null || linesNaming(keyOf(subject), change).length > 0;
  const reason = `${where} was ${value} before this change, which leaves it alone.`;
  return (isTheSetting && !isFollowedUp ? contradicted : unverifiable)(reason, place);
}

/** No changed line sets the value, so the claim is held against what the name is really set to. */
export function* judgeUnshown(
  claim: ValueClaim,
  edits: readonly ValueEdit[],
  change: Change,
): Inquiry<Judgement | null> {
  const [subject, to] = [code(claim.subject), code(claim.to)];
  const possible = possibleEdit(claim, edits, change);
  if (possible) {
    const reason = `${code(possible.file.path)} may set ${subject} to ${to}, but not in plain form.`;
    return unverifiable(reason, [placeOfLine(possible)]);
  }
  const { settings, isMentioned, isComplete } = yield* standingValue(claim);
  const unseen = unverifiable(`No changed line sets ${subject} to ${to}.`);
  if (!isComplete) return unseen;
  if (settings.length > 0) return judgeSettings(settings, claim, edits, change);
  const key = keyOf(claim.subject);
  // A class or a function is said to go "from 130 to 70" in lines or milliseconds.
  if (!(isMentioned ? CONSTANT : CODE_NAME).test(key)) return null;
  const isWritten = linesNaming(claim.to, change).some((line) => line.side === 'added' && takesEffect(line));
  return isMentioned || claim.from === null || isWritten
    ? unseen
    : contradicted(`${subject} is nowhere in the repository.`, []);
}
