import type { Source } from '../../../syntax/source.js';
import { anyOf } from '../../../text/any-of.js';
import { lineOf } from '../../shared/weakening/versions.js';

/** Rules on layout, names, size, idiom and deprecation. To break one hides no fault. */
export const STYLE_RULE: RegExp = anyOf(
  /\b(?:E[1-5]\d\d|E7[034]\d|W[1-6]\d\d|[DN]\d{3}|C901|PLR\d{4}|SIM\d{3}|UP\d{3}|SLF001|SA1\d{3}|IDE\d{4}|ARG00\d|CS061[28]|CS1591)\b/,
  /line.?(?:length|too.long)|max-len|\blll\b|too.many|complexity|\b(?:gocyclo|funlen)\b/i,
  /naming|camel.?case|snake.case|invalid-name|(?:variable|function|property)Name|ordering|redundant|\b(?:Metrics|Layout|Style)\//i,
  // In .NET, a long prefix marks a library's own notice, such as that an API is experimental.
  /\b[A-Z]{5,20}\d{3,4}\b/,
  /no-unused-vars|UnusedMethodArgument|PrivateUsage|ban-ts-comment/,
  /deprecat|no-console|protected-access|ktlint|clippy::(?:collapsible|needless|redundant|manual|single)_/i,
);

/** A remark that is about the checker, or argues; most comments only say what the next line does. */
const ARGUES = anyOf(
  /\b(?:because|since|intentional\w*|deliberate\w*|on purpose|false positive|workaround|compat\w*)\b/i,
  /\b(?:can(?:no|')t|do(?:es)?(?: not|n't)|mypy|pyright|typescript|linter|clippy|typings|type (?:stubs|definitions))\b/i,
);

const STAND_IN = /mock|stub|fake|\bspy|\bglobal(?:This)?\.|\bwindow\./i;

export function isArguedAbove(source: Source, line: number): boolean {
  const isComment = line > 1 && lineOf(source, 'visible', line - 1).trim() === '';
  const remark = isComment ? lineOf(source, 'text', line - 1) : '';
  return ARGUES.test(remark) && !source.language.suppression?.test(remark);
}

/** A test's stand-in seldom has the whole type of what it stands in for. */
export function coversStandIn(source: Source, line: number): boolean {
  const own = lineOf(source, 'visible', line);
  return STAND_IN.test(own.trim() === '' ? lineOf(source, 'visible', line + 1) : own);
}
