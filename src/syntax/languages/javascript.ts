import { anyOf } from '../../text/any-of.js';
import { JSX_ELEMENT } from '../jsx.js';
import type { ProgrammingLanguage } from '../language.js';
import { type CodeToken, lexicon } from '../scan.js';
import { lineComment, plain, quoted, REGULAR_EXPRESSION, STAR_COMMENT } from '../tokens.js';

const TOKENS: CodeToken[] = [
  plain(/^#!.*|\\./),
  lineComment(/(?<!\bhttps?:)\/\//),
  STAR_COMMENT,
  REGULAR_EXPRESSION,
  quoted(/["']/),
  quoted(/`/, { multiline: true, interpolation: '${' }),
];

const NAME = String.raw`(#?[\w$\u00c0-\uffff]+)`;
const EXPORTED = '^(?:(?:export|default|declare|abstract|async) )*';
const MEMBER = '^(?:(?:public|private|protected|static|readonly|override|abstract|async|get|set) )*';
const VARIABLE = `(?:${EXPORTED}(?:const|let|var) |^(?:module\\.)?exports\\.|${MEMBER})${NAME}`;
const TYPE_PARAMETERS = '(?:<[^(]*>)?';

const MODIFIERS = String.raw`(?:\.(?:only|skip|todo|fixme|each|for|concurrent|sequential|serial|parallel|fail(?:s|ing)?|skipIf|runIf|if|ignore))*`;
const TEST = String.raw`(?:[xf]?it|x?test|specify|(?:Deno|QUnit)\.test)`;
/** A plain call, a method named `test`, or Playwright's skip under a condition. */
const NO_TITLE = String.raw`\(\)|\([!\w.]+\)[;:]| ?\(\w+:|(?<=\.(?:skip|fixme|fail))\([^"\s]`;
const OPENING = String.raw`(?:<[^(]*>)?(?= ?\(|")`;

export const typescript: ProgrammingLanguage = {
  files: ['ts', 'mts', 'cts'],
  lexicon: lexicon(...TOKENS),
  annotation: /@[\w.]+\(?/y,
  definitions: [
    { kind: 'function', pattern: new RegExp(`${EXPORTED}function\\b ?\\*? ?${NAME}`) },
    { kind: 'class', pattern: new RegExp(`${EXPORTED}class ${NAME}`) },
    {
      kind: 'type',
      pattern: new RegExp(`${EXPORTED}(?:interface|(?:const )?enum|type(?= \\S+ ?[=<]| \\w+<)) ${NAME}`),
    },
    { kind: 'module', pattern: new RegExp(`${EXPORTED}namespace ${NAME}`) },
    { kind: 'function', pattern: new RegExp(`${VARIABLE}(?:(?:: [^=]+)? ?=|:) ?(?:async )?(?:function\\b|\\w+ ?=>)`) },
    {
      kind: 'function',
      pattern: new RegExp(`${VARIABLE}(?:(?:: [^=]+)? ?=|:) ?(?:async ?)?${TYPE_PARAMETERS}\\(`),
      afterParameters: /(?::[^=;\n]{1,200})? ?=>/y,
    },
    { kind: 'variable', pattern: new RegExp(`(?:${EXPORTED}(?:const|let|var) |^(?:module\\.)?exports\\.)${NAME}`) },
    {
      kind: 'function',
      pattern: new RegExp(`${MEMBER}\\*?${NAME}${TYPE_PARAMETERS} ?\\(`),
      afterParameters: /\s{0,80}\{|: [^;\n]{0,200}[{<]/y,
    },
    { kind: 'variable', pattern: new RegExp(`^(?:(?:public|private|protected|static|readonly) )+${NAME}`) },
  ],
  tests: {
    inline: /\bimport\.meta\.vitest\b|^\s+(?:(?:it|test)(?:\.\w+)?\(["'`]|expect\()/,
    call: new RegExp(`^(?:await |void )?${TEST}${MODIFIERS}(?!${NO_TITLE})${OPENING}`),
    group: new RegExp(`^(?:await )?(?:test\\.)?(?:[xf]?describe|x?context|suite)${MODIFIERS}${OPENING}`),
    skipMark: anyOf(
      /^(?:x\w+|[\w. ]*\.(?:skip|todo|fixme|fail(?:s|ing)?|skipIf|runIf|ignore))\b/,
      /[{,] ?(?:skip|todo|ignore): (?!false)/,
    ),
    skipCall: /(?<=[\s{])(?:(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)|pending)\(/,
    conditional: /\.(?:skipIf|runIf)\b|^(?:test|testInfo|ctx)\.\w+\((?!\)|"|true)|(?:skip|ignore): (?!true|")/,
    focusMark: /^(?:fit|fdescribe|[\w. ]*\.only)\b|[{,] ?only: true/,
    parameterised: /^[\w.]+\.(?:each|for)\b|\bt\.test\(/,
    assertion: anyOf(
      /\b(?:expect\w*(?:\.(?:soft|poll|element))?(?=[(<])|assert\w*|should(?=\.))/,
      /(?<=\.)should(?=\()/,
      /\bt\.(?:is|not|ok|true|false|truthy|falsy|\w*[eE]qual|throws\w*|same|match|snapshot)(?=\()/,
    ),
  },
  suppression: anyOf(
    /@ts-(?:ignore|nocheck|expect-error)\b/,
    /\b(?:[eo][sx]lint|tslint)[-:]disable[\w-]*(?: [@\w][\w@/-]*(?:, ?[\w@/-]+)*)?/,
    /\b(?:biome|deno-lint)-ignore[\w-]*(?: [\w/]+)?/,
  ),
  testProbe: anyOf(
    /\bJEST_WORKER_ID\b/,
    /\benv(?:\.|\[["'])(?:VITEST\w*|NODE_TEST_CONTEXT)\b/,
    /\btypeof (?:jest|vi|describe|it) [!=]=/,
    /\bwindow\.Cypress\b/,
  ),
  exit: /\b(?:process|Deno)\.exit\(0?\)/,
};

export const javascript: ProgrammingLanguage = {
  ...typescript,
  files: ['js', 'jsx', 'mjs', 'cjs', 'tsx'],
  lexicon: lexicon(...TOKENS, JSX_ELEMENT),
};
