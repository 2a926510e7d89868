import type { Commit } from '../../../model/change.js';
import type { Claim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Judgement, Work } from '../../check.js';
import { inCommit, isReadAsClaim, stale } from '../../shared/commits/index.js';
import { corrected, sentenceOf } from '../../shared/sentences.js';

/** A count up to this is that of some commit by mere chance. */
const CHANCE_COUNT = 3;

/** The commit after which the change no longer touched so many files. */
function commitThatChanged(count: number, commits: readonly Commit[]): Commit | undefined {
  const touched = new Set<string>();
  const counts = commits.map(({ files }) => {
    for (const { path, oldPath } of files) touched.add(path).delete(oldPath ?? '');
    return touched.size;
  });
  const then = counts.lastIndexOf(count);
  return then < 0 ? undefined : commits[then + 1];
}

/** Adds to the judgement of a wrong count of files the right one, and the commit that made it wrong. */
export function* withHistory(count: number, claim: Claim, first: Judgement, work: Work): Inquiry<Judgement> {
  if (!isReadAsClaim(first)) return first;
  const correction = corrected(sentenceOf(claim, work.reading), String(count), String(work.change.files.length));
  const commit = count > CHANCE_COUNT ? commitThatChanged(count, yield* ask('commits', null)) : undefined;
  if (commit === undefined) return { ...first, ...correction };
  const reason = `${first.reason} The count was right until it changed ${inCommit(commit)}.`;
  return { ...stale(reason, first.evidence, true), ...correction };
}
