import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Result } from '../model/result.js';
import { type Tally, tally } from '../render/headline.js';
import { inertJson } from '../render/json.js';
import { messageOf } from '../text/errors.js';
import { once } from '../text/once.js';
import { resumeCommands, warn } from './log.js';

/** The runner refuses a summary of more than 1 MiB. */
export const MAX_JOB_SUMMARY_BYTES = 1_000_000;

const NO_COUNTS: Tally = {
  verified: 0,
  contradicted: 0,
  unverifiable: 0,
  suspects: 0,
  unchecked: 0,
  errors: 0,
  warnings: 0,
};

/** Outside the checkout, and there until the job ends, for later steps to read. */
const outputFolder = once(() => mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'claimcheck-output-')));

export function reviewFolder(): string {
  return join(outputFolder(), 'reviews');
}

function setOutputs(outputs: Record<string, string | number>): void {
  resumeCommands();
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

export function outputResult(result: Result, isPending: boolean): void {
  const file = join(outputFolder(), 'result.json');
  writeFileSync(file, inertJson(result));
  const reviews = result.contract || result.review ? reviewFolder() : '';
  const conclusion = isPending ? 'pending' : result.conclusion;
  setOutputs({ conclusion, ...tally(result), 'result-file': file, 'review-folder': reviews });
}

export function outputNoResult(conclusion: 'skipped' | 'fail'): void {
  setOutputs({ conclusion, ...NO_COUNTS, 'result-file': '', 'review-folder': '' });
}

export async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    warn(`Cannot write the job summary: ${messageOf(error)}`);
  }
}
