import { type Archive, saveAttempt } from './archive.js';
import type { Reviewer } from './backends/index.js';
import type { Brief } from './brief.js';
import { type Control, runControl } from './control.js';
import type { ReviewSetup } from './conversation.js';

const MAX_CONTROLS = 5;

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
