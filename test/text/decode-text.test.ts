import { expect, it } from 'vitest';
import { decodeReport } from '../../src/gate/report-file.js';
import { decodeLines, decodeText, isBinary } from '../../src/text/decode-text.js';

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

it.each([
  ['GBK', 'd0deb8c4c1cb20612e7079'], // 修改了 a.py
  ['Shift-JIS', '612e70792082f08f4390b382b582dc82b582bd'], // a.py を修正しました
  ['EUC-KR', '612e707920bcf6c1a4'], // a.py 수정
  ['Big5', 'add7a7efa44620612e7079'], // 修改了 a.py
  ['Windows-1251', 'c8f1eff0e0e2e8eb20612e7079'], // Исправил a.py
])('refuses a report in %s, with the cause', (_, hex) => {
  expect(() => decodeReport(Buffer.from(hex, 'hex'), 'The report')).toThrow(/not in UTF-8.*Save it as UTF-8/);
});

it.each(['Correção em «\u00A0é\u00A0»', 'Größe geändert', '\u00A0\u00A0\u00A0\u00A0···· ok'])(
  'does not refuse %s in Windows-1252',
  (text) => {
    expect(decodeReport(Buffer.from(text, 'latin1'), 'The report')).toBe(text);
  },
);

it("reads each line of git's output as its file is read", () => {
  const output = Buffer.concat([Buffer.from('é.py\0+café\n'), Buffer.from('+caf\xE9 \x96\n', 'latin1')]);
  expect(decodeLines(output)).toBe('é.py\0+café\n+café –\n');
});

it('reads a report without its colour codes', () => {
  expect(decodeReport(Buffer.from('- \x1B[32mAll tests pass.\x1B[0m\n'), 'The report')).toBe('- All tests pass.\n');
});
