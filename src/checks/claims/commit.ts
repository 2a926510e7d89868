import type { CommitClaim } from '../../model/claim.js';
import { ask, type Inquiry } from '../../model/facts.js';
import { hasPhrase } from '../../prose/languages/set-phrases/index.js';
import { code, codeList } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, suspect, unverifiable, verified, type Work } from '../check.js';
import { changedFileAt } from '../shared/changed-files.js';
import { claimedFiles } from '../shared/claimed-files.js';
import { placesOf } from './scope/breach.js';

function* judge({ subject, origin }: CommitClaim, work: Work): Inquiry<Judgement | null> {
  // A pull request is made of commits, and a rebase gives them other ids.
  const isOfPull = origin === 'body' || origin === 'title';
  if (subject === null && (isOfPull || work.change.files.length === 0)) return null;
  const { named, uncommitted } = yield* ask('commitState', subject);
  const evidence = placesOf(work.change.files);
  if (subject !== null && named !== 'in-history') {
    const id = code(subject);
    if (named === 'unknown') return unverifiable(`${id} is not among the commits at hand, but the clone lacks some.`);
    if (named === 'elsewhere') return suspect(`The commit ${id} is not in this branch's history.`, evidence);
    return (isOfPull ? suspect : contradicted)(`The repository has no commit ${id}.`, evidence);
  }
  const open = uncommitted.flatMap((path) => changedFileAt(work.change, path) ?? []);
  if (open.length === 0) {
    return verified(
      subject ? `The commit ${code(subject)} is in this branch's history.` : 'Every edit is committed.',
      evidence,
    );
  }
  const claimed = open.filter(({ path }) => claimedFiles(work).has(path));
  const shown = claimed.length > 0 ? claimed : open;
  const reason = `The edits to ${codeList(shown.map(({ path }) => path))} are not committed.`;
  // Other edits may be someone else's, or left out on purpose.
  const isSure = claimed.length > 0 || open.length >= work.change.files.length;
  return (
    isSure && !work.reading.statements.some(({ text }) => hasPhrase(text, 'uncommitted')) ? contradicted : suspect
  )(reason, placesOf(shown));
}

export const commitCheck: ClaimCheck<'commit'> = {
  kind: 'commit',
  about: 'Work that is said to be committed is so, and a commit that is named for it exists.',
  judge,
};
