import type { SymbolClaim } from '../../model/claim.js';
import { isHead, type Phrase, says } from '../grammar/phrases.js';
import type { Sentence } from '../grammar/sentence.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { isPagePath } from './path-shapes.js';
import { type Frame, framesOf, type Mention, mentionsIn, placeOf, quoted } from './said.js';
import { isTestName } from './test-nouns.js';

type Named = Mention<'symbol'>;
type Placing = Pick<SymbolClaim, 'action' | 'standing'>;

const MENTION: Placing = { action: 'added', standing: 'mention' };
const PLAIN_WORD = /^[A-Za-z][A-Za-z\d-]*$/;

/** A plain word is a name where its neighbours say so: "the slugify function", "class Invoice", "add Runner". */
function plainNames(frame: Frame): Named[] {
  const { verb } = frame.clause;
  if (verb?.action !== 'add' && verb?.action !== 'remove' && verb?.action !== 'rename') return [];
  const isCandidate = (phrase: Phrase, token: Token, index: number): boolean => {
    if (token.shape !== 'word' || token.name || token.senses.size > 0 || !PLAIN_WORD.test(token.text)) return false;
    const isByNoun = [phrase.words[index - 1], phrase.words[index + 1]].some((word) =>
      is(word, 'definition', 'symbol'),
    );
    return isByNoun || (phrase.words.length === 1 && /^[A-Z][a-z]|-/.test(token.text));
  };
  return frame.clause.phrases
    .filter(({ role, words }) => role === 'object' && !words.some((word) => word.name))
    .flatMap((phrase) =>
      phrase.words
        .filter((token, index) => isCandidate(phrase, token, index))
        .map(
          (token): Named => ({
            ...frame,
            phrase,
            token,
            name: { type: 'symbol', name: token.text, isCalled: false, isCodeLike: false },
            isApposed: false,
          }),
        ),
    );
}

/** "Function slugify" names one. "Function overloading" and "class names" do not. */
function isIntroduced({ words }: Phrase, token: Token): boolean {
  const noun = words.at(-2);
  return (
    words.at(-1) === token &&
    hasCue(noun?.text, 'introducer') &&
    !/(?:s|ing|ion|ment|ity|ure|ance|ence|able|er)$/.test(token.text)
  );
}

function standingOf({ phrase, token, name, isApposed, segment, clause }: Named): SymbolClaim['standing'] {
  if (token.name === null) return isIntroduced(phrase, token) ? 'modifier' : 'mention';
  const holds = clause.verb ? null : segment.context.holds;
  const at = phrase.words.indexOf(token);
  const neighbours = isApposed ? phrase.words : [phrase.words[at - 1], ...phrase.words.slice(at + 1)];
  const isDefinition = neighbours.some((word) => is(word, 'definition')) || holds === 'definition';
  const hasNoun = isDefinition || says(phrase, 'symbol', 'test') || holds !== null;
  const isWhole = isApposed ? hasNoun : isHead(phrase, token);
  // "GitHub" and "WebSocket" are spelled like classes.
  if (token.shape !== 'code' && !name.isCodeLike)
    return isWhole && (isApposed || (isDefinition && !phrase.words.some((word) => word !== token && word.name)))
      ? 'modifier'
      : 'mention';
  const isBeside =
    isApposed || phrase.words.slice(at + 1).every((word) => word.senses.size > 0) || token.language.head === 'first';
  if (!isBeside && token.shape !== 'code') return 'modifier';
  if (!isWhole || ((says(phrase, 'test') || holds === 'test') && !isTestName(token))) return 'modifier';
  // "The `Cart` helpers" belong to `Cart`, and "the `Cart` export" can go while `Cart` stays.
  const isOfSeveral =
    !isApposed &&
    /s$/.test(phrase.words[at + 1]?.text ?? '') &&
    is(phrase.words[at + 1], 'definition') &&
    !/ss$/.test(phrase.words[at + 1]?.text ?? '') &&
    clause.phrases.flatMap(({ words }) => words.filter((word) => word.name?.type === 'symbol')).length === 1;
  if (isOfSeveral) return 'modifier';
  return isDefinition && !says(phrase, 'use') ? 'definition' : 'object';
}

