import type { SymbolClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { definitionsIn, fileRole } from '../../../syntax/index.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, type Work } from '../../check.js';
import { evidenceOf } from '../../shared/changed-files.js';
import { isPartOfChangedWord, linesWithWord, ownName } from '../../shared/diff-words.js';
import { type Certainty, heldTo } from '../../shared/mentions/score.js';
import { usesOf } from './search.js';

/** Why the diff may bear the name out although no changed line holds it. */
function hiddenIn({ subject }: SymbolClaim, { change, reading }: Work): string | null {
  const name = code(subject);
  const isUpgrade = reading.claims.some(
    (claim) => claim.kind === 'dependency' && claim.action === 'bumped' && claim.firm,
  );
  if (isUpgrade && change.files.every(({ path }) => fileRole(path) !== 'source'))
    return `${name} is in no changed line, but it may be what an upgraded dependency brings.`;
  // Libraries put a variable's name together from the program's prefix and an option.
  const option = /^[A-Z]+_([A-Z]+_[A-Z_]+)$/.exec(subject)?.[1];
  if (option && linesWithWord(change, option).length > 0)
    return `The changed lines have ${name} only without its prefix.`;
  const closed = change.files.find(
    ({ content, path }) => content === 'submodule' || (content === 'unread' && fileRole(path) === 'source'),
  );
  return closed
    ? `${name} is in no changed line, but it may be in ${code(closed.path)}, whose lines cannot be read.`
    : null;
}

/** A name that no changed line holds. */
export function* judgeAbsent(claim: SymbolClaim, certainty: Certainty, work: Work): Inquiry<Judgement | null> {
  const { subject, action, isCode, firm } = claim;
  // A plain word beside the thing added is as often a term of art: "`http` support".
  if (certainty === 'mention' || (!firm && !isCode && /^[a-z\d]+$/.test(subject))) return null;
  const name = code(subject);
  const hidden = hiddenIn(claim, work);
  if (hidden !== null) return unverifiable(hidden);
  const uses = yield* usesOf(subject);
  if (uses === null)
    return unverifiable(`${name} is in no changed line, and not all of the repository could be searched.`);

  const defined = uses.find(({ path, text }) => definitionsIn(path, text).some((one) => one.name === ownName(subject)));
  const use = defined ?? uses[0];
  if (use === undefined && action === 'removed')
    return unverifiable(
      `${name} is in the code neither before nor after this change. It may have come and gone within it.`,
    );
  // A name may be given in short, and an ordinary word is all over the code. Either leaves no more than a question.
  const isShort =
    (subject.endsWith('_') && !firm) || (use === undefined && isPartOfChangedWord(work.change, ownName(subject)));
  const isOrdinary = /^\.?[a-z]+$/.test(subject) && use !== undefined && defined === undefined;
  // An edit within a function leaves the line with its name alone.
  const mayBeWithin = use !== undefined && action === 'changed';
  const held = isShort || isOrdinary || mayBeWithin ? 'likely' : certainty;
  if (use === undefined)
    return heldTo(
      held,
      contradicted(
        `${name} is in no new line, and nowhere in the code.`,
        work.change.files.slice(0, 1).map(evidenceOf),
      ),
    );
  const reason =
    action === 'removed'
      ? `${name} is in no removed line, and is still in ${code(use.path)}.`
      : `${name} is in no changed line. It was already in ${code(use.path)}.`;
  return heldTo(held, contradicted(reason, [{ path: use.path, line: use.line }]));
}
