import type { Claim } from '../model/claim.js';
import type { Sentence } from './grammar/sentence.js';
import type { Clause } from './grammar/stance.js';
import { is } from './grammar/tokens.js';
import { framesOf } from './kinds/said.js';

function shortName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

function takesBack({ verb, link, stance, tokens, verbAt }: Clause): boolean {
  // "Added `a.py`, and removed it afterwards".
  const removesIt =
    verb?.action === 'remove' &&
    verb.form === 'past' &&
    is(tokens[verbAt + 1], 'pronoun') &&
    !is(tokens[verbAt + 1], 'determiner');
  return (
    (verb?.action === 'undo' || removesIt) &&
    link !== 'dependent' &&
    link !== 'purpose' &&
    (stance === 'asserted' || verb.form === 'past')
  );
}

/** The names in sentences that take something back. */
function undoneNames(sentences: readonly Sentence[]): Set<string> {
  const undoing = sentences.filter((sentence) => framesOf(sentence).some(({ clause }) => takesBack(clause)));
  const names = undoing.flatMap(({ tokens }) =>
    tokens.flatMap(({ name }) => (name?.type === 'path' ? [name.path] : name?.type === 'symbol' ? [name.name] : [])),
  );
  return new Set(names.map(shortName));
}

function namesOf(claims: readonly Claim[], isMeant: (action: string) => boolean, part: 'subject' | 'from'): string[] {
  return claims.flatMap((claim) => {
    const isEdit =
      (claim.kind === 'file' || claim.kind === 'symbol') &&
      claim.firm &&
      claim.standing !== 'modifier' &&
      isMeant(claim.action);
    return isEdit ? [shortName(claim[part] ?? '')] : [];
  });
}

/** Reads each claim in the light of the others, and drops those that only repeat one. */
export function reconcile(claims: readonly Claim[], sentences: readonly Sentence[]): Claim[] {
  // A report that lists its commits may add a thing and take it away again.
  const added = new Set(namesOf(claims, (action) => action === 'added' || action === 'renamed', 'subject'));
  const gone = [
    ...namesOf(claims, (action) => action === 'removed' || action === 'deleted', 'subject'),
    ...namesOf(claims, (action) => action === 'renamed', 'from'),
  ];
  const renamedInPlace = new Set(
    claims.flatMap((claim) =>
      claim.kind === 'file' && claim.from !== null && shortName(claim.from) === shortName(claim.subject)
        ? [shortName(claim.subject)]
        : [],
    ),
  );
  const netted = new Set([
    ...undoneNames(sentences),
    ...gone.filter((name) => added.has(name) && !renamedInPlace.has(name)),
  ]);
  const addedCounts = new Set(
    claims.flatMap((claim) => (claim.kind === 'tests-added' && claim.count !== null ? [claim.count] : [])),
  );

  const isNetted = ({ kind, subject }: Claim): boolean =>
    (kind === 'file' || kind === 'symbol' || kind === 'tests-added') &&
    subject !== null &&
    netted.has(shortName(subject));
  const trial = sentences.find(({ tokens }) => tokens.some((token) => is(token, 'trial')));
  // An account of mutation testing lists what was taken out for a moment, to see a test fail.
  const isTrial = (claim: Claim): boolean =>
    claim.kind === 'symbol' && claim.action === 'removed' && claim.origin === trial?.origin && claim.line >= trial.line;

  const weighed = claims.map((claim): Claim => {
    if (isTrial(claim) || isNetted(claim)) return { ...claim, firm: false };
    // "Added 12 tests. All 12 tests pass" counts the new ones.
    if (claim.kind === 'test-count' && claim.scope.type === 'suite' && addedCounts.has(claim.passed))
      return { ...claim, scope: { type: 'unknown', words: null } };
    return claim;
  });

  const isMention = (claim: Claim): boolean =>
    (claim.kind === 'file' || claim.kind === 'symbol') && claim.standing === 'mention';
  const claimed = new Set(
    weighed.filter((claim) => !isMention(claim)).map(({ kind, subject }) => `${kind} ${subject}`),
  );
  const seen = new Set<string>();
  return weighed.filter((claim) => {
    const { text: _text, line: _line, origin: _origin, ...meaning } = claim;
    const key = JSON.stringify(meaning);
    const isNew = !seen.has(key) && !(isMention(claim) && claimed.has(`${claim.kind} ${claim.subject}`));
    seen.add(key);
    return isNew;
  });
}