function atMostModifier(standing: SymbolClaim['standing']): SymbolClaim['standing'] {
  return standing === 'mention' ? 'mention' : 'modifier';
}

function withVerb(named: Named): Placing | null {
  const { clause, phrase } = named;
  const action = clause.verb?.action;
  const standing = standingOf(named);
  const isAsserted = clause.stance === 'asserted';
  const isDone = isAsserted || clause.stance === 'implied';
  if (phrase.role === 'of' && action === 'remove' && isAsserted) return { action: 'removed', standing: 'mention' };
  if (phrase.role === 'object' && (action === 'add' || action === 'remove') && isDone) {
    return {
      action: action === 'add' ? 'added' : 'removed',
      standing: isAsserted ? standing : atMostModifier(standing),
    };
  }
  if (phrase.role === 'object' && action === 'replace' && isAsserted) return { action: 'removed', standing: 'mention' };
  const isGained = clause.tokens.some((token) => is(token, 'now')) || is(clause.tokens[clause.verbAt], 'gains');
  const isOffered =
    phrase.role === 'object' &&
    (action === 'offer' || action === 'add') &&
    (isDone || isGained) &&
    isHead(phrase, named.token);
  const isGoal =
    phrase.role === 'to' &&
    (action === 'extract' || (action === 'change' && clause.tokens.some((word) => is(word, 'into'))));
  const isExtracted = isAsserted && (isGoal || (action === 'extract' && phrase.role === 'object'));
  const isMarked =
    named.token.shape === 'code'
      ? /^[^-]*$|^-/.test(named.name.name)
      : named.name.isCalled || named.name.name.startsWith('--') || says(phrase, 'definition', 'symbol', 'new');
  const isPart = isAsserted && phrase.role === 'with' && (action === 'add' || action === 'replace') && isMarked;
  if (action === 'remove' && phrase.role === 'object' && clause.stance === 'described')
    return { action: 'removed', standing: 'mention' };
  return isOffered || isExtracted || isPart ? { action: 'added', standing: atMostModifier(standing) } : null;
}

/** A name that is listed below "Added" or "Removed", or that is itself the whole title of an entry. */
function asListed(named: Named): Placing | null {
  const { segment, clause, phrase } = named;
  const { action, denied } = segment.context;
  if ((action !== 'add' && action !== 'remove') || denied || segment.isAside) return null;
  if (
    phrase.role !== 'subject' ||
    (segment.context.holds === 'test' && !isTestName(named.token)) ||
    clause.link !== 'main' ||
    clause.hasPredicate ||
    (named.isApposed && phrase.words.some((word) => word.name))
  )
    return null;
  const standing = standingOf(named);
  if (action === 'remove' && standing === 'modifier' && named.sentence.segments[0] !== segment) return null;
  return { action: action === 'add' ? 'added' : 'removed', standing };
}

