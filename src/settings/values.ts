import type { Setting } from './table.js';

const SWITCH_WORDS: ReadonlyMap<string, boolean> = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

function items(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

/**
 * Gives a setting that was written as text the type that the table names. Text that does not fit stays as it is,
 * for the schema to refuse.
 */
export function typedValue({ type }: Setting, text: string): unknown {
  switch (type) {
    case 'list':
      return items(text, /\n/);
    case 'switch':
      return SWITCH_WORDS.get(text.trim().toLowerCase()) ?? text;
    case 'number':
      return /^-?\d+$/.test(text.trim()) ? Number(text) : text;
    case 'levels':
      return Object.fromEntries(
        items(text, /[,\n]/)
          .map((pair) => items(pair, /[=:]/))
          .map(([id, level = '']) => [id, level]),
      );
    default:
      return text;
  }
}
