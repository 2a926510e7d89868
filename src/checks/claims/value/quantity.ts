import type { Cue } from '../../../prose/languages/cues.js';
import { hasCue } from '../../../prose/languages/index.js';
import { literalPattern } from '../../../text/literal-pattern.js';
import { wordsOf } from '../../shared/words.js';

const KIB = 1024;

/** For each unit, what one of it comes to in the units that code keeps such a value in. */
const UNITS: readonly (readonly [names: Cue | RegExp, factors: number[]])[] = [
  ['milliseconds', [1, 0.001]],
  ['seconds', [1, 1000, 1 / 60]],
  ['minutes', [1, 60, 60_000]],
  [/^m$/, [1, 60, 60_000, 1e6, KIB ** 2]],
  ['hours', [1, 60, 3600, 3_600_000]],
  ['days', [1, 24, 86_400, 86_400_000]],
  [/^(k|ki?b)$/, [1, 1000, KIB]],
  [/^mi?b$/, [1, KIB, 1e6, KIB ** 2]],
  [/^(g|gi?b)$/, [1, KIB, 1e9, KIB ** 3]],
  [/^%$/, [1, 0.01]],
];

const MILLISECONDS: readonly (readonly [unit: Cue, length: number])[] = [
  ['milliseconds', 1],
  ['seconds', 1000],
  ['minutes', 60_000],
  ['hours', 3_600_000],
  ['days', 86_400_000],
];

/** By which a number without a unit may differ from the same amount in code. */
const SCALES = [60, 100, 1000, KIB, 60_000, KIB ** 2];

const AMOUNT = /^(-?\d[\d_,]*(?:\.\d+)?)[\s-]*([\p{L}%]*)$/u;
const NUMBER = /(?<![\w.])(?:(?<!:)-)?(?:0x[\da-f_]+|\d[\d_]*(?:\.\d+)?(?:e-?\d+)?|\.\d+)(?![\d.]\d)/gi;
const PRODUCT = /(?<![\w.])\d[\d_.]{0,20}(?:\s?\*\s?\d[\d_.]{0,20}){1,6}/g;

function numberOf(written: string): number {
  return Number(written.replace(/[_,]/g, ''));
}

function bare(value: string): string {
  return value
    .trim()
    .replace(/^["'`]|["'`]$/g, '')
    .toLowerCase();
}

function amountsMeant(value: string): number[] | null {
  const [, digits, unit = ''] = AMOUNT.exec(bare(value)) ?? [];
  if (digits === undefined) return null;
  const [, factors = [1]] =
    UNITS.find(([names]) => (typeof names === 'string' ? hasCue(unit, names) : names.test(unit))) ?? [];
  // Vietnamese and Spanish write five thousand as 5.000.
  const readings = /^[1-9]\d{0,2}\.\d{3}$/.test(digits) ? [digits, digits.replace('.', '')] : [digits];
  return factors.flatMap((factor) => readings.map((reading) => factor * numberOf(reading)));
}

/** Each number, and each product such as `5 * 60`. */
function amountsIn(text: string): number[] {
  const products = (text.match(PRODUCT) ?? []).map((one) =>
    one.split('*').reduce((all, part) => all * numberOf(part), 1),
  );
  return [...(text.match(NUMBER) ?? []).map(numberOf), ...products];
}

function isClose(one: number, other: number): boolean {
  return Math.abs(one - other) <= Math.abs(one) * 1e-9;
}

export function isAmount(value: string): boolean {
  return amountsMeant(value) !== null;
}

/** Whether code holds the value that an author wrote: `30s` is `30_000`, and `true` is `True`. */
export function holdsValue(text: string, value: string): boolean {
  const meant = amountsMeant(value);
  if (meant !== null) return amountsIn(text).some((amount) => meant.some((one) => isClose(one, amount)));
  const escaped = literalPattern(bare(value).replace(/^v(?=\d)/, ''));
  return escaped !== '' && new RegExp(`(?<![\\w-])v?${escaped}(?![\\w-]|\\.\\d)`, 'i').test(text);
}

/** A plain number of the code, written as the author wrote the wrong one. Null if the two units are not known to agree. */
export function inUnitOf(written: string, name: string, literal: string): string | null {
  const [, digits, unit = ''] = AMOUNT.exec(written) ?? [];
  if (digits === undefined || !/^\d[\d_]*(?:\.\d+)?$/.test(literal)) return null;
  const ownUnit = wordsOf(name).at(-1) ?? '';
  const lengthOf = (word: string): number | undefined => MILLISECONDS.find(([cue]) => hasCue(word, cue))?.[1];
  const factor = unit === '' ? 1 : (lengthOf(ownUnit) ?? Number.NaN) / (lengthOf(unit) ?? Number.NaN);
  const amount = numberOf(literal) * factor;
  if (Number.isNaN(amount) || (factor !== 1 && !Number.isInteger(amount))) return null;
  return written.replace(digits, digits.includes(',') ? amount.toLocaleString('en-US') : String(amount));
}

/** As `holdsValue`, or the same amount in a unit that the author left unsaid. */
export function mayHold(text: string, value: string): boolean {
  const scaled = (amountsMeant(value) ?? []).flatMap((one) => SCALES.flatMap((scale) => [one * scale, one / scale]));
  return holdsValue(text, value) || amountsIn(text).some((amount) => scaled.some((one) => isClose(one, amount)));
}
