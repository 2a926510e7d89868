// Reasons and messages are plain text with names between backticks. Renderers escape all of it.

export function code(name: string): string {
  return `\`${name.replaceAll('`', "'")}\``;
}

/** "1 test", "3 tests". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "`a`, `b` and 3 more". */
export function codeList(names: readonly string[], most: number = 3): string {
  const shown = names.slice(0, most).map(code);
  if (names.length > most) shown.push(`${names.length - most} more`);
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** On one line, with single spaces. Those that are single already are not replaced, which spares a copy of the text. */
export function squeezed(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}
