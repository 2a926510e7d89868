import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { lineComment, plain, quoted, STAR_COMMENT } from '../tokens.js';

const CREATED = String.raw`(?: if not exists)? (?:(?:\w+|"¤+)\.)?(\w+|"¤+)`;

export const sql: ProgrammingLanguage = {
  files: ['sql'],
  lexicon: lexicon(
    // MySQL runs what such a comment holds.
    plain(/\/\*[!+]/),
    lineComment(/--/),
    STAR_COMMENT,
    quoted(/\b[eE]'/, { multiline: true }),
    quoted(/'/, { multiline: true, raw: true }),
    quoted(/["`]/, { raw: true }),
  ),
  definitions: [
    { kind: 'function', pattern: new RegExp(`^create (?:or replace )?(?:function|procedure|trigger)${CREATED}`, 'i') },
    { kind: 'type', pattern: new RegExp(`^create (?:\\w+ ){0,3}?(?:table|view|index|type)${CREATED}`, 'i') },
  ],
};
