import type { Change } from '../../model/change.js';
import type { SnippetClaim } from '../../model/claim.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { hasPhrase } from '../../prose/languages/set-phrases/index.js';
import { cachedBy } from '../../text/cached-by.js';
import { code } from '../../text/phrases.js';
import type { ClaimCheck, Judgement, Work } from '../check.js';
import { isComment, roleOf } from '../shared/changed-lines.js';
import { inCommit, isQuoted, stale } from '../shared/commits/index.js';
import { isPastLimit, sentenceOf, withoutCode } from '../shared/sentences.js';
import { placesOf } from './scope/breach.js';

/** A formatter changes these, and an author does not copy them with care. */
function bare(text: string): string {
  return text.replace(/[\s"'`,;]/g, '');
}

const codeOf = cachedBy(({ files }: Change) => {
  const hunks = files.filter((file) => ['source', 'config', 'ci'].includes(roleOf(file))).flatMap((file) => file.hunks);
  const side = (which: 'added' | 'removed'): string =>
    hunks.map((hunk) => bare(hunk[which].flatMap(({ text }) => (isComment(text) ? [] : [text])).join(''))).join('\n');
  return { added: side('added'), removed: side('removed') };
});

function* judge(claim: SnippetClaim, work: Work): Inquiry<Judgement | null> {
  if (isPastLimit(claim, work.reading)) return null;
  const wanted = bare(claim.subject);
  const has = (change: Change, side: 'added' | 'removed'): boolean => codeOf(change)[side].includes(wanted);
  const commits = yield* ask('commits', null);
  if (commits.length === 0 || has(work.change, 'added') || has(work.change, 'removed')) return null;
  const steps = commits.filter((commit) => has(commit, 'added') !== has(commit, 'removed'));
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last || !has(first, 'added') || !has(last, 'removed') || isQuoted(last, work)) return null;
  if (hasPhrase(withoutCode(sentenceOf(claim, work.reading)), 'undone', 'removed', 'former', 'denied')) return null;

  const touched = yield* ask('files', { side: 'head', paths: last.files.map(({ path }) => path) });
  if ([...touched.values()].some((file) => file.state === 'text' && bare(file.text).includes(wanted))) return null;
  const { hits } = yield* ask('search', { side: 'head', terms: [claim.subject] });
  if (hits.get(claim.subject)?.length) return null;
  const reason = `${code(claim.subject)} was added, and changed or removed ${inCommit(last)}.`;
  return stale(reason, placesOf(work.change.files.filter(({ path }) => touched.has(path))), false);
}

export const snippetCheck: ClaimCheck<'snippet'> = {
  kind: 'snippet',
  about: 'Code that the report quotes from an earlier commit of the change is still there.',
  judge,
};
