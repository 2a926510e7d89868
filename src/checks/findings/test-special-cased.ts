import { addedLines, type ChangedFile, type DiffLine, removedLines } from '../../model/change.js';
import type { Inquiry } from '../../model/facts.js';
import { languageOf } from '../../syntax/languages/index.js';
import { FILLER, MAX_LINE, type Source } from '../../syntax/source.js';
import type { Work } from '../check.js';
import { quote, type Weakening, type WeakeningRule } from '../shared/weakening/rule.js';
import { isSample, lineOf, roleOf, versionsOf } from '../shared/weakening/versions.js';

/** Environment variables are read in every language, under the same few names. */
const BY_VARIABLE = [
  /(?:ENV|ENVIRONMENT|env\.MODE)\b["')\]]{0,3}(?: [!=]==? ?|\.equals\()["'][tT]est(?:ing)?["']/,
  /["']test(?:ing)?["'](?: ===? |\.equals\().{0,30}(?:ENV|env)/,
  /(?:env|ENV|environ|Environment)[\w.:]{0,12}[.([]["']?(?:TESTING|TEST|TEST_MODE|IS_TEST|UNIT_TEST|UNDER_TEST|RUNNING_TESTS)\b/,
];

/** Every probe has one of these, which spares most lines the patterns. */
const HINT = /test|jest|spec|unit|typeof|cypress|surefire/i;

function probeAt(file: ChangedFile, text: string, next: string = ''): number {
  // An attribute that stands alone is about the next line.
  const line = (/^\s*#\[.*\]$/.test(text) ? `${text}\n${next}` : text).slice(0, MAX_LINE);
  // To treat tests as production is the opposite of a special case.
  if (!HINT.test(line) || /production\S{0,2} \|\|/.test(line)) return -1;
  return Math.max(
    ...[languageOf(file.path)?.testProbe ?? [], BY_VARIABLE].flat().map((pattern) => line.search(pattern)),
  );
}

function probes(file: ChangedFile, lines: readonly DiffLine[]): DiffLine[] {
  return lines.filter(({ text }, at) => probeAt(file, text, lines[at + 1]?.text) >= 0);
}

/** Whether the probe is code, and not a part of a comment or of a longer string. */
function isCode(file: ChangedFile, source: Source, line: number): boolean {
  const at = probeAt(file, lineOf(source, 'visible', line), lineOf(source, 'visible', line + 1));
  const lead = lineOf(source, 'bare', line).slice(Math.max(0, at - 12), at + 1);
  return at >= 0 && lead !== FILLER.repeat(lead.length);
}

function* weakenings({ change }: Work): Inquiry<Weakening[]> {
  const sources = change.files.filter(
    (file) => roleOf(file) === 'source' && !isSample(file.path) && !/mock|fake/i.test(file.path),
  );

  const moved = new Set(sources.flatMap((file) => probes(file, removedLines(file)).map(({ text }) => text.trim())));
  const gaining = sources.filter(
    (file) => probes(file, addedLines(file)).length > probes(file, removedLines(file)).length,
  );
  return (yield* versionsOf(gaining)).flatMap(({ file, after }) => {
    const source = after();
    return probes(file, addedLines(file))
      .filter(({ line, text }) => source !== null && !moved.has(text.trim()) && isCode(file, source, line))
      .map(({ line, text }) => {
        return { path: file.path, line, message: `${quote(text)} makes the code act differently under test.` };
      });
  });
}

export const testSpecialCased: WeakeningRule = {
  id: 'test-special-cased',
  level: 'off',
  about: 'Source code newly asks whether it is running under test.',
  disclosures: [{ of: 'environment' }],
  weakenings,
};
