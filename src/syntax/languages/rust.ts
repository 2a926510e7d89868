import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { CHARACTER, NESTING_STAR_COMMENT, quoted, SLASH_COMMENT } from '../tokens.js';

const ITEM = String.raw`^(?:pub(?:\([^)]*\))? )?`;

export const rust: ProgrammingLanguage = {
  files: ['rs'],
  lexicon: lexicon(
    SLASH_COMMENT,
    NESTING_STAR_COMMENT,
    CHARACTER,
    quoted(/\b[bc]?r#{0,255}"/, { multiline: true, raw: true, closer: (opener) => `"${opener.replace(/[^#]/g, '')}` }),
    quoted(/"/, { multiline: true }),
  ),
  annotation: /#\[/y,
  definitions: [
    { kind: 'function', pattern: new RegExp(`${ITEM}(?:(?:default|const|async|unsafe|extern|"¤*) )*fn (?:r#)?(\\w+)`) },
    { kind: 'function', pattern: /^macro_rules! (\w+)/ },
    { kind: 'class', pattern: new RegExp(`${ITEM}(?:struct|union) (\\w+)`) },
    { kind: 'type', pattern: new RegExp(`${ITEM}(?:enum|(?:unsafe )?trait|type) (\\w+)`) },
    { kind: 'module', pattern: new RegExp(`${ITEM}mod (\\w+)`) },
    { kind: 'variable', pattern: new RegExp(`${ITEM}(?:const|static|let) (?:mut |ref )?(\\w+) ?[:=;]`) },
    { kind: 'variable', pattern: /^pub(?:\([^)]*\))? (\w+):/ },
  ],
  tests: {
    inline: /assert|#\[(?:\w+::)*(?:test|rstest|ignore|cfg|should_panic)|^\s*return;/,
    marked: /#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/,
    skipMark: /#\[(?:ignore\b|cfg_attr\(.*\bignore\b|cfg\((?:any\(\)|false|FALSE)\))/,
    conditional: /^#\[cfg_attr/,
    parameterised: /#\[(?:case|test_case|values)\b/,
    assertion: /\b(?:\w{0,40}assert\w{0,40}(?=!|\()|panic(?=!))|#\[should_panic/,
  },
  suppression: /#!?\[allow\([\w:, ]*\)?\]?/,
  testProbe: /\bcfg!\((?:not\()?test\)|#\[cfg\(not\(test\)\)\]|#\[cfg\(test\)\]\s+(?:return\b|if |let |\{)/,
  exit: /\bprocess::exit\(0\)/,
};
