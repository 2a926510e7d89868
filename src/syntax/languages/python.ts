import { anyOf } from '../../text/any-of.js';
import type { ProgrammingLanguage } from '../language.js';
import { type CodeToken, lexicon } from '../scan.js';
import { lineComment, matchAt, quoted, readQuoted } from '../tokens.js';

/** What follows a string that is a statement of its own, and not an operand. */
const STATEMENT_END = /[ \t]*(?:#.*)?(?:\r?\n(?!\s*[)\]},.%+])|$)/y;

const TRIPLE_QUOTED: CodeToken = {
  opener: /(?:\b[ru])?(?:"""|''')/,
  read(scanner, start, opener) {
    const { text, previous, mark } = scanner;
    const before = previous(start);
    const startsLine = before < 0 || text.slice(before, start).includes('\n');
    const end = readQuoted({ ...scanner, mark: (_kind, _start, to) => to }, start, opener, { multiline: true });
    const isClosed = end - start >= 6 && text.endsWith(opener.slice(-3), end);
    const standsAlone =
      startsLine && !/[([{,=+%\\]/.test(text[before] ?? '') && matchAt(STATEMENT_END, text, end) !== null;
    return mark(isClosed && standsAlone ? 'comment' : 'string', start, end);
  },
};

export const python: ProgrammingLanguage = {
  files: ['py', 'pyi', 'pyw', 'pyx', 'bzl'],
  // An f-string may hold its own kind of quote, which leaves a `#` behind one outside the literal as it is read here.
  lexicon: lexicon(lineComment(/(?<![\w"'])#/), TRIPLE_QUOTED, quoted(/["']/)),
  blocks: 'indent',
  annotation: /@[\w.]+\(?/y,
  definitions: [
    { kind: 'function', pattern: /^(?:async )?def +([^\s([]+)/ },
    { kind: 'class', pattern: /^class +([^\s([:]+)/ },
    { kind: 'type', pattern: /^type (\w+)[ []/ },
    { kind: 'variable', pattern: /^(?:self\.)?(?!(?:else|try|finally|except)\b)(\w+)(?: =(?!=)|: [\w"](?!.*,\s*$))/ },
    { kind: 'variable', pattern: /^([A-Z][A-Z\d_]+)=(?!=)/ },
  ],
  tests: {
    named: /^test/,
    unmarked: /@(?:\w+\.)*(?:fixture|route|get|post|command|property|tool|prompt|resource)\b/,
    skipMark: /@(?:\w+\.)*(?:skip\w*|xfail|expectedFailure)\b/,
    skipCall: /\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/,
    skipFile:
      /^(?:pytestmark\b.{0,80}\.(?:skip\w*|xfail)\b(?:\(\s*(?:condition=)?[\w.]+=?)?|pytest\.skip\(|__test__ = False)/m,
    conditional: /skip(?!if\(\s*True\b)\w|importorskip|mark\.xfail\(\s*(?:condition=)?(?!True\b|\w+=)\w/i,
    parameterised: /\b(?:parametrize|parameterized|subTest|given)\b/,
    assertion:
      /\b(?:assert\w*|pytest\.(?:raises|warns|fail)|raises(?=\()|self\.fail|expect(?=\()|raise AssertionError)\b/,
  },
  suppression: anyOf(
    /# ?(?:(?:type|pyright|ty): ?ignore(?: ?\[[\w, -]*\])?)/,
    /# ?(?:(?:ruff: |flake8: )?noqa(?:: ?\w+(?:, ?\w+)*)?)/,
    /# ?(?:pylint: ?(?:disable[\w=, -]*|skip-file))/,
    /# ?(?:mypy: ?(?:ignore-errors|disable-error-code))/,
  ),
  testProbe: anyOf(
    /PYTEST_(?:CURRENT_TEST|VERSION)/,
    /["'](?:pytest|unittest|test)["'] (?:not )?in sys\.(?:modules|argv)/,
    /sys\.modules\.get\(["']pytest|_called_from_test/,
  ),
  exit: anyOf(
    /(?:\b(?:sys\.exit|os\._exit|raise SystemExit)|(?<![\w.])(?:exit|quit))\(0?\)/,
    /\bpytest\.exit\(.*returncode=0/,
  ),
};
