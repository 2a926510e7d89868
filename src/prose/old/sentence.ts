import type { ReportOrigin } from '../../model/report.js';
import { splitSegments } from '../grammar/sentences.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { isEdit, isPreposition, spansOf } from './clauses.js';
import { type Context, govern } from './context.js';
import { apposedNames, phrasesOf } from './phrases.js';
import { type Clause, isPassive, stanceOf } from './stance.js';

/** A part of a sentence between colons, dashes or table bars, or in parentheses. */
export interface Segment {
  tokens: readonly Token[];
  clauses: Clause[];
  context: Context;
  isAside: boolean;
}

/** Where a sentence stands. */
export interface Surroundings {
  /** The text of its passage, which the tokens point into. */
  source: string;
  line: number;
  origin: ReportOrigin;
  /** `entry` is the first sentence of a list item, or a line with a label. */
  place: 'heading' | 'entry' | 'row' | 'prose';
  isChecked: boolean;
  /** The line on which its list, table or paragraph starts. */
  list: number;
  context: Context;
}

export interface Sentence extends Surroundings {
  tokens: readonly Token[];
  segments: Segment[];
  /** The context that it gives to a list below it. */
  below: Context;
  /** The context that its label gives to the rest of its paragraph. */
  after: Context;
}

function clausesOf(tokens: readonly Token[], context: Context): Clause[] {
  const clauses: Clause[] = [];
  for (const span of spansOf(tokens)) {
    const verb = span.tokens[span.verbAt]?.verb ?? null;
    const { link, verbAt, hasPredicate } = span;
    const clause: Clause = {
      link,
      tokens: span.tokens,
      verbAt,
      hasPredicate,
      verb,
      stance: 'described',
      phrases: phrasesOf(span),
    };
    clause.stance = context.denied && verb?.form !== 'past' ? 'unreal' : stanceOf(clause, clauses, context);
    if (isPassive(clause)) {
      for (const phrase of clause.phrases) if (phrase.role === 'subject') phrase.role = 'object';
    }
    clauses.push(clause);
  }
  // "Run it, then rename X" and "Fetches the sums and updates X" are steps of a trial, or of the program.
  const [first] = clauses;
  if (first?.verb?.action === 'observe' && (first.verb.form === 'present' || context.topic === 'testing')) {
    for (const clause of clauses.slice(1)) {
      const isStep = clause.verb?.form === 'present' || clause.verb?.form === first.verb.form;
      if (clause.stance === 'asserted' && isStep && clause.verb?.form !== 'past') clause.stance = 'described';
    }
  }
  // "The key was dropped but never reported" tells the story of a fault.
  const isStory =
    clauses.some(({ link }, at) => at > 0 && link === 'main') &&
    clauses.every(({ tokens: words }) => !words.some((word) => is(word, 'self')));
  if (isStory && first?.tokens.some((word) => is(word, 'was')) && first.stance === 'asserted' && first.verb)
    first.stance = 'described';
  // "X is updated when Y" tells what the program does.
  const isConditional = clauses.some(({ link, tokens: [word] }) => link === 'dependent' && is(word, 'condition'));
  for (const clause of clauses) {
    if (isConditional && clause.stance === 'implied' && clause.link !== 'purpose') clause.stance = 'described';
  }
  return clauses;
}

/** What parentheses say is asserted only as far as their clause is. */
function asidesOf({ clauses, context }: Segment): Segment[] {
  return clauses.flatMap((host) =>
    host.tokens
      .filter((token) => token.shape === 'aside' && apposedNames(token).length === 0)
      .flatMap(({ inner }) => splitSegments(inner))
      .map((tokens): Segment => {
        const within: Context = { ...context, action: null, presentDescribes: true, passiveDescribes: true };
        const own = clausesOf(tokens, within);
        if ((host.verb && host.stance !== 'asserted') || is(tokens[0], 'example'))
          for (const clause of own) clause.stance = 'described';
        return { tokens, clauses: own, context: within, isAside: true };
      }),
  );
}

/** In "Review fixes" and "Cache layout", the first word only looks like a verb. */
function asLabel(tokens: readonly Token[]): readonly Token[] {
  const words = tokens.filter(({ shape }) => shape === 'word' || shape === 'code');
  const isNounPhrase =
    words.length <= 4 && !words.some((word) => is(word, 'determiner', 'indefinite', 'be') || isPreposition(word));
  return isNounPhrase
    ? tokens.map((token) =>
        !token.verb || isEdit(token.verb) || token.verb.form === 'past' ? token : { ...token, verb: null },
      )
    : tokens;
}

/** "Tests (6 new in `a_test.py`):" governs its list through the parentheses. */
function withAsides(context: Context, part: readonly Token[]): Context {
  const inner = part.flatMap((token) => token.inner);
  return context.action === null && context.holds !== null && inner.some((token) => is(token, 'new'))
    ? { ...context, action: 'add' }
    : context;
}

function isAddressedToReader(tokens: readonly Token[]): boolean {
  const isRequest = tokens.some((token) => is(token, 'reader') && hasCue(token.text, 'request'));
  return (
    isMark(tokens.at(-1), '?') ||
    (isRequest && !tokens.some((token) => is(token, 'self') || token.verb?.form === 'past'))
  );
}

export function parseSentence(tokens: readonly Token[], setting: Surroundings): Sentence {
  const segments: Segment[] = [];
  let context = isAddressedToReader(tokens) ? { ...setting.context, denied: true } : setting.context;
  let after = setting.context;
  const parts = splitSegments(tokens);
  for (const [index, part] of parts.entries()) {
    const isLabel = setting.place === 'heading' || (index === 0 && (parts.length > 1 || isMark(tokens.at(-1), ':')));
    const segment: Segment = {
      tokens: part,
      clauses: clausesOf(isLabel ? asLabel(part) : part, context),
      context,
      isAside: false,
    };
    segments.push(segment, ...asidesOf(segment));
    const separator = setting.source[(parts[index + 1]?.[0]?.start ?? 0) - 2];
    if (separator !== ';') context = govern(context, segment.clauses);
    context = withAsides(context, part);
    if (index === 0 && parts.length > 1 && part.length <= 6)
      after = { ...context, action: null, baseDescribes: setting.context.baseDescribes };
  }
  const { source, line, origin, place, isChecked, list } = setting;
  return {
    source,
    line,
    origin,
    place,
    isChecked,
    list,
    context: setting.context,
    tokens,
    segments,
    below: context,
    after,
  };
}
