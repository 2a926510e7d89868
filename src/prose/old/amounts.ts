import type { DependencyClaim, ValueClaim } from '../../model/claim.js';
import { is, type Token } from '../grammar/tokens.js';
import { isPagePath } from '../kinds/path-shapes.js';
import { hasCue } from '../languages/index.js';
import { dependencyClaims } from './dependency.js';
import { type Frame, framesOf, placeOf } from './said.js';
import type { Sentence } from './sentence.js';
import { assertedShifts, type Shift } from './shifts.js';
import { statedValues, valueClaims } from './value.js';

/** "Verified it by raising X", "temporarily raised X", a topic such as "Adding X", and in Chinese "for the sake of upgrading X". */
function isTrialOrAim({ clause, segment }: Frame): boolean {
  return (
    (clause.link === 'means' && segment.clauses[0]?.verb?.action === 'observe') ||
    (clause.link === 'main' && /ing$/.test(clause.tokens[clause.verbAt]?.text ?? '')) ||
    clause.tokens.some(({ text }) => hasCue(text, 'for-a-while')) ||
    (clause.verbAt === 1 && is(clause.tokens[0], 'to'))
  );
}

/** "`README.md`: version 2.0" edits the page, and "X was pinned to 1.2" may be how the fault came about. */
function isOfPageOrPast({ clause, segment }: Frame): boolean {
  const isPast =
    clause.tokens.some((token) => is(token, 'was')) &&
    segment.clauses.some(({ link }, at) => at > 0 && link === 'main');
  return isPast || isPagePath(segment.context.file ?? '');
}

/** "Set `DEBUG` to false to silence it" and "set it to 1 in production" may tell the reader what to do. */
function mayBeAdvice(frame: Frame, { from }: Shift): boolean {
  const { clause, segment, sentence } = frame;
  const isTold = clause.tokens.some((token) => is(token, 'self', 'perfect', 'was'));
  if (from !== null || isTold || !hasCue(clause.tokens[clause.verbAt]?.text, 'set')) return false;
  const hasPurpose = segment.clauses.length > 1 || sentence.tokens.some(({ text }) => hasCue(text, 'so-one-can'));
  return placeOf(frame, ['in']) === null && (hasPurpose || clause.phrases.some(({ role }) => role === 'in'));
}

/** "0,5" is cut in two like a list, and neither half is the value. */
function hasDecimalComma({ clause: { tokens } }: Frame): boolean {
  const isBetweenDigits = (before: Token | undefined, after: Token | undefined): boolean =>
    /^\d+$/.test(before?.text ?? '') && /^\d/.test(after?.text ?? '') && after?.start === (before?.end ?? 0) + 1;
  return tokens.some((token, at) => token.text === ',' && isBetweenDigits(tokens[at - 1], tokens[at + 1]));
}

/** Dependencies that were added, removed or bumped, and values that were changed. */
export function amountClaims(sentence: Sentence): (DependencyClaim | ValueClaim)[] {
  const frames = framesOf(sentence).filter((frame) => !hasDecimalComma(frame));
  return frames.flatMap((frame) => [
    ...statedValues(frame),
    ...assertedShifts(frame).flatMap((shift): (DependencyClaim | ValueClaim)[] => {
      const dependencies = dependencyClaims(frame, shift);
      const claims = dependencies.length > 0 ? dependencies : valueClaims(frame, shift);
      const isDoubtful =
        claims.length > 0 && (isTrialOrAim(frame) || isOfPageOrPast(frame) || mayBeAdvice(frame, shift));
      return isDoubtful ? claims.map((claim) => ({ ...claim, firm: false })) : claims;
    }),
  ]);
}
