import type { Change } from '../../../model/change.js';
import type { ValueClaim } from '../../../model/claim.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, verified } from '../../check.js';
import { linesNaming, placeOfLine } from '../../shared/changed-lines.js';
import { nameTest } from '../../shared/words.js';
import { assignmentTo, keyOf } from './assignment.js';
import type { ValueEdit } from './edits.js';
import { holdsValue, isAmount, mayHold } from './quantity.js';

function replacesOldValue({ line }: ValueEdit, { from }: ValueClaim): boolean {
  return from !== null && line.hunk.removed.some(({ text }) => holdsValue(text, from));
}

export function setsValue(edit: ValueEdit, claim: ValueClaim): boolean {
  const { role } = edit.line;
  const assignment = assignmentTo(keyOf(claim.subject), edit.code);
  if (assignment) return holdsValue(assignment.literal ?? assignment.expression, claim.to);
  // A test that expects the value does not set it.
  if (role === 'test' || !holdsValue(edit.code, claim.to)) return false;
  if (claim.from !== null) return replacesOldValue(edit, claim);
  const holdsName = nameTest(keyOf(claim.subject));
  return role !== 'source' || edit.line.hunk.removed.some(({ text }) => holdsName(text) && !holdsValue(text, claim.to));
}

/** The new value is as claimed, which leaves the old one to be judged. */
export function judgeShown(edits: readonly ValueEdit[], claim: ValueClaim, change: Change): Judgement | null {
  const { from, to, subject } = claim;
  const replacing = edits.find((edit) => replacesOldValue(edit, claim));
  const line = (replacing ?? edits[0])?.line;
  if (line === undefined) return null;
  const place = [placeOfLine(line)];
  const where = `In ${code(line.file.path)}, ${code(subject)}`;
  const isNow = `${where} is now ${code(to)}`;
  const removed = linesNaming(keyOf(subject), change).filter(({ side }) => side === 'removed');
  const oldLines = removed.filter(({ file }) => file === line.file);
  const olds = oldLines.flatMap(({ text }) => assignmentTo(keyOf(subject), text) ?? []).map(({ literal }) => literal);

  if (from === null) {
    const isAsBefore = olds.length >= edits.length && olds.every((old) => old !== null && holdsValue(old, to));
    return isAsBefore ? unverifiable(`${where} was ${code(to)} before too.`, place) : verified(`${isNow}.`, place);
  }
  if (replacing || removed.some(({ text }) => holdsValue(text, from))) {
    return verified(`${where} goes from ${code(from)} to ${code(to)}.`, place);
  }
  const [old] = olds;
  if (old && olds.length === 1 && isAmount(from) && isAmount(old) && !mayHold(old, from)) {
    return contradicted(`${isNow}, but it was ${code(old)}, not ${code(from)}.`, place);
  }
  return unverifiable(`${isNow}, but the diff does not show the old value ${code(from)}.`, place);
}
