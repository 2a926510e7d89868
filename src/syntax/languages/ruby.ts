import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { blockComment, heredoc, lineComment, pairedCloser, plain, quoted, REGULAR_EXPRESSION } from '../tokens.js';

export const ruby: ProgrammingLanguage = {
  files: ['rb', 'rake', 'gemspec', 'ru', 'jbuilder', 'gemfile', 'rakefile', 'podfile', '.simplecov'],
  lexicon: lexicon(
    plain(/\$["'`/]|(?<![\w)\]])\?["'#/](?!\w)|\\./),
    lineComment(/#(?!\{)/),
    blockComment(/^=begin\b/, () => '\n=end'),
    heredoc(/<<[~-]?(?:[A-Z_]\w*|'\w+'|"\w+")|<<[~-]\w+/),
    quoted(/(?<![\w)\]])%(?:[qQwWiIrsx][([{<|/!]|[([{])/, { multiline: true, closer: pairedCloser }),
    REGULAR_EXPRESSION,
    quoted(/["`]/, { multiline: true, interpolation: '#{' }),
    quoted(/'/, { multiline: true }),
  ),
  blocks: 'end',
  definitions: [
    { kind: 'function', pattern: /^(?:\w+ )?def (?:\w+\.)?(\w+[?!]?)/ },
    { kind: 'function', pattern: /^(?:scope|define_method|alias_method)[ (]:(\w+[?!]?)/ },
    { kind: 'class', pattern: /^class (?:\w*::)*(\w+)/ },
    { kind: 'module', pattern: /^module (?:\w*::)*(\w+)/ },
    { kind: 'variable', pattern: /^(?:@{0,2}(?=\w+ +(?:\|\|)?= )|attr_\w+ :)(\w+)/ },
  ],
  tests: {
    call: /^(?:[xf]?(?:it|specify|scenario|example)|test|should)(?= ?\(?"| \{| do\b)/,
    group: /^(?:RSpec\.)?[xf]?(?:describe|context|feature)(?=[ (][^=])/,
    named: /^test_/,
    skipMark: /^(?:RSpec\.)?x[a-z]+\b(?! =)|, (?::(?:skip|pending)\b|(?:skip|pending): (?!false))/,
    skipCall: /(?<=[\n;] {0,40})(?:skip|pending|omit)\b(?! ?[=.:])/,
    conditional: /^, (?:skip|pending): (?!true\b|")/,
    focusMark: /^(?:RSpec\.)?f(?:it|describe|context|specify|scenario)\b|, (?::focus\b|focus: true)/,
    assertion:
      /\b(?:(?:assert|refute|must_|wont_)\w*|expect\w*(?= ?[({])|is_expected|should(?:_not)?(?= [a-z=])|flunk)/,
  },
  suppression: /# ?(?:(?:rubocop|standard) ?: ?(?:disable|todo)(?: [\w/]+(?:, ?[\w/]+)*)?|typed: ignore|steep:ignore)/,
  testProbe: /\.env\.test\?|\bdefined\?[( ](?:::)?(?:RSpec|Minitest)/,
  exit: /(?<![\w.:])exit!?(?:\((?:0|true)\)| (?:0|true)\b|\s*$)/,
};
