import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { CHARACTER, plain, quoted, SLASH_COMMENT, STAR_COMMENT } from '../tokens.js';

export const c: ProgrammingLanguage = {
  files: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx', 'cu', 'mm', 'proto'],
  lexicon: lexicon(
    plain(/#include ?<[^>\n]{0,200}>/),
    SLASH_COMMENT,
    STAR_COMMENT,
    CHARACTER,
    quoted(/R"\w{0,16}\(/, { multiline: true, raw: true, closer: (opener) => `)${opener.slice(2, -1)}"` }),
    quoted(/"/),
  ),
  definitions: [
    { kind: 'class', pattern: /^(?:typedef )?(?:class|struct|union|message|service) (\w+)(?![\w;]| [\w*&](?!inal))/ },
    { kind: 'type', pattern: /^(?:typedef )?(?:enum(?: class)?|using(?= \w+ =)) (\w+)/ },
    { kind: 'module', pattern: /^namespace (\w+)/ },
    { kind: 'variable', pattern: /^# ?define (\w+)/ },
    {
      kind: 'function',
      pattern: /^(?!(?:return|else|new)\b)(?:[\w:<>,]+[ *&]+){1,8}(?:\w+::)*~?(\w+) ?\(/,
      afterParameters: /\s{0,80}(?:\{|const\b|noexcept\b|override\b)/y,
    },
  ],
  tests: {
    call: /^(?:TEST(?:_F|_P)?\(\w+,|(?:TEST_CASE|SCENARIO|BOOST_AUTO_TEST_CASE)(?=\())/,
    named: /^test_/,
    skipMark: /\bDISABLED_/,
    skipCall: /\bGTEST_SKIP\(/,
    parameterised: /^TEST_P\b|\bSECTION\(/,
  },
};
