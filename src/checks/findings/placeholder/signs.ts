import type { FileRole } from '../../../syntax/index.js';

/** A line, split by what the language makes of it. */
export interface SplitLine {
  code: string;
  comment: string;
  role: FileRole;
  isPlainText: boolean;
}

const MARKER = '(?:TODO|FIXME|XXX|TBD)';
const COMMENT_OPENER = /^[\s/*#;!<>{}"'%-]+/;

/** Matched against a comment's words. A comment that merely speaks of TODOs or placeholders has none of these forms. */
const IN_COMMENT = [
  new RegExp(
    String.raw`^${MARKER}(?![\w'/.-]*\w|(?:,| or| and) ${MARKER}| (?:comments?|markers?|items?|lists?|app)\b)`,
  ),
  new RegExp(String.raw`(?:^|\s)${MARKER}(?:\([^()]{0,40}\))?:(?:\s|$)`),
  new RegExp(String.raw`(?:[-–—;.] ${MARKER}|[([]${MARKER}[)\]])$`),
  /^(?:@todo\b|(?:todo|fixme) ?(?:[:(]|$|- |(?<= )(?:add|finish|fix|handle|implement|remove|write)\b))/i,
  /^(?:(?:this is |just )+a )?(?:placeholder|stub)(?:$|[.:!,;]| [-–—(]| (?:implementation|logic|code|for now|until)\b)/i,
  /^(?:(?:add |insert |put )?your (?:code|logic|implementation) (?:goes )?here|(?:code|logic|implementation) goes here)/i,
  /^(?:implement (?:me|(?:this )?later)|implement this\W*$|not (?:yet )?implemented(?: yet)?\W*$|to be implemented)/i,
  /^(?:\.\.\.|…) ?\(?(?:the )?(?:rest of|remaining|existing) (?:the )?(?:code|implementation|file|function)/i,
];

const IN_ANY_CODE = [
  /^\s*(?:return )?(?:todo|unimplemented)!\(/,
  /^\s*(?:return )?TODO\(|= TODO\(/,
  /^\s*(?:it|test|describe)\.todo\(/,
];

/** A test's fakes throw and print such things on purpose. */
const IN_SOURCE = [
  /(?:[^=!]=|return|\w:) ["'`](?:TODO|FIXME): \w/,
  /^\s*throw new NotImplementedException\(\)/,
  /\b(?:throw new \w*Error|raise \w+|panic!?)\(\s?["'`](?:todo\b|not (?:yet )?implemented(?: yet)?\W{0,2}["'`])/i,
  /^\s*(?:echo|print\(|console\.\w+\() ?["'`]?(?:TODO|FIXME)(?::|["'`]?\)?;?$)/,
];

const IN_DATA = [/[:=] ?["']?(?:TODO|FIXME|TBD): /, /[:=] ?["']?<(?:placeholder|todo|tbd|fill[ -]in)>/i];

const IN_PROSE = [
  new RegExp(String.raw`^[\s>*_[\]-]{0,12}${MARKER}(?:[:(]|[\].*_]{0,4}$)`),
  /^[\s>*_[\]-]{0,12}(?:TODO|FIXME) (?:-|add|write|describe|document|explain|fill|finish|fix|implement|update)\b/i,
  new RegExp(String.raw`(?:\s${MARKER}: |[[<]${MARKER}[\]>:]|<!-- ?${MARKER}\b|: TBD\.?$)`),
  /^\W{0,8}lorem ipsum dolor|[[<](?:placeholder|fill[ -]in|insert \w+ here)[\]>]/i,
];

/** Whether a line holds a TODO or stands in for work that is not there. */
export function isPlaceholder({ code, comment, role, isPlainText }: SplitLine): boolean {
  // In prose, a marker between backticks is quoted, not left behind.
  if (isPlainText) return IN_PROSE.some((sign) => sign.test(code.replace(/`[^`]*`/g, "'").trimEnd()));
  const words = comment
    .replace(COMMENT_OPENER, '')
    .replace(/(?:\*\/\}?|-->|"""|''')$/, '')
    .trim();
  if (IN_COMMENT.some((sign) => sign.test(words))) return true;
  const trimmed = code.trimEnd();
  const signs = role === 'test' ? IN_ANY_CODE : [...IN_ANY_CODE, ...IN_SOURCE, ...(role === 'source' ? [] : IN_DATA)];
  return signs.some((sign) => sign.test(trimmed));
}