/** An entry that starts with a name, among changes or tests, presents that thing as a part of the change. */
function leadsEntry({ sentence, segment, clause, phrase, token, name }: Named): boolean {
  const { topic, denied, baseDescribes, passiveDescribes } = segment.context;
  const isEntry =
    sentence.place !== 'prose' && sentence.place !== 'row' && !segment.isAside && clause === segment.clauses[0];
  const isFirst =
    phrase.role === 'subject' &&
    phrase.words.find((word) => !/^#\d$/.test(word.text)) === token &&
    clause.tokens.find((word) => word.shape !== 'mark' && !is(word, 'new') && !/^#\d$/.test(word.text))?.name != null &&
    !clause.tokens.some((word) => is(word, 'be') || (is(word, 'fail') && sentence.segments[0] !== segment));
  const isSure =
    name.isCodeLike && (token.shape === 'code' || name.isCalled || isTestName(token)) && !name.name.startsWith('--');
  const isHedged =
    flattened(sentence.tokens).some(
      (word) =>
        (is(word, 'history', 'elsewhere', 'to') && word.shape === 'mark') ||
        is(word, 'history', 'elsewhere') ||
        word.verb?.action === 'remove',
    ) ||
    clause.stance === 'negated' ||
    clause.stance === 'unreal';
  return (
    isEntry &&
    isFirst &&
    isSure &&
    !isHedged &&
    !denied &&
    !baseDescribes &&
    !passiveDescribes &&
    (topic !== 'testing' || /^test/.test(name.name))
  );
}

function placingOf(named: Named): Placing {
  const { clause, phrase, segment } = named;
  const owner = clause.phrases.slice(0, clause.phrases.indexOf(phrase)).findLast((one) => !one.words[0]?.name);
  // In "adds clap's `x`", the name is another project's.
  if (
    owner?.role === 'of' &&
    owner.words[0]?.language.verbs === 'after-subject' &&
    owner.words[0].language.head === 'last' &&
    clause.tokens.some(({ text }) => text === "'s")
  )
    return MENTION;
  const placing = clause.verb ? withVerb(named) : asListed(named);
  if (placing) return placing;
  const isNew =
    (says(phrase, 'new') || phrase.words.some(({ verb }) => verb?.form === 'past' && verb.action === 'extract')) &&
    phrase.role !== 'like' &&
    !named.isApposed &&
    !segment.context.passiveDescribes &&
    clause.stance !== 'unreal' &&
    clause.stance !== 'negated';
  if (!isNew) return leadsEntry(named) ? { action: 'added', standing: 'modifier' } : MENTION;
  const standing = standingOf(named);
  return { action: 'added', standing: !clause.verb && phrase.role === 'subject' ? standing : atMostModifier(standing) };
}

function renameIn({ clause, segment }: Frame, names: readonly Named[]): [Named, Named][] {
  const action = clause.verb ? clause.stance === 'asserted' && clause.verb.action : segment.context.action;
  if (action !== 'rename') return [];
  return names.flatMap((to, index): [Named, Named][] => {
    const from = names[index - 1];
    const isPair =
      from &&
      from.phrase !== to.phrase &&
      to.phrase.role === 'to' &&
      from.phrase.role !== 'to' &&
      from.phrase.role !== 'in';
    return isPair ? [[from, to]] : [];
  });
}

/** What is said to be added to a page or a comment need not be in the code. */
function isAboutDocs({ clause, segment }: Frame): boolean {
  return (
    clause.phrases.some((phrase) => phrase.role !== 'with' && says(phrase, 'docs')) ||
    isPagePath(segment.context.file ?? '')
  );
}

export function symbolClaims(sentence: Sentence): SymbolClaim[] {
  return framesOf(sentence).flatMap((frame): SymbolClaim[] => {
    const names = [...mentionsIn(frame, 'symbol'), ...plainNames(frame)];
    if (names.length === 0) return [];
    const renames = new Map(renameIn(frame, names).map(([from, to]) => [to, from]));
    // A file that only a heading names may have been left behind by then.
    const file =
      mentionsIn(frame, 'path').length > 0 ||
      (sentence.segments.length > 1 && frame.segment.context.file !== sentence.context.file)
        ? placeOf(frame, ['in', 'to', 'from', 'of'])
        : null;
    const inDocs = isAboutDocs(frame);
    const isDependency = (named: Named): boolean =>
      says(named.phrase, 'dependency') || (!frame.clause.verb && frame.segment.context.holds === 'dependency');
    return names
      .filter((named) => !isDependency(named))
      .map((named): SymbolClaim => {
        const from = renames.get(named);
        const { action, standing }: Placing = from
          ? { action: 'renamed', standing: standingOf(named) }
          : placingOf(named);
        return {
          kind: 'symbol',
          subject: named.name.name,
          ...quoted(frame, named.token),
          firm: standing !== 'mention' && !says(named.phrase, 'transient'),
          action,
          from: from?.name.name ?? null,
          file: standing === 'mention' ? null : file,
          standing: inDocs ? atMostModifier(standing) : standing,
        };
      });
  });
}
