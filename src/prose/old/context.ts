import { topicOf } from '../grammar/headings.js';
import { is, type Token } from '../grammar/tokens.js';
import type { Action, Topic } from '../languages/language.js';
import { isEdit, isJoint, isPreposition } from './clauses.js';
import { type Phrase, says } from './phrases.js';
import { type Clause, OTHER_CHANGE, type Voice } from './stance.js';

/** What headings, lead-ins and labels say of the text that they govern. */
export interface Context extends Voice {
  topic: Topic | null;
  /** What was done to the things that are listed without a verb. */
  action: Action | null;
  /** What those things are said to be. */
  holds: 'file' | 'definition' | 'symbol' | 'test' | 'dependency' | null;
  /** The file in which all of it happened. */
  file: string | null;
  /** The things listed were left alone, or belong to a plan. */
  denied: boolean;
}

export const OPEN_CONTEXT: Context = {
  topic: null,
  action: null,
  holds: null,
  file: null,
  denied: false,
  presentDescribes: false,
  baseDescribes: false,
  gerundAsserts: false,
  passiveDescribes: false,
  isChat: false,
};

const HOLDS = ['test', 'dependency', 'file', 'definition', 'symbol'] as const;
const REWORKS: ReadonlySet<Action | undefined> = new Set(['change', 'replace', 'work', 'remove']);
const MAX_LABEL_WORDS = 6;
const MAX_DENIAL_WORDS = 4;

function contentWords(clauses: readonly Clause[]): Token[] {
  const isContent = (token: Token): boolean =>
    token.shape !== 'mark' &&
    token.shape !== 'aside' &&
    token.count === null &&
    !isJoint(token) &&
    !isPreposition(token) &&
    !is(token, 'determiner', 'of-after');
  return clauses.flatMap(({ tokens }) => tokens.filter(isContent));
}

function ownTopic(clauses: readonly Clause[], words: readonly Token[]): Topic | null {
  const [first] = clauses;
  const isOfEdits = words.some((word) => is(word, 'edit'));
  if (isEdit(first?.verb) && first?.verbAt === 0 && words.length > 2) return isOfEdits ? 'changes' : null;
  const spoken = clauses.flatMap(({ tokens }) => tokens.filter(({ shape, name }) => shape === 'word' && !name));
  const topic = topicOf(
    spoken.map(({ text, start }, index) => (spoken[index - 1]?.end === start ? text : ` ${text}`)).join(''),
  );
  return isOfEdits && topic !== 'foreign' && words.length > 1 ? 'changes' : topic;
}

/** The verb of "Removed:", "New files" or "Adds three helpers:", whose objects are the things listed below. */
function listedAction(clauses: readonly Clause[]): Pick<Context, 'action' | 'holds'> | null {
  const last = clauses.at(-1) as Clause;
  // "Added tests that cover the following:" is a list of those tests.
  const isOfTests =
    clauses[0]?.verb?.action === 'add' && clauses[0].phrases.some((one) => one.role === 'object' && says(one, 'test'));
  if (isOfTests && clauses[0]?.stance === 'asserted') return { action: 'add', holds: 'test' };
  const reported = clauses.find(({ verb, stance }) => isEdit(verb) && stance === 'asserted');
  const isOfFiles = (one: Phrase): boolean => one.role !== 'object' && says(one, 'following') && says(one, 'file');
  // "Updated the imports in:" and "Fixed X in the following files:".
  if (
    reported &&
    (reported.phrases.some(isOfFiles) ||
      (is(reported.tokens.at(-1), 'in', 'from', 'to') &&
        reported === last &&
        (reported.verbAt === reported.tokens.length - 2 || is(reported.tokens.at(-1), 'in'))))
  )
    return { action: 'change', holds: 'file' };
  const { verb, phrases, stance } = last;
  // "Added to all create/remove tools:" lists where, not what.
  if (reported?.phrases[0]?.role === 'to' && reported.verb?.action === 'add') return null;
  const hasParts = verb?.action === 'add' && phrases.at(-1)?.role === 'with';
  const things = hasParts ? phrases.slice(-1) : phrases.filter(({ role }) => role === (verb ? 'object' : 'subject'));
  const holds = HOLDS.find((noun) => things.some((phrase) => says(phrase, noun))) ?? null;
  if (things.some(({ words }) => words.some((word) => word.name))) return null;
  if (!verb) {
    const isNew = things.some((phrase) => says(phrase, 'new')) && things.every(({ words }) => words.length < 5);
    return isNew ? { action: 'add', holds } : holds && { action: null, holds };
  }
  const isOpen = holds !== null || things.every(({ words }) => words.every((word) => word.senses.size > 0));
  return stance === 'asserted' && isEdit(verb) && isOpen
    ? { action: verb.action === 'extract' ? 'add' : verb.action, holds }
    : null;
}

