import { anyOf } from '../../text/any-of.js';
import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { CHARACTER, quoted, SLASH_COMMENT, STAR_COMMENT } from '../tokens.js';

const MODIFIER = '(?:(?:public|protected|private|static|final|abstract|default|synchronized|native|sealed|def) )';
const TYPE = String.raw`(?!(?:return|new|throw|else|assert|yield|case)\b)[\w.]+(?:<[^()=]*>)?(?:\[\])*`;

export const java: ProgrammingLanguage = {
  files: ['java'],
  lexicon: lexicon(SLASH_COMMENT, STAR_COMMENT, CHARACTER, quoted(/"""/, { multiline: true }), quoted(/"/)),
  annotation: /@(?!interface\b)[\w.:]+\(?/y,
  definitions: [
    { kind: 'class', pattern: new RegExp(`^${MODIFIER}*(?:class|record) (\\w+)`) },
    { kind: 'type', pattern: new RegExp(`^${MODIFIER}*(?:@?interface|enum) (\\w+)`) },
    {
      kind: 'function',
      pattern: new RegExp(`^${MODIFIER}*(?:<[^()]*> )?(?:@\\w+ )?${TYPE} (\\w+) ?\\(`),
      afterParameters: /\s{0,80}(?:[{;]|throws\b)/y,
    },
    { kind: 'variable', pattern: new RegExp(`^${MODIFIER}+(?:volatile |transient )?${TYPE} (\\w+) ?[=;]`) },
  ],
  tests: {
    marked: /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)\b/,
    named: /^test[A-Z_]/,
    unmarked: /\b(?:private|static|protected)\b|\btest\w*\((?!\))/,
    skipMark: /@(?:[\w.]+\.)?(?:Disabled|Ignore|Enabled(?=[A-Z]))\w*|\benabled ?= ?false/,
    skipCall: /\b(?:assume(?:True|False|That)\(|Assumptions\.abort\(|throw new SkipException)/,
    conditional: /@(?:Dis|En)abled[A-Z]|assume(?!True\(false|False\(true)[A-Z]/,
    parameterised:
      /@(?:ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|RunWith\(Parameterized)|dataProvider/,
    assertion: anyOf(
      /\b(?:assert\w*|verify\w*(?= ?[({])|fail(?=\()|expect\w*(?= ?[({=])|andExpect)/,
      /\b(?:should[A-Z]\w*(?<!fun \w+|void \w+))/,
    ),
  },
  suppression: /@SuppressWarnings\([^)]*\)?|\/\/ ?(?:NOSONAR|NOPMD|CHECKSTYLE: ?OFF)/,
  testProbe: anyOf(
    /(?:forName|startsWith|contains)\("(?:org\.)?(?:junit|testng)/,
    /get(?:Property|Boolean)\("(?:surefire|org\.gradle\.test|(?:is)?[tT]est(?:ing|\.?[mM]ode)?")/,
  ),
  exit: /\b(?:System\.exit|halt)\(0\)/,
};
