import { addedLines, removedLines } from '../../../model/change.js';
import type { FileClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, suspect, type Work } from '../../check.js';
import { substances } from '../../claims/scope/substance.js';
import { changedFileAt } from '../changed-files.js';
import { roleOf } from '../changed-lines.js';
import { changedPaths, matchPaths } from '../paths/index.js';
import { clauseAround, sentenceOf } from '../sentences.js';

/** Comments that a compiler, a linter or the system obeys. */
const DIRECTIVE =
  /#!|coding[:=]|@\w|-(?:disable|ignore|enable)|\b(?:noqa|nolint|nosec|pragma|type: |go:\w|\+build|frozen_string|shellcheck|webpack)|\/\/\/ </;
const MAX_FILES_OPENED = 100;

/** "Fixed the crash in `a.py`", where only a comment or white space changed there. */
export function* commentOnly(claim: FileClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  if (first?.verdict !== 'verified') return null;
  const [path = '', namesake] = matchPaths(claim.subject, changedPaths(work.change));
  const file = changedFileAt(work.change, path);
  if (namesake || file?.status !== 'modified' || roleOf(file) !== 'source') return null;
  const sentence = sentenceOf(claim, work.reading);
  const isOfBehaviour = hasPhrase(clauseAround(claim.subject, sentence), 'fixed', 'implemented');
  if (!isOfBehaviour || hasPhrase(sentence.replace(claim.subject, ''), 'cosmetic')) return null;
  if ([...addedLines(file), ...removedLines(file)].some(({ text }) => DIRECTIVE.test(text))) return null;
  if ((yield* substances([file]))(file) !== 'comments') return null;

  const others = work.change.files.filter((one) => roleOf(one) !== 'docs' && roleOf(one) !== 'test');
  const substance = yield* substances(others.slice(0, MAX_FILES_OPENED));
  // A fault that shows in one file may be fixed in another.
  const isAll = others.length <= MAX_FILES_OPENED && others.every((one) => substance(one) === 'comments');
  const isSure = isAll && hasPhrase(sentence, 'fault', 'implemented');
  const reason = `Only comments or white space changed in ${code(path)}.`;
  return { ...(isSure ? contradicted : suspect)(reason, first.evidence), subject: path };
}
