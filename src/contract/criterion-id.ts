const DECORATION = '[*_`[(]{0,4}';
const CHECKBOX = /^\[[ xX]\] +/;
/** Such as `C1`, `AC-2` or `R3.1`. */
const ID = String.raw`[A-Za-z]{1,8}[-_.]?\d{1,4}(?:\.\d{1,4}){0,2}[a-z]?`;
const LEADING_ID = new RegExp(String.raw`^${DECORATION}(?:criterion +)?(${ID})(?![^\W_]|[-./]\w)`, 'i');
const SEPARATORS = /^[*_`\]).:]{0,6}[\s|:–—-]*/;

/** The id that a line starts with, and the rest of it. */
export function leadingId(line: string): { id: string; rest: string } | null {
  const text = line.replace(CHECKBOX, '');
  const match = LEADING_ID.exec(text);
  return match?.[1] ? { id: match[1], rest: text.slice(match[0].length).replace(SEPARATORS, '') } : null;
}

export function withoutCheckbox(line: string): string {
  return line.replace(CHECKBOX, '');
}

/** Spellings of one id, such as `AC-01` and `ac1`, have one key. */
export function idKey(id: string): string {
  return id.toUpperCase().replace(/(?<=[A-Z])[-_.]?0*(?=\d)/, '');
}
