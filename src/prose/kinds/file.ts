import type { FileClaim } from '../../model/claim.js';
import { isHead, says } from '../grammar/phrases.js';
import type { Sentence } from '../grammar/sentence.js';
import { listOf, placingAmongPeers } from './file-by-company.js';
import { placingByPosition } from './file-by-position.js';
import { placingByVerb } from './file-by-verb.js';
import { isAnothersPage, isInDiagnostic, isLeftUndone } from './file-bystanders.js';
import type { Path, Placing } from './file-placing.js';
import { mayBeHost } from './path-shapes.js';
import { type Frame, framesOf, mentionsIn, quoted } from './said.js';

const MENTION: Placing = { action: 'changed', standing: 'mention' };

function placingOf(path: Path, isListed: boolean): Placing {
  // "The generated `config.js`" is a file of the program's users.
  if (says(path.phrase, 'derived') && !path.name.path.includes('/')) return MENTION;
  if (mayBeHost(path.name) || isAnothersPage(path) || isInDiagnostic(path) || isLeftUndone(path)) return MENTION;
  return placingByVerb(path) ?? placingByPosition(path) ?? (isListed ? placingAmongPeers(path) : null) ?? MENTION;
}

/** "Renamed `a` to `b`", "moved `a` to `lib/`" and, below such a verb, "`a` → `b`". By the new name, the old. */
function renamesIn({ clause, segment }: Frame, paths: readonly Path[]): Map<Path, Path> {
  const action = clause.verb ? clause.stance === 'asserted' && clause.verb.action : segment.context.action;
  if (action !== 'rename' && action !== 'move') return new Map();
  const isOld = ({ phrase, token }: Path): boolean =>
    (phrase.role === 'object' || phrase.role === 'subject' || (phrase.role === 'from' && action === 'rename')) &&
    isHead(phrase, token);
  const pairs = paths.flatMap((to, index): [Path, Path][] => {
    const from = paths[index - 1];
    return from && isOld(from) && to.phrase.role === 'to' ? [[to, from]] : [];
  });
  return new Map(pairs);
}

/** A claim for every path. One that is only mentioned is not firm, and is listed only if the diff bears it out. */
export function fileClaims(sentence: Sentence): FileClaim[] {
  return framesOf(sentence).flatMap((frame) => {
    const paths = mentionsIn(frame, 'path');
    const renames = renamesIn(frame, paths);
    const oldNames = new Set(renames.values());
    return paths.map((path): FileClaim => {
      const from = renames.get(path)?.name.path ?? null;
      const list = listOf(path, paths);
      const placing: Placing =
        from !== null
          ? { action: 'renamed', standing: 'object' }
          : oldNames.has(path)
            ? MENTION
            : placingOf(path, list !== undefined);
      const firm = placing.standing !== 'mention' && !(placing.action === 'deleted' && says(path.phrase, 'transient'));
      return {
        kind: 'file',
        subject: path.name.path,
        ...quoted(frame, path.token),
        firm,
        from,
        ...placing,
        ...(list !== undefined && { list }),
      };
    });
  });
}
