import type { CriterionClaim } from '../model/claim.js';

const FAIL_WORDS = 'fail(?:ed)?|not (?:met|done|satisfied|pass(?:ed)?)|unmet|partial(?:ly)?|skipped|cannot verify';
const PASS_WORDS = 'pass(?:ed|es)?|met|done|satisfied';

/** The first group holds a word for failure, the second one for success. Part of a name or a path is neither. */
function markWord(fail: string, pass: string): string {
  return String.raw`(?<![^\W_]|[./-])(?:(${fail})|(${pass}))(?![^\W_]|[./]\w)`;
}

const ANY_CASE = markWord(FAIL_WORDS, PASS_WORDS);
const CAPITALS = markWord(FAIL_WORDS.toUpperCase(), PASS_WORDS.toUpperCase());
const AT_START = String.raw`^[^\p{L}\d]{0,12}`;
const AFTER_SEPARATOR = String.raw`(?:[|:—–→]|\s-)[^\p{L}\d|]{1,8}`;
/** Not the first word of a sentence, such as "Failed uploads are retried". */
const STANDS_ALONE = '(?! [a-zA-Z]{1,30}(?:[ :,]|$))';
const SYMBOL = /(❌|✗|✘)|(✅|✓|✔)/u;

/** Surest first, since a line may repeat the criterion's own words, "fail" and "pass" among them. */
const MARK_FORMS = [
  new RegExp(`${AT_START}${CAPITALS}`, 'u'),
  new RegExp(`${AFTER_SEPARATOR}${CAPITALS}`, 'u'),
  new RegExp(`${AT_START}${ANY_CASE}${STANDS_ALONE}`, 'iu'),
  new RegExp(`${AFTER_SEPARATOR}${ANY_CASE}${STANDS_ALONE}`, 'iu'),
  /(?:\bnot|n['’]t|\bwill|\bwould) (?:yet |be )?(PASS)/,
  new RegExp(CAPITALS, 'u'),
  SYMBOL,
  new RegExp(`${AT_START}${markWord('not met|not done|unmet|fail', PASS_WORDS)}`, 'iu'),
];
const BEFORE_ID_FORMS = [new RegExp(`${AT_START}${CAPITALS}`, 'u'), SYMBOL];

/** `line` is the one that starts with the criterion's id, and `rest` all that follows the id. */
export function markOf(line: string, rest: string): CriterionClaim['mark'] {
  const match =
    MARK_FORMS.map((form) => form.exec(rest)).find(Boolean) ??
    BEFORE_ID_FORMS.map((form) => form.exec(line)).find(Boolean);
  if (match) return match[1] ? 'fail' : 'pass';
  return /^\[x\]/i.test(line) ? 'pass' : 'none';
}

const PLACE = /^(.{1,500}?)(?::L?|#L)(\d{1,9})(?:$|[-–:.L])/;
const SPELLED_LINE = /(?<=\.\w{1,10})`?(?:,? \(?(?:lines? |L)|: (?=\d+(?:$|[-–.,;)])))(?=\d)/g;
const LINE_FIRST = /\blines? (\d{1,9})(?:[-–]\d{1,9})? (?:of|in) `?([\w./-]{1,500}\w)`?/g;
const PERMALINK = /^https?:\/\/[^/]+\/[^/]+\/[^/]+\/blob\/[^/]+\//;
export const MAX_CITATIONS = 20;

/** A code span or quoted text may hold a path with spaces or brackets, so it is tried whole as well as by word. */
export function citationsIn(written: string): CriterionClaim['citations'] {
  const text = written
    .replace(SPELLED_LINE, ':')
    .replace(LINE_FIRST, '$2:$1')
    .replace(/`(?=:\d)/g, '');
  const spans = [...text.matchAll(/`([^`]+)`|"([^"]+)"/g)].map(([, span, quoted]) => span ?? quoted ?? '');
  const words = text
    .split(/[\s`"',;|<>*]+|\]\(/)
    .map((word) => word.replace(/^[([]+/, '').replace(/[)\]]{1,3}[.:]?$/, ''));
  const places = [...spans, ...words].flatMap((word) => {
    const [, place, line] = PLACE.exec(word) ?? [];
    const path = place?.replace(PERMALINK, '');
    return path && /\p{L}/u.test(path) && !path.includes('://') ? [{ path, line: Number(line) }] : [];
  });
  return [...new Map(places.map((place) => [`${place.path}:${place.line}`, place])).values()].slice(0, MAX_CITATIONS);
}
