import { anyOf } from '../../text/any-of.js';
import type { ProgrammingLanguage } from '../language.js';
import { lexicon } from '../scan.js';
import { CHARACTER, literal, plain, quoted, SLASH_COMMENT, STAR_COMMENT } from '../tokens.js';

const MODIFIER =
  '(?:(?:public|protected|private|internal|static|sealed|abstract|virtual|override|async|partial|readonly|const|required|unsafe|extern|file) )';
const TYPE = String.raw`(?!(?:return|new|throw|else|await|yield|case)\b)(?:[\w.]+(?:<[^=]*>)?|\([^()]*\))[?[\]]*`;

export const csharp: ProgrammingLanguage = {
  files: ['cs', 'csx'],
  lexicon: lexicon(
    plain(/#(?:region|error|warning)\b.*/),
    SLASH_COMMENT,
    STAR_COMMENT,
    CHARACTER,
    literal(/(?:@\$?|\$@)"(?:[^"]|""){0,20000}"?/),
    quoted(/"{3,20}/, { multiline: true, raw: true }),
    // A doubled brace stands for itself, so such a string is read without its interpolations.
    quoted(/\$"(?!""|[^"\n]{0,200}\{\{)/, { interpolation: '{' }),
    quoted(/"/),
  ),
  // A directive may stand among the attributes.
  annotation: /\[|#(?:pragma|if|else|endif)\b.*/y,
  definitions: [
    { kind: 'class', pattern: new RegExp(`^${MODIFIER}*(?:record (?:class |struct )?|class |struct )(\\w+)`) },
    { kind: 'type', pattern: new RegExp(`^${MODIFIER}*(?:interface|enum) (\\w+)`) },
    {
      kind: 'function',
      pattern: new RegExp(`^${MODIFIER}*${TYPE} (?:\\w+\\.)?(\\w+)(?:<[^()]*>)? ?\\(`),
      afterParameters: /\s{0,80}(?:[{;:]|=>|where\b)/y,
    },
    { kind: 'variable', pattern: new RegExp(`^${MODIFIER}+${TYPE} (\\w+)\\s*(?:[=;{]|$)`) },
  ],
  tests: {
    marked: /[[,] ?(?:\w+\.)*(?:\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)\b/,
    skipMark: /\bSkip ?=|[[,] ?(?:Ignore|Explicit)\b/,
    skipCall: /\b(?:Assert\.(?:Ignore|Inconclusive|Skip\w*)|Skip\.If\w*)\(/,
    conditional: /Skip(?:\.If|When|Unless)/,
    parameterised: /Theory\b|\[(?:TestCase\w*|DataRow|DynamicData)\b/,
    assertion: anyOf(
      /\b(?:\w{0,40}Assert\w{0,40}(?=[.(])(?!\.(?:Skip|Ignore|Inconclusive))|Should\w*(?=[(<])(?<=\.\w+)|Verify\w*(?=\())/,
      /\b(?:Should(?=\.[A-Z])|Received(?=\()|ExpectedException)/,
    ),
  },
  suppression: /#pragma warning disable(?: \w+(?:, ?\w+)*)?|#nullable disable|\bSuppressMessage\(/,
  testProbe:
    /(?:StartsWith|Contains)\("(?:[xXnN][uU]nit|testhost|Microsoft\.(?:VisualStudio\.)?Test)|IsEnvironment\("Test/,
  exit: /\bEnvironment\.Exit\(0\)/,
};
