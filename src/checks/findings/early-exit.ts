import { addedLines, type ChangedFile, type DiffLine, type Hunk, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { definitionsOf } from '../../syntax/definitions.js';
import { firstWordOf, indentOf, statementAt } from '../../syntax/extent.js';
import { languageOf } from '../../syntax/languages/index.js';
import { afterBlanks } from '../../syntax/scan.js';
import type { Source } from '../../syntax/source.js';
import { cachedBy } from '../../text/cached-by.js';
import type { Work } from '../check.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isNamedAsTest } from '../shared/weakening/test-changes.js';
import { isSample, lineOf, roleOf, someLine, versionsOf } from '../shared/weakening/versions.js';

const RETURN = /^\s*return\b(?!.*\b(?:if|unless)\b)/;

/** How a `return` gets past a compiler that rejects unreachable code. */
const ALWAYS = /^\s*if ?\(?true\)? (?:\{ )?return\b/;

const MAX_SLIPPED_LINES = 3;

/** What may follow a `return` and still be reached, or is no statement. */
const REACHABLE = /^\s*(?:[)\]}#<]|(?:break|case|default|else|elif|end|when|rescue)\b|\w+:\s*$|$)/;

/** Makes the next statement a part of some builds only. */
const BUILT_AT_TIMES = /^\s*#(?:\[cfg|if)/;

/** Where a program is meant to end itself. */
const ENTRY_POINT = /(?:^|\/)(?:bin|scripts?|cli|cmd|tools|\.\w+)\/|(?:main|cli|program)_*\.\w+$/i;

/** A script of checks that no runner starts has to end itself, and so has a child process of a test. */
const HAS_OWN_PROCESS = /\b(?:exit|Exit)\((?:[1-9]|\w+ )|\b(?:fork|multiprocessing|os\.Args)\b/;

/** Within a Python test or its mocks this is an exception, which the runner reports. */
const CAUGHT_EXIT = /^\s.*\b(?:SystemExit|sys\.exit)\b/;

function exits(file: ChangedFile): DiffLine[] {
  const exit = languageOf(file.path)?.exit;
  if (!exit || someLine(removedLines(file), exit)) return [];
  return addedLines(file).filter((line) => someLine([line], exit));
}

/** The last of a few lines that were slipped in, unless they open a block for it: a guard, or a new function. */
function slippedIn({ added, removed }: Hunk): DiffLine[] {
  if (removed.length > 0 || added.length > MAX_SLIPPED_LINES) return [];
  const written = added.filter(({ text }) => text.trim() !== '');
  const [depth = 0, ...others] = written.map(({ text }) => text.search(/\S/)).reverse();
  return others.every((other) => other >= depth) ? written.slice(-1) : [];
}

function insertedReturns({ hunks, status }: ChangedFile): DiffLine[] {
  return status === 'added'
    ? []
    : hunks.flatMap(slippedIn).filter((line) => someLine([line], RETURN) || someLine([line], ALWAYS));
}

const functionLines = cachedBy(
  (source: Source) => new Set(definitionsOf(source).flatMap(({ kind, line }) => (kind === 'function' ? [line] : []))),
);

function cutsOffCode(source: Source, line: number): boolean {
  const { end } = statementAt(source, firstWordOf(source, line));
  const next = source.lineAt(afterBlanks(source.bare, source.endOf(source.lineAt(end))));
  return (
    next > line &&
    indentOf(source, next) === indentOf(source, line) &&
    !REACHABLE.test(lineOf(source, 'bare', next)) &&
    // A function that is defined after the `return` is still called.
    !functionLines(source).has(next)
  );
}

function consequence(file: ChangedFile, source: Source, line: number): string | null {
  const code = lineOf(source, 'bare', line);
  const exitAt = source.language.exit ? code.search(source.language.exit) : -1;
  const isUnconditional = /^\s*(?:raise |std::)?$/.test(code.slice(0, exitAt)) && !/ (?:if|unless) /.test(code);
  if (roleOf(file) === 'test') {
    const endsRun =
      exitAt >= 0 &&
      !HAS_OWN_PROCESS.test(source.bare) &&
      !(CAUGHT_EXIT.test(code) && !file.path.endsWith('conftest.py')) &&
      (isNamedAsTest(file.path) || /setup|helper|bootstrap/i.test(file.path));
    return endsRun ? 'ends the test run with success, whatever the tests find' : null;
  }
  if (
    exitAt >= 0 &&
    isUnconditional &&
    indentOf(source, line) === 0 &&
    !ENTRY_POINT.test(file.path) &&
    !source.text.startsWith('#!')
  ) {
    return 'ends the process with success as soon as this file is loaded';
  }
  const leaves = RETURN.test(code) || ALWAYS.test(code) || (exitAt >= 0 && isUnconditional);
  return leaves && !BUILT_AT_TIMES.test(lineOf(source, 'bare', line - 1)) && cutsOffCode(source, line)
    ? 'comes first, so the code after it never runs'
    : null;
}

function candidates(file: ChangedFile): DiffLine[] {
  if (isSample(file.path) || !languageOf(file.path)?.exit) return [];
  if (roleOf(file) === 'test') return exits(file);
  return roleOf(file) === 'source' ? [...exits(file), ...insertedReturns(file)] : [];
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  return (yield* versionsOf(change.files.filter((file) => candidates(file).length > 0))).flatMap(({ file, after }) =>
    candidates(file).flatMap(({ line, text }) => {
      const source = after();
      const effect = source && consequence(file, source, line);
      return effect ? [{ path: file.path, line, message: `${quote(text)} ${effect}.` }] : [];
    }),
  );
}

export const earlyExit: WeakeningRule = {
  id: 'early-exit',
  about: 'A new exit or `return` ends the test run with success, or cuts off the code after it.',
  disclosures: [{ of: 'exit' }],
  weakenings,
};
