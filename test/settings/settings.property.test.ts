import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSettingsFile } from '../../src/settings/file.js';
import { SETTINGS } from '../../src/settings/table.js';
import { decodeText } from '../../src/text/decode-text.js';
import { CannotRunError } from '../../src/text/errors.js';
import { PROPERTY } from '../support/property.js';

const piece = fc.oneof(
  fc.constantFrom(...SETTINGS.map(({ key }) => `\n${key}: `)),
  fc.constantFrom('true', '3', '[', ']', '{', '}', '&a ', '*a', '|', '\n  ', '- ', '!!set ', '__proto__: ', '---', '"'),
  fc.uint8Array().map(decodeText),
);

it('reads any settings file, or refuses it with our own error', () => {
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      let names: string[] = [];
      try {
        names = Object.keys(parseSettingsFile(pieces.join(''), 'the file'));
      } catch (error) {
        expect(error).toBeInstanceOf(CannotRunError);
      }
      expect(SETTINGS.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    }),
    PROPERTY,
  );
});
