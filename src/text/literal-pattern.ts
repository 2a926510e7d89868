/** A pattern that matches just this text, in JavaScript and in git's regular expressions. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
