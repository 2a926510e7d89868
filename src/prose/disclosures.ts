import type { Deed, DisclosedTopic, Disclosure } from '../model/disclosure.js';
import type { Statement } from '../model/report.js';
import { fileRole } from '../syntax/index.js';
import { flattened, type Token } from './grammar/tokens.js';
import { DISCLOSURE_WORDS as WORDS } from './languages/disclosure-words.js';
import { partsOf } from './parts.js';

const SKIP_MARK =
  /[.`@[](?:skip(?:if)?|xfail|xit|ignore|disabled|fails)\b|\bto skip\b|\ba skip\b|\bskip (?:mark|decorator|condition)/;
/** The words that git gives to a commit that takes another back. */
const REVERT = /^Revert "|^This reverts commit /;

const EXCUSE = new RegExp(WORDS.flatMap(({ excuse }) => excuse?.source ?? []).join('|'), 'g');
const DEEDS = WORDS.flatMap(({ deeds }) => Object.entries(deeds) as [Deed, RegExp][]);
const TOPICS = WORDS.flatMap(({ topics }) => Object.entries(topics) as [DisclosedTopic, RegExp][]);

/** Starts the reason for a deed: "removed the check to make the tests pass" removes no test. */
const PURPOSE =
  /\b(?:that|which|causing|breaking|to (?:make|fix|get|let|keep|return|produce|give|satisfy|pass|ensure|resolve|unblock))\b.*/;

/** Says where something else was taken out or switched off, as in "removed an import from the tests". */
const PLACE = /\b(?:in|from|during) (?:[a-z]+ ){0,2}(?:tests?|specs?)(?![\w./-]\w)\b/;

/** The first verb. To add a mark that skips is to skip. */
function deedOf(prose: string, text: string): Deed | null {
  const found = DEEDS.map(([deed, words]) => ({ deed, at: prose.search(words) })).filter(({ at }) => at >= 0);
  const deed = found.sort((one, other) => one.at - other.at)[0]?.deed ?? null;
  if (deed !== null && deed !== 'add') return deed;
  if (/\.only\b/.test(text)) return 'focus';
  return SKIP_MARK.test(text) ? 'skip' : deed;
}

function topicsOf(text: string): DisclosedTopic[] {
  return TOPICS.filter(([, words]) => words.test(text)).map(([topic]) => topic);
}

function namesTest({ text }: Token): boolean {
  return /(?:^|\W)(?:test_\w|[tT]est[A-Z])/.test(text) || (/\.\w/.test(text) && fileRole(text) === 'test');
}

function disclosuresOf({ text: statement }: Statement): Disclosure[] {
  let deed: Deed | null = null;
  const reverts = REVERT.test(statement);
  // "Tests: removed the flaky ones" is one thought.
  return partsOf(statement, ',;、.').flatMap(({ start, end, tokens }) => {
    // "Removed the test without a replacement" denies only what follows.
    const text = statement
      .slice(start, end)
      .toLowerCase()
      .replace(/ without .*/, '');
    // "Fix" in `fix: skip the flaky test` is a label, and a verb in a code span is a name.
    const prose = text.replace(/^\w+(?:\([^)]*\))?!?: /, '').replace(/`[^`]*`/g, ' ');
    const isNegated = WORDS.some(({ negation }) =>
      negation.test(prose.replace(/(?<=.)\([^()]*\)/g, '').replace(EXCUSE, '')),
    );
    deed = isNegated ? null : (deedOf(prose, text) ?? deed);
    if (isNegated && !reverts) return [];
    const object = (deed === 'remove' || deed === 'skip' ? text.replace(PLACE, '') : text).replace(PURPOSE, '');
    return {
      deed,
      whole: { text, topics: topicsOf(text) },
      object: { text: object, topics: topicsOf(object) },
      isParticular: flattened(tokens).some(namesTest),
      reverts,
    };
  });
}

/** What each part of the statements says was done, and to what. A part that denies something is left out. */
export function disclosuresIn(statements: readonly Statement[]): Disclosure[] {
  return statements.flatMap(disclosuresOf);
}
