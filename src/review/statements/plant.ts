import { addedLines, removedLines } from '../../model/change.js';
import { digestOf } from '../../state/digest.js';
import { textLines } from '../file-view.js';
import type { ShownFile } from './shown-change.js';

/** Long enough to tell, and fit to stand in a code span. */
const QUOTABLE = /^(?=.*\p{L})(?!.*\*\*\*)[^`]{12,120}$/u;
const MAX_TRIED_LINES = 200;

export interface Plant {
  text: string;
  /** The file in which a refutation must cite a line. */
  paths: string[];
  /** Tells where among the real statements it stands. */
  lot: number;
}

function falsehoodsOf(file: ShownFile): string[] {
  const only = (lines: readonly { line: number }[], own: string, other: string): string[] => {
    const texts = textLines(own);
    return lines
      .slice(0, MAX_TRIED_LINES)
      .map(({ line }) => texts[line - 1]?.trim() ?? '')
      .filter((text) => QUOTABLE.test(text) && !other.includes(text));
  };
  const added = only(addedLines(file), file.after, file.before);
  return added.length > 0
    ? added.map((text) => `\`${file.path}\` no longer contains \`${text}\`.`)
    : only(removedLines(file), file.before, file.after).map((text) => `\`${file.path}\` now contains \`${text}\`.`);
}

/** A statement that a printed line shows to be false. The same work gets the same one. Null if no line will do. */
export function plantStatement(printed: readonly ShownFile[], statements: readonly string[]): Plant | null {
  const lot = Number.parseInt(
    digestOf(
      printed.map(({ diff }) => diff),
      statements,
    ).slice(0, 8),
    16,
  );
  const first = lot % (printed.length || 1);
  for (const file of [...printed.slice(first), ...printed.slice(0, first)]) {
    const falsehoods = falsehoodsOf(file);
    const text = falsehoods[lot % falsehoods.length];
    if (text !== undefined) return { text, paths: [file.path, file.oldPath ?? file.path], lot };
  }
  return null;
}
