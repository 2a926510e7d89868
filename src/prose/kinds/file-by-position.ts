import { isEdit, isJoint } from '../grammar/clauses.js';
import { isHead, says } from '../grammar/phrases.js';
import type { Clause } from '../grammar/stance.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import { isArgument } from './checks.js';
import { isPointedAt } from './file-bystanders.js';
import { fileAction, isCalledNew, type Path, PLACE, type Placing } from './file-placing.js';
import { isCodePath, isTestPath } from './path-shapes.js';

const ENTRY: Placing = { action: 'changed', standing: 'entry' };
/** How far after a path "unchanged" or "already" still speaks of it. */
const REACH = 6;

export function wordsAfter({ sentence, token }: Path): Token[] {
  return flattened(sentence.tokens).filter(({ start }) => start >= token.end);
}

function isHedge(word: Token): boolean {
  const { action } = word.verb ?? {};
  return (
    is(word, 'unchanged', 'history', 'elsewhere', 'not', 'none', 'modal') || action === 'keep' || action === 'undo'
  );
}

/** "`a.ts` — unchanged" and "`a.ts`: no edits needed", but not "`a.ts`: retry if there is no answer". */
export function isSetAside(path: Path): boolean {
  const words = wordsAfter(path).filter((word) => word.shape !== 'mark' && !word.name && !isJoint(word));
  if (words.some((word) => is(word, 'elsewhere') && word.text.includes(' '))) return true;
  return words
    .slice(0, REACH)
    .some(
      (word, index) =>
        isHedge(word) && (index < 2 || is(word, 'unchanged', 'history', 'elsewhere') || word.verb?.action === 'keep'),
    );
}

/** The clause after the colon or the dash. */
export function description({ sentence, segment }: Path): Clause | undefined {
  const own = sentence.segments.filter(({ isAside }) => !isAside);
  return own[own.indexOf(segment) + 1]?.clauses[0];
}

/** It stands alone, but for words such as "the", "file" or a short name before its parentheses. */
function isBare({ phrase, isApposed, name }: Path): boolean {
  return (
    phrase.words.every((word) => word.name || word.senses.size > 0) ||
    (isApposed && phrase.words.length <= (isCodePath(name.path) ? 5 : 3))
  );
}

/** Below "Removed:", "New files" or "Changed:". */
function asListed(path: Path): Placing | null {
  const { segment, clause, phrase, name } = path;
  const { action, holds, file } = segment.context;
  if (isCalledNew(path) && phrase.role === 'subject' && !path.isApposed) return { action: 'added', standing: 'label' };
  if (
    action === null ||
    (file !== null && file !== name.path && action !== 'add' && action !== 'remove') ||
    (holds === 'test' && !isTestPath(name.path))
  )
    return null;
  const isPlace =
    phrase.role === 'in' || phrase.role === (action === 'add' ? 'to' : action === 'remove' ? 'from' : null);
  if (isPlace && clause.stance === 'asserted' && !isPointedAt(path)) return PLACE;
  if (phrase.role !== 'subject' || !isBare(path)) return null;
  // "`a.ts`: the old helper" below "Removed" was not deleted.
  const isWhole = holds === 'file' || (holds !== 'test' && description(path) === undefined);
  // "The section on tools (`a.sh`)" and "`a.md` from the index" leave the file where it is.
  if (action === 'remove' && holds !== 'file' && (path.isApposed || clause.phrases.some(({ role }) => role === 'from')))
    return null;
  return { action: isWhole && isHead(phrase, path.token) ? fileAction(action) : 'changed', standing: 'label' };
}

/** "`a.ts`: handle the empty list" and "`a.ts` — deleted". */
function asLabel(path: Path): Placing | null {
  const told = description(path);
  if (!told?.verb || told.stance !== 'asserted' || told.verb.action === 'observe' || path.sentence.place === 'prose')
    return null;
  const isFirst = path.sentence.segments[0] === path.segment || path.sentence.place === 'row';
  if (!isFirst || !isBare(path) || path.clause.phrases.some(({ role }) => role !== 'subject' && role !== 'in'))
    return null;
  const isOfWhole =
    told.phrases.every(
      ({ role, words }) => role === 'object' && words.every((word) => is(word, 'file', 'whole', 'determiner')),
    ) && !/^ ?:\w/.test(path.sentence.source.slice(told.tokens.at(-1)?.end));
  return { action: isOfWhole && told.verb.action === 'remove' ? 'deleted' : 'changed', standing: 'label' };
}

/** Among tests, a path is mostly what was run. It is an entry if it is a test file and its tests are described. */
function isTestEntry(path: Path): boolean {
  const rest = wordsAfter(path).filter((word) => word.name?.type !== 'path' && !word.text.startsWith('-'));
  return (
    isTestPath(path.name.path) && rest.length > 2 && !rest.some((word) => is(word, 'pass', 'fail', 'clean', 'run'))
  );
}

