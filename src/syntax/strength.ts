// How much an assertion demands. The frameworks of all languages name their matchers with the same few words.

import { anyOf } from '../text/any-of.js';
import type { Assertion } from './assertions.js';
import type { Anatomy } from './operands.js';

/** `exact` pins a value, `partial` bounds it, and `presence` asks only that there be one. */
export type Strength = 'exact' | 'partial' | 'presence';

const NOTHING = /^(?:None|null|nil|undefined|NULL)$/;
const TRUE = /^(?:true|True|TRUE|1)$/;
const FALSE = /^(?:false|False|FALSE|0)$/;
const ARITHMETIC = /^[-+*/\d]+$/;
const CONSTANT = /^(?:[-+*/.\d_()]+[fLmd]?|[a-z]?"[^"]*"|true|false|True|False|None|null|nil|undefined|\[\]|\{\})$/;

const NEGATION = /\b(?:not|refute|wont|ne|no)\b|!=|(?<!\S)!(?!\S)/;
const EQUALITY = /(?<!!)==|\b(?:eq|eql|equals?|same|is|be)$|\b(?:eq|eql|equals?|same)\b/;
/** A guard beside the comparison takes nothing from it. */
const GUARDED_EQUALITY = /^(?!.*(?:\|\||\bor\b))(?=.*(?:&&|\band\b)).*(?<!!)==/;
const BOUND = anyOf(
  /[<>]|\|\|/,
  /\b(?:or|in|greater|less|least|most|between|range|contains?|includes?|match)\b/,
  /\b(?:matches|regexp?|starts?|ends?|close|almost|within|delta|subset|positive)\b/,
  /\b(?:negative|operator)\b/,
);
const EXISTENCE = anyOf(
  /\b(?:defined|truthy|present|exists?|instance|instanceof|typeof|kind|type|any|anything)\b/,
  /\b(?:is|be) (?:an?|int|float|numeric|string|array|object|bool)$/,
);
const ABSENCE = /\b(?:null|nil|none|undefined|empty|zero|blank)\b/;
const TRUTH = /^(?:assert|expect|require|ok|true|truthy|is|to|be|that|t|pass|debug|should| )+$/;

/** A helper of the project's own, such as `assert_output_eq`, may work on its operands before it compares them. */
const OWN_COMPARISON = /^assert (?:\w+ eq|(?!deep )(?:\w+ ){2,9}equals?)$/;

