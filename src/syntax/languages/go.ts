import { anyOf } from '../../text/any-of.js';
import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { CHARACTER, plain, quoted, SLASH_COMMENT, STAR_COMMENT } from '../tokens.js';

export const go: ProgrammingLanguage = {
  files: ['go'],
  lexicon: lexicon(
    // A directive is written as a comment, but the compiler acts on it.
    plain(/^\/\/go:.*/),
    SLASH_COMMENT,
    STAR_COMMENT,
    CHARACTER,
    quoted(/"/),
    quoted(/`/, { multiline: true, raw: true }),
  ),
  definitions: [
    { kind: 'function', pattern: /^func (?:\([^)]*\) )?([^\s([]+)[([]/ },
    { kind: 'class', pattern: /^(?:type )?(\w+)(?:\[.*\])? +struct ?\{/ },
    { kind: 'type', pattern: /^type (\w+)/ },
    { kind: 'variable', pattern: /^(?:const|var) (\w+)/ },
    { kind: 'variable', pattern: /^(\w+) +(?::=|(?:[\w.]+ +)?= )/ },
  ],
  tests: {
    call: /^[FPX]?(?:It|Specify)(?=\(")/,
    group: /^(?:var _ = )?[FPX]?(?:Describe|Context|When)(?=\(")/,
    named: /^(?:Test|Fuzz|Example)(?![a-z])(?!Main$)/,
    skipMark: /^(?:var _ = )?[PX](?:It|Specify|Describe|Context|When)\(/,
    skipCall: /\b(?:t|tb|f|T\(\))\.Skip(?:f|Now)?\(/,
    skipFile: /^\/\/ ?(?:go:build|\+build) .*/m,
    conditional: /build (?!(?:ignore|never|skip)\b)/,
    focusMark: /^(?:var _ = )?F(?:It|Specify|Describe|Context|When)\(/,
    parameterised: /\.(?:Run|Fuzz)\(/,
    assertion: anyOf(
      /\b(?:(?:t|tb|b)\.(?:Error|Fatal|Fail)\w*(?=\()|(?:assert|require|must)\w*(?=[.(])|Expect(?=\())/,
      /(?<=\b(?:s|suite)\.)(?:Require|Assert|(?:No)?Error|(?:Not)?(?:Equal|Nil|Empty|Contains)|True|False|Len)(?=\()/,
    ),
  },
  suppression: /\/\/ ?(?:nolint(?::[\w,]+)?|lint:(?:file-)?ignore \w+)/,
  testProbe: /\btesting\.Testing\(\)|flag\.Lookup\("test\.|os\.Args\[0\], "\.test/,
  exit: /\bos\.Exit\(0\)/,
};
