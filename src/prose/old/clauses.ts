import type { Verb } from '../grammar/lexicon.js';
import { is, isMark, type Token } from '../grammar/tokens.js';

/**
 * How a clause hangs on the one before it: `joined` by "and" or a comma, as its `means` ("by adding"),
 * as its `purpose` ("to add"), or as another `dependent` clause ("that adds", "when it is added").
 */
export type Link = 'main' | 'joined' | 'means' | 'purpose' | 'dependent';

/** A clause as it is cut from its sentence. */
export interface Span {
  link: Link;
  tokens: Token[];
  /** The index of its verb, or -1. */
  verbAt: number;
  /** It says something of a subject, though perhaps with no verb that we know. */
  hasPredicate: boolean;
}

const PREPOSITIONS = ['in', 'to', 'from', 'with', 'of', 'for', 'by', 'like', 'object'] as const;
const BEFORE_VERB = ['adverb', 'now', 'be', 'perfect', 'not', 'modal', 'history', 'self', 'pronoun', 'only'] as const;
const NOUNS = ['file', 'definition', 'symbol', 'container', 'docs', 'test', 'build', 'edit', 'lint'] as const;
const EDITS: ReadonlySet<string> = new Set([
  'add',
  'remove',
  'rename',
  'move',
  'extract',
  'replace',
  'change',
  'adjust',
]);

export function isPreposition(token: Token | undefined): boolean {
  return is(token, ...PREPOSITIONS);
}

export function isJoint(token: Token | undefined): boolean {
  return isMark(token, ',、/') || is(token, 'and', 'or');
}

export function isEdit(verb: Verb | null | undefined): boolean {
  return verb != null && EDITS.has(verb.action);
}

/** Stands before a verb without being its subject. Marks such as "✅" do too. */
export function isAuxiliary(token: Token): boolean {
  return is(token, ...BEFORE_VERB) || token.shape === 'mark' || /^\[\w+\]$/.test(token.text);
}

function opensNounPhrase(token: Token | undefined): boolean {
  return (
    token !== undefined &&
    (token.name !== null || token.shape === 'code' || is(token, 'determiner', 'indefinite', 'new', 'all'))
  );
}

function endsPhrase(token: Token | undefined): boolean {
  return (
    token === undefined ||
    token.shape === 'aside' ||
    token.shape === 'mark' ||
    isJoint(token) ||
    isPreposition(token) ||
    is(token, 'adverb', 'subordinator')
  );
}

interface Position {
  span: Span;
  token: Token;
  previous: Token | undefined;
  next: Token | undefined;
  /** The tokens since the clause's last "and" or comma, or since its start. */
  run: readonly Token[];
  /** The verb of this clause, or of the last one that had a verb. */
  earlier: Verb | null;
}

/** How the token starts or completes a clause; null if it is a noun or an adjective here. */
type Reading = Link | 'own' | null;

/** "Add docs and fix typos" has two verbs; "add docs and test fixtures" has one. */
function isJoinedVerb({ token, next, earlier }: Position, verb: Verb): boolean {
  if (is(token, ...NOUNS) && endsPhrase(next)) return false;
  if (opensNounPhrase(next) && !is(token, 'test')) return true;
  if (is(token, ...NOUNS) && !isEdit(verb)) return false;
  return verb.form === earlier?.form || verb.form === 'gerund' || (isEdit(verb) && !endsPhrase(next));
}

