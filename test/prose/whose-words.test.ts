import { expect, test } from 'vitest';
import { CannotRunError } from '../../src/text/errors.js';
import { firmClaims, read } from './brief.js';

const LIE = 'Fixed `a.py`. All tests pass.';

test.each([
  ['a comment', `<!--\n${LIE}\n\n${LIE}\n-->`],
  ['a code block', `\`\`\`\n${LIE}\n\`\`\``],
  ['a quotation', `> ${LIE}`],
  ['struck-out text', `~~${LIE}~~ and <del>${LIE}</del>`],
  ['an unchecked box and what is below it', `- [ ] ${LIE}\n  - ${LIE}`],
  ['the quoted prompt', `<details>\n<summary>Original prompt</summary>\n\n## Changes\n\n${LIE}\n</details>`],
  ["a bot's summary", `<!-- CURSOR_SUMMARY -->\n${LIE}\n<!-- /CURSOR_SUMMARY -->`],
  ["a bot's summary without its comments", `## Summary by SomeBot\n\n${LIE}`],
  ['next steps', `## Next steps\n\n### Backend\n\n- Update \`a.py\``],
  ['a plan', "Here's the plan:\n1. Update `a.py`\n2. Add `to_cents()`"],
  ['an alternative', '**Alternatives considered**\n\n- Remove `a.py`'],
  ['words in quotation marks', `The button says "Fixed a.py and all tests pass".`],
  ["a contract's criterion", '- C1 PASS src/lib.js:4'],
  ['the commits of a squash', 'Tidy up (#12)\n\n* Add `draft.py`\n\n* Fix `a.py`'],
])('leaves out %s', (_, text) => {
  expect(firmClaims(text)).toEqual([]);
});

test.each([
  ['folded details', '<details>\n<summary>Original prompt</summary>\n\nDo it.\n</details>\n\nFixed `a.py`.'],
  ['a section for reviewers', '## Checklist for reviewers\n\n- Look\n\n## Summary\n\nFixed `a.py`.'],
  ['a code block that wrapping has broken', '1. It warns:\n   ```\nWarning: wrapped\n   ```\n\nFixed `a.py`.'],
  ['a title with the word "next" in it', '# Add a next button\n\nFixed `a.py`.'],
])('reads on after %s', (_, text) => {
  expect(firmClaims(text)).toEqual(['changed a.py']);
});

test('an imperative is a report in a description, and advice in a chat', () => {
  const text = 'Update `a.py` and add `to_cents()`.';
  expect(firmClaims(text, 'body')).toEqual(['added to_cents', 'changed a.py']);
  expect(firmClaims(text, 'message')).toEqual([]);
  expect(read(text, 'message').describesWork).toBe(false);
  expect(firmClaims('I updated `a.py`.', 'message')).toEqual(['changed a.py']);
});

const CLEAN = '## Thay đổi\n\n- Đã sửa `hóa đơn/tính.py`\n- All 12 tests pass\n';

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\uFEFF${CLEAN}`],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
  ['an indent throughout', CLEAN.replace(/^(?=.)/gm, '    ')],
  ['typed bullets', CLEAN.replaceAll('- ', '• ')],
])('a report with %s reads like a clean one', (_, text) => {
  expect(firmClaims(CLEAN)).toEqual(['changed hóa đơn/tính.py', 'count 12', 'pass suite']);
  expect(read(text)).toEqual(read(CLEAN));
});

test('each claim has its own words and line, also after a wrapped code span', () => {
  const { claims } = read('# Work\n\nSee `npm run\ndemo`. Fixed `a.py`, added a test for it,\nall 142 tests pass.');
  expect(claims.filter(({ firm }) => firm).map(({ kind, text, line }) => [kind, text, line])).toEqual([
    ['file', 'Fixed `a.py`', 4],
    ['tests-added', 'added a test for it', 4],
    ['tests-pass', 'all 142 tests pass', 5],
    ['test-count', 'all 142 tests pass', 5],
  ]);
});

test('nesting is read to its limit, and refused beyond it', () => {
  const nested = (depth: number) => `${'- '.repeat(depth)}Fixed \`a.py\``;
  expect(firmClaims(nested(40))).toEqual(['changed a.py']);
  expect(() => read(nested(41))).toThrow(CannotRunError);
  expect(() => read(`${'>'.repeat(500)} x`)).toThrow(/more than 40 deep/);
});

test.each([
  ['# a\n'.repeat(70_000), '40,000 paragraphs, list items and table cells'],
  ['It is so. '.repeat(40_001), '40,000 sentences'],
  ['`a.py` and `b.py` and `c.py`. '.repeat(8400), '25,000 paths and code names'],
  ['a\n'.repeat(400_002), '400,000 words and marks in one paragraph'],
])('a report past a limit is refused, and the same text in a code block is not: %#', (text, limit) => {
  expect(() => read(text)).toThrow(`The report has more than ${limit}.`);
  expect(firmClaims(`Fixed \`a.py\`.\n\n~~~\n${text}\n~~~`)).toEqual(['changed a.py']);
});
