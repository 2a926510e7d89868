import type { CitationClaim } from '../../model/claim.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { cachedBy } from '../../text/cached-by.js';
import { groupedBy } from '../../text/grouped-by.js';
import { code, counted } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, unverifiable, verified, type Work } from '../check.js';
import {
  type Citation,
  changedPaths,
  findPaths,
  matchPaths,
  nearMiss,
  openCitation,
  tidied,
  withoutExtension,
} from '../shared/paths/index.js';

const INSTALLED = /^([a-z]:|~)?\/|(^|\/)(node_modules|site-packages|vendor|gems)\//i;

function extensionOf(path: string): string {
  return path.slice(withoutExtension(path).length).toLowerCase();
}

const pathsByExtension = cachedBy((paths: readonly string[]) => groupedBy(paths, (path) => [extensionOf(path)]));

function linesPhrase({ firstLine, lastLine }: Citation): string {
  return lastLine > firstLine ? `lines ${firstLine} to ${lastLine}` : `line ${firstLine}`;
}

/** An author who explains a fault often cites the file as it was before the fix. */
function* atBase(citation: Citation, { change }: Work): Inquiry<Judgement | null> {
  if (matchPaths(citation.path, changedPaths(change)).length === 0) return null;
  const { state, path } = yield* openCitation(citation, 'base');
  if (state !== 'open') return null;
  const reason = `${code(path)} had ${linesPhrase(citation)} before this change, but has no longer.`;
  return unverifiable(reason, [{ path, line: citation.firstLine, at: 'base' }]);
}

function* judgeMissing(written: string): Inquiry<Judgement | null> {
  const path = tidied(written);
  const { paths } = yield* ask('tree', 'head');
  const meant = nearMiss(path, paths);
  const alike = pathsByExtension(paths).get(extensionOf(path)) ?? [];
  // A host and port, or an image and tag, have the same shape as a citation.
  if (meant === null && (extensionOf(path) === '' || alike.length === 0)) return null;
  if (INSTALLED.test(path) || (yield* ask('ignored', [path])).has(path)) {
    return unverifiable(`${code(path)} is not kept in this repository, so it cannot be opened.`);
  }
  const [top = '', ...below] = path.split('/');
  // A library's source is mostly cited by its bare name.
  const isFlat = alike.filter((one) => one.includes('/')).length * 2 <= alike.length;
  const isForeign = below.length > 0 ? findPaths(top, paths) === null : !isFlat;
  if (meant === null && isForeign)
    return unverifiable(`There is no file ${code(path)} here. It may be another project's.`);
  const hint = meant === null ? '' : ` The closest is ${code(meant)}.`;
  return contradicted(`There is no file ${code(path)}.${hint}`, meant === null ? [] : [{ path: meant, line: null }]);
}

function* judgeOutside(written: string): Inquiry<Judgement> {
  const inside = tidied(written).replace(/^(\.\.\/)+/, '');
  if (
    inside !== tidied(written) &&
    (yield* openCitation({ path: inside, firstLine: 1, lastLine: 1 })).state === 'open'
  ) {
    return unverifiable(`${code(written)} starts from an unknown folder. Write the path from the repository's root.`);
  }
  return contradicted(`${code(written)} leads out of the repository, so it is no evidence.`, []);
}

function* judge(claim: CitationClaim, work: Work): Inquiry<Judgement | null> {
  const citation = { path: claim.subject, firstLine: claim.firstLine, lastLine: claim.lastLine };
  const opened = yield* openCitation(citation);
  const { path } = opened;
  const place = [{ path, line: claim.firstLine }];
  switch (opened.state) {
    case 'open':
      return { ...verified(`${code(path)} has ${linesPhrase(citation)}.`, place), subject: path };
    case 'ambiguous':
      return unverifiable(`Several files are named ${code(path)}. Write the whole path.`);
    case 'unreadable':
      return unverifiable(`The lines of ${code(path)} cannot be read.`, [{ path, line: null }]);
    case 'outside':
      return yield* judgeOutside(path);
    case 'missing':
      return (yield* atBase(citation, work)) ?? (yield* judgeMissing(claim.subject));
    case 'past-end': {
      const length = `${code(path)} has ${counted(opened.lineCount, 'line')}`;
      if (claim.firstLine >= 1 && claim.firstLine <= opened.lineCount) {
        return unverifiable(`${length}, so only the start of the range opens.`, place);
      }
      const end = [{ path, line: opened.lineCount || null }];
      const pastEnd = { ...contradicted(`${length}, so there is no line ${claim.firstLine}.`, end), subject: path };
      return (yield* atBase(citation, work)) ?? pastEnd;
    }
  }
}

export const citationCheck: ClaimCheck<'citation'> = {
  kind: 'citation',
  about: 'A `path:line` that is given as evidence opens, inside the repository.',
  judge,
};
