import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { CHARACTER, NESTING_STAR_COMMENT, quoted, SLASH_COMMENT } from '../tokens.js';

export const scala: ProgrammingLanguage = {
  files: ['scala', 'sbt', 'sc'],
  lexicon: lexicon(
    SLASH_COMMENT,
    NESTING_STAR_COMMENT,
    CHARACTER,
    quoted(/"""/, { multiline: true, raw: true }),
    quoted(/\b[sf]"(?!"")/, { interpolation: '${' }),
    quoted(/"/),
  ),
  annotation: /@\w+\(?/y,
  definitions: [
    { kind: 'function', pattern: /^(?:[\w[\]]+ ){0,4}def (\w+)/ },
    { kind: 'class', pattern: /^(?:[\w[\]]+ ){0,4}(?:class|object) (\w+)/ },
    { kind: 'type', pattern: /^(?:[\w[\]]+ ){0,4}(?:trait|enum|type) (\w+)/ },
    { kind: 'variable', pattern: /^(?:[\w[\]]+ ){0,4}va[lr] (\w+)/ },
  ],
  tests: {
    call: /^(?:(?:test|it|ignore)(?=\(")|(?:(?:it|"¤+) (?:should|must) |(?=")))(?=\(|"¤+ (?:in|ignore) \{)/,
    marked: /@Test\b/,
    skipMark: /\bignore\b/,
  },
};
