import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@babel/parser';
import { expect, it } from 'vitest';
import { PROJECT_ROOT } from '../support/cli.js';

/** Letters of the languages besides English. Words without one, such as "prueba", slip through. */
const FOREIGN_LETTER = /(?![\p{ASCII}\p{Lm}])[\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

function foreignWordsIn(path: string): string[] {
  const text = readFileSync(join(PROJECT_ROOT, 'src', path), 'utf8');
  if (!FOREIGN_LETTER.test(text)) return [];
  const { tokens } = parse(text, { sourceType: 'module', plugins: ['typescript'], tokens: true });
  return (tokens ?? [])
    .filter(({ type }) => type !== 'CommentLine' && type !== 'CommentBlock')
    .filter((_, at, all) => all[at - 2]?.value !== 'example')
    .map(({ start, end }) => text.slice(start, end))
    .filter((written) => FOREIGN_LETTER.test(written));
}

it("keeps a language's words in its table, so that a new language touches no rule", () => {
  const speaking = readdirSync(join(PROJECT_ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.c?ts$/.test(path) && foreignWordsIn(path).length > 0);
  expect(speaking).toContain('prose/languages/vietnamese.ts');
  expect(speaking.filter((path) => !/^prose\/(?:languages|trained\/tables)\//.test(path))).toEqual([]);
});
