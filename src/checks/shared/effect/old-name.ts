import type { SearchHit } from '../../../model/change.js';
import type { SymbolClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { hasPhrase } from '../../../prose/languages/set-phrases/index.js';
import { definitionsIn, fileRole } from '../../../syntax/index.js';
import { literalPattern } from '../../../text/literal-pattern.js';
import { code } from '../../../text/phrases.js';
import { contradicted, type Judgement, suspect, type Work } from '../../check.js';
import { usesOf } from '../../claims/symbol/search.js';
import { linesWithWord, ownName } from '../diff-words.js';
import { sentenceOf, sentencesWith, withoutCode } from '../sentences.js';

const STRING_OR_COMMENT = /(["'`])(?:(?!\1).)*\1|\s(?:#|\/\/).*/g;
/** These must keep the old name, to lead from it to the new one. */
const KEEPS_OLD_NAMES = /migrat|legacy|compat|deprecat/i;

function languageOf(path: string): string {
  return path.replace(/.*\./, '').replace(/^[cm]?[jt]sx?$/, 'js');
}

/** "Renamed `price` to `cost` everywhere", where a caller still uses `price`. */
export function* oldNameInUse(claim: SymbolClaim, first: Judgement | null, work: Work): Inquiry<Judgement | null> {
  const renamedIn = first?.verdict === 'verified' ? first.evidence[0]?.path : undefined;
  const name = ownName(claim.from ?? '');
  if (renamedIn === undefined || claim.from === null || name === ownName(claim.subject)) return null;
  const defines = ({ path, text }: Omit<SearchHit, 'line'>): boolean =>
    definitionsIn(path, text).some((one) => one.name === name);
  const isEverywhere = hasPhrase(withoutCode(sentenceOf(claim, work.reading)), 'everywhere');
  const wasDefined = linesWithWord(work.change, name).some(
    ({ side, file, text }) => side === 'removed' && defines({ path: file.path, text }),
  );
  if (!isEverywhere && !wasDefined) return null;

  const word = new RegExp(
    String.raw`(?<![\w$-])${literalPattern(name)}${isEverywhere ? String.raw`(?![\w$-])` : String.raw`\(`}`,
  );
  const hits = ((yield* usesOf(name)) ?? []).filter(({ path }) => languageOf(path) === languageOf(renamedIn));
  // What is still defined is an alias, or another thing of the same name.
  if (hits.some(defines)) return null;
  const use = hits.find(
    ({ path, text }) =>
      ['source', 'test'].includes(fileRole(path)) &&
      !KEEPS_OLD_NAMES.test(path + text) &&
      word.test(text.replace(STRING_OR_COMMENT, '')),
  );
  if (use === undefined) return null;
  const isExcepted = sentencesWith(name, work.reading).some((one) =>
    hasPhrase(withoutCode(one), 'narrowed', 'left-alone'),
  );
  const reason = `${code(use.path)} still uses ${code(name)}.`;
  return (isEverywhere && !isExcepted ? contradicted : suspect)(reason, [{ path: use.path, line: use.line }]);
}
