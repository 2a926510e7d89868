import type { Verb } from '../grammar/lexicon.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import type { Sense } from '../languages/language.js';
import { isAuxiliary, isEdit, type Span } from './clauses.js';
import type { Phrase } from './phrases.js';

/**
 * `asserted`: the author says that this change did it. `implied`: it most likely did, as when an edit is made to do it.
 * `described`: the program, the past or someone else does it. `unreal`: a plan, a wish or an instruction.
 */
export type Stance = 'asserted' | 'implied' | 'described' | 'negated' | 'unreal';

export interface Clause extends Span {
  verb: Verb | null;
  stance: Stance;
  phrases: Phrase[];
}

/** What the surroundings do to a clause without a subject. */
export interface Voice {
  /** "Adds X" tells what something does, as below "The script:". */
  presentDescribes: boolean;
  /** So does "Add X", as among the steps of a process. */
  baseDescribes: boolean;
  /** "Adding X" is an item of "We fixed it by:". */
  gerundAsserts: boolean;
  /** "X was added" is history, as below "Background". */
  passiveDescribes: boolean;
  /** In a chat, "Add X" is advice. */
  isChat: boolean;
}

export const OTHER_CHANGE: RegExp = /^(?:[\w/-]*#\d+|PRs?|[\da-f]{7,40}|v\d+\.\d[\w.]*)$/;

const YEAR = /^20[0-4]\d$/;

function happenedElsewhere({ tokens, phrases, verb }: Clause): boolean {
  const inOtherChange = ({ role, words }: Phrase): boolean =>
    (role === 'in' || role === 'by' || role === 'subject') &&
    words.some(({ text }) => OTHER_CHANGE.test(text) || (role === 'in' && YEAR.test(text)));
  // In "a link to the upstream guide", only the guide is elsewhere.
  const qualifiers = phrases
    .filter(({ role }) => role !== 'in' && role !== 'subject' && role !== 'object')
    .flatMap(({ words }) => words.slice(0, -1).filter(({ text }) => !text.includes(' ')));
  return (
    flattened(tokens).some((token) => is(token, 'elsewhere') && !qualifiers.includes(token)) ||
    (verb?.form === 'past' && phrases.some(inOtherChange))
  );
}

/** In "PR #12 tried this, but only updated X", the later verbs are that other change's too. */
export function continuesOtherChange({ verb, tokens, verbAt, link }: Clause, before: readonly Clause[]): boolean {
  if (link === 'means' || verb?.form !== 'past') return false;
  const opening = before[0]?.tokens.filter(({ shape }) => shape !== 'mark') ?? [];
  const isOpenedByOther =
    opening.slice(0, 2).some(({ text }) => /#\d/.test(text)) && OTHER_CHANGE.test(opening[0]?.text ?? '');
  const hasOwnSubject = tokens
    .slice(0, verbAt)
    .some((token) => is(token, 'self') || (token.senses.size === 0 && token.shape !== 'mark'));
  return isOpenedByOther && !hasOwnSubject;
}

function withoutSubject({ verb, tokens, verbAt }: Clause, voice: Voice): Stance {
  const isInflected = tokens[verbAt]?.language.verbs === 'after-subject';
  if (verb?.form === 'base' && isInflected && voice.isChat) return 'unreal';
  if (verb?.form === 'present') return voice.presentDescribes ? 'described' : 'asserted';
  if (verb?.form === 'gerund' && isInflected) return voice.gerundAsserts ? 'asserted' : 'described';
  return verb?.form === 'base' && (voice.baseDescribes || (voice.presentDescribes && !isInflected && !isEdit(verb)))
    ? 'described'
    : 'asserted';
}

/** A clause with no verb that we know, such as "This PR straightens out X" or "The loader opens X". */
function withoutVerb({ tokens, hasPredicate }: Clause, voice: Voice): Stance {
  const first = tokens.find((token) => token.shape !== 'mark');
  if (is(first, 'self')) return 'asserted';
  const isSentence = is(first, 'determiner', 'indefinite', 'pronoun', 'history') || first?.name != null;
  return (isSentence && tokens.length > 2) ||
    voice.baseDescribes ||
    (hasPredicate && tokens.some((token) => is(token, 'be')))
    ? 'described'
    : 'asserted';
}

/** "X was added" reports. "X is added" may, unless something says when; "X was moved" is as often history. */
function passiveStance({ verb, tokens, verbAt }: Clause, lead: readonly Token[]): Stance {
  if (verb?.form !== 'past' || !isEdit(verb)) return 'described';
  const has = (sense: Sense): boolean => lead.some((token) => is(token, sense));
  const isPlain =
    verb.action === 'add' || verb.action === 'remove' || verb.action === 'change' || verb.action === 'rename';
  if (has('was')) return isPlain || has('perfect') ? 'asserted' : 'described';
  const isHabit = tokens.some((token) => is(token, 'by', 'for', 'all') || (is(token, 'adverb') && !is(token, 'now')));
  // "X is defined in `a.py`" says where X is.
  const isLocated = verb.action === 'add' && is(tokens[verbAt + 1], 'in');
  return isPlain && !isHabit && !isLocated ? 'implied' : 'described';
}

function withSubject(clause: Clause, lead: readonly Token[], voice: Voice): Stance {
  const { verb, tokens, verbAt, phrases } = clause;
  const has = (...senses: Sense[]): boolean => lead.some((token) => is(token, ...senses));
  const { language } = tokens[verbAt] as Token;
  if (language.verbs === 'last') return verb?.form === 'present' ? 'described' : 'asserted';
  if (language.verbs === 'anywhere') {
    const onlyNames = phrases.every(
      ({ role, words }) => role !== 'subject' || words.every((word) => word.name?.type === 'path'),
    );
    return (verb?.form === 'past' || has('perfect') || onlyNames) && !voice.passiveDescribes ? 'asserted' : 'described';
  }
  if (voice.passiveDescribes) return 'described';
  if (has('be')) return passiveStance(clause, lead);
  // "Dead code removed" and "Small fixes in X" are headlines.
  const isHeadline =
    (isPassive(clause) && !is(tokens[verbAt], 'defines')) || (is(tokens[verbAt], 'edit') && !hasObject(clause));
  return isHeadline && !clause.hasPredicate && !voice.baseDescribes && !is(lead[0], 'determiner')
    ? 'asserted'
    : 'described';
}

function hasObject({ tokens, verbAt, phrases }: Clause): boolean {
  const after = tokens[verbAt]?.end ?? 0;
  return phrases.some(
    ({ role, words }) => role === 'object' && words.some((word) => word.start >= after && !is(word, 'adverb')),
  );
}

/** Its subject is what the verb was done to. */
export function isPassive(clause: Clause): boolean {
  const { verb, tokens, verbAt, phrases } = clause;
  if (
    !verb ||
    hasObject(clause) ||
    phrases.some(({ role }) => role === 'object' && tokens[verbAt]?.language.verbs !== 'after-subject')
  )
    return false;
  return verb.form === 'past' || tokens[verbAt]?.language.verbs !== 'after-subject';
}

/** A verb after "and" goes with the nearest earlier verb of its form. */
function joinedStance(clause: Clause, before: readonly Clause[], voice: Voice): Stance {
  const previous = before.at(-1);
  const partner = before.findLast(({ verb }) => verb?.form === clause.verb?.form) ?? previous;
  if (!partner || !previous) return withoutSubject(clause, voice);
  // In "Route reads through the cache and add tests", the first word was the verb.
  const isOrder = clause.verb?.form === 'base' && isEdit(clause.verb) && before.length === 1;
  if (isOrder && previous.verb?.form === 'present' && previous.verbAt === 1) return withoutSubject(clause, voice);
  const isInflected = clause.tokens[clause.verbAt]?.language.verbs === 'after-subject';
  if (partner.stance === 'negated') return is(previous.tokens.at(-1), 'or') ? 'negated' : withoutSubject(clause, voice);
  const isFreshReport =
    clause.verb?.form === 'past' && (!isInflected || partner.verb?.form !== 'past') && partner.stance !== 'unreal';
  if (isFreshReport && !voice.passiveDescribes && (!isInflected || !is(before[0]?.tokens[0], 'determiner', 'history')))
    return 'asserted';
  return clause.verb?.form === 'gerund' && !isEdit(clause.verb) ? 'described' : partner.stance;
}

/** Whether the author asserts the clause, given the clauses before it in its segment. */
export function stanceOf(clause: Clause, before: readonly Clause[], voice: Voice): Stance {
  const { verb, tokens, verbAt, link } = clause;
  const lead = verb ? tokens.slice(0, verbAt) : tokens;
  const has = (...senses: Sense[]): boolean => lead.some((token) => is(token, ...senses));
  const previous = before.at(-1);
  const inherited = previous?.stance ?? 'described';

  if (has('modal', 'reader') || is(tokens[verbAt + 1], 'modal')) return 'unreal';
  if (link === 'dependent') return inherited === 'unreal' ? 'unreal' : 'described';
  if (link === 'purpose')
    return inherited === 'asserted' && isEdit(previous?.verb)
      ? 'implied'
      : inherited === 'unreal'
        ? 'unreal'
        : 'described';
  if (has('not', 'none') || verb?.form === 'negative' || (verb && is(tokens[verbAt + 1], 'none'))) return 'negated';
  // "X is correctly updated" is the finding of a review.
  const isFinding = verb?.form === 'past' && verbAt > 1 && is(lead.at(-1), 'rightly') && !has('self');
  if (has('history') || isFinding || happenedElsewhere(clause) || continuesOtherChange(clause, before))
    return 'described';
  if (link === 'means')
    return previous?.verb && !isEdit(previous.verb) && tokens[verbAt]?.language.verbs === 'anywhere'
      ? 'described'
      : inherited;
  if (!verb) return withoutVerb(clause, voice);
  // In "Changes to X are ignored", what looked like the verb was the subject.
  if (
    (verb.form === 'gerund' || is(tokens[verbAt], 'edit') || (verb.form !== 'past' && !isEdit(verb))) &&
    tokens.slice(verbAt).some((token) => is(token, 'be', 'modal') && token.language.verbs === 'after-subject')
  )
    return 'described';

  if (!lead.every(isAuxiliary) && !has('self')) {
    const stance = withSubject(clause, lead, voice);
    const isFronted = clause.phrases.every(({ role }) => role !== 'subject') && !isPassive(clause);
    return isFronted ? withoutSubject(clause, voice) : stance;
  }
  // "This change is covered by X" tells of no deed.
  if (has('self')) return has('be') && verb.form === 'past' && !isEdit(verb) ? 'described' : 'asserted';
  if (has('pronoun'))
    return isEdit(verb) &&
      !voice.presentDescribes &&
      (/^this$/i.test(lead[0]?.text ?? '') || has('adverb')) &&
      !has('be')
      ? 'asserted'
      : 'described';
  if (link === 'joined') return joinedStance(clause, before, voice);
  // "To turn it on, add X" and "If it is missing, create X" do not report an edit.
  const followsFronted =
    previous !== undefined && before.every((one) => one.link === 'dependent' || one.link === 'purpose');
  if (followsFronted && verb.form !== 'past' && !has('perfect')) return 'described';
  return has('now') && verb.form !== 'past' ? 'described' : withoutSubject(clause, voice);
}
