import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../change/snapshot.js';
import type { Settings } from '../model/settings.js';
import { CannotRunError } from '../text/errors.js';
import { codeList } from '../text/phrases.js';
import { loadSettings } from './index.js';
import { DEFAULT_SETTINGS, SETTINGS } from './table.js';

/** Settings that add a check where there was none. */
const ADDITIONS: ReadonlySet<keyof Settings> = new Set([
  'testCommand',
  'lintCommand',
  'typecheckCommand',
  'buildCommand',
  'commands',
  'proveTests',
  'failOnUnverifiable',
  'maxRetries',
]);

function onlyTightens(name: keyof Settings, pinned: Settings, now: Settings): boolean {
  // Where a claim without evidence fails, a new command that always succeeds would let it through.
  if (pinned.failOnUnverifiable || (name === 'maxRetries' && now.maxRetries === 0)) return false;
  return ADDITIONS.has(name) && isDeepStrictEqual(pinned[name], DEFAULT_SETTINGS[name]);
}

async function loadOrFault(snapshot: Snapshot, overrides: Partial<Settings>): Promise<Settings | CannotRunError> {
  try {
    return await loadSettings(snapshot, overrides);
  } catch (error) {
    if (error instanceof CannotRunError) return error;
    throw error;
  }
}

/**
 * An agent on the base branch moves its tip, so the settings are those of `start`, the tip when the session began.
 * Of later edits only those count that cannot loosen the gate; `notice` names the others.
 */
export async function loadPinnedSettings(
  start: Snapshot,
  tip: Snapshot,
  overrides: Partial<Settings>,
): Promise<{ settings: Settings; notice: string | null }> {
  const pinned = start.id === tip.id ? null : await loadOrFault(start, overrides);
  if (pinned === null || pinned instanceof CannotRunError)
    return { settings: await loadSettings(tip, overrides), notice: null };
  const now = await loadOrFault(tip, overrides);
  if (now instanceof CannotRunError)
    return {
      settings: pinned,
      notice: `A recent commit breaks the settings, so the earlier ones were used. ${now.message}`,
    };
  const edited = SETTINGS.filter(
    ({ name, group }) => group !== 'github' && !isDeepStrictEqual(pinned[name], now[name]),
  );
  const taken = edited.filter(({ name }) => onlyTightens(name, pinned, now));
  const refused = edited.filter((setting) => !taken.includes(setting)).map(({ key }) => key);
  return {
    settings: { ...pinned, ...Object.fromEntries(taken.map(({ name }) => [name, now[name]])) },
    notice:
      refused.length === 0
        ? null
        : `A commit that may be the agent's changes the setting ${codeList(refused)}. It does not apply in this session.`,
  };
}
