import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readForm } from '../../src/contract/form.js';
import { readMarks } from '../../src/contract/marks.js';
import { readAnswer } from '../../src/review/answer.js';
import { objectsIn } from '../../src/review/json-in-text.js';
import { PROPERTY } from '../support/property.js';

const PIECES = [
  '\n',
  '\n\n',
  '## Criteria\n',
  '## Not done\n',
  '- ',
  '  ',
  'C1 ',
  'PASS ',
  'FAIL',
  'a.js:1',
  '|',
  '|--|',
  '`',
  '```',
  '> ',
  '<!--',
  'Command: ',
];
const markdown = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 4 })), { size: 'medium' })
  .map((pieces) => pieces.join(''));

test('any text reads as a form whose lines exist', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const { criteria, conditions } = readForm(text);
      for (const { line } of [...criteria, ...conditions])
        expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    }),
    PROPERTY,
  );
});

test('any report gives exactly one claim for a criterion', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      expect(
        readMarks([{ id: 'C1', text: 'Works.', line: 1 }], [{ origin: 'body', path: null, text }]).claims,
      ).toHaveLength(1);
    }),
    PROPERTY,
  );
});

test('an object is found whatever it holds, and no part of one is an answer', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.nat(), (value, cut) => {
      const json = JSON.stringify({ hashMatches: true, criteria: [], value, verdict: 'DONE' });
      expect(objectsIn(`Answer: ${json} Done.`)).toEqual([JSON.parse(json)]);
      expect(readAnswer(json.slice(0, cut % json.length))).toHaveProperty('faults');
    }),
    PROPERTY,
  );
});
