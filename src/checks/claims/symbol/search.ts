import type { SearchHit } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { ownName, wordKey, wordKeys } from '../../shared/diff-words.js';

const COMMENT_LINE = /^\s*(?:\/\/|\/?\*|#(?![[!])|<!--|--\s)/;
/** A clone may lack a few large files, which are data. One that lacks more cannot show that a name is absent. */
const MAX_UNREAD_FILES = 20;

/** A name in each of its spellings. */
export function searchTerms(symbol: string): string[] {
  const name = ownName(symbol);
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .split(/[-_]/)
    .filter(Boolean);
  return [...new Set([name, ...['', '_', '-'].map((joint) => words.join(joint))])];
}

/** The lines of code at the head that hold a name. Null if too little could be searched to tell that there are none. */
export function* usesOf(symbol: string): Inquiry<SearchHit[] | null> {
  const terms = searchTerms(symbol);
  const { hits, unread, overflowing } = yield* ask('search', { side: 'head', terms });
  const all = terms.flatMap((term) => hits.get(term) ?? []);
  const key = wordKey(ownName(symbol));
  const inCode = all.filter(
    ({ path, text }) => fileRole(path) !== 'docs' && !COMMENT_LINE.test(text) && wordKeys(text).has(key),
  );
  const isCut = terms.some((term) => overflowing.has(term) && (hits.get(term)?.length ?? 0) > 100);
  return inCode.length === 0 && (unread.length > MAX_UNREAD_FILES || isCut) ? null : inCode;
}
