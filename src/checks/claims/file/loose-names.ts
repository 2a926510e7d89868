// Names that are not quite those of changed files, and still most likely mean them.

import type { Change } from '../../../model/change.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { wordKey } from '../../shared/diff-words.js';
import { changedPaths, nameOf, tidied } from '../../shared/paths/index.js';

const MAX_NAMESAKES = 100;
const MAX_CUTS = 8;
/** These lie beside a file whose edit failed. */
const LEFTOVER = /\.(?:bak|orig|rej|tmp|new|patch)$/;

function indexed(change: Change, keysOf: (path: string) => string[]): Map<string, string[]> {
  return groupedBy(changedPaths(change), (path) => new Set(keysOf(path)));
}

function cutsOf(name: string): number[] {
  return [...name.matchAll(/[._-]/g)].slice(0, MAX_CUTS).map(({ index }) => index);
}

function spellingKey(name: string): string {
  return wordKey(name).replace(/^\.|\.(?=\.)/g, '');
}

/** By the name in any spelling, and by what follows or precedes a space in the path. */
const bySpelling = cachedBy((change: Change) =>
  indexed(change, (path) => [path, ...(path.includes(' ') ? path.split(' ') : [])].map(nameOf).map(spellingKey)),
);

/** By each start of the name that ends at a dot or a dash, by each ending that starts with one, and as a template. */
const byPart = cachedBy((change: Change) =>
  indexed(change, (path) => {
    const name = nameOf(path);
    const parts = cutsOf(name).flatMap((cut) => [name.slice(0, cut), name.slice(cut)]);
    return LEFTOVER.test(name)
      ? []
      : [...parts, name.replace(/\.(?:template|example|sample|dist)(?=\.)/, '')].filter((part) => part !== name);
  }),
);

/**
 * `MessageList.vue` for `message-list.vue`, `web/types.ts` for `web/src/types.ts`, `guide.md` for `user guide.md`,
 * `_unix.go` for `lock_unix.go`, and `cart.spec.ts` for its snapshot `cart.spec.ts.snap`.
 */
export function changedPathLike(written: string, change: Change, isMissing: boolean): string | undefined {
  const folders = tidied(written).split('/');
  const name = folders.pop() ?? '';
  const isMeant = (path: string): boolean =>
    (path.includes(' ') && nameOf(path) !== name) || (isMissing && folders.every((one) => path.includes(`${one}/`)));
  const respelled = bySpelling(change).get(spellingKey(name))?.slice(0, MAX_NAMESAKES).find(isMeant);
  if (respelled !== undefined || !(isMissing || name.includes('.') || folders.length === 0)) return respelled;
  // `shop.cart.py` is the module `shop/cart.py`.
  const asModule = isMissing ? bySpelling(change).get(spellingKey(name.split('.').slice(-2).join('.'))) : undefined;
  return byPart(change).get(name)?.[0] ?? (/\..*\.py$/.test(name) ? asModule?.[0] : undefined);
}
