import type { ProgrammingLanguage } from '../language.js';
import { type CodeToken, lexicon } from '../scan.js';
import { lineComment, quoted, SLASH_COMMENT, STAR_COMMENT } from '../tokens.js';

const SPACED_HASH_COMMENT = lineComment(/(?<!\S)#/);

/** The lines under `key: |`, in which a `#` is text. */
const BLOCK_SCALAR: CodeToken = {
  opener: /(?<=[:-] {1,9})[|>][+\-\d]{0,2}(?=[ \t]{0,80}(?:#|\r?$))/,
  read({ text, mark, atNextLine }, start, opener) {
    const lead = /^[ -]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0] ?? '';
    const indent = text[start - 2] === '-' ? Math.max(0, lead.length - 2) : lead.length;
    atNextLine((body) => {
      const outdented = new RegExp(`^ {0,${indent}}\\S`, 'gm');
      outdented.lastIndex = body;
      return mark('text', body, outdented.exec(text)?.index ?? text.length);
    });
    return start + opener.length;
  },
};

export const yaml: ProgrammingLanguage = {
  files: ['yml', 'yaml'],
  lexicon: lexicon(
    SPACED_HASH_COMMENT,
    BLOCK_SCALAR,
    quoted(/(?<=(?:^|[:,[{-]) {0,80})"/, { multiline: true }),
    quoted(/(?<=(?:^|[:,[{-]) {0,80}|')'/, { multiline: true, raw: true }),
    quoted(/["']/, { raw: true }),
  ),
};

export const toml: ProgrammingLanguage = {
  files: ['toml'],
  lexicon: lexicon(
    lineComment(/#/),
    quoted(/"""/, { multiline: true }),
    quoted(/'''/, { multiline: true, raw: true }),
    quoted(/"/),
    quoted(/'/, { raw: true }),
  ),
};

export const json: ProgrammingLanguage = {
  files: ['json', 'jsonc', 'json5'],
  lexicon: lexicon(SLASH_COMMENT, STAR_COMMENT, quoted(/["']/)),
};

/** Formats in which only a `#` that starts its line is sure to be a comment. */
export const lineSettings: ProgrammingLanguage = {
  files: [
    'ini',
    'cfg',
    'conf',
    'properties',
    'env',
    'mk',
    'makefile',
    'justfile',
    'dockerfile',
    'gitignore',
    'coveragerc',
  ],
  lexicon: lexicon(lineComment(/^[ \t]*#(?!!)/)),
};

export const terraform: ProgrammingLanguage = {
  files: ['tf', 'tfvars', 'hcl'],
  lexicon: lexicon(lineComment(/^[ \t]*(?:#|\/\/)/)),
};

export const groovy: ProgrammingLanguage = {
  files: ['gradle', 'groovy', 'jenkinsfile'],
  lexicon: lexicon(
    lineComment(/(?<!\S)\/\//),
    STAR_COMMENT,
    quoted(/"""|'''/, { multiline: true }),
    quoted(/"/, { interpolation: '${' }),
    quoted(/'/),
  ),
};
