import type { FileClaim } from '../../model/claim.js';
import { is } from '../grammar/tokens.js';
import type { Action } from '../languages/language.js';
import type { Mention } from './said.js';

export type Path = Mention<'path'>;
export type Placing = Pick<FileClaim, 'action' | 'standing'>;

export const PLACE: Placing = { action: 'changed', standing: 'place' };

/** "The new `a.ts`", but not "the new loader for `a.ts`". */
export function isCalledNew({ phrase: { words }, token }: Path): boolean {
  const at = words.indexOf(token);
  const near = words.slice(Math.max(0, at - 3), at + 3);
  return near.some((word) => is(word, 'new')) && near.every((word) => word === token || !word.name);
}

/** What a verb does to a whole file. */
export function fileAction(action: Action): FileClaim['action'] {
  return action === 'add' ? 'added' : action === 'remove' ? 'deleted' : 'changed';
}
