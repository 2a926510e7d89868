import { squashed } from '../../shared/words.js';

const MAX_LINE_LENGTH = 400;

const NAME = /(?<![\w$-])[A-Za-z_$][\w$-]*/g;
const TYPE = /(?::\s*[&\w][\w<>[\]|&.' ]{0,40}?| [\w.]{1,20}|\s*\{ get;[\w; ]{0,20}\})?/;
const OPERATOR = /["'\]]{0,2}\s*(?:[:?]?=(?![=>])|=>|:-|:(?![:=]))\s*/;
const ASSIGNS = new RegExp(`^${TYPE.source}${OPERATOR.source}`);
const PLAIN = /-?\.?\d[\w.]*(?: ?\* ?\d[\w.]*)*|"[^"$]*"|'[^']*'|true|false/;
const DURATION = /\d+ ?\* ?time\.\w+|(?:Duration|TimeSpan)(?:\.|::)\w+\(\d+\)|timedelta\(\w+=\d+\)/;
const LITERAL = new RegExp(String.raw`^(?:${PLAIN.source}|${DURATION.source})(?=\s*(?:[,;)}\]]|as const|$))`, 'i');

export interface Assignment {
  name: string;
  /** The rest of the line. */
  expression: string;
  /** Null unless the expression is a number, a product, a duration, a string or a truth value. */
  literal: string | null;
}

/** The last part of `Config.MAX_RETRIES` or `retry.limit`, which is all that stands beside the value. */
export function keyOf(subject: string): string {
  return (
    subject
      .replace(/\(\)$/, '')
      .split(/\.|::|#/)
      .at(-1) || subject
  );
}

/** What a line gives to constants, variables, fields and keys. */
export function* assignmentsIn(line: string): Generator<Assignment> {
  const text = line.slice(0, MAX_LINE_LENGTH);
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const rest = text.slice(index + name.length);
    const [operator] = (/#\s*define\s+$/.test(text.slice(0, index)) ? /^\s+/ : ASSIGNS).exec(rest) ?? [];
    if (operator === undefined) continue;
    const expression = rest.slice(operator.length).trim();
    yield { name, expression, literal: LITERAL.exec(expression)?.[0] ?? null };
  }
}

/** What a line gives to one name, in any spelling of it. */
export function assignmentTo(key: string, line: string): Assignment | null {
  const wanted = squashed(key);
  for (const assignment of assignmentsIn(line)) if (squashed(assignment.name) === wanted) return assignment;
  return null;
}
