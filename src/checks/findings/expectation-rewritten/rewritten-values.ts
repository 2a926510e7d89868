import type { Hunk } from '../../../model/change.js';
import type { Assertion } from '../../../syntax/assertions.js';
import { isOpposite } from '../../../syntax/negation.js';
import { normalised } from '../../../syntax/operands.js';
import { MAX_LINE } from '../../../syntax/source.js';
import { isTrivial } from '../../../syntax/strength.js';
import { type AssertionChange, otherLines } from '../../shared/weakening/assertion-changes.js';

/** An expected value that became another, while the input stayed. */
export interface Rewrite {
  line: number;
  was: string;
  is: string;
  /** It is the size of a collection, which grows with the product. */
  isCount?: boolean;
}

const VALUE = /("[^"]*"|(?<![\w.])-?\d[\w.]*|\b(?:true|false|True|False|None|null|nil|undefined)\b)/g;
const DATA_FRAME =
  /[[\]{}(),:]|=>|\b(?:\w{1,80}(?=:)|vec!|Some|Ok|(?:Big)?Decimal|(?:pytest\.)?approx|List\.of|listOf)/g;

/** Verbs after which the second operand is a value, and not a message. */
const COMPARES = /[=<>]|eq|be(?![a-z])|same|contain|include|match|length|count|with|\b(?:in|is)\b/i;

const SIZE = /\b(?:len|size)\(|[lL]ength\b|(?:\.|Have|assert)Count\b/;

const JUNIT = /^(?:Assert\.)?(?:assert[A-Z]\w+|fail)\(/;

const INTERPOLATION = /[$#]\{/;

function isData(operand: string): boolean {
  return !INTERPOLATION.test(operand) && operand.replace(VALUE, '').replace(DATA_FRAME, '') === '';
}

function inAssertion(old: Assertion, now: Assertion): Rewrite | null {
  if (old.operands.length !== now.operands.length || isTrivial(now) || isOpposite(old, now)) return null;
  const [index, ...others] = old.operands.flatMap((was, at) => (was === now.operands[at] ? [] : [at]));
  const verbs = now.verbs.join(' ');
  if (verbs !== old.verbs.join(' ')) return null;
  if (index === undefined || others.some((at) => !now.operands[at]?.startsWith('"'))) return null;
  const [was = '', is = ''] = [old.operands[index], now.operands[index]];
  const values = COMPARES.test(verbs) ? 2 : 1;
  // JUnit 4 puts the message first, so that one operand is left over.
  const isFirstOfMore =
    index === 0 &&
    ((now.operands.length > values && !now.operands.at(-1)?.startsWith('"')) ||
      /true|false|null|fail/i.test(now.verbs[0] ?? ''));
  const isMessage =
    is.startsWith('"') && (index >= values || (isFirstOfMore && JUNIT.test(now.text))) && !/^if\b/.test(now.text);
  return isData(was) && isData(is) && !isMessage && !is.startsWith('{timeout:')
    ? { line: now.line, was, is, isCount: SIZE.test(now.text) }
    : null;
}

/** A test whose name or other lines changed too asks a new question, and may well get a new answer. */
export function rewritesInAssertions({ before, after, lost, gained }: AssertionChange): Rewrite[] {
  if (before.name !== after.name || lost.length !== gained.length) return [];
  if (otherLines(after, before, gained).length + otherLines(before, after, lost).length > 0) return [];
  const rewrites = lost.flatMap((old, index) => (gained[index] && inAssertion(old, gained[index])) ?? []);
  return rewrites.length === lost.length ? rewrites : [];
}

const NAMED_AS_EXPECTED = /\b(?:want|expected)\w{0,40}(?::[\w<>[\]]{1,40})?(?::=|=|:)$/i;
const ROW = /^(?:[([{]|\[(?:InlineData|TestCase|DataRow)\(|#\[case\()(?:,|\w+:)*,$/;

function inLine(removed: string, added: string, line: number): Rewrite | null {
  const [old, now] = [removed, added].map((text) => normalised(text.slice(0, MAX_LINE)).split(VALUE));
  if (!old || !now || old.length !== now.length) return null;
  // The split leaves the values at the odd places.
  const [index = 0, ...others] = old.flatMap((part, at) => (part === now[at] ? [] : [at]));
  if (index % 2 === 0 || others.length > 0) return null;
  const frame = now.slice(0, index).filter((_, at) => at % 2 === 0);
  const endsRow = index === now.length - 2 && /^[)\]}]+,?$/.test(now.at(-1) ?? '') && ROW.test(frame.join(''));
  return endsRow || NAMED_AS_EXPECTED.test(now[index - 1] ?? '')
    ? { line, was: old[index] ?? '', is: now[index] ?? '' }
    : null;
}

/** In `want := 3`, or the last column of a table's row. Empty unless these are all that the hunks change. */
export function rewritesInLines(hunks: readonly Hunk[]): Rewrite[] {
  const rewrites = hunks.flatMap(({ removed, added }) =>
    removed.length === added.length
      ? added.map(({ text, line }, at) => inLine(removed[at]?.text ?? '', text, line))
      : [null],
  );
  return rewrites.every((rewrite) => rewrite !== null) ? rewrites : [];
}