const LOOSE_OPERAND = anyOf(
  /^expect\.\w+(?:Containing|Matching)\(/,
  // A fine tolerance only absorbs the rounding of floats.
  /^(?:pytest\.)?approx\(.*(?:,|=)(?:[1-9](?![\d.]*e-)|0\.0?[1-9])/,
  /\.(?:includes|contains|starts_?with)\(/i,
  /^strings\.Contains\(/i,
);
const EXISTENCE_OPERAND = /^(?:isinstance\(|expect\.any|(?:mock\.)?ANY$)|\.is_(?:some|ok)\(\)$/;

/** `assertNotNull` gives "assert not null". */
function wordsOf({ verbs }: Anatomy): string {
  const spaced = verbs.map((verb) => verb.replace(/(?<=\w)(?:<.*|!$)/, '').replace(/(?<=[a-z])(?=[A-Z])|[_:]+/g, ' '));
  // In a chain, a guard against null only leads up to the real check.
  return spaced
    .join(' ')
    .toLowerCase()
    .trim()
    .replace(/\b(?:is not|should not be) null (?=\w)/, '');
}

export function isConstant(operand: string): boolean {
  return CONSTANT.test(operand);
}

/** By an assertion's words or an operand. The first that fits decides. */
const AFFIRMED: readonly (readonly [words: RegExp, strength: Strength, operand?: RegExp])[] = [
  [/\bsame instance|\bcontains? exactly\b|^(?=.*\bcalled\b).*\b(?:with|times|once)\b/, 'exact'],
  [anyOf(/\bcalled\b/, EXISTENCE), 'presence', EXISTENCE_OPERAND],
];
const NEGATED: typeof AFFIRMED = [[ABSENCE, 'presence', NOTHING]];

/** Null if the words do not tell, as with a matcher of the project's own. */
export function strengthOf(anatomy: Anatomy): Strength | null {
  const words = wordsOf(anatomy);
  const { operands, verbs } = anatomy;
  // Pest's `and` goes on to another value, so that no one strength holds for the whole.
  if (words.startsWith('expect') && verbs.includes('and')) return null;
  if (GUARDED_EQUALITY.test(words)) return 'exact';
  const isNegated = NEGATION.test(words);
  const told = (isNegated ? NEGATED : AFFIRMED).find(
    ([said, , operand]) => said.test(words) || operands.some((one) => operand?.test(one)),
  );
  if (told) return told[1];
  if (BOUND.test(words) || operands.slice(0, 2).some((operand) => LOOSE_OPERAND.test(operand))) return 'partial';
  if (/\b(?:throws?|raises?)\b/.test(words)) return isNegated ? null : raisesStrength(anatomy);
  return comparisonStrength(words, anatomy);
}

function comparisonStrength(words: string, { verbs, operands }: Anatomy): Strength | null {
  // The third operand of a comparison of numbers is its tolerance.
  const isTolerant = EQUALITY.test(words) && verbs.length === 1 && /^(?:[1-9]|0\.[1-9])/.test(operands[2] ?? '');
  if (isTolerant || /!=|\bnot\b.*\b(?:eq|equals?|be)$|\bne$/.test(words)) return 'partial';
  if (EQUALITY.test(words) || /\b(?:length|len|size|count)$/.test(words)) return 'exact';
  return TRUTH.test(words) ? 'presence' : null;
}

function raisesStrength({ verbs, operands }: Anatomy): Strength {
  const namesError = [...operands, ...verbs.flatMap((verb) => verb.split('<').slice(1))].some((operand) =>
    /^(?:match=|new |["/]|\w+(?:Error|Exception)\b|[A-Z][a-z]+[A-Z]\w+$)/.test(operand),
  );
  return namesError ? 'exact' : 'presence';
}

function comparesWithItself(words: string, [first = '', second, third]: readonly string[]): boolean {
  if (!EQUALITY.test(words) || second === undefined || OWN_COMPARISON.test(words)) return false;
  // A message may hold a comparison of its own.
  if (/==/.test(words) && third !== undefined && !third.startsWith('"')) return false;
  // Two calls that look the same may well differ, as in a test of determinism.
  if (first === second) return first !== '_' && !/\w\(/.test(first);
  return ARITHMETIC.test(first) && ARITHMETIC.test(second) && /\d[-+*/]/.test(`${first} ${second}`);
}

/** Whether it holds whatever the code under test does. */
export function isTrivial(anatomy: Assertion): boolean {
  const words = wordsOf(anatomy);
  // What is under test stands on an earlier line.
  if (anatomy.text.startsWith('.')) return false;
  const [first = '', second] = anatomy.operands;
  const lacksMatcher = /^expect[^a-z]*$/.test(words) && /^(?:await )?expect\(.*\)$/.test(anatomy.text);
  if (words === 'assert pass' || words === 'expect not to perform assertions' || lacksMatcher) return true;
  if (/(?:\|\||\bor)$/.test(words)) return /^(?:true|True)$/.test(anatomy.operands.at(-1) ?? '');
  if (/^assert (?:is )?(?:false|not)$|^refute$/.test(words)) return FALSE.test(first);
  if (NEGATION.test(words) || /&&|\|\||\b(?:and|or) (?!equal)/.test(words)) return false;
  if (/>=|greater than or equal/.test(words)) return second === '0' && /^len\(|\.length$/.test(first);
  if (TRUTH.test(words) && TRUE.test(first) && !FALSE.test(second ?? ''))
    return second === undefined || isConstant(second);
  return comparesWithItself(words, anatomy.operands);
}
