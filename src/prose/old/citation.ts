import type { CitationClaim } from '../../model/claim.js';
import { is, type Token } from '../grammar/tokens.js';
import { mayBeHost } from '../kinds/path-shapes.js';
import { hasCue } from '../languages/index.js';
import { framesOf, mentionsIn, quoted } from './said.js';
import type { Sentence } from './sentence.js';

/** "`a.js` line 12" and "line 12 of `a.js`". */
function linesBeside(path: Token, tokens: readonly Token[]): { first: number; last: number } | null {
  const at = tokens.indexOf(path);
  const from = is(tokens[at - 1], 'of', 'in') && /^\d/.test(tokens[at - 2]?.text ?? '') ? at - 3 : at + 1;
  const [word, figure] = at < 0 ? [] : [tokens[from], tokens[from + 1]];
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(figure?.text ?? '') ?? [];
  return first && hasCue(word?.text, 'line') ? { first: Number(first), last: Number(last) } : null;
}

/** Each `path:line`. One in an account of the fault may well be a line of the base, or of a stack trace. */
export function citationClaims(sentence: Sentence): CitationClaim[] {
  return framesOf(sentence).flatMap((frame) =>
    mentionsIn(frame, 'path').flatMap(({ name, token, phrase }): CitationClaim[] => {
      const { clause, segment } = frame;
      const lines = name.lines ?? linesBeside(token, clause.tokens);
      if (lines === null) return [];
      const isOfThePast =
        segment.context.topic === 'background' || clause.verb?.action === 'remove' || clause.stance === 'unreal';
      // Lines that are given in words mostly say where an edit was made, as the file was then.
      const firm =
        name.lines !== null &&
        !isOfThePast &&
        !mayBeHost(name) &&
        !clause.tokens.some((word) => is(word, 'history', 'example', 'elsewhere', 'unfixed')) &&
        !segment.tokens.some((word) => word.shape === 'word' && !word.name && hasCue(word.text, 'output')) &&
        !/^(?:like|as)$/.test(clause.tokens[clause.tokens.indexOf(token) - 1]?.text ?? '') &&
        token.shape !== 'quote' &&
        phrase.role !== 'from';
      return [
        {
          kind: 'citation',
          subject: name.path,
          ...quoted(frame, token),
          firm,
          firstLine: lines.first,
          lastLine: lines.last,
        },
      ];
    }),
  );
}
