import type { ProgrammingLanguage } from '../language.js';
import { type CodeToken, lexicon } from '../scan.js';
import { heredoc, quoted, STAR_COMMENT } from '../tokens.js';

/** The page around the code, from a closing tag, or from markup at the file's start, to the next opening tag. */
const PAGE: CodeToken = {
  opener: /\?>|(?<![\s\S])(?=\s{0,80}[<@](?!\?))/,
  read({ text, mark }, start) {
    const end = text.indexOf('<?', start);
    return mark('text', start, end < 0 ? text.length : end);
  },
};

/** A closing tag ends it, as a line break does. */
const LINE_COMMENT: CodeToken = {
  opener: /\/\/|#(?!\[)/,
  read({ text, mark }, start) {
    const end = /\?>|[\r\n]/g;
    end.lastIndex = start;
    return mark('comment', start, end.exec(text)?.index ?? text.length);
  },
};

const MODIFIER = '(?:(?:public|protected|private|static|final|abstract|readonly) )';

export const php: ProgrammingLanguage = {
  files: ['php', 'phtml'],
  lexicon: lexicon(
    PAGE,
    LINE_COMMENT,
    STAR_COMMENT,
    heredoc(/<<< ?["']?\w+["']?/),
    quoted(/["']/, { multiline: true }),
  ),
  annotation: /#\[/y,
  definitions: [
    { kind: 'function', pattern: new RegExp(`^${MODIFIER}*function &?(\\w+)`) },
    { kind: 'class', pattern: new RegExp(`^${MODIFIER}*class (\\w+)`) },
    { kind: 'type', pattern: /^(?:interface|trait|enum) (\w+)/ },
    { kind: 'variable', pattern: new RegExp(`^${MODIFIER}*const (?:\\w+ )?(\\w+) ?=`) },
    { kind: 'variable', pattern: new RegExp(`^${MODIFIER}+(?:[?\\w|\\\\]+ )?\\$(\\w+)`) },
  ],
  tests: {
    call: /^(?:it|test)(?=\(")/,
    group: /^describe(?=\(")/,
    named: /^test/,
    marked: /#\[(?:[\w\\]+\\)?Test\b|@test\b/,
    unmarked: /\b(?:private|protected|static)\b/,
    skipCall: /(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(|(?<=\))->(?:skip|todo)\((?=\)|")/,
    focusCall: /\)->only\(\)/,
    parameterised: /#\[(?:DataProvider|TestWith)|\)->with\(|function \w+\((?!\))/,
    assertion: /\b(?:assert\w*|expect\w*|should(?:Receive|HaveReceived)|fail)(?=\()/,
  },
  suppression:
    /@phpstan-ignore[\w-]*|@psalm-suppress(?: \w+)?|phpcs:(?:ignore|disable)\w*(?: [\w.]+)?|@codingStandardsIgnore\w+/,
  testProbe: /\brunningUnitTests\(|\benvironment\(["']testing|\b(?:defined|class_exists)\(["'\\]*PHPUnit/i,
  exit: /(?<![\w>:$])(?:exit|die)(?:\(0?\)|;)/,
};
