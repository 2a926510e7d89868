export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** `text`, an empty line, and `lines`, by default with the line ends that it has. */
export function appended(text: string, lines: readonly string[], end: string = lineEndOf(text)): string {
  const gap = text === '' || text.endsWith(end + end) ? '' : /[\r\n]$/.test(text) ? end : end + end;
  return text + gap + lines.join(end) + end;
}
