import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { NESTING_STAR_COMMENT, quoted, SLASH_COMMENT } from '../tokens.js';

export const swift: ProgrammingLanguage = {
  files: ['swift'],
  lexicon: lexicon(
    SLASH_COMMENT,
    NESTING_STAR_COMMENT,
    quoted(/#{1,9}(?:"""|"|\/)/, { multiline: true, raw: true, closer: (opener) => [...opener].reverse().join('') }),
    quoted(/"""/, { multiline: true }),
    quoted(/"/, { interpolation: '\\(' }),
  ),
  annotation: /@\w+\(?/y,
  definitions: [
    { kind: 'function', pattern: /^(?:[a-z]+ ){0,5}func (\w+)/ },
    { kind: 'variable', pattern: /^(?:[a-z()]+ ){0,5}(?:let|var) (\w+)/ },
    { kind: 'class', pattern: /^(?:[a-z]+ ){0,3}(?:class|struct|actor) (\w+)/ },
    { kind: 'type', pattern: /^(?:[a-z]+ ){0,3}(?:enum|protocol|typealias) (\w+)/ },
  ],
  tests: {
    named: /^test/,
    marked: /@Test\b/,
    skipMark: /\.disabled\(/,
    skipCall: /\bthrow XCTSkip\(/,
    parameterised: /@Test\(.{0,200}arguments:/,
  },
};
