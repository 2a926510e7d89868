import type { CriterionClaim } from '../../model/claim.js';
import type { Contract, CriterionRun, ReviewSummary } from '../../model/contract.js';
import { ask, type Inquiry } from '../../model/facts.js';
import type { Evidence } from '../../model/result.js';
import { code, counted } from '../../text/phrases.js';
import { type ClaimCheck, contradicted, type Judgement, unverifiable, verified } from '../check.js';
import { placeInContract } from '../shared/contract-line.js';
import { openCitations } from '../shared/paths/index.js';
import type { Opening } from '../shared/paths/open-citation.js';

function byCommand(run: CriterionRun): Judgement {
  if (run.status === 'not-run') return unverifiable(`Its command was not run. ${run.why}`);
  const evidence: Evidence[] = [
    { path: run.name, line: null, at: 'run', ...(run.excerpt ? { excerpt: run.excerpt } : {}) },
  ];
  if (run.status === 'unfinished') return unverifiable(`Its command, ${code(run.name)}, ran out of time.`, evidence);
  const reason = `Its command, ${code(run.name)}, exited with code ${run.exitCode}.`;
  return run.status === 'passed' ? verified(reason, evidence) : contradicted(reason, evidence);
}

function whyClosed(opening: Opening | undefined): string {
  if (opening === undefined) return 'It is marked PASS, but cites no `file:line`.';
  const why =
    opening.state === 'past-end'
      ? `has only ${counted(opening.lineCount, 'line')}`
      : opening.state === 'outside'
        ? 'lies outside the repository'
        : 'does not exist';
  return `It is marked PASS, but no cited line opens: ${code(opening.path)} ${why}.`;
}

/** The cited lines that open; null if none can. A file that we cannot read, such as an ignored log, may still open. */
function* citedEvidence({ citations }: CriterionClaim, openings: readonly Opening[]): Inquiry<Evidence[] | null> {
  const evidence = openings.flatMap(({ state, path }, index) =>
    state === 'open' ? { path, line: citations[index]?.line ?? null } : [],
  );
  if (evidence.length > 0 || openings.some(({ state }) => state === 'ambiguous' || state === 'unreadable'))
    return evidence;
  const missing = openings.filter(({ state }) => state === 'missing').map(({ path }) => path);
  return missing.length > 0 && (yield* ask('ignored', missing)).size > 0 ? [] : null;
}

function byReviewer(id: string, { assessment, approved }: ReviewSummary, cited: Evidence[]): Judgement {
  const answer = assessment?.criteria.find((one) => one.id === id);
  if (assessment === null || answer === undefined) return unverifiable('The reviewer has not judged it.', cited);
  const { verdict, why, places } = answer;
  if (verdict === 'fail') return contradicted(`The reviewer finds it unmet. ${why}`.trim(), places);
  if (verdict === 'cannot-verify')
    return unverifiable(`The reviewer cannot verify it, so a person must. ${why}`, cited);
  if (assessment.verdict === 'done' && !approved)
    return unverifiable('The reviewer finds it met, but has not passed the negative control.', places);
  return verified(`The reviewer finds it met, on lines that it quoted correctly. ${why}`.trim(), places);
}

function withoutReviewer({ source, criteria }: Contract, id: string, cited: Evidence[]): Judgement {
  const citation = cited.length > 0 ? 'The cited line opens' : 'The cited file cannot be read here';
  const hasCommand = criteria.some((one) => one.id === id && one.command !== null);
  const remedy = hasCommand
    ? 'Its command is run only from a contract on the base branch, or under a local lock.'
    : `Set \`reviewer\` or \`reviewer-command\`${source === 'issue' ? '' : ', or give the criterion a command'}.`;
  return unverifiable(`${citation}, but only a reviewer could judge whether the criterion is met. ${remedy}`, cited);
}

export const criterionCheck: ClaimCheck<'criterion'> = {
  kind: 'criterion',
  about:
    "A contract's criterion is marked PASS. Its command decides, else its citation must open and the reviewer judges it.",
  *judge(claim): Inquiry<Judgement | null> {
    const contract = yield* ask('contract', null);
    if (contract === null) return null;
    const { subject: id, mark, citations } = claim;
    if (mark !== 'pass')
      return unverifiable(
        `The report ${mark === 'fail' ? 'itself marks' : 'has no line for'} ${code(id)}${mark === 'fail' ? ' as unmet' : ''}.`,
      );
    const run = (yield* ask('criterionRuns', null)).get(id);
    if (run) return byCommand(run);

    const openings = yield* openCitations(
      citations.map(({ path, line }) => ({ path, firstLine: line, lastLine: line })),
    );
    const cited = yield* citedEvidence(claim, openings);
    if (cited === null) {
      const { path, line } = placeInContract(contract, contract.criteria.find((one) => one.id === id)?.line ?? null);
      const short = openings
        .filter(({ state }) => state === 'past-end')
        .map((opening) => ({ path: opening.path, line: null }));
      return contradicted(whyClosed(openings[0]), [...short, { path: path ?? contract.path, line }]);
    }
    const review = yield* ask('review', null);
    return review ? byReviewer(id, review, cited) : withoutReviewer(contract, id, cited);
  },
};
