import type { Change } from '../../../model/change.js';
import type { ValueClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { code } from '../../../text/phrases.js';
import { type ClaimCheck, type Judgement, unverifiable } from '../../check.js';
import { placeOfFile, roleOf } from '../../shared/changed-lines.js';
import { allowingForSteps } from '../../shared/rival-claims.js';
import { isIn, valueEdits } from './edits.js';
import { judgeShown, setsValue } from './shown.js';
import { judgeUnshown } from './unshown.js';

function* judgeValue(claim: ValueClaim, change: Change): Inquiry<Judgement | null> {
  const edits = yield* valueEdits(claim, change);
  const setting = edits.filter((edit) => setsValue(edit, claim));
  const inProduct = setting.filter(({ line }) => line.role !== 'test' || isIn(claim, line.file.path));
  const shown = judgeShown(inProduct, claim, change);
  if (shown) return shown;

  const unshown = yield* judgeUnshown(claim, edits, change);
  const opaque = change.files.find(
    (file) => ['binary', 'unread'].includes(file.content) && ['source', 'config'].includes(roleOf(file)),
  );
  if (opaque && unshown?.verdict === 'contradicted')
    return unverifiable(`No changed line sets it, but ${code(opaque.path)} cannot be read.`, [placeOfFile(opaque)]);
  const inTests = judgeShown(setting, claim, change);
  // A value that only a test sets is the one meant, unless the product has a setting of that name.
  if (inTests === null || unshown?.verdict !== 'contradicted' || unshown.evidence.length === 0)
    return inTests ?? unshown;
  return unverifiable(`${unshown.reason} Only a test sets it so.`, unshown.evidence);
}

export const valueCheck: ClaimCheck<'value'> = {
  kind: 'value',
  about: 'A constant or setting that is said to go from one value to another does so in the diff.',
  *judge(claim, work) {
    const judgement = allowingForSteps(yield* judgeValue(claim, work.change), claim, work);
    return judgement?.verdict === 'unverifiable' && !claim.firm ? null : judgement;
  },
};
