/** What differs between two runs of the same code: paths, addresses, times, ports and ids. */
const INCIDENTAL = /\S*[/\\]\S*|0x[\da-f]+|\b[\da-f-]{12,}\b|\d+\.\d+|\d{4,}/gi;
const VALUES = /(["'`]).*?(?:\1|$)|\d+/g;

/** Formats cut a message at different lengths, and only some begin it with the kind of error. */
function overlap(one: string | null, other: string | null, ignored: readonly RegExp[]): boolean {
  if (one === null || other === null) return true;
  const [first = '', second = ''] = [one, other].map((message) =>
    ignored
      .reduce((text, pattern) => text.replace(pattern, ''), message.replace(/^AssertionError: |(?:\.\.\.|…).*/g, ''))
      .replace(/\s/g, ''),
  );
  return first.includes(second) || second.includes(first);
}

/** Whether two messages may be those of one failure of the same code. A missing one may be any. */
export function isSameFailure(one: string | null, other: string | null): boolean {
  return overlap(one, other, [INCIDENTAL]);
}

/** Whether two messages tell of the same fault, though the values in them may differ. */
export function isSameKindOfFailure(one: string | null, other: string | null): boolean {
  return overlap(one, other, [INCIDENTAL, VALUES]);
}
