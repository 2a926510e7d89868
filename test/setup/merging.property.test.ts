import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cursor } from '../../src/hook/agents/cursor.js';
import { withHooks } from '../../src/setup/hook-file.js';
import { savedText } from '../../src/text/decode-text.js';
import { PROPERTY } from '../support/property.js';

it('gives any bytes back as they were', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const { text, encode } = savedText(Buffer.from(bytes));
      expect(encode(text)).toEqual(Buffer.from(bytes));
    }),
    PROPERTY,
  );
});

it('keeps every value of a hook file', () => {
  const values = fc.dictionary(fc.stringMatching(/^[a-g]{1,4}$/), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(values, fc.constantFrom('', '  ', '\t'), (given, indent) => {
      const text = JSON.stringify(given, null, indent);
      const { version, hooks, ...rest } = JSON.parse(
        withHooks(text, cursor.installation, { posix: 'x', powershell: 'x' }),
      );
      expect([version, hooks.stop.length, rest]).toEqual([1, 1, JSON.parse(text)]);
    }),
    PROPERTY,
  );
});
