import type { SearchHit } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { wordKey, wordKeys } from '../../shared/diff-words.js';
import { ownName } from './trace.js';

export interface Found {
  /** The lines of code that hold the name. */
  inCode: SearchHit[];
  /** It is somewhere, if only in a comment, a page, a path or a longer name. */
  isAnywhere: boolean;
  /** There were more lines than were kept. */
  isCut: boolean;
}

const COMMENT_LINE = /^\s*(?:\/\/|\/?\*|#(?![[!])|<!--|--\s)/;
/** A clone may lack a few large files, which are data. One that lacks more cannot show that a name is absent. */
const MAX_UNREAD_FILES = 20;

/** Looks through the whole head for a name in each of its spellings. Null if too little could be searched. */
export function* searchFor(symbol: string): Inquiry<Found | null> {
  const name = ownName(symbol);
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .split(/[-_]/)
    .filter(Boolean);
  const terms = [...new Set([name, ...['', '_', '-'].map((joint) => words.join(joint))])];
  const { hits, unread, overflowing } = yield* ask('search', { side: 'head', terms });
  const all = [...hits.values()].flat();
  const key = wordKey(name);
  const inCode = all.filter(
    ({ path, text }) => fileRole(path) !== 'docs' && !COMMENT_LINE.test(text) && wordKeys(text).has(key),
  );
  const isCut = terms.some((term) => overflowing.has(term) && (hits.get(term)?.length ?? 0) > 100);
  if (inCode.length === 0 && (unread.length > MAX_UNREAD_FILES || isCut)) return null;
  return { inCode, isAnywhere: all.length > 0, isCut };
}
