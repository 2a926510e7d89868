import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { CHARACTER, NESTING_STAR_COMMENT, quoted, SLASH_COMMENT } from '../tokens.js';
import { java } from './java.js';

const MODIFIERS = '^(?:[a-z]+ ){0,5}?';

export const kotlin: ProgrammingLanguage = {
  files: ['kt', 'kts'],
  lexicon: lexicon(
    SLASH_COMMENT,
    NESTING_STAR_COMMENT,
    CHARACTER,
    quoted(/"""/, { multiline: true, raw: true }),
    quoted(/"/, { interpolation: '${' }),
    quoted(/`/, { raw: true }),
  ),
  annotation: /@[\w.:]+\(?/y,
  definitions: [
    { kind: 'function', pattern: new RegExp(`${MODIFIERS}fun (?:<[^(]*> )?(?:[\\w.<>?, *]+\\.)?(\\w+|"¤+) ?\\(`) },
    { kind: 'class', pattern: new RegExp(`${MODIFIERS}(?:class|object) (\\w+)`) },
    { kind: 'type', pattern: new RegExp(`${MODIFIERS}(?:interface|typealias) (\\w+)`) },
    { kind: 'variable', pattern: new RegExp(`${MODIFIERS}va[lr] (?:\\w+\\.)?(\\w+)`) },
  ],
  tests: {
    ...java.tests,
    call: /^x?(?:test|it|should)(?=\("¤+\)(?: \{|\.config))/,
    group: /^x?(?:describe|context)(?=\("¤+\) \{)/,
    skipMark: /@(?:[\w.]+\.)?(?:Disabled|Ignore|Enabled(?=[A-Z]))\w*|\benabled ?= ?false|^x[a-z]+\("/,
  },
  suppression: /@(?:file:)?Suppress(?:Lint|Warnings)?\([^)]*\)?|ktlint-disable/,
  testProbe: java.testProbe,
  exit: /\b(?:System\.exit|exitProcess)\(0\)/,
};
