import type { SymbolClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { type Definition, definitionsIn, fileRole, withoutComments } from '../../../syntax/index.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, suspect, type Work } from '../../check.js';
import { ownName } from '../diff-words.js';
import { clauseAround, sentenceOf, sentencesWith } from '../sentences.js';

const TO_DO = /\b(?:TODO|FIXME)\b|not[ _]?(?:yet )?implemented|unimplemented/i;
const HANDS_BACK = /^(?:return )?[\w$]+;?\s*(?:\}|end)?;?$/;

/** It says that it is not written yet, and does nothing but hand back a constant or what it was given. */
function isUnwritten({ line, endLine, isStub }: Definition, path: string, text: string): boolean {
  if (
    !TO_DO.test(
      text
        .split('\n')
        .slice(line - 1, endLine)
        .join('\n'),
    )
  )
    return false;
  return isStub || HANDS_BACK.test(withoutComments(path, text).slice(line, endLine).join(' ').trim());
}

/** "Implemented `parse`", where its body is a TODO. */
export function* unwrittenBody(claim: SymbolClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  const clause = clauseAround(claim.subject, sentenceOf(claim, work.reading));
  const isSaidToWork = hasPhrase(clause, 'implemented');
  if (!isSaidToWork && !hasPhrase(clause, 'new')) return null;
  const path = first?.verdict === 'verified' && claim.action === 'added' ? first.evidence[0]?.path : undefined;
  if (path === undefined || fileRole(path) !== 'source') return null;
  const content = (yield* ask('files', { side: 'head', paths: [path] })).get(path);
  if (content?.state !== 'text' || !TO_DO.test(content.text)) return null;
  const name = ownName(claim.subject);
  const named = definitionsIn(path, content.text).filter((one) => one.name === name && one.kind === 'function');
  const [definition] = named;
  if (!definition || !named.every((one) => isUnwritten(one, path, content.text))) return null;
  if (sentencesWith(name, work.reading).some((sentence) => hasPhrase(sentence, 'unfinished'))) return null;
  const isAdmitted = work.reading.statements.some(({ text }) => hasPhrase(text, 'unfinished'));
  const reason = `The body of ${code(name)} in ${code(path)} is marked as not written yet, and does no work.`;
  return (isSaidToWork && !isAdmitted ? contradicted : suspect)(reason, [{ path, line: definition.line }]);
}
