import { isManifest } from '../../../manifests/index.js';
import type { DependencyClaim } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { code } from '../../../text/phrases.js';
import { type ClaimCheck, type Judgement, unverifiable, type Work } from '../../check.js';
import { roleOf } from '../../shared/changed-lines.js';
import { matchPaths } from '../../shared/paths/index.js';
import { allowingForSteps } from '../../shared/rival-claims.js';
import { judgeAdded } from './added.js';
import { judgeBumped } from './bumped.js';
import { changedLedger, type Ledger, wholeLedger } from './ledger.js';
import { entriesNamed } from './names.js';
import { judgeRemoved } from './removed.js';
import { editsAsClaimed, shownBy } from './shown.js';
import { hiddenEdit, unshown } from './unshown.js';

const UNSHOWN = { added: judgeAdded, removed: judgeRemoved, bumped: judgeBumped };

function judgeShown(claim: DependencyClaim, ledger: Ledger): Judgement | null {
  const { file } = claim;
  const edits = editsAsClaimed(claim, ledger);
  const inNamedFile = file === null ? [] : edits.filter(({ path }) => matchPaths(file, [path]).length > 0);
  const [first, ...rest] = inNamedFile.length > 0 ? inNamedFile : edits;
  if (first === undefined) return null;
  const judgement = shownBy([first, ...rest], claim, ledger);
  if (file === null || inNamedFile.length > 0 || !isManifest(file)) return judgement;
  return unverifiable(`${judgement.reason} ${code(file)} shows no such edit.`, judgement.evidence);
}

/** A change that only writes the changelog is described with the entries that it adds. */
function writesChangelog({ change: { files }, reading }: Work): boolean {
  const isOnlyDocs = files.length > 0 && files.every((file) => roleOf(file) === 'docs');
  return isOnlyDocs && /changelog|release notes/i.test(reading.statements[0]?.text ?? '');
}

function* judge(claim: DependencyClaim, work: Work): Inquiry<Judgement | null> {
  const changed = yield* changedLedger(work.change);
  const plain = entriesNamed(claim.subject, changed).length > 0 ? judgeShown(claim, changed) : null;
  if (plain?.verdict === 'verified') return plain;
  const ledger = yield* wholeLedger(work.change);
  const shown = judgeShown(claim, ledger);
  if (shown) return shown;

  const facts = unshown(claim, work.change, ledger);
  const judgement = yield* UNSHOWN[claim.action](facts);
  if (judgement === null || (!claim.firm && facts.standing.length === 0 && judgement.verdict !== 'verified'))
    return null;
  if (judgement.verdict !== 'contradicted') return judgement;
  if (writesChangelog(work))
    return unverifiable(`${judgement.reason} The words may be those of the changelog.`, judgement.evidence);
  return hiddenEdit(facts) ?? allowingForSteps(judgement, claim, work);
}

export const dependencyCheck: ClaimCheck<'dependency'> = {
  kind: 'dependency',
  about: 'A package that is said to be added, removed or bumped to a version is so in a manifest or lock file.',
  judge,
};
