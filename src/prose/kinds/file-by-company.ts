// Wording alone leaves open whether these paths were edited. The checks settle it by what became of their neighbours.

import { isJoint } from '../grammar/clauses.js';
import { flattened, is } from '../grammar/tokens.js';
import { isArgument } from './checks.js';
import { description, isMeasured, isSetAside, wordsAfter } from './file-by-position.js';
import { isPointedAt } from './file-bystanders.js';
import type { Path, Placing } from './file-placing.js';

const PEER: Placing = { action: 'changed', standing: 'peer' };
/** Two files are as often compared, or named as cause and effect. */
const MIN_SERIES = 3;

function headsEntry({ sentence, phrase, token, name }: Path): boolean {
  const opening = sentence.tokens.slice(0, sentence.tokens.indexOf(token) + 1);
  const isFirst = opening.length > 0 && opening.every((word) => word.shape === 'mark' || word.name || isJoint(word));
  return (
    sentence.place !== 'prose' && sentence.place !== 'heading' && isFirst && name.isFile && phrase.role === 'subject'
  );
}

/** "Docs: `a.md`, `b.md`" and "…in `a.go`, `b.go` and `c.go`". The files of the series, which hold the path. */
function seriesOf(path: Path, paths: readonly Path[]): Path[] {
  const { sentence, segment, clause, phrase, name } = path;
  const isListing = phrase.role === 'in' || (phrase.role === 'subject' && !clause.hasPredicate);
  if (!isListing || !name.isFile || segment.isAside || clause.link === 'dependent' || clause.link === 'purpose')
    return [];
  if (phrase.words.filter((word) => word.name?.type === 'path').length > 1) return [];
  const members = paths.filter((other) => other.phrase.role === phrase.role && other.name.isFile);
  const isLabelled = sentence.segments[0] !== segment && clause.verb === null;
  return members.length >= (isLabelled ? 2 : MIN_SERIES) ? members : [];
}

/** The line on which the list starts that holds a path: a list of entries, or a series within a clause. */
export function listOf(path: Path, paths: readonly Path[]): number | undefined {
  if (headsEntry(path)) return path.sentence.list;
  const [first] = seriesOf(path, paths);
  return first && path.sentence.line + first.token.row;
}

/** Whatever its lead-in seems to say, a list whose other files all changed is a list of the changed files. */
export function placingAmongPeers(path: Path): Placing | null {
  const { sentence, segment, clause, token, name } = path;
  const { denied, topic, isChat } = segment.context;
  if (denied || isChat || topic === 'background' || topic === 'testing' || name.lines !== null) return null;
  if (clause.stance === 'unreal' || clause.stance === 'negated') return null;
  if (headsEntry(path) && (sentence.segments[0] !== segment || description(path) === undefined)) return null;
  const isOfOtherTime = flattened(clause.tokens).some((word) => is(word, 'history', 'was', 'unchanged', 'existing'));
  const isRun = wordsAfter(path).some((word) => is(word, 'pass', 'clean', 'unchanged'));
  const isBystander = isOfOtherTime || isRun || isArgument(token, sentence.tokens) || isPointedAt(path);
  return isBystander || isSetAside(path) || isMeasured(path) ? null : PEER;
}
