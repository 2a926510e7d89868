import { squeezed } from '../text/phrases.js';
import { firstWordOf, statementAt } from './extent.js';
import { type Anatomy, anatomyOf, anatomyOfFailure, normalised } from './operands.js';
import { afterBlanks } from './scan.js';
import { MAX_LINE, type Source } from './source.js';

export interface Assertion extends Anatomy {
  line: number;
  /** Its offset. */
  start: number;
  /** As written, on one line. */
  text: string;
  /** The same for two assertions that differ only in their formatting. */
  key: string;
}

const FAILURE_CALL = /^(?:t|tb|b)\.(?:Error|Fatal|Fail)|^fail\b|^self\.fail|^panic|^raise AssertionError/;
const CONDITION = /^(?:\} else |el)?if\b ?(.*?)\s*[{:]\s*$/d;

/** Where the asserting word is imported, defined or assigned to, and not called. */
const DECLARATION = /\b(?:import|from|use|using|def|fn|func|fun|function|void|const|let|var)\b(?!.*=)/;
const BARE_NAME = /^(?!should[A-Z]\w*\s*$)\w+(?:(?:\s*[=,]|:)(?![=:])|\s*$)/;

/** Where the statement around `at` starts on its line. */
function statementStart(source: Source, at: number): number {
  const from = Math.max(source.startOf(source.lineAt(at)), at - MAX_LINE);
  const lead = /^.*(?:[{;]|=>|\): |\bdo\b)/.exec(source.bare.slice(from, at))?.[0] ?? '';
  return afterBlanks(source.bare, from + lead.length);
}

/** The `if` that leads straight to a call that fails the test. */
function guardOf(source: Source, start: number): { start: number; condition: [number, number] } | null {
  const line = source.lineAt(start);
  const from = firstWordOf(source, firstWordOf(source, line) === start ? Math.max(1, line - 1) : line);
  const condition = start - from < MAX_LINE ? CONDITION.exec(source.bare.slice(from, start))?.indices?.[1] : undefined;
  return condition ? { start: from, condition: [from + condition[0], from + condition[1]] } : null;
}

function described(source: Source, start: number, end: number, anatomy: Anatomy): Assertion {
  const text = squeezed(source.visible.slice(start, end));
  return { line: source.lineAt(start), start, text, key: normalised(text), ...anatomy };
}

function assertionAt(source: Source, word: number, end: number): Assertion | null {
  const { bare } = source;
  const start = statementStart(source, word);
  const opening = bare.slice(word, Math.min(end, word + MAX_LINE));
  if (DECLARATION.test(bare.slice(start, word)) || BARE_NAME.test(opening)) return null;
  const guard = FAILURE_CALL.test(opening) ? guardOf(source, start) : null;
  return guard
    ? described(source, guard.start, guard.condition[1], anatomyOfFailure(source, ...guard.condition))
    : described(source, start, end, anatomyOf(source, start, word, end));
}

/** Between two offsets, in order. One that holds others, such as a wait around them, counts once. */
export function assertionsIn(source: Source, from: number, to: number): Assertion[] {
  const pattern = source.language.tests?.assertion;
  const assertions: Assertion[] = [];
  let covered = 0;
  for (const { index } of pattern ? source.bare.slice(from, to).matchAll(new RegExp(pattern, 'g')) : []) {
    const word = from + index;
    if (word < covered) continue;
    const { end } = statementAt(source, word);
    const assertion = assertionAt(source, word, end);
    if (assertion === null) continue;
    assertions.push(assertion);
    covered = end;
  }
  return assertions;
}