function readAfterSubject(position: Position, verb: Verb): Reading {
  const { span, token, previous, next, run } = position;
  const isFirst = span.verbAt < 0 && !span.hasPredicate;
  const isBare = run.every(isAuxiliary);
  const hasAuxiliary =
    is(previous, 'be', 'perfect', 'modal', 'now', 'self', 'not') ||
    (is(previous, 'adverb') && run.some((one) => is(one, 'be', 'perfect', 'modal', 'now')));
  if (
    is(token, 'test') &&
    verb.form === 'base' &&
    is(previous, 'to') &&
    !endsPhrase(next) &&
    !is(next, 'file', 'gear', 'suite')
  )
    return 'purpose';
  const isOrder =
    span.tokens.length === 0 && is(token, 'pass') && verb.form === 'base' && !endsPhrase(next) && next?.count === null;
  if (is(token, 'test') || (is(token, 'pass', 'fail', 'build') && !opensNounPhrase(next) && !isOrder)) return null;
  if (isBare && run.length === span.tokens.length) return 'own';
  if (isBare) return hasAuxiliary || isJoinedVerb(position, verb) ? 'joined' : null;
  if (is(previous, 'by') && verb.form === 'gerund') return 'means';
  if (
    is(previous, 'to', 'for') &&
    previous?.shape === 'word' &&
    verb.form === 'base' &&
    (is(previous, 'to') || token.language.head === 'first')
  ) {
    return is(token, ...NOUNS) && !opensNounPhrase(next) && !isEdit(verb) ? null : 'purpose';
  }
  if (isPreposition(previous)) return verb.form === 'gerund' && opensNounPhrase(next) ? 'dependent' : null;
  if (span.verbAt < 0 && (hasAuxiliary || (is(previous, 'adverb') && verb.form === 'past' && endsPhrase(next))))
    return 'own';
  const modifiesNoun =
    is(previous, 'determiner', 'indefinite', 'new', 'all', 'existing', 'adverb', 'none') || previous?.count != null;
  if (modifiesNoun || (span.verbAt >= 0 && span.verbAt === span.tokens.length - 1)) return null;
  if (is(token, 'edit') && isFirst && is(next, 'in')) return 'own';
  if (verb.form === 'gerund') return opensNounPhrase(next) || verb.action === 'observe' ? 'dependent' : null;
  if (verb.form === 'past') return isFirst ? 'own' : endsPhrase(next) ? 'dependent' : null;
  if (is(token, 'edit') && isFirst && endsPhrase(next)) return 'own';
  if (verb.form === 'base' || (is(token, ...NOUNS) && !opensNounPhrase(next)) || next === undefined) return null;
  if (isFirst) return 'own';
  return run.length < span.tokens.length - span.verbAt - 1 && !run.some(isPreposition) ? 'joined' : null;
}

function readAnywhere({ span, token, previous, next, run }: Position, verb: Verb): Reading {
  const isNoun =
    is(previous, 'of-after', 'classifier', 'determiner', 'of') || is(next, 'of-after') || is(token, 'pass', 'skipped');
  // In "从构建配置 `a.ts` 中移除", the noun that could be a verb is a part of the place.
  const isInPlace = isPreposition(span.tokens[0]) && is(token, ...NOUNS, 'use') && !isEdit(verb);
  if (isNoun || (isInPlace && (next?.name != null || isEdit(next?.verb)))) return null;
  if (span.verbAt < 0)
    return run.length < span.tokens.length &&
      span.tokens.some((one) => isMark(one, ',')) &&
      !isPreposition(span.tokens[0])
      ? 'joined'
      : 'own';
  const isDirect = span.verbAt === span.tokens.length - 1;
  if (run.length < span.tokens.length - span.verbAt - 1) return isEdit(verb) || next !== undefined ? 'joined' : null;
  if (isDirect || isPreposition(previous) || (is(token, 'edit') && endsPhrase(next))) return null;
  return (isEdit(verb) && next !== undefined) || opensNounPhrase(next) ? 'means' : null;
}

function readVerb(position: Position): Reading {
  const { token, next } = position;
  if (!token.verb || isMark(position.previous, ':') || isMark(next, ':')) return null;
  if (token.language.verbs === 'after-subject') return readAfterSubject(position, token.verb);
  if (token.language.verbs === 'anywhere') return readAnywhere(position, token.verb);
  const isFinal =
    next === undefined || next.shape === 'mark' || next.shape === 'aside' || is(next, 'condition-after', 'modal');
  return isFinal || token.verb.form === 'gerund' ? 'own' : null;
}

