import type { ScopeAssertion, ScopeClaim } from '../../model/claim.js';
import { clausesIn, isAsserted } from '../assertion.js';
import type { Clause } from '../grammar/clauses.js';
import { type Captures, firstMatch, match } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { flattened, is, isMark, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { nameText } from './names.js';
import { quoted } from './said.js';
import { SCOPE_WORDINGS, type ScopeWording } from './scope-wordings.js';

function assertionOf(
  { says }: ScopeWording,
  captures: Captures,
  words: readonly Token[],
  sentence: Sentence,
): ScopeAssertion | null {
  const { kind = [], count = [] } = captures;
  const paths = (captures.paths ?? []).filter(({ name }) => name).map(nameText);
  const isOfTests = kind.some((word) => is(word, 'test') || /^test/i.test(word.text));
  switch (says) {
    case 'no-new-dependencies':
      return { type: says, runtimeOnly: kind.some(({ text }) => hasCue(text, 'runtime')) };
    case 'file-count':
      return { type: says, count: count[0]?.count ?? 0 };
    case 'only-kind':
      return { type: says, of: isOfTests ? 'tests' : 'docs' };
    case 'untouched-kind':
      return isOfTests || kind.some(({ text }) => hasCue(text, 'code'))
        ? { type: says, of: isOfTests ? 'tests' : 'source' }
        : null;
    case 'untouched':
      return paths.length > 0 ? { type: says, paths } : null;
    case 'only': {
      // "Only `a.js`" alone may be said of anything, and "the fix only touches `a.js`" leaves its tests out.
      if (!words.some((word) => is(word, 'edit', 'unchanged', 'self') || hasCue(word.text, 'touch'))) return null;
      const ofCode = sentence.tokens.some(
        (word) => !word.name && (is(word, 'source', 'test', 'docs') || /\bfix$/i.test(word.text)),
      );
      return { type: says, paths, ...(ofCode && paths.length > 0 && { ofCode }) };
    }
  }
}

/** A label, an exception or a place beside the words may narrow them to a part of the change. */
function isNarrowed(sentence: Sentence, words: readonly Token[], { says }: ScopeWording, captures: Captures): boolean {
  const others = flattened(sentence.tokens).filter((token) => !words.includes(token));
  const before = others.filter(({ start }) => start < (words[0]?.start ?? 0));
  const hasException = others.some((word) => is(word, 'except', 'but') || hasCue(word.text, 'otherwise', 'outside'));
  const isOfOnePlace = [...before, ...sentence.leadIn, ...sentence.heading].some(({ name }) => name !== null);
  // "Was not updated" tells the cause of a fault, "updated 3 files" may be said of some, and a package may be the project's own.
  const isWeak = words.some(
    (word) => hasCue(word.text, 'update', 'touch-some') && says !== 'only' && word.language.verbs === 'after-subject',
  );
  const mayBeOwn =
    captures.kind?.some(({ text }) => hasCue(text, 'own-package')) &&
    !captures.kind.some(({ text }) => hasCue(text, 'third-party'));
  const isOfSome =
    captures.kind?.some((word) => is(word, 'existing')) || words.some(({ inner }) => is(inner[0], 'and', 'except'));
  const needsOwnSentence = says === 'file-count' || says === 'only-kind' || says === 'untouched-kind';
  const isInside =
    !sentence.tokens.includes(words[0] as Token) ||
    (needsOwnSentence && before.some((word) => word.verb || isMark(word, ':')));
  const isExempt = says === 'only' && captures.paths !== undefined && others.some((word) => is(word, 'test'));
  return (
    (hasException && !isExempt) ||
    (isOfOnePlace && says !== 'untouched') ||
    isWeak ||
    Boolean(mayBeOwn) ||
    Boolean(isOfSome) ||
    isInside
  );
}

/** Terse notes are strung together with commas: "Docs only, no code changes". "Dependencies: none" answers its label. */
function notesIn(clause: Clause, next: Clause = []): (readonly Token[])[] {
  const notes: Token[][] = [[]];
  for (const token of clause) {
    if (isMark(token, ',')) notes.push([]);
    else notes.at(-1)?.push(token);
  }
  const answered = match('^ none|COUNT $', next) ? [[...clause, ...next]] : [];
  return [...answered, clause, ...(notes.length > 1 ? notes : [])];
}

/** What the change is said to be confined to. */
export function scopeClaims(sentence: Sentence): ScopeClaim[] {
  const isSign = (token: Token): boolean =>
    is(token, 'only', 'not', 'none', 'unchanged') ||
    token.verb?.form === 'negative' ||
    token.count !== null ||
    token.text.endsWith('-only');
  if (sentence.topic === 'background' || !flattened(sentence.tokens).some(isSign)) return [];
  return clausesIn(sentence).flatMap((clause, at, all): ScopeClaim[] => {
    for (const words of notesIn(clause, all[at + 1])) {
      const found = firstMatch(SCOPE_WORDINGS, words);
      const assertion = found && assertionOf(found.row, found.captures, words, sentence);
      if (!found || !assertion || !isAsserted({ ...sentence, leadIn: [], heading: [] }, words[0] as Token)) continue;
      const firm =
        !found.row.isLoose &&
        isAsserted(sentence, words[0] as Token) &&
        !isNarrowed(sentence, words, found.row, found.captures);
      const subject = 'paths' in assertion ? (assertion.paths[0] ?? null) : null;
      return [{ kind: 'scope', subject, ...quoted(sentence, clause), firm, assertion }];
    }
    return [];
  });
}
