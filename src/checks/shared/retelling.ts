// A change to the documentation is described with what its pages now say: "version 1.9 → 2.0", "added `a_test.go`".

import type { Claim, ClaimKind } from '../../model/claim.js';
import { hasCue } from '../../prose/languages/index.js';
import { fileRole } from '../../syntax/index.js';
import { cachedBy } from '../../text/cached-by.js';
import { code } from '../../text/phrases.js';
import { type ClaimCheck, unverifiable, type Work } from '../check.js';
import { type ChangedLine, linesNaming, roleOf } from './changed-lines.js';
import { nameOf, tidied } from './paths/index.js';

/** The title and the diff must agree, or a change whose code was lost would be excused by its own changelog. */
const isOfPages = cachedBy(({ change: { files }, texts }: Work): boolean => {
  const { text = '' } = texts.find(({ origin }) => origin === 'title') ?? texts[0] ?? {};
  const [title = ''] = text.trimStart().split('\n', 1);
  const roles = new Set(files.map(roleOf));
  return roles.has('docs') && !roles.has('source') && !roles.has('test') && hasCue(title, 'of-pages');
});

function pageTelling(claim: Claim, { change }: Work): ChangedLine | undefined {
  const name = nameOf(tidied(claim.subject ?? ''));
  const isOwnPage = claim.kind === 'file' && fileRole(claim.subject) === 'docs';
  const told = claim.kind === 'dependency' || claim.kind === 'value' ? (claim.to ?? name) : name;
  return isOwnPage || told === '' ? undefined : linesNaming(told, change).find(({ role }) => role === 'docs');
}

/** The same check, but it does not contradict what the changed pages themselves speak of. */
export function allowingForPages<Kind extends ClaimKind>(check: ClaimCheck<Kind>): ClaimCheck<Kind> {
  return {
    ...check,
    *judge(claim, work) {
      const judgement = yield* check.judge(claim, work);
      const page = judgement?.verdict === 'contradicted' && isOfPages(work) ? pageTelling(claim, work) : undefined;
      if (!judgement || !page) return judgement;
      return unverifiable(`${judgement.reason} The words may be those of ${code(page.file.path)}.`, judgement.evidence);
    },
  };
}
