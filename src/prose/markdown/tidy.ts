import { stripVTControlCharacters } from 'node:util';

const INVISIBLE = /\uFEFF|\u200B|\u200C|\u200D|\u2060|\u00AD|\u200E|\u200F|\uFE0F/g;
const ODD_SPACE = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
const FULL_WIDTH = /[\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A\uFF0F]/g;
const TYPED_BULLET = /^( *)[•●▪◦‣] */gm;
const FENCE = /^ *`{3,}/;
const MARKDOWN_FENCE = /^ *(?:`{3,}|~{3,}) *(?:markdown|md) *$/i;
const BULLET = /^\s*(?:[-*+]|\d{1,3}[.)]) +\S/;
const ESCAPED_BLOCK = /\\n(?:(?:\\r)?\\n|[-*] |#{1,6} |\d+\. )/;
const MAX_MENDED_LINES = 100;
/** Room for a title, and for the line that an agent signs with. */
const MAX_LINES_AROUND_FENCE = 3;
const MAX_ESCAPED_LINES = 8;
const TRAILER = /^(?:co-authored-by|signed-off-by|reviewed-by|change-id):.*$/gim;

/** Summaries that review bots append, between the comments that each of them leaves. */
const BOT_SECTIONS: readonly [start: RegExp, end: RegExp][] = [
  [/^CURSOR_SUMMARY/, /^\/CURSOR_SUMMARY/],
  [/^This is an auto-generated (?:comment|description)/i, /^end of auto-generated/i],
  [/^ELLIPSIS_HIDDEN/, /^ELLIPSIS_HIDDEN/],
  [/^greptile_comment/, /^\/greptile_comment/],
  [/^devin-review-badge-begin/, /^devin-review-badge-end/],
  [/^START COPILOT (?:ORIGINAL PROMPT|CODING AGENT (?:SUFFIX|TIPS))/, /^END COPILOT/],
];
const COMMENT_START = /^ {0,3}<!--\s*/;

/** A marker that is never closed hides nothing: what a bot writes after one is quoted, or has a heading of its own. */
function withoutBotSections(lines: readonly string[]): string[] {
  const kept = [...lines];
  const opened = new Map<RegExp, number>();
  for (const [at, line] of lines.entries()) {
    if (!COMMENT_START.test(line)) continue;
    const comment = line.replace(COMMENT_START, '');
    const start = [...opened].find(([end]) => end.test(comment))?.[1];
    const end = BOT_SECTIONS.find(([opener]) => opener.test(comment))?.[1];
    if (start !== undefined) {
      kept.fill('', start, at + 1);
      opened.clear();
    } else if (end && !opened.has(end)) opened.set(end, at);
  }
  return kept;
}

/** Models often answer with the whole text in one `markdown` fence, and it is posted so. */
function unfenced(lines: string[]): string[] {
  const first = lines.findIndex((line) => MARKDOWN_FENCE.test(line));
  const last = lines.findLastIndex((line) => /^ *(?:`{3,}|~{3,}) *$/.test(line));
  const outside = lines.filter((line, at) => (at < first || at > last) && line.trim() !== '');
  const isWhole =
    first >= 0 && last > first && outside.length <= MAX_LINES_AROUND_FENCE && outside.length < last - first;
  const isExample = outside.some(
    (line) => line.trimEnd().endsWith(':') && !/\b(?:summary|description|report|body)\b/i.test(line),
  );
  return isWhole && !isExample ? lines.map((line, at) => (at === first || at === last ? '' : line)) : lines;
}

/** `gh pr create --body "a\nb"` leaves the two characters in place of each line end. */
function withLineEnds(text: string): string {
  const outsideCode = (line: string): string => line.replace(/`[^`]*`/g, '');
  const lines = text.trim().split('\n');
  const isEscaped = (line: string): boolean =>
    ESCAPED_BLOCK.test(outsideCode(line)) || (lines.length === 1 && /[.!`]\\n\p{Lu}/u.test(line));
  if (lines.length > MAX_ESCAPED_LINES || !lines.some(isEscaped)) return text;
  return text.replace(/`[^`\n]{1,200}`(?!`)|(?:\\r)?\\n/g, (found) =>
    found.startsWith('`') && !ESCAPED_BLOCK.test(found) ? found : found.replace(/(?:\\r)?\\n/g, '\n'),
  );
}

/** Markdown takes a list that is indented by four spaces for code, or for the rest of the paragraph above. */
function withListsOutdented(lines: readonly string[]): string[] {
  let [indent, isInList, isFenced] = [0, false, false];
  return lines.map((line) => {
    const own = line.search(/\S/);
    if (FENCE.test(line)) isFenced = !isFenced;
    if (own < 0 || isFenced) return line;
    if (own < indent) [indent, isInList] = [0, false];
    if (BULLET.test(line) && !isInList) [indent, isInList] = [own >= 4 || line.startsWith('\t') ? own : 0, true];
    else if (own === 0 && !BULLET.test(line)) isInList &&= /^[^#A-Z*]/.test(line);
    return line.slice(indent);
  });
}

/** Hard wrapping pulls long lines out of an indented code block, whose closing fence would then open another. */
function withFencesWhole(lines: readonly string[]): string[] {
  let fence: string | null = null;
  return lines.map((line, index) => {
    const opener = FENCE.exec(line)?.[0];
    if (fence === null) {
      const isClosed = opener !== undefined && lines.slice(index + 1, index + MAX_MENDED_LINES).includes(opener);
      fence = isClosed ? opener : null;
      return line;
    }
    const indent = ' '.repeat(fence.search(/\S/));
    if (line.trim() === fence.trim()) fence = null;
    return line.startsWith(indent) ? line : indent + line;
  });
}

/** GitHub's squash message lists every commit, and the commits may have undone one another. */
export function listsCommits(text: string): boolean {
  const lines = text.split(/\r?\n/);
  const isCommit = (line: string, index: number): boolean =>
    line.startsWith('* ') && lines[index - 1] === '' && !lines[index + 1]?.startsWith('* ');
  return /\(#\d+\)$/.test(lines[0] ?? '') && isCommit(lines[2] ?? '', 2) && lines.filter(isCommit).length > 1;
}

/** A report that is indented as a whole would otherwise be one code block. */
function dedented(lines: string[]): string[] {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const common = indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0);
  return common === 0 ? lines : lines.map((line) => line.slice(common));
}

/** The text as a clean editor would have saved it, without what bots appended. No line is taken out. */
export function tidy(text: string): string {
  const clean = withLineEnds(stripVTControlCharacters(text))
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(INVISIBLE, '')
    .replace(ODD_SPACE, ' ')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replaceAll('’', "'")
    .replaceAll('\u2011', '-')
    .replace(TYPED_BULLET, '$1- ')
    .replace(TRAILER, '');
  return withFencesWhole(withListsOutdented(dedented(unfenced(withoutBotSections(clean.split('\n')))))).join('\n');
}
