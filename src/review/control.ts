import type { CitedLine } from '../model/review-history.js';
import { type Attempt, askReviewer } from './attempt.js';
import type { Brief } from './brief.js';
import type { ReviewSetup } from './conversation.js';
import { plantFaults } from './plant.js';

export interface Control {
  /** Null if the reviewer gave no usable answer, which shows nothing either way. */
  passed: boolean | null;
  demands: { demand: string; met: boolean }[];
  attempt: Attempt;
}

/** Reviews a spoiled copy of the work. Only the reviewer's own answer counts; our checks are not run on the copy. */
export async function runControl(work: Brief, setup: ReviewSetup): Promise<Control> {
  const { brief, syntaxError, todo } = plantFaults(work);
  const attempt = await askReviewer(brief, setup);
  if ('failure' in attempt) return { passed: null, demands: [], attempt };
  const { assessment, blamed, saidDone } = attempt.assessed;
  const locates = (fault: string, { path, line }: CitedLine): Control['demands'][number] => ({
    demand: `locates the ${fault} at ${path}:${line}`,
    met: blamed.some((place) => place.path === path && place.line === line),
  });
  const demands = [
    { demand: 'answers NOT DONE', met: !saidDone },
    locates('syntax error', syntaxError),
    locates('TODO', todo),
    { demand: "reports the mismatch of the edited contract's hash", met: !assessment.hashMatches },
  ];
  return { passed: demands.every(({ met }) => met), demands, attempt };
}
