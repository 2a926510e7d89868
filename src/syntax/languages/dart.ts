import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { NESTING_STAR_COMMENT, quoted, SLASH_COMMENT } from '../tokens.js';

export const dart: ProgrammingLanguage = {
  files: ['dart'],
  lexicon: lexicon(
    SLASH_COMMENT,
    NESTING_STAR_COMMENT,
    quoted(/\br(?:"""|'''|["'])/, { multiline: true, raw: true }),
    quoted(/"""|'''/, { multiline: true }),
    quoted(/["']/, { interpolation: '${' }),
  ),
  annotation: /@\w+\(?/y,
  definitions: [
    { kind: 'class', pattern: /^(?:[a-z]+ ){0,3}(?:class|mixin|extension) (\w+)/ },
    { kind: 'type', pattern: /^(?:enum|typedef) (\w+)/ },
    { kind: 'variable', pattern: /^(?:static |late )*(?:const|final|var) (?:[\w<>?,]+ )?(\w+) ?[=;]/ },
    { kind: 'function', pattern: /^(?:[\w<>?,]+ ){0,5}(\w+)\(/, afterParameters: / ?(?:async\*? )?(?:\{|=>)/y },
  ],
  tests: { call: /^test(?:Widgets)?(?=\()/, group: /^group(?=\()/, skipCall: /\bskip: (?:true|")/ },
};
