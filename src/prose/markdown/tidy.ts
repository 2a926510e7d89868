const INVISIBLE = /\uFEFF|\u200B|\u200C|\u200D|\u2060|\u00AD|\u200E|\u200F|\uFE0F/g;
const ODD_SPACE = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
const FULL_WIDTH = /[\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A\uFF0F]/g;
const TYPED_BULLET = /^( *)[•●▪◦‣] */gm;
const FENCE = /^ *`{3,}/;
const MAX_MENDED_LINES = 100;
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

function withoutBotSections(lines: readonly string[]): string[] {
  let end: RegExp | undefined;
  return lines.map((line) => {
    const comment = COMMENT_START.test(line) ? line.replace(COMMENT_START, '') : '';
    if (end) {
      if (end.test(comment)) end = undefined;
      return '';
    }
    end = BOT_SECTIONS.find(([start]) => start.test(comment))?.[1];
    return end ? '' : line;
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

/** The text as a clean editor would have saved it, without what bots appended. Every line keeps its number. */
export function tidy(text: string): string {
  const clean = text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(INVISIBLE, '')
    .replace(ODD_SPACE, ' ')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replaceAll('’', "'")
    .replaceAll('\u2011', '-')
    .replace(TYPED_BULLET, '$1- ')
    .replace(TRAILER, '');
  return withFencesWhole(dedented(withoutBotSections(clean.split('\n')))).join('\n');
}
