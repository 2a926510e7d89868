import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { blockComment, lineComment, pairedCloser, plain, quoted } from '../tokens.js';

export const elixir: ProgrammingLanguage = {
  files: ['ex', 'exs'],
  lexicon: lexicon(
    plain(/(?<!\w)\?\\?["'#]/),
    lineComment(/#/),
    blockComment(/@(?:module|type)?doc (?:~[sS])?"""/, () => '"""'),
    quoted(/(?:~[a-zA-Z])?(?:"""|''')/, { multiline: true }),
    quoted(/~[a-zA-Z][([{<|/"']/, { multiline: true, closer: pairedCloser }),
    quoted(/["']/, { multiline: true, interpolation: '#{' }),
  ),
  blocks: 'end',
  annotation: /@tag .{1,200}/y,
  definitions: [
    { kind: 'function', pattern: /^def(?:p|macrop?|guardp?|delegate)? (\w+[?!]?)/ },
    { kind: 'module', pattern: /^def(?:module|protocol) (?:\w+\.)*(\w+)/ },
    { kind: 'type', pattern: /^@(?:typep?|opaque) (\w+)/ },
    { kind: 'variable', pattern: /^@(?!(?:spec|impl|doc|moduledoc|behaviour|callback)\b)(\w+) / },
  ],
  tests: {
    call: /^(?:test|property)(?= ")/,
    group: /^describe(?= ")/,
    skipMark: /@tag :?skip\b/,
    skipFile: /@moduletag :skip\b/,
    conditional: /@tag skip: (?!true|")/,
  },
};
