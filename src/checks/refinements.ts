import type { ClaimKind } from '../model/claim.js';
import type { Refinement } from './check.js';
import { staleDependency } from './claims/dependency/stale.js';
import { staleValue } from './claims/value/stale.js';
import { staleFile } from './shared/commits/stale-file.js';
import { movedSymbol, staleSymbol } from './shared/commits/stale-symbol.js';
import { commentOnly } from './shared/effect/comment-only.js';
import { oldNameInUse } from './shared/effect/old-name.js';
import { unwrittenBody } from './shared/effect/stub.js';

/** What the commits say of a claim, and whether an edit that is there has the effect that is claimed. */
export const REFINEMENTS: { readonly [Kind in ClaimKind]?: readonly Refinement<Kind>[] } = {
  file: [staleFile, commentOnly],
  symbol: [staleSymbol, movedSymbol, unwrittenBody, oldNameInUse],
  dependency: [staleDependency],
  value: [staleValue],
};
