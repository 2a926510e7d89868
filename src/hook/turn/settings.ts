import type { Snapshot } from '../../change/snapshot.js';
import { SETTINGS_PATHS, type Settings } from '../../model/settings.js';
import { loadSettings } from '../../settings/index.js';
import { loadPinnedSettings } from '../../settings/pinned.js';
import { isVouched } from '../state/vouched-settings.js';
import type { Comparisons } from './comparisons.js';

export interface TurnSettings {
  settings: Settings;
  /** Names an edit of the settings that was not applied. */
  notice: string | null;
  /** The work holds a settings file, and none is in force. */
  isWaiting: boolean;
}

async function settingsText(snapshot: Snapshot): Promise<string | null> {
  const file = [...(await snapshot.files(SETTINGS_PATHS)).values()].find(({ state }) => state !== 'absent');
  if (file === undefined) return null;
  return file.state === 'text' ? file.text : '';
}

/** Those of the base branch. Until it has any, those that `init` wrote in this clone, if they are still unedited. */
export async function settingsOfTurn(
  { whole, turn, currentTip }: Comparisons,
  overrides: Partial<Settings>,
): Promise<TurnSettings> {
  let isWaiting = false;
  if ((await settingsText(whole.baseTip)) === null) {
    const isOnBase = (await settingsText(currentTip)) !== null;
    for (const snapshot of isOnBase ? [currentTip] : [whole.head, turn.base]) {
      const text = await settingsText(snapshot);
      if (text === null) continue;
      if (isVouched(whole.repository.commonDirectory, text)) {
        return { settings: await loadSettings(snapshot, overrides), notice: null, isWaiting: false };
      }
      isWaiting = !isOnBase;
    }
  }
  return { ...(await loadPinnedSettings(whole.baseTip, currentTip, overrides)), isWaiting };
}
