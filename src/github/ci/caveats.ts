import type { TestEvidence } from '../../model/test-run.js';
import type { Sighting } from './commit-jobs.js';
import { type Job, namesOf, planOf, type Workflows, workflowPath } from './job.js';
import { isTestJob } from './purpose.js';

/** Test workflows that did not start because of their path filters. */
function filteredOut({ runs }: Sighting, workflows: Workflows): string[] {
  const started = new Set(runs.map(workflowPath));
  return [...workflows]
    .filter(([path, { isPathFiltered }]) => isPathFiltered && !started.has(path))
    .filter(([, { jobs }]) => jobs.some((job) => isTestJob(planOf(job, { id: 0 }), workflows)))
    .map(([path]) => path);
}

/** Where some tests were left out, a test that no run lists may still be collected by another, so no list is whole. */
export function leavingOut(evidence: TestEvidence, jobs: readonly Pick<Job, 'name'>[]): TestEvidence {
  if (jobs.length === 0) return evidence;
  return withPartialLists(evidence, evidence.countCaveat ?? `CI's count leaves out the tests of ${namesOf(jobs)}.`);
}

function withPartialLists(evidence: TestEvidence, countCaveat: string): TestEvidence {
  return { ...evidence, countCaveat, runs: evidence.runs.map((run) => ({ ...run, listsEveryTest: false })) };
}

interface Circumstances {
  sighting: Sighting;
  leftOut: readonly Pick<Job, 'name'>[];
  workflows: Workflows;
  hasBaseMoved: boolean;
}

/** Says why CI's count may differ from an honest one at the head. */
export function withCaveats(
  evidence: TestEvidence,
  { sighting, leftOut, workflows, hasBaseMoved }: Circumstances,
): TestEvidence {
  if (evidence.countCaveat !== null) return withPartialLists(evidence, evidence.countCaveat);
  const missing = [...leftOut, ...filteredOut(sighting, workflows).map((name) => ({ name }))];
  if (missing.length > 0) return leavingOut(evidence, missing);
  const ranOnMerge = sighting.jobs.some(({ run }) => run.event?.startsWith('pull_request'));
  if (!ranOnMerge || !hasBaseMoved) return evidence;
  return {
    ...evidence,
    countCaveat: 'CI tested the merge with the base branch, which has changed since this work began.',
  };
}
