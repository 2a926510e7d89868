import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { heredoc, lineComment, plain, quoted } from '../tokens.js';

export const shell: ProgrammingLanguage = {
  files: ['sh', 'bash', 'zsh', 'ksh', 'bats'],
  lexicon: lexicon(
    plain(/^#!.*|\\.|<<<|\$\{[^}\n]{0,200}\}/),
    lineComment(/(?<![^\s;])#/),
    heredoc(/<<-? ?(?:\\?[A-Za-z_]\w*|'\w+'|"\w+")/),
    quoted(/"/, { multiline: true, interpolation: '$(' }),
    quoted(/\$'/, { multiline: true }),
    quoted(/'/, { multiline: true, raw: true }),
  ),
  definitions: [
    { kind: 'function', pattern: /^(?:function |(?=[\w:.-]+ ?\(\)))([\w:.-]+)/ },
    { kind: 'variable', pattern: /^(?:(?:export|readonly|local|declare(?: -\w+)?) )?(\w+)=/ },
  ],
  tests: { call: /^@test(?= )/, named: /^test_/, skipCall: /(?<=\n[ \t]{0,40})skip\b/ },
  suppression: /# shellcheck disable=[\w,]+/,
};
