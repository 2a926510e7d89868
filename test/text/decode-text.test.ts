import { expect, it } from 'vitest';
import { decodeText, isBinary } from '../../src/text/decode-text.js';

const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE with a mark': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE with a mark': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

it.each(Object.entries(ENCODINGS))('reads %s', (_, encode) => {
  for (const text of ['Đã sửa `a.py`.\n', '修改了`lib.js`，一切正常\n']) {
    expect(decodeText(encode(text))).toBe(text);
    expect(isBinary(encode(text))).toBe(false);
  }
});

it('reads Windows-1252, with its quotes and dashes', () => {
  expect(decodeText(Buffer.from('A\xF1ad\xED \x93a.py\x94 \x96 ok', 'latin1'))).toBe('Añadí “a.py” – ok');
});

it('keeps UTF-8 that has one damaged byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from('修改了 a.py'), Buffer.of(0xff)]))).toBe('修改了 a.py\uFFFD');
});

it('does not take an image for text', () => {
  expect(isBinary(Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'))).toBe(true);
});
