import type { CitationClaim } from '../../model/claim.js';
import { isReported } from '../assertion.js';
import { match } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { is } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { type Mention, mentionsIn } from './mentions.js';
import { mayBeHost } from './path-shapes.js';
import { quoted } from './said.js';

/** "`a.js` line 12" and "line 12 of `a.js`". */
function linesBeside({ clause, token }: Mention): { first: number; last: number } | null {
  const found = match('@ #line figure=ANY', clause, token) ?? match('#line figure=ANY of|in @', clause, token);
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(found?.figure?.[0]?.text ?? '') ?? [];
  return first ? { first: Number(first), last: Number(last) } : null;
}

/** A place in an account of the fault may well be a line of the base, or of a stack trace. */
function isOfHead({ sentence, clause, token }: Mention): boolean {
  const isOfOther = sentence.tokens.some(
    (word) =>
      word.verb?.action === 'remove' || is(word, 'example', 'unfixed') || (!word.name && hasCue(word.text, 'output')),
  );
  return (
    !isOfOther &&
    token.shape !== 'quote' &&
    !match("from|'like'|'as' @", clause, token) &&
    isReported(sentence, clause, token)
  );
}

/** Each `path:line`. Lines that are given in words mostly say where an edit was made, as the file was then. */
export function citationClaims(sentence: Sentence): CitationClaim[] {
  return mentionsIn(sentence, ({ name }) => name?.type === 'path').flatMap((mention): CitationClaim[] => {
    const { name } = mention.token;
    const lines = name?.type === 'path' ? (name.lines ?? linesBeside(mention)) : null;
    if (name?.type !== 'path' || lines === null) return [];
    const firm = name.lines !== null && !mayBeHost(name) && isOfHead(mention);
    const words = quoted(sentence, mention.clause, mention.token);
    return [{ kind: 'citation', subject: name.path, ...words, firm, firstLine: lines.first, lastLine: lines.last }];
  });
}
