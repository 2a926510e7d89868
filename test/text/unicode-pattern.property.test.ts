import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unicodePattern } from '../../src/text/unicode-pattern.js';
import { PROPERTY } from '../support/property.js';

const SOURCES = [
  String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}+`,
  String.raw`[^\p{L}\p{N};-]+|(?<=[a-z])(?=\p{sc=Han})`,
  String.raw`[\p{M}^a]|[[\]\p{N}]\p{L}|\[\p{L}\]|\\\p{Lu}`,
  String.raw`[^\p{M}]\p{P}|\P{L}`,
];
const texts = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(...'aZ7[]\\^;- éĐ\u0301文ª') }));

it.each(SOURCES)('matches what the whole pattern matches: %s', (source) => {
  const patternFor = unicodePattern(source, 'g');
  const marked = (text, pattern) => text.replace(pattern, '<$&>');
  fc.assert(
    fc.property(texts, (text) => {
      expect(marked(text, patternFor(text))).toBe(marked(text, new RegExp(source, 'gu')));
    }),
    PROPERTY,
  );
});

it('compiles no class of letters for ASCII', () => {
  expect(unicodePattern(String.raw`\p{L}[\p{N}_]`)('a1').source).toBe('[A-Za-z][0-9_]');
});
