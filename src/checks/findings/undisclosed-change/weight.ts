import type { ChangedFile, Hunk } from '../../../model/change.js';
import type { FileRole } from '../../../syntax/index.js';
import { isComment, roleOf } from '../../shared/changed-lines.js';

/** The weight from which what a report leaves out is worth a reviewer's attention. */
export const LARGE = 20;

/** What one changed line counts for. A reviewer loses little by not being told of a test or a page. */
const LINE_WEIGHTS: Readonly<Record<FileRole, number>> = {
  ci: 2,
  source: 1,
  manifest: 0.5,
  config: 0.5,
  test: 0.1,
  docs: 0.1,
  lock: 0,
  generated: 0,
  asset: 0,
};
/** New code mostly serves what the report does describe, where rewritten code changes what worked before. */
const NEW_LINE = 0.25;
const RISKY_LINE = 4;

export const SQL: RegExp =
  /\b(?:SELECT\b.*\b(?:FROM|AS)|INSERT INTO|UPDATE \S+ SET|DELETE FROM|(?:ALTER|DROP|CREATE) (?:TABLE|INDEX|COLUMN)|WHERE|JOIN|(?:GROUP|ORDER) BY)\b/;
const ACCESS = /\b(?:permissions?|secrets?|passwords?|authori[sz]\w+|authenticat\w+|csrf|pull_request_target|sudo)\b/i;
const MIGRATION = /(?:^|\/)migrat\w+\/|\.sql$/;
const MAX_LINE_LENGTH = 300;

function bare(text: string): string {
  return text.slice(0, MAX_LINE_LENGTH).replace(/\s/g, '');
}

/** Without comments, blank lines, and lines that only moved or were indented. */
export function editedLines(hunks: readonly Hunk[]): { text: string; isNew: boolean }[] {
  const [before, after] = (['removed', 'added'] as const).map(
    (side) => new Set(hunks.flatMap((hunk) => hunk[side].map(({ text }) => bare(text)))),
  );
  return hunks.flatMap(({ removed, added }) =>
    [...removed, ...added].flatMap(({ text }, index) => {
      const isIdle = bare(text) === '' || isComment(text) || (before?.has(bare(text)) && after?.has(bare(text)));
      return isIdle ? [] : [{ text: text.slice(0, MAX_LINE_LENGTH), isNew: index >= 2 * removed.length }];
    }),
  );
}

/** The size of these edits in rewritten lines of source code. Those to queries, the schema and access count for more. */
export function weightOf(file: ChangedFile, hunks: readonly Hunk[]): number {
  const isMigration = MIGRATION.test(file.path);
  const lines = editedLines(hunks).map(({ text, isNew }) => {
    const isRisky = isMigration || SQL.test(text) || ACCESS.test(text);
    return (isNew ? NEW_LINE : 1) * (isRisky ? RISKY_LINE : 1);
  });
  const role = roleOf(file);
  const weight = LINE_WEIGHTS[role] * lines.reduce((sum, line) => sum + line, 0);
  // One line of a workflow can switch off a check, while a long settings file is mostly data that a tool wrote.
  if (role === 'ci' && weight > 0) return Math.max(weight, LARGE);
  return role === 'config' ? Math.min(weight, LARGE) : weight;
}
