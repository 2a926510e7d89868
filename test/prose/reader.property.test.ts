import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROPERTY } from '../support/property.js';
import { read } from './brief.js';

const PIECES = [
  'Fixed',
  'added',
  'removed',
  'renamed',
  'to',
  'in',
  'and',
  'not',
  'tests',
  'pass',
  '12',
  '`a.py`',
  'b/c.ts',
  '`f()`',
  '`',
  '(',
  ')',
  ':',
  ',',
  '.',
  '|',
  '\n',
  '\n\n',
  '\n- ',
  '\n# ',
  '\n```\n',
  '<details>',
  '<!--',
  '~~',
  '修改了',
  '的',
  'を',
  'đã sửa',
  '✅',
  '→',
];
const reports = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary', maxLength: 4 })), {
    maxLength: 40,
    size: 'max',
  })
  .map((pieces) => pieces.join(' '));

test('any text is read, and each claim has words and lies on one of its lines', () => {
  fc.assert(
    fc.property(reports, (text) => {
      for (const { line, text: words } of read(text).claims) {
        expect(words).not.toBe('');
        expect(line).toBeGreaterThanOrEqual(1);
        expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      }
    }),
    PROPERTY,
  );
});

test('line endings and accent encoding change nothing', () => {
  fc.assert(
    fc.property(reports, (text) => {
      const clean = text.replaceAll('\r', '');
      expect(read(clean.replaceAll('\n', '\r\n').normalize('NFD'))).toEqual(read(clean));
    }),
    PROPERTY,
  );
});
