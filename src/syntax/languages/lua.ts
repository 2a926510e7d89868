import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { blockComment, lineComment, quoted } from '../tokens.js';

function longCloser(opener: string): string {
  return `]${opener.replace(/[^=]/g, '')}]`;
}

export const lua: ProgrammingLanguage = {
  files: ['lua'],
  lexicon: lexicon(
    blockComment(/--\[={0,20}\[/, longCloser),
    lineComment(/--/),
    quoted(/\[={0,20}\[/, { multiline: true, raw: true, closer: longCloser }),
    quoted(/["']/),
  ),
  blocks: 'end',
  definitions: [
    { kind: 'function', pattern: /^(?:local )?(?:function |(?=[\w.]+ = function\b))(?:\w+[.:])*(\w+)/ },
    { kind: 'variable', pattern: /^local (\w+)/ },
  ],
  tests: { call: /^(?:it|test|pending)(?=\(")/, group: /^describe(?=\(")/, skipMark: /^pending\b/ },
};
