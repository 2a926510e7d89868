import { join } from 'node:path';
import * as z from 'zod/mini';
import { sha256 } from '../../state/digest.js';
import { readDisposableState, writeState } from '../../state/state-file.js';

const vouchedSchema = z.object({ version: z.literal(1), digest: z.string() });

function fileIn(commonDirectory: string): string {
  return join(commonDirectory, 'claimcheck', 'vouched-settings.json');
}

function digestOfSettings(text: string): string {
  return sha256(text.replace(/\r\n?/g, '\n'));
}

/** Whether this is the settings file as `init` last left it in this clone. */
export function isVouched(commonDirectory: string, text: string): boolean {
  return readDisposableState(fileIn(commonDirectory), vouchedSchema)?.digest === digestOfSettings(text);
}

/** Lets the hook use a settings file that a person has just set up, before it has reached the base branch. */
export function vouchFor(commonDirectory: string, text: string): void {
  if (isVouched(commonDirectory, text)) return;
  writeState(fileIn(commonDirectory), { version: 1, digest: digestOfSettings(text) });
}
