import type { TestEvidence } from '../../model/test-run.js';
import { codeList } from '../../text/phrases.js';
import type { Sighting } from './commit-jobs.js';
import { type Job, planOf, type Workflows, workflowPath } from './job.js';
import type { CiPull } from './options.js';
import { runsTests } from './purpose.js';

/** Test workflows that did not start because of their path filters. */
function filteredOut({ runs }: Sighting, workflows: Workflows): string[] {
  const started = new Set(runs.map(workflowPath));
  return [...workflows]
    .filter(([path, { isPathFiltered }]) => isPathFiltered && !started.has(path))
    .filter(([, { jobs }]) => jobs.some((job) => runsTests(planOf(job, { id: 0 }), workflows) === 'plainly'))
    .map(([path]) => path);
}

/**
 * Says why CI's count may differ from an honest one at the head. Where some tests were left out, a test that no
 * run lists may still be collected by another, so no list is taken as whole.
 */
export function withCaveats(
  evidence: TestEvidence,
  {
    sighting,
    leftOut,
    workflows,
    pull,
  }: { sighting: Sighting; leftOut: readonly Pick<Job, 'name'>[]; workflows: Workflows; pull: CiPull },
): TestEvidence {
  const missing = [...new Set([...leftOut.map(({ name }) => name), ...filteredOut(sighting, workflows)])];
  if (missing.length > 0 || evidence.countCaveat !== null) {
    const countCaveat = evidence.countCaveat ?? `CI's count leaves out the tests of ${codeList(missing)}.`;
    return { ...evidence, countCaveat, runs: evidence.runs.map((run) => ({ ...run, listsEveryTest: false })) };
  }
  const ranOnMerge = sighting.jobs.some(({ run }) => run.event?.startsWith('pull_request'));
  if (!ranOnMerge || pull.baseTipSha === pull.mergeBaseSha) return evidence;
  return {
    ...evidence,
    countCaveat: 'CI tested the merge with the base branch, which has changed since this work began.',
  };
}