/** It heads an entry of a list, a row or a section, in a part of the report that may be about edits. */
function isEntry(path: Path): boolean {
  const { sentence, segment, clause, phrase, token, name } = path;
  const { topic, holds, file, isChat } = segment.context;
  if (sentence.place === 'prose' || isChat || topic === 'reference' || (file !== null && file !== name.path))
    return false;
  if (
    clause.phrases.some(({ role }) => role === 'to' || role === 'like') ||
    (phrase.role !== 'subject' && phrase.role !== 'in')
  )
    return false;
  if (topic === 'testing' || holds === 'test' || clause.phrases.some((one) => says(one, 'test', 'coverage'))) {
    return isTestEntry(path) || (topic === 'changes' && isTestPath(name.path));
  }
  const isCode = isCodePath(name.path);
  const isFirst = sentence.segments[0] === segment || sentence.place === 'row';
  const opens = segment.tokens.find(({ shape }) => shape !== 'mark') === token;
  const isDescribed =
    description(path) !== undefined || sentence.place === 'heading' || sentence.tokens.at(-1)?.text === ':';
  if (name.lines !== null && !(topic === 'changes' && isCode && opens && isEdit(description(path)?.verb))) return false;
  if (clause.verb) return opens && name.isFile && topic === 'changes';
  if (
    isBare(path) &&
    phrase.role === 'subject' &&
    !(path.isApposed && !isCode && topic !== 'changes' && sentence.place !== 'heading')
  ) {
    const isAlone = clause.phrases.every(({ role }) => role === 'subject');
    if (isAlone && (topic === 'changes' || (isFirst && isDescribed))) return true;
  }
  // "在 `a.ts` 中…" puts the place of an edit first.
  const isFronted = is(segment.tokens[0], 'in') && segment.tokens[1] === token && token.language.verbs === 'anywhere';
  if (isFronted) return isCode;
  if (opens && is(clause.tokens[1], 'file') && !isDescribed) return false;
  if (opens)
    return (
      name.isFile &&
      (topic === 'changes' || (isCode && isFirst && (isDescribed || token.language.verbs !== 'after-subject')))
    );
  if (phrase.role === 'in' && isUnknownOrder(clause)) return name.isFile && topic === 'changes';
  const isShortLabel =
    isFirst &&
    isDescribed &&
    clause.tokens.length <= 4 &&
    !clause.tokens.some((word) => word.count !== null || is(word, 'problem', 'imitates'));
  const [thing] = clause.phrases;
  const isPlaced =
    phrase.role === 'in' &&
    topic === 'changes' &&
    thing !== undefined &&
    (thing.words[0]?.name != null || says(thing, 'edit'));
  return isCode && (isShortLabel || isPlaced);
}

/** "Close the open item in `plan.md`" is an edit, though we do not know its verb. */
function isUnknownOrder({ tokens: [first, second] }: Clause): boolean {
  return first?.shape === 'word' && first.senses.size === 0 && !first.name && is(second, 'determiner', 'indefinite');
}

/** "`a.ts`: 40% → 90%" and "`a_test.py` (2 failures)" measure the file. */
export function isMeasured(path: Path): boolean {
  const [first] = description(path)?.tokens ?? [];
  const [count, what] = wordsAfter(path);
  const isTallied = count?.count != null && is(what, 'fail');
  return isTallied || first?.text.endsWith('%') === true || says(path.phrase, 'coverage');
}

/** "Three fixes to `a.py`:" and "New helpers in `a.py`" have no verb, but a noun that tells of an edit. */
function isPlaceOfNews({ clause, phrase, name, segment }: Path): boolean {
  const [news, ...rest] = clause.phrases;
  const place = rest.find(({ role }) => role !== 'of' && role !== 'subject');
  if (clause.verb || clause.hasPredicate || news?.role !== 'subject' || segment.context.passiveDescribes) return false;
  if (place?.role !== phrase.role || (phrase.role !== 'in' && phrase.role !== 'to') || !name.isFile) return false;
  if (says(news, 'test')) return isTestPath(name.path) && (says(news, 'new') || news.words[0]?.count != null);
  return says(news, 'new') || is(news.words.at(news.words[0]?.language.head === 'first' ? 0 : -1), 'edit');
}

/** What its place in a list, a table or a heading says was done to a path. */
export function placingByPosition(path: Path): Placing | null {
  const { segment, clause, phrase } = path;
  const { denied, baseDescribes, topic } = segment.context;
  if (denied || segment.isAside || clause.link !== 'main' || isSetAside(path) || isMeasured(path)) return null;
  if (isArgument(path.token, path.sentence.tokens)) return null;
  if (clause.tokens.some((word) => isHedge(word) || is(word, 'be', 'pass', 'fail', 'still'))) return null;
  if (
    clause.verb &&
    ((clause.verb.form === 'past' && clause.tokens[0]?.language.verbs === 'after-subject') ||
      phrase.role !== 'subject' ||
      (isEdit(clause.verb) && clause.stance === 'asserted'))
  )
    return null;
  if (isPlaceOfNews(path)) return PLACE;
  const listed = clause.verb || topic === 'background' ? null : asListed(path);
  const label = clause.verb ? null : asLabel(path);
  // Among the steps of a process or the parts of a fault, only the past tense reports an edit.
  if (baseDescribes)
    return listed ?? (topic !== 'background' && description(path)?.verb?.form === 'past' ? label : null);
  if (label?.action === 'deleted') return label;
  if (listed || label || topic === 'background') return listed ?? label;
  if (!isEntry(path)) return null;
  const isSole = topic === 'changes' && clause.tokens.length === 1 && path.sentence.segments[0] === segment;
  return isSole && isCodePath(path.name.path) ? { action: 'changed', standing: 'label' } : ENTRY;
}