function governingFile(clauses: readonly Clause[]): string | null {
  const held = clauses
    .filter(({ stance, verb }) => verb === null || stance === 'asserted')
    .flatMap(({ phrases }) => phrases.filter(({ role }) => role !== 'for' && role !== 'like' && role !== 'with'))
    .flatMap(({ words, apposed }) => [...words, ...apposed]);
  return held.flatMap(({ name }) => (name?.type === 'path' && name.isFile ? [name.path] : []))[0] ?? null;
}

function isDenial(last: Clause, words: readonly Token[]): boolean {
  if (words.some((word) => is(word, 'unchanged')) || last.verb?.action === 'keep') return true;
  // "Upgrades deferred to the next release".
  if (words.length <= MAX_LABEL_WORDS && words.some((word) => is(word, 'elsewhere') && word.verb?.form === 'past'))
    return true;
  if (last.verb === null && !last.hasPredicate)
    return (
      is(words[0], 'not', 'none', 'elsewhere', 'modal') ||
      (OTHER_CHANGE.test(words[0]?.text ?? '') && words.length === 1 && /^#\d\d/.test(words[0]?.text ?? ''))
    );
  // "The cache must not outlive its owner:" gives a reason, and the edits may well follow.
  const isOfEdits =
    isEdit(last.verb) || words.some((word) => is(word, 'self', 'reader', 'edit', 'file', 'following', 'test'));
  return (last.stance === 'negated' || last.stance === 'unreal') && (isOfEdits || words.length <= MAX_DENIAL_WORDS);
}

/** "Written like the ones in:", "For offline runs, use:". */
function namesModels({ phrases, tokens, verb, verbAt }: Clause): boolean {
  if (verbAt === tokens.length - 1 && verbAt > 0 && verb?.form === 'base') return verb.action === 'work';
  return phrases.at(-1)?.role === 'like' && isPreposition(tokens.at(-1));
}

/** The context below a heading or a lead-in, or after a label. */
export function govern(outer: Context, clauses: readonly Clause[]): Context {
  const last = clauses.at(-1);
  if (!last) return outer;
  const words = contentWords(clauses);
  const isLabel = words.length <= MAX_LABEL_WORDS && clauses.every(({ hasPredicate, verb }) => !hasPredicate && !verb);
  const isNamed = isLabel && words.some((word) => word.name !== null);
  const isLong = words.length > MAX_LABEL_WORDS && !words.some((word) => is(word, 'edit'));
  const named = isLong ? null : ownTopic(clauses, words);
  const own = named === 'notes' || (isNamed && named !== 'foreign') ? null : named;
  const topic = outer.topic === 'foreign' ? 'foreign' : (own ?? outer.topic);
  const isFresh = own === 'changes' && last.link !== 'dependent' && (isLabel || last.verb?.action !== 'observe');
  const listed =
    listedAction(clauses) ?? (own === null && isLabel && (!isNamed || outer.action === 'remove') ? outer : null);
  // "Publish the schemas so that editors can find them:" is followed by its edits, "Add a job that runs:" by its steps.
  const [first] = clauses;
  const opensWithEdit = first?.stance === 'asserted' && REWORKS.has(first.verb?.action);
  const isDone = last.stance === 'asserted' || last.stance === 'implied' || opensWithEdit;
  const describes = !isLabel && !isFresh && !listed && !isDone;
  const isAside = topic === 'reference' || topic === 'background';
  const isAboutAddition = last.stance === 'implied' || (last.verb?.action === 'add' && !listed);
  return {
    topic,
    action: listed?.action ?? null,
    holds: listed?.holds ?? null,
    file: governingFile(clauses) ?? outer.file,
    denied: isDenial(last, words) || namesModels(last) || (outer.denied && !isFresh),
    presentDescribes: describes || isAside || isNamed || isAboutAddition || (outer.presentDescribes && !isFresh),
    baseDescribes: describes || (outer.baseDescribes && !isFresh),
    gerundAsserts: isFresh || (is(last.tokens.at(-1), 'by') && last.stance === 'asserted'),
    passiveDescribes: isAside,
    isChat: outer.isChat && !(isFresh && isLabel),
  };
}
