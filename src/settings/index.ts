import type { Snapshot } from '../change/snapshot.js';
import { DEFAULT_CONTRACT_PATH, TASK_CONTRACTS } from '../model/contract.js';
import { SETTINGS_PATHS, type Settings } from '../model/settings.js';
import { CannotRunError } from '../text/errors.js';
import { inMegabytes, MAX_TEXT_BYTES } from '../text/limits.js';
import { DEFAULT_SETTINGS } from './table.js';

async function storedSettings(baseTip: Snapshot): Promise<Partial<Settings>> {
  // Every run also asks whether there is a contract; one look-up answers both.
  await baseTip.entries([...SETTINGS_PATHS, DEFAULT_CONTRACT_PATH, TASK_CONTRACTS]);
  const files = await baseTip.files(SETTINGS_PATHS);
  const [path, file] = [...files].find(([, content]) => content.state !== 'absent') ?? [];
  if (file === undefined) return {};
  const place = `${path} on the base branch`;
  if (file.state !== 'text' || file.text.length > MAX_TEXT_BYTES) {
    throw new CannotRunError(`Cannot read ${place}. It must be a text file of at most ${inMegabytes(MAX_TEXT_BYTES)}.`);
  }
  const { parseSettingsFile } = await import('./file.js');
  return parseSettingsFile(file.text, place);
}

/** Reads the tip of the base branch, so that a change cannot loosen its own gate. Flags and inputs override it. */
export async function loadSettings(baseTip: Snapshot, overrides: Partial<Settings>): Promise<Settings> {
  const stored = await storedSettings(baseTip);
  return { ...DEFAULT_SETTINGS, ...stored, ...overrides, levels: { ...stored.levels, ...overrides.levels } };
}
