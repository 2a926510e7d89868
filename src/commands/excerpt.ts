import { stripVTControlCharacters } from 'node:util';
import { shortened } from '../text/phrases.js';

const MOST_LINES = 6;
const LONGEST_LINE = 200;
const TROUBLE = /\b(error|fail(ed|ure|s)?|fatal|panic|cannot|not found|not ok)\b|Error\b|[✖✗×]|:\d+:\d+/i;
const PACKAGE_MANAGER_NOISE = /^\s*(npm (ERR!|error|warn|notice)|ELIFECYCLE|info Visit|error Command failed|> )/;

/** The first lines that speak of trouble and the last line, or else the last few lines. */
export function excerptOf(output: string, hasFailed: boolean): string | null {
  const all = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '');
  const own = all.filter((line) => !PACKAGE_MANAGER_NOISE.test(line));
  const lines = own.length > 0 ? own : all;
  const troubled = hasFailed ? lines.filter((line) => TROUBLE.test(line)).slice(0, MOST_LINES - 1) : [];
  const telling = troubled.length > 0 ? [...new Set([...troubled, ...lines.slice(-1)])] : lines.slice(-MOST_LINES);
  return telling.map((line) => shortened(line.trimEnd(), LONGEST_LINE)).join('\n') || null;
}
