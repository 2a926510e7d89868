import type { CitedLine } from '../model/review-history.js';
import { type Archive, saveAttempt } from './archive.js';
import { type Attempt, askReviewer } from './attempt.js';
import type { Reviewer } from './backends/index.js';
import type { Brief } from './brief.js';
import type { ReviewSetup } from './conversation.js';
import { plantFaults } from './plant.js';

const MAX_CONTROLS = 5;

export interface Control {
  /** Null if the reviewer gave no usable answer, which shows nothing either way. */
  passed: boolean | null;
  demands: { demand: string; met: boolean }[];
  attempt: Attempt;
}

/** Reviews a spoiled copy of the work. Only the reviewer's own answer counts; our checks are not run on the copy. */
async function runControl(work: Brief, setup: ReviewSetup): Promise<Control> {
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

/** A stored pass counts only with its signature. A stored failure needs none, as forging one gains nothing. */
export function controlStanding({ history, signer }: Archive, { identity }: Reviewer): 'passed' | 'failed' | 'not-run' {
  const record = history.controls.find(({ reviewer }) => reviewer === identity);
  if (record?.passed === false) return 'failed';
  return record && signer.isSigned(record.signature, 'control', identity) ? 'passed' : 'not-run';
}

/** Runs the negative control, and records how the reviewer fared. */
export async function putToControl(
  brief: Brief,
  setup: ReviewSetup,
  archive: Archive,
): Promise<Control & { file: string }> {
  const { identity, name } = setup.reviewer;
  const control = await runControl(brief, setup);
  const { passed } = control;
  if (passed !== null) {
    const others = archive.history.controls.filter(({ reviewer }) => reviewer !== identity);
    const record = { reviewer: identity, passed, signature: passed ? archive.signer.sign('control', identity) : null };
    archive.save({ ...archive.history, controls: [...others, record].slice(-MAX_CONTROLS) });
  }
  return { ...control, file: saveAttempt(archive, 'control', name, control.attempt) };
}
