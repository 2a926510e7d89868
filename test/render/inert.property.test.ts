import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { renderComment } from '../../src/render/comment.js';
import { inertJson } from '../../src/render/json.js';
import { renderSarif } from '../../src/render/sarif.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { PROPERTY } from '../support/property.js';
import { claim, finding, LINKS, result } from './results.js';

const MARKUP = [
  '`',
  '``',
  '|',
  '\\',
  '*',
  '_',
  '~~',
  '[',
  ']',
  '(x)',
  '![',
  '$',
  '&',
  '&#64;',
  '> ',
  '# ',
  '- ',
  '1. ',
];
const HTML = ['<img src=x>', '</details>', '<!--', '-->', '<', '>'];
const GITHUB = ['@octo', '@', 'closes #12', '#', 'GH-3', 'https://x.example/a', 'www.x.example'];
const CONTROL = ['\n', '\r', '\n\n', '    ', '\n::error::x', '::', '##[', '\u001B[2J', '\u009B', '\u202E'];

const hostile = fc
  .array(
    fc.oneof(fc.constantFrom(...MARKUP, ...HTML, ...GITHUB, ...CONTROL), fc.string({ unit: 'binary', maxLength: 3 })),
  )
  .map((parts) => parts.join(''));

function resultWith(text: string) {
  return result({
    claims: [claim({ text, reason: text, evidence: [{ path: `p${text}`, line: 1, excerpt: `e${text}` }] })],
    findings: [finding({ message: text, path: `p${text}`, level: 'error' }), finding({ message: text })],
    notices: [true, false].map((prominent) => ({ message: `n${text}`, prominent })),
  });
}

const markdown = new MarkdownIt({ html: true });
const htmlOf = (text: string) => markdown.render(renderComment(resultWith(text), { links: LINKS }));
const structure = (html: string) => html.match(/<\/?(?!code)[a-z!]+|href="https:\/\/[^/]*/g);

it("adds nothing to the comment's structure but code spans", () => {
  const plain = structure(htmlOf('plain'));
  fc.assert(
    fc.property(hostile, (text) => {
      expect(structure(htmlOf(text))).toEqual(plain);
    }),
    PROPERTY,
  );
});

it('leaves no mention, issue reference, address or HTML comment in the comment', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const prose = htmlOf(text).replace(/<code>.*?<\/code>|<[^>]*>/g, ' ');
      expect(prose).not.toMatch(/@\w|#\d|\bGH-\d|:\/\/|\bwww\./);
      expect(renderComment(resultWith(text), { links: LINKS })).not.toContain('<!--');
    }),
    PROPERTY,
  );
});

it('lets no escape or workflow command through in any format', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const judged = resultWith(text);
      const outputs = [renderTerminal(judged, { colour: false }), renderComment(judged, { links: LINKS })];
      for (const output of [...outputs, inertJson(judged), renderSarif(judged)]) {
        expect(output).not.toMatch(/[^\P{Cc}\n]|\u202E|##\[|^\s*::/mu);
      }
      expect(JSON.parse(inertJson(judged))).toEqual(judged);
    }),
    PROPERTY,
  );
});