/** "To" before a plain English word that we do not know nearly always starts an infinitive. */
function isUnknownInfinitive({ span, token, previous }: Position): boolean {
  const action = span.tokens[span.verbAt]?.verb?.action;
  const isPlain =
    token.senses.size === 0 &&
    !token.verb &&
    token.shape === 'word' &&
    /^[a-z]+(?<![^s]s|ion|ing|[^e]ed|er|est)$/.test(token.text);
  if (span.tokens.some((word) => is(word, 'from'))) return false;
  return (
    isPlain && previous?.text.toLowerCase() === 'to' && action !== 'rename' && action !== 'adjust' && action !== 'move'
  );
}

function isPredicate({ token, next, previous }: Position): boolean {
  if (is(token, 'be', 'modal', 'now', 'perfect')) return !is(previous, 'determiner', 'indefinite');
  return is(token, 'unchanged', 'pass', 'fail') && token.shape === 'word' && endsPhrase(next);
}

function opensDependent({ span, token, next }: Position): boolean {
  if (!is(token, 'subordinator', 'condition') || next === undefined) return false;
  return !(
    token.text.toLowerCase() === 'that' &&
    next.name === null &&
    span.verbAt >= 0 &&
    span.verbAt === span.tokens.length - 1 &&
    isEdit(span.tokens[span.verbAt]?.verb)
  );
}

/** Cuts a segment into clauses, each with at most one verb. */
export function spansOf(segment: readonly Token[]): Span[] {
  const spans: Span[] = [];
  let span: Span = { link: 'main', tokens: [], verbAt: -1, hasPredicate: false };
  let runStart = 0;
  let earlier: Verb | null = null;

  const cut = (link: Link, from: number = span.tokens.length): void => {
    const carried = span.tokens.splice(from);
    if (span.tokens.length > 0) spans.push(span);
    span = { link, tokens: carried, verbAt: -1, hasPredicate: false };
    runStart = 0;
  };

  for (const [index, token] of segment.entries()) {
    const [previous, next] = [segment[index - 1], segment[index + 1]];
    const position: Position = { span, token, previous, next, run: span.tokens.slice(runStart), earlier };
    const reading = readVerb(position);
    const isComplete = span.verbAt >= 0 || span.hasPredicate;
    if (is(token, 'but')) cut('main');
    else if (opensDependent(position)) cut('dependent');
    else if (reading === 'joined') cut('joined', runStart);
    else if (reading === 'purpose' || isUnknownInfinitive(position)) cut('purpose', span.tokens.length - 1);
    else if (reading !== null && reading !== 'own') cut(reading);
    else if (isPredicate(position) && isComplete && runStart > span.verbAt && runStart > 0) cut('joined', runStart);

    if (reading !== null) {
      span.verbAt = span.tokens.length;
      earlier = token.verb;
    } else if (isPredicate(position)) span.hasPredicate = true;
    if (!is(token, 'but', 'subordinator')) span.tokens.push(token);
    if (isJoint(token)) runStart = span.tokens.length;

    const isTimeOfEdit =
      span.tokens[span.verbAt]?.verb?.form === 'past' && token.language.verbs === 'anywhere' && !endsPhrase(next);
    if (is(token, 'condition-after') && span.verbAt >= 0 && !isTimeOfEdit) span.link = 'dependent';
    const endsFrontedClause =
      isMark(token, ',') && spans.length === 0 && (span.link === 'dependent' || span.link === 'purpose');
    if (endsFrontedClause) cut('main');
    else if (
      reading !== null &&
      token.language.verbs === 'last' &&
      !is(next, 'condition-after', 'modal') &&
      next?.shape !== 'aside'
    )
      cut('main');
  }
  cut('main');
  return spans;
}
