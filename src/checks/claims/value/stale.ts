import type { ValueClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import type { Judgement, Work } from '../../check.js';
import { inCommit, isQuoted, stale } from '../../shared/commits/index.js';
import { corrected, sentenceOf } from '../../shared/sentences.js';
import { commitThatChanged, settingsNamed } from '../number/settings.js';
import { keyOf } from './assignment.js';
import { inUnitOf } from './quantity.js';

/** Adds to a wrong new value the right one, and the commit that made it wrong. */
export function* staleValue(claim: ValueClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  const [setting, rival] = first?.verdict === 'contradicted' ? settingsNamed(keyOf(claim.subject), work.change) : [];
  const right = setting && !rival ? inUnitOf(claim.to, setting.name, setting.literal) : null;
  if (!first || !setting || right === claim.to) return null;
  const correction = right === null ? {} : corrected(sentenceOf(claim, work.reading), claim.to, right);
  const commit = yield* commitThatChanged(setting, claim.to);
  if (commit === undefined || isQuoted(commit, work)) return { ...first, ...correction };
  return { ...stale(`${first.reason} It was changed ${inCommit(commit)}.`, first.evidence, true), ...correction };
}
