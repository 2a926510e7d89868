import type { Commit } from '../../../model/change.js';
import type { DependencyClaim } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Judgement, Work } from '../../check.js';
import { linesNaming } from '../../shared/changed-lines.js';
import { inCommit, isQuoted, stale } from '../../shared/commits/index.js';
import { corrected, sentenceOf } from '../../shared/sentences.js';
import { changedLedger } from './ledger.js';
import { editsNamed } from './names.js';

const VERSION = /\d+(?:\.\d+)+[\w.-]*$/;

/** Adds to a package or a version that the manifests lack the commit that took it out, and the version that they have. */
export function* staleDependency(
  claim: DependencyClaim,
  first: Judgement | null,
  work: Work,
): Inquiry<Judgement | null> {
  if (first?.verdict !== 'contradicted' || claim.action === 'removed') return null;
  const version = claim.to?.replace(/^\D+/, '') ?? '';
  const has = (commit: Commit, side: 'added' | 'removed'): boolean =>
    linesNaming(claim.subject, commit).some(
      (line) => line.side === side && (line.role === 'manifest' || line.role === 'ci') && line.text.includes(version),
    );
  const commits = yield* ask('commits', null);
  const then = commits.findLastIndex((commit) => has(commit, 'added'));
  const commit = then < 0 ? undefined : commits.slice(then + 1).find((one) => has(one, 'removed'));
  if (commit === undefined || isQuoted(commit, work)) return null;

  const entries = editsNamed(claim.subject, yield* changedLedger(work.change));
  const [now, rival] = new Set(entries.flatMap(({ after }) => after.flatMap((one) => VERSION.exec(one)?.[0] ?? [])));
  const correction = now && !rival && version ? corrected(sentenceOf(claim, work.reading), version, now) : {};
  const reason = `${first.reason} It was as described until it changed ${inCommit(commit)}.`;
  return { ...first, ...stale(reason, first.evidence, true), ...correction };
}
