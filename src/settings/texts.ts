import type { Settings } from '../model/settings.js';
import { SETTINGS, type Setting } from './table.js';
import { typedValue } from './values.js';

/** Settings as flags and Action inputs give them, by key: text, with one item for each entry of a list. */
export type SettingTexts = Readonly<Record<string, readonly string[]>>;

function givenValue(setting: Setting, texts: readonly string[]): unknown {
  if (setting.type === 'list') return texts;
  return typedValue(setting, setting.type === 'levels' ? texts.join('\n') : (texts.at(-1) ?? ''));
}

function needsNoValidation({ type }: Setting, value: unknown): boolean {
  return type === 'list' || (type === 'text' && value !== '') || (type === 'switch' && typeof value === 'boolean');
}

export async function settingsFromTexts(texts: SettingTexts, place: string): Promise<Partial<Settings>> {
  const given = SETTINGS.flatMap((setting) => {
    const items = texts[setting.key] ?? [];
    return items.length === 0 ? [] : [{ setting, value: givenValue(setting, items) }];
  });
  // Most runs pass only paths and commands, and are spared loading the schema library.
  if (given.every(({ setting, value }) => needsNoValidation(setting, value))) {
    return Object.fromEntries(given.map(({ setting, value }) => [setting.name, value]));
  }
  const { parseSettings } = await import('./schema.js');
  return parseSettings(Object.fromEntries(given.map(({ setting, value }) => [setting.key, value])), place);
}
